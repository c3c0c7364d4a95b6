/** The columns of a grid that draws only those in view. */

import { TABLE_SELECTOR } from "../tables.ts";
import { ancestorsOf } from "../tree.ts";
import { boxOf, cellsIn, sum, typicalOf } from "./elements.ts";
import type { Line, Lines } from "./lines.ts";
import { pinnedSideOf } from "./pinning.ts";
import { LEAST_ROOM, scrollerOf, scrollTo } from "./scrolling.ts";
import type { ShownRows } from "./target.ts";
import { isSpacerCell, lacksColumns } from "./undrawn-columns.ts";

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
    const row = typicalOf(elements);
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

  /** To the first column that is not drawn. False if there is none. */
  step({ head, body }: Lines, shown: ShownRows): boolean {
    if (!this.scroller) return false;
    const { clientWidth, scrollLeft, scrollWidth } = this.scroller;
    const lines = rowsToFill([...head.slice(-1), ...body], shown);
    const reach = Math.min(...lines.map((cells) => this.reachOf(cells, shown)));
    if (Math.abs(scrollLeft) + reach + ALIGNED >= scrollWidth && lines.length) return false;
    const pinned = sum(
      cellsOf(body[0])
        .filter(pinOf)
        .map((cell) => boxOf(cell).width),
    );
    const drawn = lines.length ? Math.max(reach, clientWidth) : clientWidth;
    return this.moveTo(scrollLeft + this.direction * Math.max(STEP * (drawn - pinned), LEAST_ROOM));
  }

  /** Whether each line has cells all across the view. */
  areDrawn({ head, body }: Lines, shown: ShownRows): boolean {
    const width = (this.scroller?.clientWidth ?? 0) - LEAST_ROOM;
    const lines = rowsToFill(shown.isList ? [...head, ...body] : body, shown);
    return lines.every((cells) => this.reachOf(cells, shown) >= width);
  }

  /** How far from the view's first edge a line's cells follow one another with no hole. */
  private reachOf(cells: Element[], { elements }: ShownRows): number {
    const view = boxOf(this.scroller as Element);
    const extents = cells
      .filter((cell) => !isSpacerCell(cell, elements))
      .map(boxOf)
      .map(({ left, right, width }) => ({
        start: this.direction > 0 ? left - view.left : view.right - right,
        width,
      }));
    let reach = 0;
    for (const { start, width } of extents.sort((one, other) => one.start - other.start)) {
      if (start <= reach + LEAST_ROOM) reach = Math.max(reach, start + width);
    }
    return reach;
  }

  /**
   * The cell's ARIA index, or another number that grows from the first column to the last. Null
   * if it only stands in for columns.
   */
  of(cell: Element, { elements }: ShownRows): number | null {
    if (this.scroller && isSpacerCell(cell, elements)) return null;
    if (cell.ariaColIndex) return Number(cell.ariaColIndex);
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

/** A group's heading has only one cell. A list's lines may have holes, so they count as one. */
function rowsToFill(lines: Line[], { isList }: ShownRows): Element[][] {
  const rows = lines.map(cellsOf).filter((cells) => cells.length > 1);
  return isList && rows.length ? [rows.flat()] : rows;
}

function cellsOf(line: Line | undefined): Element[] {
  return cellsIn(line?.rows.map(({ element }) => element) ?? []);
}

/** -1 for a cell that is pinned to the left, 1 to the right, 0 for one that scrolls. */
function pinOf(cell: Element): number {
  for (const box of [cell, ...ancestorsOf(cell)]) {
    if (box.matches("tr, [role=row]")) break;
    const { position, left, right } = getComputedStyle(box);
    if (position === "sticky" && left !== right) return left === "auto" ? 1 : -1;
  }
  const table = cell.closest(TABLE_SELECTOR);
  const side = table && pinnedSideOf(table);
  return side ? (side === "left" ? -1 : 1) : 0;
}
