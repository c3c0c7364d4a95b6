/**
 * The rows that a virtual grid has drawn, and their places in the whole. Elements are recycled and
 * texts may repeat, so a row's identity is its ARIA index or else its position.
 */

import type { RowGroup } from "../snapshot.ts";
import { boxOf, textOf } from "./elements.ts";
import { isBlank, isPlaceholder } from "./loading.ts";
import { originOf } from "./scrolling.ts";
import { groupOf, type PartRow, type ShownRows } from "./target.ts";
import { isSpacer } from "./undrawn-rows.ts";

/** Pixels. The pieces of one row, in pinned and scrolling containers, are this level. */
const LEVEL = 2;
/** A header or a footer that is kept outside the scroller has this many rows at most. */
const MOST_FIXED = 4;

/** One row as the eye sees it. Positions are from the start of the scroller's content. */
export interface Line {
  rows: PartRow[];
  top: number;
  bottom: number;
  text: string;
  index: number | null;
  /** Not known to be loaded. */
  waiting: "placeholder" | "blank" | null;
  place: number;
}

export type Lines = Record<RowGroup, Line[]>;

export function linesOf(shown: ShownRows, scroller: Element): Lines {
  const origin = originOf(scroller).top;
  const lines: Lines = { head: [], body: [], foot: [] };
  // An index without a count may number only the rows that are drawn.
  const isIndexed = shown.table.ariaRowCount !== null;
  const boxes = shown.parts
    .flat()
    .map((row) => ({ row, box: boxOf(row.element) }))
    .filter(({ row, box }) => box.height > 0 && !isSpacer(row.element))
    .sort((one, other) => one.box.top - other.box.top);
  const byIndex = new Map<string, Line>();
  for (const { row, box } of boxes) {
    const [top, bottom] = [box.top - origin, box.bottom - origin];
    const group = fixedGroup(row, scroller, top) ?? "body";
    const index = (isIndexed && Number(row.element.ariaRowIndex)) || null;
    const above = lines[group].at(-1);
    const level = above && top - above.top <= LEVEL ? above : undefined;
    let line = index ? byIndex.get(`${group} ${index}`) : level;
    if (!line) {
      line = { rows: [], top, bottom, text: "", index, waiting: null, place: lines[group].length };
      lines[group].push(line);
      byIndex.set(`${group} ${index}`, line);
    }
    line.rows.push(row);
    line.text += textOf(row.element);
  }
  if (lines.body.every(({ index }) => index)) {
    lines.body.sort((one, other) => Number(one.index) - Number(other.index));
  } else {
    for (const line of lines.body) line.index = null;
  }
  // Pinned columns in a table of their own may be drawn a moment later.
  const parts = Math.max(...lines.body.map(partsOf));
  for (const line of lines.body) line.waiting = partsOf(line) < parts ? "blank" : waitingOf(line);
  return lines;
}

function partsOf({ rows }: Line): number {
  return new Set(rows.map(({ part }) => part)).size;
}

function fixedGroup(row: PartRow, scroller: Element, top: number): RowGroup | null {
  const { element } = row;
  const group = groupOf(row);
  if (group !== "body") return group;
  if (element.ariaRowIndex) return null;
  const isFew = (element.parentElement?.childElementCount ?? 0) <= MOST_FIXED;
  const isOutside =
    isFew && scroller.getRootNode() === element.getRootNode() && !scroller.contains(element);
  const isStuck =
    !element.previousElementSibling && getComputedStyle(element).position === "sticky";
  if (!isOutside && !isStuck) return null;
  return top < scroller.scrollTop + scroller.clientHeight / 2 ? "head" : "foot";
}

/** A grid may draw a row before its cells, so a blank one is data only once it has stayed so. */
function waitingOf({ rows }: Line): Line["waiting"] {
  if (rows.some(({ element }) => isPlaceholder(element))) return "placeholder";
  return rows.every(({ element }) => isBlank(element)) ? "blank" : null;
}

/**
 * Gives places to the lines that carry on from `known`, an earlier look, and returns them from the
 * first that both have. Null if the two looks do not meet.
 */
export function following(known: Line[], lines: Line[], drift: number): Line[] | null {
  const last = known.at(-1);
  const at = last ? counterpart(known, lines, drift) : 0;
  if (at === null) return null;
  let [first, end] = [at, at + 1];
  while (first > 0 && adjoin(lines[first - 1], lines[first])) first--;
  while (adjoin(lines[end - 1], lines[end])) end++;
  for (const [n, line] of lines.entries()) line.place = (last?.place ?? 0) + n - at;
  return lines.slice(first, end);
}

/** Where the last known line is among `lines`. */
function counterpart(known: Line[], lines: Line[], drift: number): number | null {
  const last = known.at(-1) as Line;
  const distance = (at: number) => Math.abs((lines[at]?.top ?? 0) - last.top);
  const orNull = (at: number) => (at < 0 ? null : at);
  if (last.index) return orNull(lines.findIndex(({ index }) => index === last.index));
  // Unless a grid reuses the elements of rows that have left, an element is its row.
  const lineWith = (line: Line | undefined) =>
    lines.findIndex((each) => elementOf(each) === elementOf(line));
  const kept = lineWith(last);
  if (lineWith(known[0]) < 0 && lines[kept]?.text === last.text) return kept;
  const nearest = [...lines.keys()].sort((one, other) => distance(one) - distance(other));
  // A grid that learns its rows' heights as it goes moves them, so equal texts come first.
  const agrees = (at: number) =>
    lines.slice(0, at + 1).every((line, n) => {
      const before = known[known.length - 1 - at + n];
      return !before || (n < at && line.waiting) || before.text === line.text;
    });
  const byText = nearest.find((at) => distance(at) <= drift && agrees(at));
  return byText ?? nearest.find((at) => distance(at) < (last.bottom - last.top) / 2) ?? null;
}

function elementOf(line: Line | undefined): Element | undefined {
  return line?.rows[0]?.element;
}

/** A row that is pinned or has the focus stays drawn, far from its neighbours. */
function adjoin(upper: Line | undefined, lower: Line | undefined): boolean {
  if (!upper || !lower) return false;
  if (upper.index && lower.index === upper.index + 1) return true;
  const height = Math.min(upper.bottom - upper.top, lower.bottom - lower.top);
  const gap = lower.top - upper.bottom;
  if (!upper.index) return gap < height - LEVEL;
  // The indexes of a filtered or folded grid may skip.
  return Math.abs(gap) <= LEVEL && elementOf(upper)?.parentNode === elementOf(lower)?.parentNode;
}

/** The lines of a later look that stand where `wanted` stood, with their places. */
export function sameLines(wanted: Line[], lines: Line[]): Line[] {
  return wanted.flatMap(({ index, top, bottom, place }) => {
    const same = lines.find((line) =>
      index ? line.index === index : Math.abs(line.top - top) < (bottom - top) / 2,
    );
    return same && same.waiting !== "placeholder" ? { ...same, place } : [];
  });
}
