/** Notices that the page holds more of a table than it shows. */

import type { SnapshotTable } from "../snapshot.ts";
import type { LocatedTable } from "../tables.ts";
import { ancestorsOf } from "../tree.ts";
import { boxOf, CELL, isDisplayed, sum, typicalOf } from "./elements.ts";
import { looksCut, pagerOf } from "./pager.ts";
import { pinnedSideOf } from "./pinning.ts";
import { pointedFor } from "./pointing.ts";
import { LEAST_ROOM, scrollerOf } from "./scrolling.ts";
import { lacksColumns } from "./undrawn-columns.ts";
import { isTallSpacer, lacksRows, MOST_DRAWN, mayBeVirtual, type Rooms } from "./undrawn-rows.ts";

/** Asking this many rows whether they are displayed, which cannot pause, takes some 35 ms. */
const MOST_SIFTED = 50_000;
/** Pixels by which a row's cells may fall short of its width: borders and a scroll bar. */
const BARE_WIDTH = 24;

export function extentOf(
  table: LocatedTable,
  rows: Element[],
  rooms?: Rooms,
): Partial<SnapshotTable> {
  const isGrid = table.kind === "aria" && !table.hidden;
  return {
    has_all_columns: isGrid && hasAllColumns(table.element, rows),
    has_all_rows: isGrid && hasAllRows(table.element, rows),
    pinned: table.hidden ? undefined : pinnedSideOf(table.element),
    ...unshownOf(table, rows, rooms),
  };
}

/** ARIA's own counts are in the snapshot's attributes, and are read in Python. */
function unshownOf(
  { element, hidden, inNavigation }: LocatedTable,
  all: Element[],
  rooms: Rooms = new Map(),
): Pick<SnapshotTable, "has_more" | "stated_rows"> {
  if (inNavigation || all.length < 2) return {};
  // Some pagers only hide the other pages' rows, and then one of these is hidden.
  const isShown = hidden ? (row: Element) => getComputedStyle(row).display !== "none" : isDisplayed;
  const probes = [all[1], all[all.length >> 1], all.at(-2)];
  const hidesRows = all.length <= MOST_SIFTED && probes.some((row) => row && !isShown(row));
  const rows = hidesRows ? all.filter(isShown) : all;
  const pager = pagerOf(element, rows, { isVirtual: mayBeVirtual(element, rows, rooms) });
  const hasMore =
    Boolean(pager.next ?? pager.more ?? pointedFor(element)) ||
    pager.hasEarlier ||
    pager.hasLater ||
    pager.loadsOnScroll ||
    (hidden ? rows.slice(-1).some(isTallSpacer) : lacksRows(element, rows, rooms)) ||
    lacksColumns(element, rows);
  return hasMore ? { has_more: true, stated_rows: pager.total } : {};
}

/** Of a grid that does not know its count: it has nothing to scroll, and is no first batch. */
function hasAllRows(grid: Element, rows: Element[]): boolean {
  const row = typicalOf(rows);
  if (grid.ariaRowCount !== "-1" || !row || grid.contains(scrollerOf(row, "down"))) return false;
  const bottom = Math.max(...rows.slice(0, MOST_DRAWN).map((each) => boxOf(each).bottom));
  const hasRoom = boxOf(grid).bottom - bottom > LEAST_ROOM;
  return hasRoom || !looksCut(new Set(rows.map((each) => each.ariaRowIndex ?? each)).size);
}

/** A grid counts its hidden columns too. It lacks some only if it keeps room for them. */
function hasAllColumns(grid: Element, rows: Element[]): boolean {
  // With pinned columns, one of these two is in the part that scrolls.
  return [typicalOf(rows), rows.at(-1)].every((row = grid) => {
    const cells = [...row.querySelectorAll(CELL)];
    const drawn = sum(cells.map((cell) => cell.getBoundingClientRect().width));
    const around = ancestorsOf(row);
    const boxes = around.slice(0, around.indexOf(grid) + 1);
    return boxes.every(
      (box) => box.scrollWidth <= Math.max(box.clientWidth + 1, drawn + BARE_WIDTH),
    );
  });
}
