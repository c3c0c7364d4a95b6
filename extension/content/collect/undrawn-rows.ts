/** Whether a grid keeps room for rows that are not drawn. */

import { ancestorsOf, childrenOf } from "../tree.ts";
import { styleOf, sum, textOf, typicalOf } from "./elements.ts";
import { LEAST_ROOM, scrollerOf, windowScroller } from "./scrolling.ts";

/** No grid draws this many rows ahead, so a longer table needs no measuring. */
export const MOST_DRAWN = 1_000;
/** Of a row's height. In a box that holds nothing but the table, this much room is for one more. */
const ROW_SHARE = 0.9;
/** Libraries put this many wrappers at most between a table and the box that they size. */
const WRAPPERS = 3;
const SIZED = /(?:^|[\s;])(?:(?:min-)?height|padding(?:-top|-bottom)?):[^;]*\dpx/;
const PICTURE = "img, svg, canvas, iframe, video, object";

/** Which boxes keep room. A filing has hundreds of tables in one box of thousands of children. */
export type Rooms = Map<Element, boolean>;

/** A grid that scrolls by itself may draw only some rows, however it keeps room for the others. */
export function mayBeVirtual(table: Element, rows: Element[], known?: Rooms): boolean {
  const row = typicalOf(rows);
  if (!row || rows.length > MOST_DRAWN) return false;
  const isGrid = row.localName !== "tr" && table.contains(scrollerOf(row, "down"));
  return isGrid || lacksRows(table, rows, known);
}

/** A script has made a box around the rows much taller than they are. */
export function lacksRows(table: Element, rows: Element[], known: Rooms = new Map()): boolean {
  const row = typicalOf(rows);
  if (!row || rows.length > MOST_DRAWN) return false;
  const near = boxesAround(table, row);
  for (const box of near) if (!known.has(box)) known.set(box, keepsRoom(box));
  const sized = near.filter((box) => known.get(box));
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

export function boxesAround(table: Element, row: Element): Element[] {
  const around = ancestorsOf(row);
  return around.slice(0, around.indexOf(table) + 1 + WRAPPERS);
}

function keepsRoom(box: Element): boolean {
  return isSized(box) || childrenOf(box).some(isSpacer);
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
    // Children that stand side by side take the room of one.
    const lines = Map.groupBy(drawn, (child) => Math.round(child.getBoundingClientRect().top));
    const tallest = (line: Element[]) =>
      Math.max(...line.flatMap((child) => [heightOf(child), child.scrollHeight]));
    return heightOf(box) - sum([...lines.values()].map(tallest));
  }
  const { paddingTop, paddingBottom } = getComputedStyle(box);
  const [above, below] = [Number.parseFloat(paddingTop), Number.parseFloat(paddingBottom)];
  // Padding for looks is small, and the same above and below.
  const padding = above > LEAST_ROOM ? above + below : Math.abs(above - below);
  return sum(spacers.map(heightOf)) + padding;
}
