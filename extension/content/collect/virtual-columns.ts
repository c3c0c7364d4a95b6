/** The columns of a grid that draws only those in view. */

import { ancestorsOf } from "../tree.ts";
import type { Line } from "./lines.ts";
import {
  CELL,
  isSpacerCell,
  LEAST_ROOM,
  lacksColumns,
  middleOf,
  scrollerOf,
  scrollTo,
} from "./scrolling.ts";
import type { ShownRows } from "./target.ts";

/** Of the width that pinned columns leave, so that one stop overlaps the next. */
const STEP = 0.9;
/** Pixels. A header and its cells may differ by a border. */
const ALIGNED = 4;
/** Pixels. Columns that scroll lie around this position, and pinned ones half as far each way. */
const MIDDLE = 10_000_000;

export class VirtualColumns {
  private readonly scroller: Element | null;
  private readonly direction: number;
  private readonly positions: number[] = [];

  constructor({ table, elements }: ShownRows) {
    const row = middleOf(elements);
    this.scroller = row && lacksColumns(table, elements) ? scrollerOf(row, "across") : null;
    this.direction = getComputedStyle(table).direction === "rtl" ? -1 : 1;
  }

  get areVirtual(): boolean {
    return this.scroller !== null;
  }

  /** False if it was at the first column already. */
  rewind(): boolean {
    return this.moveTo(0);
  }

  /** False at the last column. */
  step(lines: Line[]): boolean {
    if (!this.scroller) return false;
    const { clientWidth, scrollLeft } = this.scroller;
    const pinned = cellsOf(lines[0])
      .filter((cell) => pinOf(cell))
      .reduce((width, cell) => width + cell.getBoundingClientRect().width, 0);
    const length = Math.max(STEP * (clientWidth - pinned), LEAST_ROOM);
    return this.moveTo(scrollLeft + this.direction * length);
  }

  /** Whether each line has cells all across the view. A group's heading has only one. */
  areDrawn(lines: Line[], { elements }: ShownRows): boolean {
    const view = this.scroller?.getBoundingClientRect();
    return lines.map(cellsOf).every((cells) => {
      if (!view || cells.length === 1) return true;
      const boxes = cells
        .filter((cell) => !isSpacerCell(cell, elements))
        .map((cell) => cell.getBoundingClientRect());
      let reached = view.left;
      for (const { left, right } of boxes.sort((one, other) => one.left - other.left)) {
        if (left <= reached + LEAST_ROOM) reached = Math.max(reached, right);
      }
      return reached + LEAST_ROOM >= view.right;
    });
  }

  /**
   * For a cell without an ARIA index: a number that grows from the first column to the last. Null
   * if it only stands in for columns.
   */
  of(cell: Element, { elements }: ShownRows): number | null {
    if (this.scroller && isSpacerCell(cell, elements)) return null;
    const pin = pinOf(cell);
    const moved = pin ? (pin * MIDDLE) / 2 : (this.scroller?.scrollLeft ?? 0);
    const left = cell.getBoundingClientRect().left + moved;
    const position = Math.round(MIDDLE + this.direction * left);
    const aligned = this.positions.find((each) => Math.abs(each - position) <= ALIGNED);
    if (aligned === undefined) this.positions.push(position);
    return aligned ?? position;
  }

  private moveTo(left: number): boolean {
    if (!this.scroller) return false;
    const before = this.scroller.scrollLeft;
    scrollTo(this.scroller, { left });
    return this.scroller.scrollLeft !== before;
  }
}

function cellsOf(line: Line | undefined): Element[] {
  return line?.rows.flatMap(({ element }) => [...element.querySelectorAll(CELL)]) ?? [];
}

/** -1 for a cell that is pinned to the left, 1 to the right, 0 for one that scrolls. */
function pinOf(cell: Element): number {
  for (const box of [cell, ...ancestorsOf(cell)]) {
    if (box.matches("tr, [role=row]")) break;
    const { position, left, right } = getComputedStyle(box);
    if (position === "sticky" && left !== right) return left === "auto" ? 1 : -1;
  }
  return 0;
}
