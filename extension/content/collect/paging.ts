/** Presses Next or "Load more", waits for the rows, and judges whether what came is a new page. */

import type { PageSummary, Progress } from "../../collect/protocol.ts";
import { press } from "./controls.ts";
import { textOf } from "./elements.ts";
import { conclude, hasFailed, isLoading, type Seen } from "./ending.ts";
import type { RunningJob } from "./job.ts";
import { saysNoRows } from "./loading.ts";
import { hasLostBatch, isErrorPage } from "./requests.ts";
import { type StateTest, stepBetween, type TableState } from "./state.ts";
import { PATIENCE_MS } from "./waiting.ts";
import type { TableWatcher } from "./watcher.ts";

/** A server may answer every page number past the end with the last page. */
const MOST_REPEATS = 3;
const NEVER = () => false;

export class Paging {
  private readonly progress: Progress;
  private hasPressed = false;

  constructor(
    private readonly job: RunningJob,
    private readonly watcher: TableWatcher,
  ) {
    this.progress = job.progress;
  }

  /** A control has brought rows, so the table ends where there is none. */
  get hasBegun(): boolean {
    return this.hasPressed || this.progress.pages > 1;
  }

  /** The page as it is now. A pager may be disabled or absent for a moment after the rows come. */
  async withControl(opened: TableState, rows: number): Promise<TableState> {
    const { pages, first, total } = this.progress;
    let state = opened;
    const hasControl = async () => {
      state = (await this.watcher.look()) ?? state;
      return state.control !== undefined || state.pager.isLast;
    };
    const patience = () => {
      if (!this.hasBegun || (total !== undefined && this.progress.rows >= total)) return 0;
      if (opened.pager.hasLater || (!this.progress.beganLoading && isLoading(state.shown))) {
        return PATIENCE_MS.load;
      }
      return pages === 1 || rows >= (first?.rows ?? 0) ? PATIENCE_MS.doubt : 0;
    };
    await this.job.clock.until(hasControl, patience);
    return state;
  }

  /** The page once it has grown, or the next page, or null if no more rows come. */
  async fetchMore(state: TableState, hasGrown: StateTest): Promise<TableState | null> {
    const { progress, job, watcher } = this;
    await job.throttle.wait();
    const control = state.control?.isConnected ? state.control : (await watcher.look())?.control;
    if (!control) return job.abandon("stuck");
    const drawn = firstTextOf(state);
    const { pages, rows, gaps, checkpoint } = progress;
    const last = progress.last as PageSummary;
    if (control !== state.pager.more) progress.checkpoint = { pages, rows, last, gaps: [...gaps] };
    progress.isPaged ||= control === state.pager.next;
    await this.press(control);
    const now = await this.awaitChange(drawn, hasGrown);
    if (now && hasGrown(now)) {
      Object.assign(progress, { pressed: false, checkpoint });
      return now;
    }
    // "Load more" that brings nothing may have reached the end, or may have failed.
    if (control === state.pager.more && now && !watcher.differs(now)) {
      return conclude(job, now, now.control ? "stuck" : "nothing");
    }
    return this.judge(now, !drawn.isConnected);
  }

  /** The page in a document that Next has loaded. */
  async arrive(): Promise<TableState | null> {
    if (isErrorPage()) return this.job.abandon("failed");
    return this.judge(await this.awaitChange(null, NEVER), true);
  }

  /**
   * The page after the last one that was read whole. Unless its numbers show that this is the one
   * on screen, the way there leads through the last one, which Previous should bring back.
   */
  async resume(): Promise<TableState | null> {
    const { progress, job, watcher } = this;
    const last = progress.last as PageSummary;
    const isLastPage = (now: TableState) =>
      !watcher.differs(now) && ["none", "unknown"].includes(stepBetween(last, now.summary));
    const lastPage = async () => {
      const now = await watcher.look();
      return now?.isLoaded && now.control && isLastPage(now) ? now : null;
    };
    let state = progress.pressed ? null : await watcher.look();
    const isOn = state && stepBetween(last, state.summary) === "on";
    if (state && isOn && hasRows(state) && watcher.differs(state)) {
      progress.isResuming = false;
      return this.judge(state, true);
    }
    const previous = state && !isLastPage(state) && state.pager.previous;
    if (previous) await this.press(previous);
    const patience = progress.pressed ? PATIENCE_MS.load : PATIENCE_MS.doubt;
    state = (await job.clock.until(lastPage, patience)) ?? job.abandon("misplaced");
    progress.isResuming = false;
    return this.fetchMore(state, NEVER);
  }

  private async press(control: Element): Promise<void> {
    this.hasPressed = this.progress.pressed = true;
    await this.job.add([], 0);
    press(control);
  }

  /** `drawn` is a part of the page before, or null if that was another document. */
  private async awaitChange(drawn: Node | null, hasGrown: StateTest): Promise<TableState | null> {
    const { watcher } = this;
    const last = this.progress.last as PageSummary;
    const isNew = (now: TableState) => hasRows(now) && (hasGrown(now) || watcher.differs(now));
    let state = null as TableState | null;
    const hasChanged = async () => {
      state = await watcher.look();
      if (!state || !isNew(state)) return false;
      state = await watcher.settled(state);
      // The rows may come before the pager's numbers do.
      const isCounted = hasGrown(state) || stepBetween(last, state.summary) !== "none";
      return isNew(state) && isCounted && this.isWhole(state);
    };
    const patience = () => {
      if (document.readyState !== "complete" || !state) return PATIENCE_MS.load;
      if (isLoading(state.shown)) return PATIENCE_MS.load;
      if (hasFailed(state) || state.pager.remark === "end") return PATIENCE_MS.doubt;
      if (!hasRows(state)) return PATIENCE_MS.load;
      // The same rows drawn anew may be an answer. The old ones, untouched, are none yet.
      return !watcher.differs(state) && drawn?.isConnected ? PATIENCE_MS.load : PATIENCE_MS.doubt;
    };
    await this.job.clock.until(hasChanged, patience);
    return state;
  }

  private async judge(state: TableState | null, isRedrawn: boolean): Promise<TableState | null> {
    const { progress, job } = this;
    progress.pressed = false;
    if (!state) return job.abandon(hasLostBatch() ? "failed" : "changed");
    const [first, last] = [progress.first as PageSummary, progress.last as PageSummary];
    const step = stepBetween(last, state.summary);
    const isSame = !this.watcher.differs(state);
    const wasShort = last.rows < first.rows && !last.hasLater;
    if (!hasRows(state)) return conclude(job, state, wasShort ? "end" : seenIn(state, last));
    if (isSame && hasFailed(state)) return job.abandon("failed");
    const isFirst = state.summary.digest === first.digest;
    if (step === "back" && !isFirst) return job.abandon("reordered");
    if (step === "back" || (step === "unknown" && !isSame && isFirst && state.control)) {
      if (progress.wasTouched && !wasShort) return job.abandon("reordered");
      // Round to where it began, so no page is missing, wherever that was.
      if (!last.hasLater) progress.gaps = progress.gaps.filter((gap) => gap !== "earlier");
      return conclude(job, state, last.hasLater ? "stuck" : "end");
    }
    if (step === "none" && !isSame) return job.abandon("changed");
    if (isSame && (step === "none" || step === "unknown")) {
      const isAnother = isRedrawn || state.summary.address !== last.address;
      const mayRepeat = step === "unknown" && isAnother;
      if (mayRepeat && state.control && ++progress.repeats <= MOST_REPEATS) {
        return this.fetchMore(state, NEVER);
      }
      // A Next that has become disabled has moved, even if the rows are the same.
      if (!mayRepeat || state.control) return conclude(job, state, wasShort ? "end" : "stuck");
    }
    if (isSame && !isRedrawn) job.note("doubled");
    if (step === "far" || (step === "unknown" && job.wasPagedByUser)) job.note("skipped");
    if (progress.total && (state.pager.total ?? progress.total) !== progress.total) {
      job.note("shifted");
    }
    for (; progress.repeats > 0; progress.repeats--) {
      await job.add([JSON.stringify({ again: true, number: progress.pages++ })], last.rows);
    }
    return state;
  }

  /** Rows may be drawn a few at a time. */
  private isWhole({ summary: { rows, from, to }, isVirtual, control }: TableState): boolean {
    if (isVirtual) return true;
    if (from !== undefined && to !== undefined) return rows > to - from;
    return !control || rows >= (this.progress.first?.rows ?? 0);
  }
}

/** It goes when the page draws its rows anew, be it the whole table or only each cell's text. */
function firstTextOf({ shown: { body, table } }: TableState): Node {
  const row = body[0] ?? table;
  const texts = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) if (texts.currentNode.nodeValue?.trim()) return texts.currentNode;
  return row;
}

/** Past the last page some servers give a header alone, or with "No results" under it. */
function seenIn({ shown: { body }, control }: TableState, last: PageSummary): Seen {
  if (last.hasLater) return "stuck";
  if (body.length) return body.every((row) => saysNoRows(textOf(row))) ? "end" : "stuck";
  return control ? "nothing" : "end";
}

/** Not a header alone, placeholders, or one notice such as "No results". */
function hasRows({ isLoaded, shown: { body, elements } }: TableState): boolean {
  const isNotice = body[0]?.childElementCount === 1 && (elements[0]?.childElementCount ?? 0) > 1;
  return isLoaded && body.length > (isNotice ? 1 : 0);
}
