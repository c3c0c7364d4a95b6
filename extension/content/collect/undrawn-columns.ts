/** Whether a grid keeps room for columns that are not drawn. */

import { boxOf, CELL, cellsIn, styleOf, sum, typicalOf } from "./elements.ts";
import { pinnedWidthOver } from "./pinning.ts";
import { LEAST_ROOM, scrollerOf, windowScroller } from "./scrolling.ts";
import { boxesAround, isSpacer, MOST_DRAWN } from "./undrawn-rows.ts";

const SIZED_ACROSS = /(?:^|[\s;])(?:(?:min-)?width|flex(?:-basis)?):[^;]*\dpx/;
const MOVED_ACROSS = /(?:^|[\s;])(?:(?:margin-)?left:|transform: ?translate)/;
/** Pixels of border and spacing between two cells. */
const CELL_GAP = 4;

/** The row's cells leave a part of the grid's width bare, or to a cell that stands in for others. */
export function lacksColumns(table: Element, rows: Element[]): boolean {
  const row = typicalOf(rows);
  if (!row || rows.length > MOST_DRAWN) return false;
  const isPlain = table.localName === "table" && !table.ariaColCount;
  const all = [...row.querySelectorAll(CELL)];
  if (!all.length) return listLacksColumns(table, row, rows);
  const isSpaced = hasOwnWidth(row) || boxesAround(table, row).some(isMovedAcross);
  if (isPlain && !all.some(isBareCell) && !isSpaced) return false;
  const scroller = scrollerOf(row, "across");
  if (scroller === windowScroller() || !boxesAround(table, row).includes(scroller)) return false;
  const view = scroller.getBoundingClientRect();
  const standsIn = (cell: Element) => {
    const { left, right } = cell.getBoundingClientRect();
    const isOutside = left >= view.right - LEAST_ROOM || right <= view.left + LEAST_ROOM;
    return isOutside && isSpacerCell(cell, rows);
  };
  const widths = all.filter((cell) => !standsIn(cell)).map((cell) => boxOf(cell).width);
  // A grid draws at least the columns in view.
  const fillsView = sum(widths) + LEAST_ROOM >= scroller.clientWidth;
  if (isPlain && !(fillsView && (isSpaced || widths.length < all.length))) return false;
  const isCounted = widths.length >= Number(table.ariaColCount ?? Number.NaN);
  const bare = scroller.scrollWidth - sum(widths) - CELL_GAP * all.length;
  return widths.length > 1 && !isCounted && bare - pinnedWidthOver(table) > LEAST_ROOM;
}

/** With no roles, an empty cell and a gap look alike, so only the ends of the lines tell. */
function listLacksColumns(list: Element, row: Element, rows: Element[]): boolean {
  const boxes = boxesAround(list, row);
  if (![row, ...boxes].some((box) => SIZED_ACROSS.test(styleOf(box)))) return false;
  const scroller = scrollerOf(row, "across");
  if (scroller === windowScroller() || !boxes.includes(scroller)) return false;
  const lines = [...Map.groupBy(rows, (each) => Math.round(boxOf(each).top)).values()];
  const cells = lines
    .flatMap(cellsIn)
    .filter((cell) => !isBareCell(cell))
    .map(boxOf);
  const drawn = Math.max(...cells.map((it) => it.right)) - Math.min(...cells.map((it) => it.left));
  const fillsView = drawn + LEAST_ROOM >= scroller.clientWidth;
  return lines.length > 1 && fillsView && scroller.scrollWidth - drawn > LEAST_ROOM;
}

/** A script has given the row its width, or placed its cells. */
function hasOwnWidth(row: Element): boolean {
  return SIZED_ACROSS.test(styleOf(row)) && getComputedStyle(row).display !== "table-row";
}

/** A script moves the box about in one that it has made as wide as all the columns. */
function isMovedAcross(box: Element): boolean {
  const room = box.parentElement;
  return room !== null && SIZED_ACROSS.test(styleOf(room)) && MOVED_ACROSS.test(styleOf(box));
}

/** Stands in for columns that are not drawn: the first row, or header, has nothing in its place. */
export function isSpacerCell(cell: Element, rows: Element[]): boolean {
  if (!isBareCell(cell)) return false;
  const { left, right } = boxOf(cell);
  const isInPlace = (other: Element) => {
    const box = boxOf(other);
    // An empty cell that spans named columns is the table's own.
    if (cell.hasAttribute("colspan"))
      return box.left < right - CELL_GAP && box.right > left + CELL_GAP;
    return Math.abs(box.left - left) + Math.abs(box.right - right) <= CELL_GAP;
  };
  const head = rows.find((row) => !isSpacer(row));
  return ![...(head?.querySelectorAll(CELL) ?? [])].some((it) => isInPlace(it) && !isBareCell(it));
}

function isBareCell(cell: Element): boolean {
  const isSized = SIZED_ACROSS.test(styleOf(cell)) || cell.hasAttribute("colspan");
  return isSized && !cell.ariaColIndex && !cell.firstElementChild && !cell.textContent.trim();
}
