/** Notices that the page changes some elements while they are being read. */

import { shadowOf } from "./tree.ts";

const ANY = { subtree: true, childList: true, characterData: true, attributes: true };

export class Changes {
  private seen = false;
  private watched: Element[] = [];
  private readonly observer = new MutationObserver(() => {
    this.seen = true;
    this.stop();
  });

  get haveHappened(): boolean {
    this.seen ||= this.observer.takeRecords().length > 0;
    this.seen ||= this.watched.some((element) => !element.isConnected);
    return this.seen;
  }

  watch(element: Element): void {
    this.watched.push(element);
    this.observer.observe(element, ANY);
    const shadow = shadowOf(element);
    if (shadow) this.observer.observe(shadow, ANY);
  }

  /** What happens later does not count. */
  stop(): void {
    this.seen = this.haveHappened;
    this.watched = [];
    this.observer.disconnect();
  }
}
