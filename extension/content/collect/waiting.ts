/** Waiting for a page that works in its own time. Time while the tab is hidden does not count. */

/** A frame or two: as soon as a grid can have drawn anything. */
const LOOK_MS = 16;
/** Looks grow rarer as a wait goes on, down to one in this long. */
const RAREST_LOOK_MS = 200;

/** A grid whose prices tick never comes to rest. */
const MOST_FRAMES = 12;
/** Between two requests that a site gets on our account. */
const POLITE_MS = 300;

export const PATIENCE_MS = {
  /** For rows that are known to be coming. */
  load: 20_000,
  /** For rows that may be coming, with no sign of it. */
  doubt: 3_000,
  /** For a grid to draw what it already has. */
  draw: 1_000,
};

export class Clock {
  constructor(readonly signal: AbortSignal) {}

  async sleep(ms: number): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, ms));
    this.signal.throwIfAborted();
  }

  /** The first thing that `look` finds, or nothing once the patience has run out. */
  async until<Result>(
    look: () => Result | Promise<Result>,
    patience: number | (() => number),
  ): Promise<Result | undefined> {
    for (let waited = 0; ; ) {
      const found = await look();
      if (found) return found;
      if (waited >= (typeof patience === "number" ? patience : patience())) return undefined;
      // Counting sleep, not the clock, gives a busy machine more time.
      const pause = Math.min(LOOK_MS + waited / 8, RAREST_LOOK_MS);
      await this.sleep(pause);
      if (!document.hidden) waited += pause;
    }
  }

  /**
   * Until a frame passes in which `table` does not change. Scroll events fire with a frame, so what
   * they draw shows in the second, and a grid may spread its drawing over several more.
   */
  async drawn(table: Element): Promise<void> {
    await nextFrame();
    let isDrawing = true;
    const observer = new MutationObserver(() => {
      isDrawing = true;
    });
    observer.observe(table, { subtree: true, childList: true, characterData: true });
    for (let left = MOST_FRAMES; isDrawing && left > 0; left--) {
      isDrawing = false;
      await nextFrame();
    }
    observer.disconnect();
    this.signal.throwIfAborted();
  }
}

function nextFrame(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, PATIENCE_MS.draw); // a tab that is hidden meanwhile has no more frames
  });
}

/** Spaces out the steps that reach a server. A table that pages in the browser burdens nobody. */
export class Throttle {
  private lastStep = performance.now();

  constructor(
    private readonly clock: Clock,
    private hasRequested: boolean,
  ) {
    const observer = new PerformanceObserver(() => {
      this.hasRequested = true;
    });
    observer.observe({ type: "resource" });
    clock.signal.addEventListener("abort", () => observer.disconnect());
  }

  async wait(): Promise<void> {
    if (this.hasRequested) await this.clock.sleep(this.lastStep + POLITE_MS - performance.now());
    this.hasRequested = false;
    this.lastStep = performance.now();
  }
}
