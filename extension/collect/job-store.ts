/**
 * Keeps the jobs and their rows, in memory only. It runs beside the engine, where it outlives the
 * popup, the service worker and the page.
 */

import type { Overrides } from "../model.ts";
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

/** docs/permissions.md states these two. */
const KEPT_MS = 2 * 60 * 60_000;
const MOST_JOBS = 5;
/** A new document, or a service worker that is starting, is not ready at the first try. */
const ENTRY = { attempts: 15, pauseMs: 200 };
/** A page that is frozen cannot end its job, so the job store does. */
const STOP_MS = 3_000;

export interface Host {
  /** Has the job's frame connect. It may be asked again, and may fail. */
  enter(job: Job): Promise<unknown>;
  onEmpty(): void;
}

interface StoredJob {
  job: Job;
  batches: string[];
  characters: number;
  page?: chrome.runtime.Port;
  /** Ends the job after a Stop, or discards it a while after its end. */
  timer?: number;
}

export class JobStore {
  readonly #stored = new Map<string, StoredJob>();
  readonly #views = new Set<chrome.runtime.Port>();

  constructor(private readonly host: Host) {}

  get isEmpty(): boolean {
    return this.#stored.size === 0;
  }

  /** False if the port is not for the job store. */
  accept(port: chrome.runtime.Port): boolean {
    if (port.name === VIEW_PORT && isOwnPage(port.sender)) return this.#serveView(port);
    // A page can only bring rows, to the running job of its own tab, whose id it cannot guess.
    const stored = [...this.#stored.values()].find(({ job }) => port.name === PAGE_PORT + job.id);
    if (!stored?.job.running || stored.job.tabId !== port.sender?.tab?.id) return false;
    return this.#servePage(port, stored);
  }

  #serveView(view: chrome.runtime.Port): true {
    this.#views.add(view);
    view.onDisconnect.addListener(() => this.#views.delete(view));
    view.onMessage.addListener((request: ViewRequest) => {
      if (request.name === "start") return this.#start(request.job);
      const stored = this.#stored.get(request.id);
      if (request.name === "fetch") return this.#send(view, stored);
      if (!stored) return;
      if (request.name === "stop") this.#stop(stored, "stopped");
      else if (request.name === "resume") this.#resume(stored, request.overrides);
      else if (request.name === "discard") this.#discard(stored);
      else stored.job.seen = true;
      this.#tellViews();
    });
    this.#tellViews();
    return true;
  }

  #servePage(page: chrome.runtime.Port, stored: StoredJob): true {
    stored.page = page;
    page.onMessage.addListener(({ progress, batches, ended }: Report) => {
      if (!stored.job.running) return page.disconnect();
      // The job store may know of a gap before the page does.
      const gaps = [
        ...new Set([...stored.job.progress.gaps.filter(isSetByStore), ...progress.gaps]),
      ];
      stored.job.progress = { ...progress, gaps };
      for (const batch of batches) stored.characters += batch.length;
      stored.batches.push(...batches);
      page.postMessage("noted" satisfies Receipt);
      if (ended) this.#end(stored);
      else if (stored.characters > LIMITS.characters) this.#stop(stored, "limit");
      this.#tellViews();
    });
    page.onDisconnect.addListener(() => {
      void chrome.runtime.lastError; // unless it is read, Chromium logs it as unhandled
      if (stored.page !== page) return;
      stored.page = undefined;
      const { pressed, gaps } = stored.job.progress;
      if (pressed && !gaps.some(isSetByStore)) void this.#enter(stored);
      else this.#end(stored, "left");
    });
    return true;
  }

  #start(job: Job): void {
    const all = [...this.#stored.values()];
    if (this.#isBusy(job.tabId)) return;
    const stored: StoredJob = { job, batches: [], characters: 0 };
    this.#stored.set(job.id, stored);
    const oldest = all.find((each) => !each.job.running);
    if (oldest && this.#stored.size > MOST_JOBS) this.#discard(oldest);
    this.#tellViews();
    void this.#enter(stored);
  }

  /** The page that was open is read again, and takes the place of what had come of it. */
  #resume(stored: StoredJob, overrides: Overrides): void {
    const { job, batches } = stored;
    if (this.#isBusy(job.tabId)) return;
    const { checkpoint = { rows: 0, pages: 0, gaps: [] }, attempt } = job.progress;
    const progress = {
      ...job.progress,
      ...structuredClone(checkpoint),
      ...{ repeats: 0, pressed: false, paused: false, sawEnd: false },
      attempt: attempt + 1,
      isResuming: true,
    };
    const correctedBatches = batches.length;
    stored.job = { ...job, progress, overrides, correctedBatches, running: true, seen: false };
    stored.page?.disconnect();
    stored.page = undefined;
    clearTimeout(stored.timer);
    stored.timer = undefined;
    void this.#enter(stored);
  }

  #isBusy(tabId: number): boolean {
    return [...this.#stored.values()].some(({ job }) => job.running && job.tabId === tabId);
  }

  async #enter(stored: StoredJob): Promise<void> {
    const { progress } = stored.job;
    const isWaiting = () => stored.job.running && !stored.page && stored.job.progress === progress;
    for (let attempt = 0; attempt < ENTRY.attempts && isWaiting(); attempt++) {
      await this.host.enter(stored.job).catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, ENTRY.pauseMs));
    }
    if (isWaiting()) this.#end(stored, "left");
  }

  #stop(stored: StoredJob, gap: Gap): void {
    if (!stored.job.running) return;
    stored.job.progress.gaps.push(gap);
    stored.page?.postMessage("stop" satisfies Receipt);
    stored.timer ??= setTimeout(() => this.#end(stored), stored.page ? STOP_MS : 0);
  }

  #end(stored: StoredJob, gap?: Gap): void {
    if (!stored.job.running) return;
    stored.job.running = false;
    if (gap) stored.job.progress.gaps.push(gap);
    this.#keepAWhile(stored);
    this.#tellViews();
  }

  /** One message for each batch: together they may be larger than a message can be. */
  #send(view: chrome.runtime.Port, stored: StoredJob | undefined): void {
    for (const batch of stored?.batches ?? []) view.postMessage({ batch } satisfies News);
    view.postMessage({ job: stored?.job ?? null } satisfies News);
    if (stored && !stored.job.running) this.#keepAWhile(stored);
  }

  #keepAWhile(stored: StoredJob): void {
    clearTimeout(stored.timer);
    stored.timer = setTimeout(() => this.#discard(stored), KEPT_MS);
  }

  #discard(stored: StoredJob): void {
    clearTimeout(stored.timer);
    stored.job.running = false;
    this.#stored.delete(stored.job.id);
    this.#tellViews();
    if (this.isEmpty) this.host.onEmpty();
  }

  #tellViews(): void {
    const news: News = { jobs: [...this.#stored.values()].map(({ job }) => job) };
    for (const view of this.#views) view.postMessage(news);
  }
}

function isSetByStore(gap: Gap): boolean {
  return gap === "stopped" || gap === "limit";
}
