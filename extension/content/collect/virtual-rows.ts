/** Scrolls through a virtual grid from its first row to its last, and across at each stop. */

import { cellsIn, typicalOf } from "./elements.ts";
import { isLoading } from "./ending.ts";
import type { RunningJob } from "./job.ts";
import { following, type Line, type Lines, linesOf, sameLines } from "./lines.ts";
import { hasLostBatch } from "./requests.ts";
import { originOf, scrollerOf, scrollTo } from "./scrolling.ts";
import { checkSorting } from "./sorting.ts";
import type { PartRow, Placed, ShownRows, Target } from "./target.ts";
import { roomBelow } from "./undrawn-rows.ts";
import { VirtualColumns } from "./virtual-columns.ts";
import { PATIENCE_MS } from "./waiting.ts";

/** Lines of one stop that are meant to be drawn again at the next, to tie the two together. */
const OVERLAP = 2;
/** Of the visible height: how much shorter each step gets when two stops did not meet. */
const RETREAT = 0.25;
/** This many blank rows that never fill are more likely lost than empty. */
const SUSPECT_BLANKS = 5;

/**
 * Why a look found nothing new. The next rows are placeholders or blank; this stop does not meet
 * the last; something else lies between two rows; or there is much, little or no room for more.
 */
type Halt = "loading" | "blank" | "lost" | "interrupted" | "undrawn" | "nearly" | "end";

export interface Expected {
  /** At least this many, by the page's own word. */
  rows: number;
  /** Scrolling to the end may load more, whatever the count has said so far. */
  mayGrow: boolean;
}

export class VirtualRows {
  private readonly scroller: Element;
  private readonly columns: VirtualColumns;
  /** The lines read at the last stop. */
  private known: Line[] = [];
  private halt: Halt = "undrawn";
  private retreat = 0;
  /** Lines before this place have been waited for in vain. */
  private givenUpTo = 0;

  constructor(
    private readonly target: Target,
    private shown: ShownRows,
    private readonly job: RunningJob,
  ) {
    this.scroller = scrollerOf(typicalOf(shown.body) ?? shown.table, "down");
    this.columns = new VirtualColumns(shown);
  }

  /** To the first row and the first column. */
  async rewind(): Promise<void> {
    const { scroller, job } = this;
    await job.whenVisible();
    const hasMoved = [this.columns.rewind(), scroller.scrollTop !== 0].includes(true);
    scrollTo(scroller, { top: 0 });
    if (!hasMoved) return;
    await job.clock.drawn(this.shown.table);
    // The scroller may be the page's, with the table far down in it.
    const start = () => this.shown.table.getBoundingClientRect().top - originOf(scroller).top;
    const isAtStart = async () => {
      const first = (await this.look()).body[0];
      if (!first && start() > scroller.clientHeight) scrollTo(scroller, { top: start() });
      return first && first.top < Math.max(start(), 0) + scroller.clientHeight / 2;
    };
    await job.clock.until(isAtStart, PATIENCE_MS.doubt);
  }

  /** Reads on from the last row read, until no more come. */
  async run(expected: Expected): Promise<void> {
    const patience = () => this.patience(expected);
    for (;;) {
      if (await this.job.clock.until(() => this.advance(), patience)) continue;
      if (this.halt === "end" || this.halt === "nearly") return;
      if (this.halt === "undrawn") return this.job.note("unloaded");
      if (this.halt === "loading" || this.halt === "blank") {
        if (this.halt === "loading") this.job.note("unloaded");
        this.givenUpTo = this.count + (await this.look()).body.length;
      } else if (this.halt === "lost" && this.retreat + RETREAT < 1) {
        this.retreat += RETREAT;
        await this.moveOn();
      } else if (!(await this.leap())) {
        return;
      }
    }
  }

  get count(): number {
    return (this.known.at(-1)?.place ?? -1) + 1;
  }

  private patience({ rows, mayGrow }: Expected): number {
    const { load, doubt, draw } = PATIENCE_MS;
    switch (this.halt) {
      case "loading":
        return this.givenUpTo || hasLostBatch() ? doubt : load;
      case "undrawn":
        return load;
      case "lost":
      case "nearly":
        return doubt;
      case "end":
        if (this.count < rows) return load;
        if (!mayGrow) return 0;
        return isLoading(this.shown) ? load : doubt;
      default:
        return draw;
    }
  }

  private async look(): Promise<Lines> {
    await this.job.whenVisible();
    if (!this.target.isConnected) this.job.abandon("changed");
    this.shown = await this.target.look();
    checkSorting(this.job, this.shown);
    return linesOf(this.shown, this.scroller);
  }

  /** Reads the new lines that are drawn and loaded, and scrolls on. False if there are none. */
  private async advance(): Promise<boolean> {
    const lines = await this.look();
    const run = following(this.known, lines.body, this.scroller.clientHeight) ?? [];
    const from = Math.max(this.count, this.givenUpTo);
    const stop = run.findIndex(({ place, waiting }) => waiting && place >= from);
    const loaded = stop < 0 ? run : run.slice(0, stop);
    const fresh = loaded.filter(({ place }) => place >= this.count);
    if (!fresh.length) {
      this.halt = this.haltAt(run, run.slice(loaded.length), lines.body);
      return false;
    }
    await this.read(lines, fresh);
    this.known = loaded;
    await this.job.throttle.wait();
    await this.moveOn();
    return true;
  }

  private haltAt(run: Line[], waiting: Line[], drawn: Line[]): Halt {
    const last = run.at(-1);
    if (waiting.length) {
      const blanks = waiting.filter((line) => line.waiting === "blank").length;
      return waiting[0]?.waiting === "blank" && blanks < SUSPECT_BLANKS ? "blank" : "loading";
    }
    if (!last) return drawn.length ? "lost" : "undrawn";
    const beyond = drawn[drawn.indexOf(last) + 1];
    // Further off, or with an index that skips, it is a pinned row or the one that has the focus.
    const isNear = beyond && beyond.top - last.bottom < this.scroller.clientHeight / 2;
    if (beyond) return isNear && !beyond.index ? "interrupted" : "lost";
    const room = roomBelow(this.shown.table, last.rows[0]?.element as Element);
    if (room > this.scroller.clientHeight) return "undrawn";
    return room >= last.bottom - last.top ? "nearly" : "end";
  }

  private async read(lines: Lines, fresh: Line[]): Promise<void> {
    const { columns, job } = this;
    const wanted = fresh.filter(({ waiting }) => waiting !== "placeholder");
    const batches = columns.areVirtual ? [] : [this.batchOf({ ...lines, body: wanted })];
    let now = lines;
    for (let isOn = columns.areVirtual; isOn; isOn = columns.step(now, this.shown)) {
      const isDrawn = async () => {
        now = await this.look();
        now.body = sameLines(wanted, now.body);
        return now.body.length === wanted.length && columns.areDrawn(now, this.shown);
      };
      if (batches.length) await job.clock.drawn(this.shown.table);
      if (!(await job.clock.until(isDrawn, PATIENCE_MS.doubt))) job.note("unloaded");
      batches.push(this.batchOf(now));
    }
    columns.rewind();
    await job.add(batches, wanted.length);
  }

  private batchOf(lines: Lines): string {
    const { columns, shown } = this;
    const isInPieces = lines.body.some(({ rows }) => rows[0]?.part === rows[1]?.part);
    // A list's row is one cell to the core, so one that comes bit by bit is taken apart.
    const piecesOf = (rows: PartRow[]) =>
      shown.isList && columns.areVirtual && rows.length === 1
        ? rows.flatMap((row) => cellsIn([row.element]).map((element) => ({ ...row, element })))
        : rows;
    const placed = (["head", "body", "foot"] as const).flatMap((group) =>
      lines[group].flatMap(({ rows, place }) =>
        piecesOf(rows).map((row): Placed => ({ row, group, place })),
      ),
    );
    const isStated = columns.areVirtual || isInPieces;
    return this.target.rows(placed, isStated ? (cell) => columns.of(cell, shown) : undefined);
  }

  /** Brings the last lines read to the top, so that the grid draws what follows them. */
  private async moveOn(): Promise<void> {
    const { clientHeight } = this.scroller;
    const [tie, last] = [this.known.at(-OVERLAP), this.known.at(-1)];
    const top = Math.max(tie?.top ?? 0, (last?.bottom ?? 0) - clientHeight / 2);
    scrollTo(this.scroller, { top: top - this.retreat * clientHeight });
    await this.job.clock.drawn(this.shown.table);
  }

  /** Goes on after something that is no row, such as a heading, or after rows that never came. */
  private async leap(): Promise<boolean> {
    const lines = await this.look();
    const last = this.known.at(-1);
    const next = lines.body.find(({ top }) => top >= (last?.bottom ?? 0));
    if (this.halt === "lost" || !next) this.job.note("skipped");
    if (!next) return false;
    next.place = this.count;
    await this.read(lines, [next]);
    this.known = [next];
    return true;
  }
}
