/**
 * Keeps the jobs and their rows, in memory only. It runs beside the engine, where it outlives the
 * popup, the service worker and the page.
 */

import { isOwnPage } from "../sender.ts";
import {
  type Gap,
  type Job,
  LIMITS,
  type News,
  PAGE_PORT,
  type Receipt,
  type Report,
  VIEW_PORT,
  type ViewRequest,
} from "./protocol.ts";

/** docs/collecting.md states these two. */
const KEPT_MS = 2 * 60 * 60_000;
const MOST_JOBS = 5;
/** A new document, or a service worker that is starting, is not ready at the first try. */
const ENTRY = { attempts: 15, pauseMs: 200 };
/** A page that is frozen cannot end its job, so the keeper does. */
const STOP_MS = 3_000;

export interface Home {
  /** Has the job's frame connect. It may be asked again, and may fail. */
  enter(job: Job): Promise<unknown>;
  onEmpty(): void;
}

interface Kept {
  job: Job;
  batches: string[];
  characters: number;
  page?: chrome.runtime.Port;
  expiry?: number;
}

export class Keeper {
  readonly #kept = new Map<string, Kept>();
  readonly #views = new Set<chrome.runtime.Port>();

  constructor(private readonly home: Home) {}

  get isEmpty(): boolean {
    return this.#kept.size === 0;
  }

  /** False if the port is not for the keeper. */
  accept(port: chrome.runtime.Port): boolean {
    if (port.name === VIEW_PORT && isOwnPage(port.sender)) return this.#serveView(port);
    // A page can only bring rows, to the running job of its own tab, whose id it cannot guess.
    const kept = [...this.#kept.values()].find(({ job }) => port.name === PAGE_PORT + job.id);
    if (!kept?.job.running || kept.job.tabId !== port.sender?.tab?.id) return false;
    return this.#servePage(port, kept);
  }

  #serveView(view: chrome.runtime.Port): true {
    this.#views.add(view);
    view.onDisconnect.addListener(() => this.#views.delete(view));
    view.onMessage.addListener((request: ViewRequest) => {
      if (request.name === "start") return this.#start(request.job);
      const kept = this.#kept.get(request.id);
      if (request.name === "fetch") return this.#send(view, kept);
      if (!kept) return;
      if (request.name === "stop") this.#stop(kept, "stopped");
      else if (request.name === "discard") this.#discard(kept);
      else kept.job.seen = true;
      this.#tellViews();
    });
    this.#tellViews();
    return true;
  }

  #servePage(page: chrome.runtime.Port, kept: Kept): true {
    kept.page = page;
    page.onMessage.addListener(({ course, batches, ended }: Report) => {
      if (!kept.job.running) return page.disconnect();
      // The keeper may know of a gap before the page does.
      const gaps = [...new Set([...kept.job.course.gaps.filter(isKeepers), ...course.gaps])];
      kept.job.course = { ...course, gaps };
      for (const batch of batches) kept.characters += batch.length;
      kept.batches.push(...batches);
      page.postMessage("noted" satisfies Receipt);
      if (ended) this.#end(kept);
      else if (kept.characters > LIMITS.characters) this.#stop(kept, "limit");
      this.#tellViews();
    });
    page.onDisconnect.addListener(() => {
      void chrome.runtime.lastError; // unless it is read, Chromium logs it as unhandled
      if (kept.page !== page) return;
      kept.page = undefined;
      const { pressed, gaps } = kept.job.course;
      if (pressed && !gaps.some(isKeepers)) void this.#enter(kept);
      else this.#end(kept, "left");
    });
    return true;
  }

  #start(job: Job): void {
    const all = [...this.#kept.values()];
    if (all.some((each) => each.job.running && each.job.tabId === job.tabId)) return;
    const kept: Kept = { job, batches: [], characters: 0 };
    this.#kept.set(job.id, kept);
    const oldest = all.find((each) => !each.job.running);
    if (oldest && this.#kept.size > MOST_JOBS) this.#discard(oldest);
    this.#tellViews();
    void this.#enter(kept);
  }

  async #enter(kept: Kept): Promise<void> {
    const { course } = kept.job;
    const isWaiting = () => kept.job.running && !kept.page && kept.job.course === course;
    for (let attempt = 0; attempt < ENTRY.attempts && isWaiting(); attempt++) {
      await this.home.enter(kept.job).catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, ENTRY.pauseMs));
    }
    if (isWaiting()) this.#end(kept, "left");
  }

  #stop(kept: Kept, gap: Gap): void {
    if (!kept.job.running) return;
    kept.job.course.gaps.push(gap);
    kept.page?.postMessage("stop" satisfies Receipt);
    setTimeout(() => this.#end(kept), kept.page ? STOP_MS : 0);
  }

  #end(kept: Kept, gap?: Gap): void {
    if (!kept.job.running) return;
    kept.job.running = false;
    if (gap) kept.job.course.gaps.push(gap);
    this.#keepAWhile(kept);
    this.#tellViews();
  }

  /** One message for each batch: together they may be larger than a message can be. */
  #send(view: chrome.runtime.Port, kept: Kept | undefined): void {
    for (const batch of kept?.batches ?? []) view.postMessage({ batch } satisfies News);
    view.postMessage({ job: kept?.job ?? null } satisfies News);
    if (kept && !kept.job.running) this.#keepAWhile(kept);
  }

  #keepAWhile(kept: Kept): void {
    clearTimeout(kept.expiry);
    kept.expiry = setTimeout(() => this.#discard(kept), KEPT_MS);
  }

  #discard(kept: Kept): void {
    clearTimeout(kept.expiry);
    kept.job.running = false;
    this.#kept.delete(kept.job.id);
    this.#tellViews();
    if (this.isEmpty) this.home.onEmpty();
  }

  #tellViews(): void {
    const news: News = { jobs: [...this.#kept.values()].map(({ job }) => job) };
    for (const view of this.#views) view.postMessage(news);
  }
}

function isKeepers(gap: Gap): boolean {
  return gap === "stopped" || gap === "limit";
}
