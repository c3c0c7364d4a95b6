/** Asks the page for more rows, waits for them, and judges whether what came is a new page. */

import type { PageSummary, Progress } from "../../collect/protocol.ts";
import { press } from "./controls.ts";
import type { RunningJob } from "./job.ts";
import { showsIndicator } from "./loading.ts";
import { scrollerOf, scrollTo, windowScroller } from "./scrolling.ts";
import { stateOf, stepBetween, type TableState } from "./state.ts";
import { Target } from "./target.ts";
import { PATIENCE_MS } from "./waiting.ts";

/** A page that has not changed for this long has been drawn to its end. */
const QUIET_MS = 30;
/** A server may answer every page number past the end with the last page. */
const MOST_REPEATS = 3;
const AGAIN = JSON.stringify({ again: true });

type Test = (state: TableState) => boolean;

export class MoreRows {
  private readonly progress: Progress;
  private hasPressed = false;

  constructor(
    private readonly job: RunningJob,
    private target: Target | null,
  ) {
    this.progress = job.progress;
  }

  /** The page as it is now. A pager may be disabled or absent for a moment after the rows come. */
  async withControl(opened: TableState, rows: number): Promise<TableState> {
    const { pages, first, total } = this.progress;
    let state = opened;
    const hasControl = async () => {
      state = (await this.look()) ?? state;
      return state.control !== undefined || state.pager.isLast;
    };
    const isAllRead = total !== undefined && this.progress.rows >= total;
    const isFull = pages > 1 ? rows >= (first?.rows ?? 0) : this.hasPressed;
    const isPromised = opened.pager.hasLater && (pages > 1 || this.hasPressed);
    const patience = isPromised ? PATIENCE_MS.load : isFull ? PATIENCE_MS.doubt : 0;
    await this.job.clock.until(hasControl, isAllRead ? 0 : patience);
    // With a total, the core sees for itself that rows are missing.
    if (!state.control && state.pager.hasLater && total === undefined) this.job.note("stuck");
    return state;
  }

  /** The page once it has grown, or the next page, or null at the end. */
  async fetchMore(state: TableState, hasGrown: Test): Promise<TableState | null> {
    if (state.control) return this.turn(state, hasGrown);
    const isEnd = state.pager.isLast || this.progress.pages > 1 || this.hasPressed;
    return isEnd && !state.pager.loadsOnScroll ? null : this.scrollOn(state, hasGrown);
  }

  /** The page in a document that Next has loaded. */
  async arrive(): Promise<TableState | null> {
    return this.judge(await this.awaitChange(null, () => false), true);
  }

  private async turn(state: TableState, hasGrown: Test): Promise<TableState | null> {
    await this.job.throttle.wait();
    const control = state.control?.isConnected ? state.control : (await this.look())?.control;
    if (!control) return this.job.abandon("stuck");
    const drawn = firstTextOf(state);
    this.hasPressed = this.progress.pressed = true;
    this.progress.isPaged ||= control === state.pager.next;
    await this.job.add([], 0);
    press(control);
    const now = await this.awaitChange(drawn, hasGrown);
    if (now && hasGrown(now)) {
      this.progress.pressed = false;
      return now;
    }
    // "Load more" that brings nothing may have reached the end, or may have failed.
    if (control === state.pager.more && now && !this.differs(now)) return this.stuck(now);
    return this.judge(now, !drawn.isConnected);
  }

  private async scrollOn(state: TableState, hasGrown: Test): Promise<TableState | null> {
    const { clock } = this.job;
    const { table, elements } = state.shown;
    const last = elements.at(-1) ?? table;
    const scroller = scrollerOf(last, "down");
    const { rows, total = 0 } = this.progress;
    await this.job.throttle.wait();
    let looks = 0;
    const grown = async () => {
      await this.job.whenVisible();
      const now = await this.look();
      if (now && (hasGrown(now) || this.differs(now))) return now;
      // One page watches the table's end, another its own; each only notices a move.
      const turn = looks++ % 3;
      if (turn === 0) scrollTo(scroller, { top: scroller.scrollHeight });
      else if (turn === 1) last.scrollIntoView({ block: "center", behavior: "instant" });
      else if (scroller !== windowScroller()) scrollTo(scroller, { top: scroller.scrollTop - 1 });
      await clock.drawn(table);
      return null;
    };
    const isComing = () => rows < total || showsIndicator(table);
    const now = await clock.until(grown, () => (isComing() ? PATIENCE_MS.load : PATIENCE_MS.doubt));
    return now ? this.settled(now) : null;
  }

  /** `drawn` is a part of the page before, or null if that was another document. */
  private async awaitChange(drawn: Node | null, hasGrown: Test): Promise<TableState | null> {
    const last = this.progress.last as PageSummary;
    let state = null as TableState | null;
    const hasChanged = async () => {
      state = await this.look();
      if (!state?.isLoaded || isEmpty(state) || !(hasGrown(state) || this.differs(state)))
        return false;
      state = await this.settled(state);
      // The rows may come before the pager's numbers do.
      const isCounted = hasGrown(state) || stepBetween(last, state.summary) !== "none";
      return (
        state.isLoaded &&
        (hasGrown(state) || this.differs(state)) &&
        isCounted &&
        this.isWhole(state)
      );
    };
    const patience = () => {
      if (document.readyState !== "complete" || !state?.isLoaded) return PATIENCE_MS.load;
      if (isEmpty(state) || showsIndicator(state.shown.table)) return PATIENCE_MS.load;
      if (this.differs(state)) return PATIENCE_MS.doubt;
      // The same rows drawn anew may be an answer. The old ones, untouched, are none yet.
      return drawn?.isConnected ? PATIENCE_MS.load : PATIENCE_MS.doubt;
    };
    await this.job.clock.until(hasChanged, patience);
    return state;
  }

  private async judge(state: TableState | null, isRedrawn: boolean): Promise<TableState | null> {
    const { progress, job } = this;
    progress.pressed = false;
    if (!state) return job.abandon("changed");
    const [first, last] = [progress.first as PageSummary, progress.last as PageSummary];
    const step = stepBetween(last, state.summary);
    const isSame = !this.differs(state);
    if (isEmpty(state) && !state.pager.hasLater && !showsIndicator(state.shown.table)) return null;
    if (!state.isLoaded || isEmpty(state)) return job.abandon("stuck");
    if (step === "back") return state.summary.digest === first.digest ? null : this.stuck(state);
    const isFirst = state.summary.digest === first.digest && progress.rows >= (progress.total ?? 0);
    if (step === "unknown" && !isSame && isFirst && state.control) {
      // Round to where it began, so no page is missing, wherever that was.
      progress.gaps = progress.gaps.filter((gap) => gap !== "earlier");
      return null;
    }
    if (step === "none") return isSame ? this.stuck(state) : job.abandon("changed");
    if (isSame && step === "unknown") {
      const isAnother = isRedrawn || state.summary.address !== last.address;
      // A Next that has become disabled has moved, even if the rows are the same.
      if (state.control) {
        const mayRepeat = isAnother && ++progress.repeats <= MOST_REPEATS;
        return mayRepeat ? this.turn(state, () => false) : this.stuck(state);
      }
      if (!isAnother) return this.stuck(state);
    }
    if (isSame && !isRedrawn) job.note("doubled");
    if (step === "far") job.note("skipped");
    if (progress.total && (state.pager.total ?? progress.total) !== progress.total) {
      job.note("shifted");
    }
    progress.pages += progress.repeats;
    await job.add(Array(progress.repeats).fill(AGAIN), progress.repeats * last.rows);
    progress.repeats = 0;
    return state;
  }

  /** Next leads no further. That is the end if the count says so, or if the last page was short. */
  private stuck({ pager }: TableState): null {
    const { rows, total, first, last } = this.progress;
    const isShort = first && last && last.rows < first.rows && !pager.hasLater;
    if (!(total === undefined ? isShort : rows >= total)) this.job.note("stuck");
    return null;
  }

  private differs(state: TableState | null): boolean {
    return state?.summary.digest !== this.progress.last?.digest;
  }

  /** Rows may be drawn a few at a time. */
  private isWhole({ summary: { rows, from, to }, isVirtual, control }: TableState): boolean {
    if (isVirtual) return true;
    if (from !== undefined && to !== undefined) return rows > to - from;
    return !control || rows >= (this.progress.first?.rows ?? 0);
  }

  private async settled(state: TableState): Promise<TableState> {
    let now = state;
    const isQuiet = async () => {
      const before = now.summary;
      await this.job.clock.sleep(QUIET_MS);
      now = (await this.look()) ?? now;
      return now.summary.digest === before.digest && now.summary.rows === before.rows;
    };
    // Prices that tick never rest.
    for (let waited = 0; waited < PATIENCE_MS.draw && !(await isQuiet()); ) waited += QUIET_MS;
    return now;
  }

  /** Null while the page has no such table, as between two pages. */
  private async look(): Promise<TableState | null> {
    const { progress } = this;
    if (!this.target?.isConnected) this.target = await Target.find(progress);
    if (!this.target) return null;
    progress.keys = this.target.keys;
    const state = await stateOf(this.target, progress);
    return state.isVirtual || this.target.hasShapes(progress.shapes) ? state : null;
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
function isEmpty({ shown: { body, elements } }: TableState): boolean {
  const isNotice = body[0]?.childElementCount === 1 && (elements[0]?.childElementCount ?? 0) > 1;
  return body.length === 0 || (body.length === 1 && isNotice);
}
