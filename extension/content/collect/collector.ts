/** Reads a table page by page: all that a page scrolls to or loads, then a press on Next. */

import { LIMITS, type Progress } from "../../collect/protocol.ts";
import { AppendedRows } from "./appended-rows.ts";
import type { RunningJob } from "./job.ts";
import { MoreRows } from "./more-rows.ts";
import { middleOf, scrollerOf } from "./scrolling.ts";
import { stateOf, stepBetween, type TableState } from "./state.ts";
import { groupOf, type Target } from "./target.ts";
import { type Expected, VirtualRows } from "./virtual-rows.ts";

export class Collector {
  private readonly progress: Progress;
  private readonly more: MoreRows;

  /** `target` is null in a document that Next has loaded. */
  constructor(
    private readonly job: RunningJob,
    private readonly target: Target | null,
  ) {
    this.progress = job.progress;
    this.more = new MoreRows(job, target);
  }

  async run(): Promise<void> {
    let state = this.target ? await this.begin(this.target) : await this.more.arrive();
    while (state) {
      const rowsBefore = this.progress.rows;
      const page = await state.target.page(this.progress.pages++ === 0, state.shown);
      await this.job.add([page], state.isVirtual ? 0 : state.summary.rows);
      state = await (state.isVirtual ? this.readVirtual(state) : this.readPlain(state, rowsBefore));
    }
  }

  private async begin(target: Target): Promise<TableState> {
    const state = await stateOf(target, this.progress);
    if (state.pager.hasEarlier) this.job.note("earlier");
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
      const next = await this.more.fetchMore(state, hasGrown);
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
    for (let state = opened; ; ) {
      await rows.run(expectedOf(state, this.progress));
      // Pages are told apart by their first rows.
      if (state.control && !state.pager.more) await rows.rewind();
      state = await this.leave(state, rows.count);
      if (!state.control) return null;
      const [height, loads] = [heightOf(state), state.control === state.pager.more];
      const hasGrown = (now: TableState) => loads && heightOf(now) > height;
      const next = await this.more.fetchMore(state, hasGrown);
      if (!next || !hasGrown(next)) return next;
      state = next;
    }
  }

  /** Notes how the page looks, now that its `rows` have been read. */
  private async leave(opened: TableState, rows: number): Promise<TableState> {
    const state = await this.more.withControl(opened, rows);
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
  return count > 0 ? count - lines.size : undefined;
}

function expectedOf({ pager, control }: TableState, { isPaged, total = 0 }: Progress): Expected {
  const { from = 1, to = 0, hasEarlier } = pager;
  if (control || isPaged || hasEarlier) return { rows: to && to - from + 1, mayGrow: false };
  return { rows: total, mayGrow: true };
}

function heightOf({ shown }: TableState): number {
  return scrollerOf(middleOf(shown.elements) ?? shown.table, "down").scrollHeight;
}
