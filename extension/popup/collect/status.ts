/** What a view says about a job. */

import { jobs } from "../../collect/jobs.ts";
import type { Job } from "../../collect/protocol.ts";
import type { Collected } from "../../protocol.ts";
import { grouped, said, t } from "../../ui/i18n.ts";
import { announce } from "../../ui/status.tsx";

type View = { tabId: number | undefined };

/** The job that is running in the view's tab. */
export function runningIn({ tabId }: View): Job | undefined {
  return jobs.state.jobs.find((job) => job.running && job.tabId === tabId);
}

/** In place of the usual words after a reading. */
export function announceCollected(open: View, collected: Collected | undefined): void {
  const [running, { shown }] = [runningIn(open), jobs.state];
  if (running) announce(progressOf(running), "busy");
  if (running || !collected || !shown) return;
  void jobs.send({ name: "seen", id: shown.id });
  const { gaps, isWhole } = collected;
  announce([resultOf(collected), ...gaps.map(said)].join(" "), isWhole ? "done" : "plain");
}

export function resultOf({ rows, gaps, isWhole }: Collected): string {
  if (isWhole) return t("collect_done", grouped(rows));
  return t(gaps.length ? "collect_donePart" : "collect_doneNoEnd", grouped(rows));
}

export function progressOf({ progress }: Job): string {
  return t(progress.paused ? "collect_paused" : "collect_progress", grouped(progress.rows));
}
