/** Notices that the page holds more of a table than it shows. */

import type { SnapshotTable } from "../snapshot.ts";
import type { Found } from "../tables.ts";
import { pagerOf } from "./pager.ts";
import { pointedFor } from "./pointing.ts";
import { isDisplayed, lacksColumns, lacksRows, mayBeVirtual, middleOf } from "./scrolling.ts";

/** Asking this many rows whether they are displayed, which cannot pause, takes some 35 ms. */
const MOST_SIFTED = 50_000;

/** ARIA's own counts are in the snapshot's attributes, and are read in Python. */
export function extentOf(
  { element, hidden, inNavigation }: Found,
  all: Element[],
): Pick<SnapshotTable, "has_more" | "stated_rows"> {
  if (hidden || inNavigation || all.length < 2) return {};
  // Some pagers only hide the other pages' rows, and then one of these is hidden.
  const probes = [all[1], middleOf(all), all.at(-2)];
  const hidesRows = all.length <= MOST_SIFTED && probes.some((row) => row && !isDisplayed(row));
  const rows = hidesRows ? all.filter(isDisplayed) : all;
  const pager = pagerOf(element, rows, { isVirtual: mayBeVirtual(element, rows) });
  const hasMore =
    Boolean(pager.next ?? pager.more ?? pointedFor(element)) ||
    pager.hasEarlier ||
    pager.hasLater ||
    pager.loadsOnScroll ||
    lacksRows(element, rows) ||
    lacksColumns(element, rows);
  return hasMore ? { has_more: true, stated_rows: pager.total } : {};
}
