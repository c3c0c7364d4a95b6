/** Notices that a table is sorted anew, after which its rows no longer follow those already read. */

import { CELL, textOf } from "./elements.ts";
import type { RunningJob } from "./job.ts";
import { groupOf, type ShownRows } from "./target.ts";

const ARROW = /[▲▼△▽▴▾↑↓⬆⬇]/gu;
const DIRECTION = /(?<![a-z])(?:asc|desc)(?=ending|[^a-z]|$)/g;
/** A header has no more rows than this, so the others need no look. */
const HEADER_ROWS = 4;

/** Columns are known by name, since a grid may draw only some. */
export function checkSorting(job: RunningJob, { parts }: ShownRows): void {
  const rows = parts.flatMap((rows) => rows.slice(0, HEADER_ROWS));
  const cells = rows
    .filter((row) => groupOf(row) === "head")
    .flatMap(({ element }) => [...element.querySelectorAll(CELL)]);
  const known = new Map(job.progress.sorting);
  const byName = Map.groupBy(cells, (cell) => textOf(cell).replace(/[^\p{L}\d]/gu, ""));
  for (const [name, [cell, ...namesakes]] of byName) {
    if (!name || !cell || namesakes.length) continue;
    const direction = directionOf(cell);
    if ((known.get(name) ?? direction) !== direction) job.abandon("reordered");
    known.set(name, direction);
  }
  job.progress.sorting = [...known];
}

function directionOf(header: Element): string {
  const classes = [header, ...header.querySelectorAll("*")].map((it) => it.getAttribute("class"));
  const names = `${header.ariaSort} ${classes.join(" ")}`.toLowerCase();
  return [...(names.match(DIRECTION) ?? []), ...(textOf(header).match(ARROW) ?? [])].join();
}
