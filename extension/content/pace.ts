/** Long work in slices, so that the page stays responsive. */

/** Work that pauses with `if (isDue()) yield`. */
export type Work<Result> = Generator<void, Result, void>;

/** Well below the 100 ms at which a pause is felt, since one step may have to wait for layout. */
const SLICE_MS = 20;
/** Reading the clock costs as much as reading a cell. */
const STEPS_PER_LOOK = 32;

let deadline = 0;
let steps = 0;

export function isDue(): boolean {
  return ++steps % STEPS_PER_LOOK === 0 && performance.now() > deadline;
}

/** Before a step that may take long by itself. */
export function* pause(): Work<void> {
  if (performance.now() > deadline) yield;
}

export async function paced<Result>(work: Work<Result>): Promise<Result> {
  for (;;) {
    deadline = performance.now() + SLICE_MS;
    const step = work.next();
    if (step.done) return step.value;
    await nextTask();
  }
}

/** Without a pause, so that the page cannot change meanwhile. */
export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Unlike a timer, a message is not delayed when nested or in a background tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
