/** What it means that no more rows came. Only the page can show its end: patience cannot. */

import type { RunningJob } from "./job.ts";
import { announcesFailure, showsIndicator } from "./loading.ts";
import { pagerOf } from "./pager.ts";
import { hasFailedRequest, hasLostBatch } from "./requests.ts";
import type { TableState } from "./state.ts";
import type { ShownRows } from "./target.ts";

/**
 * What the way of collecting has seen: the `end`, such as a Next that is disabled; a control that
 * is `stuck`, though it promises more; or `nothing` either way.
 */
export type Seen = "end" | "stuck" | "nothing";

export function conclude(job: RunningJob, state: TableState, seen: Seen): null {
  const { pager, shown } = state;
  const { progress } = job;
  const { rows, total } = progress;
  const isCounted = total !== undefined && pager.total === total && rows >= total;
  const isEnd = seen === "end" || pager.remark === "end";
  if (isCounted && (pager.isLast || pager.remark !== "failed")) progress.sawEnd = true;
  else if (hasFailed(state) || (!isEnd && (hasFailedRequest() || announcesFailure())))
    job.note("failed");
  // Some pages show their indicator all the time.
  else if (isLoading(shown) && !(isEnd && progress.beganLoading)) job.note("slow");
  else if (isEnd) progress.sawEnd = true;
  else if (seen === "stuck") job.note("stuck");
  return null;
}

export function hasFailed({ pager }: TableState): boolean {
  return pager.remark === "failed" || hasLostBatch();
}

export function isLoading({ table, elements }: ShownRows): boolean {
  const { remark } = pagerOf(table, elements, { isVirtual: true });
  return remark === "loading" || (remark === null && showsIndicator(table));
}
