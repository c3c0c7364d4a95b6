/** A running job's line to its job store, which has every batch before the page goes on. */

import {
  type Gap,
  LIMITS,
  PAGE_PORT,
  type Progress,
  type Receipt,
  type Report,
} from "../../collect/protocol.ts";
import { CONTROL, purposeOf } from "./controls.ts";
import { watchRequests } from "./requests.ts";
import { Clock, Throttle } from "./waiting.ts";

/** Thrown to unwind a job that cannot or may not go on. */
export class Abandoned extends Error {}

export class RunningJob {
  readonly clock: Clock;
  readonly throttle: Throttle;
  wasPagedByUser = false;
  private readonly port: chrome.runtime.Port;
  private readonly stopping = new AbortController();
  private isOpen = true;
  private onReceipt = () => {};

  constructor(
    id: string,
    readonly progress: Progress,
  ) {
    this.clock = new Clock(this.stopping.signal);
    this.throttle = new Throttle(this.clock, progress.pressed);
    this.port = chrome.runtime.connect({ name: PAGE_PORT + id });
    this.port.onMessage.addListener((receipt: Receipt) =>
      receipt === "stop" ? this.stop() : this.onReceipt(),
    );
    this.port.onDisconnect.addListener(() => this.close());
    // A page that comes back from the back-forward cache must not carry on.
    addEventListener("pagehide", () => this.close(), { signal: this.stopping.signal });
    const listening = { signal: this.stopping.signal, capture: true };
    for (const type of ["click", "change", "input"]) {
      addEventListener(type, (event) => event.isTrusted && this.noteTouch(event), listening);
    }
    watchRequests();
  }

  async add(batches: string[], rows: number): Promise<void> {
    this.progress.rows += rows;
    await this.report(batches);
    this.stopping.signal.throwIfAborted();
    if (this.progress.rows > LIMITS.rows) this.abandon("limit");
  }

  note(gap: Gap): void {
    if (!this.progress.gaps.includes(gap)) this.progress.gaps.push(gap);
  }

  abandon(gap: Gap): never {
    this.note(gap);
    throw new Abandoned();
  }

  /** A hidden tab draws no rows, and does not say so. */
  async whenVisible(): Promise<void> {
    if (!document.hidden) return;
    this.progress.paused = true;
    await this.report();
    const { signal } = this.stopping;
    while (document.hidden && !signal.aborted) {
      await new Promise((resolve) => {
        document.addEventListener("visibilitychange", resolve, { once: true });
        signal.addEventListener("abort", resolve, { once: true });
      });
    }
    this.progress.paused = false;
    await this.report();
    this.stopping.signal.throwIfAborted();
  }

  async report(batches: string[] = [], ended = false): Promise<void> {
    if (!this.isOpen) return;
    await new Promise<void>((resolve) => {
      this.onReceipt = resolve;
      this.port.postMessage({ progress: this.progress, batches, ended } satisfies Report);
    });
  }

  async end(): Promise<void> {
    await this.report([], true);
    this.close();
  }

  private noteTouch(event: Event): void {
    this.progress.wasTouched = true;
    const control = event.composedPath().find((it) => it instanceof Element && it.matches(CONTROL));
    const purpose = control instanceof Element ? purposeOf(control)?.purpose : undefined;
    this.wasPagedByUser ||= purpose === "next" || purpose === "previous";
  }

  private stop(): void {
    this.stopping.abort(new Abandoned());
  }

  private close(): void {
    this.isOpen = false;
    this.port.disconnect();
    this.stop();
    this.onReceipt();
  }
}
