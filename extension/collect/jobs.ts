/** A view's line to the job store, and the choice between a job's rows and the page as it is now. */

import type { Capture } from "../client/capture.ts";
import { command } from "../tab.ts";
import { Store } from "../ui/store.ts";
import { type Job, type News, VIEW_PORT, type ViewRequest } from "./protocol.ts";

interface JobsState {
  /** The oldest first. */
  jobs: Job[];
  /** The job whose rows the view has, as it was when they were fetched. */
  shown: Job | null;
}

class Jobs extends Store<JobsState> {
  /** The user's word on what to show: a job's id, or null for the page. */
  wanted: string | null | undefined;
  #port: Promise<chrome.runtime.Port | null> | undefined;
  #onNews = (_: News) => {};

  async send(request: ViewRequest): Promise<void> {
    (await this.#connect())?.postMessage(request);
  }

  /** Adds a job's rows to the page, or gives them alone if the page has moved on. */
  async capture(tabId: number, capturePage: () => Promise<Capture>): Promise<Capture> {
    const page = capturePage();
    page.catch(() => {}); // it is not awaited if a job's rows take its place
    await this.#connect();
    const { jobs } = this.state;
    const chosen = jobs.findLast((job) =>
      this.wanted === undefined ? job.tabId === tabId : job.id === this.wanted,
    );
    const isOnPage = chosen?.tabId === tabId && !chosen.running && (await isAsCollected(chosen));
    const live = isOnPage ? await page.catch(() => null) : null;
    const hasPick = live !== null && "picked" in live.content && live.content.picked !== null;
    const isDue = chosen && !hasPick && (live || !chosen.seen || this.wanted);
    const [job, batches] = isDue ? await this.#fetch(chosen.id) : [null, []];
    this.set({ shown: batches.length ? job : null });
    if (!job || !batches.length) return page;
    const { id, frameId, address, incognito, overrides, progress } = job;
    const alone = { content: { chunks: [], picked: null }, address, tabId, visit: id, incognito };
    const capture = live ?? alone;
    const collection = {
      keys: progress.keys.map((key) => `${frameId}/${key}`),
      gaps: job.running ? [...progress.gaps, "running" as const] : progress.gaps,
      total: progress.total ?? null,
      sawEnd: progress.sawEnd ?? false,
      wasTouched: progress.wasTouched ?? false,
      overrides,
      correctedBatches: job.correctedBatches,
    };
    return { ...capture, content: { ...capture.content, batches, collection } };
  }

  async #fetch(id: string): Promise<[Job | null, string[]]> {
    return navigator.locks.request(`fetch ${performance.timeOrigin}`, async () => {
      const port = await this.#connect();
      const batches: string[] = [];
      if (!port) return [null, batches];
      return new Promise<[Job | null, string[]]>((resolve) => {
        this.#onNews = (news) => {
          if ("batch" in news) batches.push(news.batch);
          else if ("job" in news) resolve([news.job, batches]);
        };
        port.postMessage({ name: "fetch", id } satisfies ViewRequest);
      });
    });
  }

  /** Null if the job store is not running, in which case there is no job. */
  #connect(): Promise<chrome.runtime.Port | null> {
    this.#port ??= new Promise((resolve) => {
      const port = chrome.runtime.connect({ name: VIEW_PORT });
      port.onMessage.addListener((news: News) => {
        if ("jobs" in news) this.set({ jobs: news.jobs });
        else this.#onNews(news);
        resolve(port);
      });
      port.onDisconnect.addListener(() => {
        void chrome.runtime.lastError; // unless it is read, Chromium logs it as unhandled
        this.#port = undefined;
        this.#onNews({ job: null });
        this.set({ jobs: [] });
        resolve(null);
      });
    });
    return this.#port;
  }
}

export const jobs = new Jobs({ jobs: [], shown: null });

async function isAsCollected({ id, tabId, frameId }: Job): Promise<boolean> {
  return (await command(tabId, frameId, "isAsCollected", id)) ?? false;
}
