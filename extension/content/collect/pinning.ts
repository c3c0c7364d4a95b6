/** Notices a table that holds another's pinned columns: it lies over that one's edge, or along it. */

import type { SnapshotTable } from "../snapshot.ts";
import { TABLE_SELECTOR } from "../tables.ts";
import { ancestorsOf } from "../tree.ts";
import { boxOf, sum } from "./elements.ts";
import { scrollerOf } from "./scrolling.ts";

/** Each part of a grid stands in this many wrappers of its own at most. */
const WRAPPERS = 3;
/** Pixels by which two edges that are meant to meet may differ: a border, or a scroll bar. */
const BORDER = 2;
const SCROLL_BAR = 20;

export function pinnedSideOf(table: Element): SnapshotTable["pinned"] {
  for (const own of [table, ...ancestorsOf(table).slice(0, WRAPPERS)]) {
    const { previousElementSibling: before, nextElementSibling: after } = own;
    // Columns that are pinned on the other side may stand in between.
    for (const other of [before, after, before?.previousElementSibling]) {
      const side = other && sideOf(own, other);
      if (side) return side;
    }
  }
  return undefined;
}

/** Of the pinned columns that lie over this table, which may keep bare room under them. */
export function pinnedWidthOver(table: Element): number {
  const beside = [...(table.parentElement?.children ?? [])];
  const over = beside.filter((other) => other.matches(TABLE_SELECTOR) && sideOf(other, table));
  return sum(over.map((other) => boxOf(other).width));
}

function sideOf(own: Element, other: Element): SnapshotTable["pinned"] {
  const [box, main] = [own.getBoundingClientRect(), other.getBoundingClientRect()];
  const meet = (one: number, another: number, within = BORDER) => Math.abs(one - another) <= within;
  if (!box.width || box.width >= main.width || !meet(box.top, main.top)) return undefined;
  const table = other.matches(TABLE_SELECTOR) ? other : other.querySelector(TABLE_SELECTOR);
  const row = table?.querySelector("tr, [role=row]");
  if (!row) return undefined;
  // A box that floats also lies within its neighbour's, but pushes the rows aside.
  const liesOver = /absolute|sticky|fixed/.test(getComputedStyle(own).position);
  if (liesOver && meet(box.left, main.left)) return "left";
  if (liesOver && meet(box.right, main.right, SCROLL_BAR)) return "right";
  // Two tables that merely stand side by side do not scroll one past the other.
  const scrolls =
    other.contains(scrollerOf(row, "across")) && meet(box.bottom, main.bottom, SCROLL_BAR);
  if (scrolls && meet(box.right, main.left)) return "left";
  return scrolls && meet(box.left, main.right) ? "right" : undefined;
}
