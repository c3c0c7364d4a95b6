/** The box that a table scrolls in, and whether it keeps room there for rows that are not drawn. */

import { ancestorsOf, childNodesOf, childrenOf, isElement, isText } from "../tree.ts";

/** No grid draws this many rows ahead, so a longer table needs no measuring. */
const MOST_DRAWN = 1_000;
/** Pixels. Less room than this is padding. */
export const LEAST_ROOM = 80;
/** Of a row's height. In a box that holds nothing but the table, this much room is for one more. */
const ROW_SHARE = 0.9;
/** Libraries put this many wrappers at most between a table and the box that they size. */
const WRAPPERS = 3;
const SIZED = /(?:^|[\s;])(?:(?:min-)?height|padding(?:-top|-bottom)?):[^;]*\dpx/;
const SIZED_ACROSS = /(?:^|[\s;])(?:(?:min-)?width|flex(?:-basis)?):[^;]*\dpx/;
/** Pixels of border and spacing between two cells. */
const CELL_GAP = 4;
const PICTURE = "img, svg, canvas, iframe, video, object";
export const CELL = "td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]";

export type Axis = "down" | "across";

/** The nearest box around `element` that scrolls that way, or else the window's. */
export function scrollerOf(element: Element, axis: Axis): Element {
  const overflow = (box: Element) =>
    getComputedStyle(box)[axis === "down" ? "overflowY" : "overflowX"];
  const excess = (box: Element) =>
    axis === "down" ? box.scrollHeight - box.clientHeight : box.scrollWidth - box.clientWidth;
  // The body hands its overflow to the window, unless the root has one of its own.
  const isBox = (box: Element) =>
    box !== document.documentElement &&
    (box !== document.body || overflow(document.documentElement) !== "visible");
  const boxes = ancestorsOf(element).filter(isBox);
  const scrolls = (box: Element) => /auto|scroll/.test(overflow(box)) && excess(box) > 1;
  // A box with a scroll bar of the page's own making only clips, but a script can scroll it.
  const clips = (box: Element) => overflow(box) === "hidden" && excess(box) > box.clientHeight;
  return boxes.find(scrolls) ?? boxes.find(clips) ?? windowScroller();
}

export function isDisplayed(element: Element): boolean {
  return element.checkVisibility() || getComputedStyle(element).display === "contents";
}

/** With what slots and shadow roots show in it. */
export function textOf(element: Element): string {
  const text = element.textContent;
  const isSlotted = element.getRootNode() !== document;
  return text.trim() && !isSlotted ? text : drawnText(element);
}

function drawnText(node: Node): string {
  if (!isElement(node)) return isText(node) ? node.data : "";
  return node.localName === "style" ? "" : childNodesOf(node).map(drawnText).join("");
}

export function windowScroller(): Element {
  return document.scrollingElement ?? document.documentElement;
}

/** Where the scroller's content starts, in the viewport's coordinates. */
export function originOf(scroller: Element): { top: number; left: number } {
  const isWindow = scroller === windowScroller();
  const { top, left } = isWindow ? { top: 0, left: 0 } : scroller.getBoundingClientRect();
  return { top: top - scroller.scrollTop, left: left - scroller.scrollLeft };
}

export function scrollTo(scroller: Element, position: ScrollToOptions): void {
  scroller.scrollTo({ ...position, behavior: "instant" });
}

/** A row from the middle is neither a header nor pinned. */
export function middleOf<Row>(rows: Row[]): Row | undefined {
  return rows[rows.length >> 1];
}

/** A grid that scrolls by itself may draw only some rows, however it keeps room for the others. */
export function mayBeVirtual(table: Element, rows: Element[]): boolean {
  const row = middleOf(rows);
  if (!row || rows.length > MOST_DRAWN) return false;
  const isGrid = row.localName !== "tr" && table.contains(scrollerOf(row, "down"));
  return isGrid || lacksRows(table, rows);
}

/** A script has made a box around the rows much taller than they are. */
export function lacksRows(table: Element, rows: Element[]): boolean {
  const row = middleOf(rows);
  if (!row || rows.length > MOST_DRAWN) return false;
  const near = boxesAround(table, row);
  const sized = near.filter(keepsRoom);
  if (!sized.length) return false;
  const scroller = scrollerOf(row, "down");
  const isOwn = scroller !== windowScroller() && near.includes(scroller);
  const isTight = isOwn && scroller.childElementCount === 1;
  const least = isTight
    ? ROW_SHARE * row.getBoundingClientRect().height
    : isOwn
      ? LEAST_ROOM
      : scroller.clientHeight;
  // Around rows that lie where they fall, a tall box or an empty one is only the page's layout.
  const isMoved = [row, ...near.slice(0, near.indexOf(sized.at(-1) as Element))].some(isPlaced);
  const isRoom = (box: Element) =>
    isOwn ? scroller.contains(box) : isMoved || table.contains(box);
  return sized.some((box) => isRoom(box) && roomIn(box, isMoved && box !== scroller) > least);
}

function isPlaced(box: Element): boolean {
  const { position, transform } = getComputedStyle(box);
  return position === "absolute" || transform !== "none" || /(?:^|[\s;])top:/.test(styleOf(box));
}

/** The room that is kept for rows after this one. */
export function roomBelow(table: Element, row: Element): number {
  const scroller = scrollerOf(row, "down");
  const boxes = boxesAround(table, row).filter((box) => box !== scroller && scroller.contains(box));
  const bottoms = boxes.filter(keepsRoom).map((box) => box.getBoundingClientRect().bottom);
  return Math.max(...bottoms) - row.getBoundingClientRect().bottom;
}

function boxesAround(table: Element, row: Element): Element[] {
  const around = ancestorsOf(row);
  return around.slice(0, around.indexOf(table) + 1 + WRAPPERS);
}

function keepsRoom(box: Element): boolean {
  return isSized(box) || childrenOf(box).some(isSpacer);
}

/** The row's cells leave a part of the grid's width bare, or to a cell that stands in for others. */
export function lacksColumns(table: Element, rows: Element[]): boolean {
  const row = middleOf(rows);
  if (!row || rows.length > MOST_DRAWN) return false;
  const isPlain = table.localName === "table" && !table.ariaColCount;
  const all = [...row.querySelectorAll(CELL)];
  if (isPlain && !all.some(isBareCell) && !isSpaced(row)) return false;
  const scroller = scrollerOf(row, "across");
  if (scroller === windowScroller() || !boxesAround(table, row).includes(scroller)) return false;
  const view = scroller.getBoundingClientRect();
  const standsIn = (cell: Element) => {
    const { left, right } = cell.getBoundingClientRect();
    const isOutside = left >= view.right - LEAST_ROOM || right <= view.left + LEAST_ROOM;
    return isOutside && isSpacerCell(cell, rows);
  };
  const widths = all.filter((cell) => !standsIn(cell)).map((cell) => boxOf(cell).width);
  const isCounted = widths.length >= Number(table.ariaColCount ?? Number.NaN);
  const width = isPlain ? Math.min(scroller.scrollWidth, boxOf(row).width) : scroller.scrollWidth;
  return (
    widths.length > 1 && !isCounted && width - sum(widths) > LEAST_ROOM + CELL_GAP * all.length
  );
}

/** A script has given the row its width, or placed its cells. */
function isSpaced(row: Element): boolean {
  return SIZED_ACROSS.test(styleOf(row)) && getComputedStyle(row).display !== "table-row";
}

/** Stands in for columns that are not drawn: the first row, or header, has nothing in its place. */
export function isSpacerCell(cell: Element, rows: Element[]): boolean {
  if (!isBareCell(cell)) return false;
  const { left, width } = boxOf(cell);
  const isInPlace = (other: Element) =>
    Math.abs(boxOf(other).left - left) + Math.abs(boxOf(other).width - width) <= CELL_GAP;
  const head = rows.find((row) => !isSpacer(row));
  return ![...(head?.querySelectorAll(CELL) ?? [])].some((it) => isInPlace(it) && !isBareCell(it));
}

function isBareCell(cell: Element): boolean {
  const isSized = SIZED_ACROSS.test(styleOf(cell)) && cell.ariaColIndex === null;
  return isSized && !cell.firstElementChild && !cell.textContent.trim();
}

/** An element that is displayed as its contents has no box of its own. */
export function boxOf(element: Element): DOMRect {
  const box = element.getBoundingClientRect();
  if (box.width || box.height) return box;
  const range = new Range();
  range.selectNodeContents(element);
  return range.getBoundingClientRect();
}

/** Stands in for rows that are not drawn. */
export function isSpacer(element: Element): boolean {
  const isBare = element.childElementCount <= 1 && element.ariaRowIndex === null;
  const cell = element.firstElementChild;
  return isBare && (isSized(element) || (cell !== null && isSized(cell))) && isEmpty(element);
}

/** By its own word, since a table in a closed tab cannot be measured. */
export function isTallSpacer(row: Element): boolean {
  const boxes = [row, row.firstElementChild].filter((box) => box instanceof HTMLElement);
  return isSpacer(row) && boxes.some(({ style }) => Number.parseFloat(style.height) > LEAST_ROOM);
}

function isSized(box: Element): boolean {
  return SIZED.test(styleOf(box));
}

function isEmpty(element: Element): boolean {
  return !textOf(element).trim() && !element.matches(PICTURE) && !element.querySelector(PICTURE);
}

/** Its padding and its spacers, or with `byHeight` all that its children leave. */
function roomIn(box: Element, byHeight: boolean): number {
  const heightOf = (each: Element) => each.getBoundingClientRect().height;
  const { true: spacers = [], false: drawn = [] } = Object.groupBy(childrenOf(box), (child) =>
    String(isSpacer(child)),
  );
  if (byHeight && isSized(box)) {
    return heightOf(box) - sum(drawn.map((child) => Math.max(heightOf(child), child.scrollHeight)));
  }
  const { paddingTop, paddingBottom } = getComputedStyle(box);
  const [above, below] = [Number.parseFloat(paddingTop), Number.parseFloat(paddingBottom)];
  // Padding for looks is small, and the same above and below.
  const padding = above > LEAST_ROOM ? above + below : Math.abs(above - below);
  return sum(spacers.map(heightOf)) + padding;
}

function styleOf(box: Element): string {
  return box.getAttribute("style") ?? "";
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
