/** Reads a table page by page: all that a page scrolls to or loads, then a press on Next. */

import { type Course, LIMITS } from "../../collect/protocol.ts";
import { Growth } from "./growth.ts";
import type { Journal } from "./journal.ts";
import { middleOf, scrollerOf } from "./scrolling.ts";
import { stepBetween, type View, viewOf } from "./sight.ts";
import { type Expected, Sweep } from "./sweep.ts";
import { groupOf, type Target } from "./target.ts";
import { Turner } from "./turner.ts";

export class Collector {
  private readonly course: Course;
  private readonly turner: Turner;

  /** `target` is null in a document that Next has loaded. */
  constructor(
    private readonly journal: Journal,
    private readonly target: Target | null,
  ) {
    this.course = journal.course;
    this.turner = new Turner(journal, target);
  }

  async run(): Promise<void> {
    let view = this.target ? await this.begin(this.target) : await this.turner.arrive();
    while (view) {
      const rowsBefore = this.course.rows;
      const page = await view.target.page(this.course.pages++ === 0, view.shown);
      await this.journal.add([page], view.isVirtual ? 0 : view.sight.rows);
      view = await (view.isVirtual ? this.sweep(view) : this.grow(view, rowsBefore));
    }
  }

  private async begin(target: Target): Promise<View> {
    const view = await viewOf(target, this.course);
    if (view.pager.hasEarlier) this.journal.note("earlier");
    this.course.shapes = target.shapes;
    this.course.total = view.pager.total ?? statedRows(view);
    return view;
  }

  /** Reads what a page gains at its end. Gives the page after it, if there is one. */
  private async grow(opened: View, rowsBefore: number): Promise<View | null> {
    const growth = new Growth(opened.shown, this.journal);
    for (let view = opened; ; ) {
      view = await this.leave(view, view.sight.rows);
      const before = view.sight;
      const turns = view.control !== undefined && view.control === view.pager.next;
      const hasGrown = (now: View) =>
        stepBetween(before, now.sight) !== "on" &&
        (growth.hasGrown(now.shown) || (now.isVirtual && !turns));
      const next = await this.turner.fetchMore(view, hasGrown);
      if (!next || (view.control && !hasGrown(next))) return next;
      if (next.isVirtual || !hasGrown(next)) {
        // The rows that were read have not stayed, so the list is read again as a virtual grid.
        this.course.rows = rowsBefore;
        return this.sweep(next);
      }
      await growth.read(next.target, next.shown);
      view = next;
    }
  }

  /** Reads a page that draws only some of its rows. Gives the page after it, if there is one. */
  private async sweep(opened: View): Promise<View | null> {
    const sweep = new Sweep(opened.target, opened.shown, this.journal);
    await sweep.rewind();
    for (let view = opened; ; ) {
      await sweep.run(expectedOf(view, this.course));
      // Pages are told apart by their first rows.
      if (view.control && !view.pager.more) await sweep.rewind();
      view = await this.leave(view, sweep.count);
      if (!view.control) return null;
      const [height, loads] = [heightOf(view), view.control === view.pager.more];
      const hasGrown = (now: View) => loads && heightOf(now) > height;
      const next = await this.turner.fetchMore(view, hasGrown);
      if (!next || !hasGrown(next)) return next;
      view = next;
    }
  }

  /** Notes how the page looks, now that its `rows` have been read. */
  private async leave(opened: View, rows: number): Promise<View> {
    const view = await this.turner.withControl(opened, rows);
    this.course.last = { ...view.sight, rows };
    if (this.course.pages === 1) this.course.first = this.course.last;
    if (view.control && this.course.pages >= LIMITS.pages) this.journal.abandon("limit");
    return view;
  }
}

function statedRows({ shown }: View): number | undefined {
  const count = Number(shown.table.ariaRowCount);
  const ends = shown.mainRows.filter((row) => groupOf(row) !== "body");
  // Pinned columns may cut the header into several elements with one index.
  const lines = new Set(ends.map(({ element }) => element.ariaRowIndex ?? element));
  return count > 0 ? count - lines.size : undefined;
}

function expectedOf({ pager, control }: View, { isPaged, total = 0 }: Course): Expected {
  const { from = 1, to = 0, hasEarlier } = pager;
  if (control || isPaged || hasEarlier) return { rows: to && to - from + 1, mayGrow: false };
  return { rows: total, mayGrow: true };
}

function heightOf({ shown }: View): number {
  return scrollerOf(middleOf(shown.elements) ?? shown.table, "down").scrollHeight;
}
