/** Feeds requests to the worker one at a time, and replaces a worker that crashes or hangs. */

import { cancelled, message } from "../failure.ts";
import type { Fault, Request } from "../protocol.ts";

const CRASHED = message("engineCrashed", "Headrow's engine stopped unexpectedly ({0}). Try again.");
const HUNG = message(
  "engineHung",
  "Headrow's engine stopped answering and was shut down. Try again.",
);

/** Work that nobody waits for may still finish in this time, which is cheaper than a restart. */
const ABANDONED_MS = 3_000;

export type Answer =
  | { result: unknown; bytes?: Uint8Array<ArrayBuffer> }
  /** After a fatal one, Python cannot be trusted with another request. */
  | { fault: Fault; fatal?: boolean };

interface Job {
  request: Request;
  resolve(answer: Answer): void;
}

export class Queue {
  #worker: Worker | undefined;
  #waiting: Job[] = [];
  #running: Job | undefined;
  #watchdog: number | undefined;

  /** Loads Python ahead of the first request. */
  start(): Worker {
    if (!this.#worker) {
      this.#worker = new Worker("/engine/worker.js", { type: "module" });
      this.#worker.onmessage = ({ data: answer }: MessageEvent<Answer>) => {
        if ("fault" in answer && answer.fatal) this.stop();
        this.#finish(answer);
      };
      this.#worker.onerror = (event) => {
        event.preventDefault();
        const cause = event.message?.trim().split("\n").at(-1) ?? "worker.js";
        this.#giveUp({ kind: "engine", message: CRASHED(cause), recoverable: true });
      };
    }
    return this.#worker;
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  run(request: Request): Promise<Answer> {
    return new Promise((resolve) => {
      this.#waiting.push({ request, resolve });
      this.#runNext();
    });
  }

  /** Drops the requests that match, and stops the running one unless it ends soon. */
  abandon(matches: (request: Request) => boolean): void {
    const { fault } = cancelled();
    for (const job of this.#waiting) if (matches(job.request)) job.resolve({ fault });
    this.#waiting = this.#waiting.filter((job) => !matches(job.request));
    if (this.#running && matches(this.#running.request)) this.#watch(ABANDONED_MS, fault);
  }

  #runNext(): void {
    if (this.#running) return;
    this.#running = this.#waiting.shift();
    if (!this.#running) return;
    const { request } = this.#running;
    this.#watch(request.patience, { kind: "engine", message: HUNG() });
    this.start().postMessage(request);
  }

  #watch(milliseconds: number, fault: Fault): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#giveUp(fault), milliseconds);
  }

  #giveUp(fault: Fault): void {
    this.stop();
    this.#finish({ fault });
  }

  #finish(answer: Answer): void {
    clearTimeout(this.#watchdog);
    this.#running?.resolve(answer);
    this.#running = undefined;
    this.#runNext();
  }
}
