/** Reads a table page by page: all that a page scrolls to or loads, then a press on Next. */

import { LIMITS, type Progress } from "../../collect/protocol.ts";
import { AppendedRows } from "./appended-rows.ts";
import { typicalOf } from "./elements.ts";
import { conclude, isLoading } from "./ending.ts";
import { InfiniteScroll } from "./infinite-scroll.ts";
import type { RunningJob } from "./job.ts";
import { Paging } from "./paging.ts";
import { hasFetched } from "./requests.ts";
import { scrollerOf } from "./scrolling.ts";
import { checkSorting } from "./sorting.ts";
import { type StateTest, stateOf, stepBetween, type TableState } from "./state.ts";
import { groupOf, type Target } from "./target.ts";
import { type Expected, VirtualRows } from "./virtual-rows.ts";
import { TableWatcher } from "./watcher.ts";

/** A grid that corrects its guess of the rows' heights grows less than this. */
const GROWN = 1.25;
/** A first batch from a server has a round number of rows, and not many. */
const BATCH = { step: 10, most: 200 };

export class Collector {
  private readonly progress: Progress;
  private readonly paging: Paging;
  private readonly scrolling: InfiniteScroll;

  /** `target` is null in a document that Next has loaded. */
  constructor(
    private readonly job: RunningJob,
    private readonly target: Target | null,
  ) {
    this.progress = job.progress;
    const watcher = new TableWatcher(job, target);
    this.paging = new Paging(job, watcher);
    this.scrolling = new InfiniteScroll(job, watcher);
  }

  async run(): Promise<void> {
    const { job, progress } = this;
    for (let state = await this.firstPage(); state; ) {
      const rowsBefore = progress.rows;
      const page = await state.target.page(progress.pages++, state.shown);
      await job.add([page], state.isVirtual ? 0 : state.summary.rows);
      state = await (state.isVirtual ? this.readVirtual(state) : this.readPlain(state, rowsBefore));
    }
  }

  private firstPage(): Promise<TableState | null> {
    if (this.progress.pages === 0) return this.begin(this.target ?? this.job.abandon("left"));
    return this.progress.isResuming ? this.paging.resume() : this.paging.arrive();
  }

  private async begin(target: Target): Promise<TableState> {
    const state = await stateOf(target, this.progress);
    if (state.pager.hasEarlier) this.job.note("earlier");
    checkSorting(this.job, state.shown);
    this.progress.beganLoading = isLoading(state.shown);
    this.progress.isResuming = false;
    this.progress.shapes = target.shapes;
    this.progress.total = state.pager.total ?? statedRows(state);
    return state;
  }

  /** Reads what a page gains at its end. Gives the page after it, if there is one. */
  private async readPlain(opened: TableState, rowsBefore: number): Promise<TableState | null> {
    const appended = new AppendedRows(opened.shown, this.job);
    for (let state = opened; ; ) {
      state = await this.leave(state, state.summary.rows);
      const before = state.summary;
      const turns = state.control !== undefined && state.control === state.pager.next;
      const hasGrown = (now: TableState) =>
        stepBetween(before, now.summary) !== "on" &&
        (appended.hasGrown(now.shown) || (now.isVirtual && !turns));
      const next = await this.fetchMore(state, hasGrown);
      if (!next || (state.control && !hasGrown(next))) return next;
      if (next.isVirtual || !hasGrown(next)) {
        // The rows that were read have not stayed, so the list is read again as a virtual grid.
        this.progress.rows = rowsBefore;
        return this.readVirtual(next);
      }
      await appended.read(next.target, next.shown);
      state = next;
    }
  }

  /** Reads a page that draws only some of its rows. Gives the page after it, if there is one. */
  private async readVirtual(opened: TableState): Promise<TableState | null> {
    const rows = new VirtualRows(opened.target, opened.shown, this.job);
    await rows.rewind();
    const firstHeight = heightOf(opened);
    for (let state = opened; ; ) {
      await rows.run(expectedOf(state, this.progress));
      // Pages are told apart by their first rows.
      if (state.control && !state.pager.more) await rows.rewind();
      state = await this.leave(state, rows.count);
      if (!state.control) return this.end(state, this.showsEnd(state, rows.count, firstHeight));
      const [height, loads] = [heightOf(state), state.control === state.pager.more];
      const hasGrown = (now: TableState) => loads && heightOf(now) > height;
      const next = await this.paging.fetchMore(state, hasGrown);
      if (!next || !hasGrown(next)) return next;
      state = next;
    }
  }

  private async fetchMore(state: TableState, hasGrown: StateTest): Promise<TableState | null> {
    if (state.control) return this.paging.fetchMore(state, hasGrown);
    const { isLast, loadsOnScroll, hasEarlier } = state.pager;
    // A loader that stands under every page of a pager is no infinite scroll.
    const isPaged = this.progress.isPaged || hasEarlier;
    if (isLast || isPaged || (this.paging.hasBegun && !loadsOnScroll)) return this.end(state, true);
    return this.scrolling.fetchMore(state, hasGrown);
  }

  /** The room that a grid keeps shows its end, unless it makes more as it is scrolled. */
  private showsEnd(state: TableState, rows: number, firstHeight: number): boolean {
    const { total } = this.progress;
    const stated = statedRows(state);
    const isCounted = stated !== undefined && stated === (total ?? stated) && rows >= stated;
    const mayGrow =
      state.pager.loadsOnScroll ||
      heightOf(state) >= GROWN * firstHeight ||
      (hasFetched() && rows <= BATCH.most && rows % BATCH.step === 0);
    return this.paging.hasBegun || isCounted || !mayGrow;
  }

  /** With a total, the core sees for itself that rows are missing. */
  private end(state: TableState, isShown: boolean): null {
    const { isLast, hasLater } = state.pager;
    if (hasLater && !this.progress.total) return conclude(this.job, state, "stuck");
    return conclude(this.job, state, isShown || isLast ? "end" : "nothing");
  }

  /** Notes how the page looks, now that its `rows` have been read. */
  private async leave(opened: TableState, rows: number): Promise<TableState> {
    const state = await this.paging.withControl(opened, rows);
    this.progress.last = { ...state.summary, rows };
    if (this.progress.pages === 1) this.progress.first = this.progress.last;
    if (state.control && this.progress.pages >= LIMITS.pages) this.job.abandon("limit");
    return state;
  }
}

function statedRows({ shown }: TableState): number | undefined {
  const count = Number(shown.table.ariaRowCount);
  const ends = shown.mainRows.filter((row) => groupOf(row) !== "body");
  // Pinned columns may cut the header into several elements with one index.
  const lines = new Set(ends.map(({ element }) => element.ariaRowIndex ?? element));
  // A grid whose first row of data has the index 1 does not count its header.
  const countsEnds = !shown.body.some((row) => row.ariaRowIndex === "1");
  return count > 0 ? count - (countsEnds ? lines.size : 0) : undefined;
}

function expectedOf({ pager, control }: TableState, { isPaged, total = 0 }: Progress): Expected {
  const { from = 1, to = 0, hasEarlier } = pager;
  if (control || isPaged || hasEarlier) return { rows: to && to - from + 1, mayGrow: false };
  return { rows: total, mayGrow: true };
}

function heightOf({ shown }: TableState): number {
  return scrollerOf(typicalOf(shown.elements) ?? shown.table, "down").scrollHeight;
}
