/**
 * Serves the views: in Chromium from an offscreen document, in Firefox from the background page.
 * It outlives them, so an export goes on when the popup closes.
 */

import { JobStore } from "../collect/job-store.ts";
import type { Job } from "../collect/protocol.ts";
import { type Download, ENGINE_PORT, type Reply, type Request } from "../protocol.ts";
import { isOwnPage } from "../sender.ts";
import { type Answer, Queue } from "./queue.ts";

/** The engine holds 100 MB or more. A view that is still open sends its document again. */
const IDLE_MS = { withoutViews: 3 * 60_000, withViews: 30 * 60_000 };

export interface Platform {
  download(url: string, fileName: string, incognito: boolean): Promise<Download>;
  markUnsaved(): void;
  /** Has a frame begin, or go on with, the collecting of a table's rows. */
  enter(job: Job): Promise<unknown>;
  /** The engine has work, or is waiting for more. */
  onWake?(): void;
  onSleep(): void;
}

/** Returns a way to start the engine before any view has connected. */
export function serveViews(platform: Platform): () => void {
  const queue = new Queue();
  const views = new Set<chrome.runtime.Port>();
  const jobs = new JobStore({ enter: platform.enter, onEmpty: sleepWhenIdle });
  let unanswered = 0;
  let idleTimer: number | undefined;

  function sleepWhenIdle(): void {
    clearTimeout(idleTimer);
    if (unanswered) return;
    idleTimer = setTimeout(sleep, views.size ? IDLE_MS.withViews : IDLE_MS.withoutViews);
  }

  function wake(): void {
    platform.onWake?.();
    queue.start();
    sleepWhenIdle();
  }

  function sleep(): void {
    queue.stop();
    for (const view of views) view.disconnect();
    views.clear();
    if (jobs.isEmpty) platform.onSleep();
  }

  async function answer(request: Request): Promise<Reply> {
    unanswered++;
    sleepWhenIdle();
    if (request.name === "close") {
      queue.abandon(
        (other) => documentOf(other) === documentOf(request) && other.name !== "export",
      );
    }
    const answered = await queue.run(request);
    const outcome =
      request.name === "export"
        ? await save(answered, platform, request.payload.incognito)
        : answered;
    unanswered--;
    sleepWhenIdle();
    const { id } = request;
    return "fault" in outcome ? { id, fault: outcome.fault } : { id, result: outcome.result };
  }

  chrome.runtime.onConnect.addListener((view) => {
    if (jobs.accept(view)) return;
    if (view.name !== ENGINE_PORT || !isOwnPage(view.sender)) return view.disconnect();
    const opened = new Map<string | undefined, Request>();
    views.add(view);
    wake();

    view.onMessage.addListener(async (request: Request) => {
      opened.set(documentOf(request), request);
      const reply = await answer(request);
      if (views.has(view)) view.postMessage(reply);
      else if (request.name === "export" && hasFailed(reply)) platform.markUnsaved();
    });
    view.onDisconnect.addListener(() => {
      views.delete(view);
      sleepWhenIdle();
      for (const [document, { id, patience }] of opened) {
        if (document) answer({ id, patience, name: "close", payload: { document } });
      }
    });
  });
  return wake;
}

function documentOf({ payload }: Request): string | undefined {
  return "document" in payload ? payload.document : undefined;
}

function hasFailed(exported: Reply): boolean {
  return "fault" in exported || (exported.result as Download).state === "failed";
}

async function save(answer: Answer, platform: Platform, incognito: boolean): Promise<Answer> {
  if ("fault" in answer || !answer.bytes) return answer;
  const { fileName, mediaType } = answer.result as { fileName: string; mediaType: string };
  const url = URL.createObjectURL(new Blob([answer.bytes], { type: mediaType }));
  const result = await platform.download(url, fileName, incognito);
  URL.revokeObjectURL(url);
  return { result };
}
