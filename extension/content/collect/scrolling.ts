/** The box that a table scrolls in, and whether it keeps room there for rows that are not drawn. */

import { ancestorsOf, childrenOf } from "../tree.ts";

/** No grid draws this many rows ahead, so a longer table needs no measuring. */
const MOST_DRAWN = 1_000;
/** Pixels. Less room than this is padding. */
export const LEAST_ROOM = 80;
/** Libraries put this many wrappers at most between a table and the box that they size. */
const WRAPPERS = 3;
const SIZED = /(?:^|[\s;])(?:(?:min-)?height|padding(?:-top|-bottom)?):[^;]*\dpx/;
const PICTURE = "img, svg, canvas, iframe, video, object";
export const CELL = "td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]";

export type Axis = "down" | "across";

/** The nearest box around `element` that scrolls that way, or else the window's. */
export function scrollerOf(element: Element, axis: Axis): Element {
  const scrolls = (box: Element) => {
    if (box === document.documentElement) return false;
    const { overflowX, overflowY } = getComputedStyle(box);
    return axis === "down"
      ? /auto|scroll/.test(overflowY) && box.scrollHeight > box.clientHeight + 1
      : /auto|scroll/.test(overflowX) && box.scrollWidth > box.clientWidth + 1;
  };
  return ancestorsOf(element).find(scrolls) ?? windowScroller();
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
export function middleOf(rows: Element[]): Element | undefined {
  return rows[rows.length >> 1];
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
  const least = isOwn ? LEAST_ROOM : scroller.clientHeight;
  const inside = isOwn ? near.slice(0, near.indexOf(scroller) + 1) : near;
  return sized.some((box) => inside.includes(box) && roomIn(box, box === scroller) > least);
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

/** The row's cells leave a part of the grid's width bare. */
export function lacksColumns(table: Element, rows: Element[]): boolean {
  const row = middleOf(rows);
  if (!row || (table.localName === "table" && !table.ariaColCount)) return false;
  const scroller = scrollerOf(row, "across");
  const isOwn = table.contains(scroller) || scroller === table.parentElement;
  if (!isOwn) return false;
  const widths = [...row.querySelectorAll(CELL)].map((cell) => cell.getBoundingClientRect().width);
  const isCounted = widths.length >= Number(table.ariaColCount ?? Number.NaN);
  return widths.length > 1 && !isCounted && scroller.scrollWidth - sum(widths) > LEAST_ROOM;
}

/** Stands in for rows that are not drawn. */
export function isSpacer(element: Element): boolean {
  const isBare = element.childElementCount <= 1 && element.ariaRowIndex === null;
  const cell = element.firstElementChild;
  return isBare && (isSized(element) || (cell !== null && isSized(cell))) && isEmpty(element);
}

function isSized(box: Element): boolean {
  return SIZED.test(box.getAttribute("style") ?? "");
}

function isEmpty(element: Element): boolean {
  return (
    !element.textContent.trim() && !element.matches(PICTURE) && !element.querySelector(PICTURE)
  );
}

function roomIn(box: Element, scrolls: boolean): number {
  const heightOf = (each: Element) => each.getBoundingClientRect().height;
  const children = childrenOf(box);
  // Margins and gaps between the children are no room for rows.
  if (scrolls || !isSized(box)) return sum(children.filter(isSpacer).map(heightOf));
  const drawn = children.filter((child) => !isSpacer(child));
  return heightOf(box) - sum(drawn.map((child) => Math.max(heightOf(child), child.scrollHeight)));
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
