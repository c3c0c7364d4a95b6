/** One look at a table and its pager, and what two such looks say about the step between them. */

import type { PageSummary, Progress } from "../../collect/protocol.ts";
import { loadedRows } from "./appended-rows.ts";
import { textOf } from "./elements.ts";
import { isBlank, isBusy, isPlaceholder } from "./loading.ts";
import { type Pager, pagerOf } from "./pager.ts";
import { locatedControl } from "./pointing.ts";
import type { ShownRows, Target } from "./target.ts";
import { lacksColumns } from "./undrawn-columns.ts";
import { mayBeVirtual } from "./undrawn-rows.ts";

/** Of a virtual grid only the first rows are sure to be drawn each time. */
const TELLING_ROWS = 5;
/** Of a long table, the rows at each end that are looked at. */
const SAMPLED_ROWS = 250;

export interface TableState {
  target: Target;
  shown: ShownRows;
  pager: Pager;
  summary: PageSummary;
  isVirtual: boolean;
  /** It has rows, and most of them are not placeholders. */
  isLoaded: boolean;
  /** What to press for more rows. */
  control: Element | undefined;
}

export type StateTest = (state: TableState) => boolean;

export async function stateOf(
  target: Target,
  { pointed, isPaged }: Pick<Progress, "pointed" | "isPaged">,
): Promise<TableState> {
  const shown = await target.look();
  const { table, elements } = shown;
  const rows = loadedRows(shown.mainRows).map(({ element }) => element);
  const isShort = mayBeVirtual(table, elements);
  const pager = pagerOf(table, elements, { isVirtual: isShort, isPaged });
  const isUncounted = pager.to === undefined && !pager.next && !pager.more;
  const isVirtual =
    isShort ||
    lacksColumns(table, elements) ||
    // Some grids size their boxes in a style sheet, or scroll by a scroll bar of their own.
    (isUncounted && table.localName !== "table" && Number(table.ariaRowCount) > elements.length);
  const sample = rows.filter((_, at) => Math.min(at, rows.length - at) < SAMPLED_ROWS);
  const telling = isVirtual ? firstOnScreen(rows) : sample;
  const { from, to, page, hasLater } = pager;
  const digest = digestOf(telling.map((row) => textOf(row)).join("\n"));
  const chosen = pointed && !/^\d+$/.test(pointed.label) ? locatedControl(pointed, table) : null;
  return {
    target,
    shown,
    pager,
    summary: { digest, rows: rows.length, address: location.href, from, to, page, hasLater },
    isVirtual,
    isLoaded:
      !isBusy(table) &&
      !telling.every(isBlank) &&
      2 * telling.filter(isPlaceholder).length < telling.length,
    control: chosen === null ? (pager.next ?? pager.more) : chosen,
  };
}

/** What the pager's own numbers say of the way from one page to another. */
export function stepBetween(
  last: PageSummary,
  now: PageSummary,
): "unknown" | "none" | "on" | "far" | "back" {
  const byRows = now.from && last.from && last.to && ([last.from, last.to + 1, now.from] as const);
  const byPages = now.page && last.page && ([last.page, last.page + 1, now.page] as const);
  const numbers = byRows || byPages;
  if (!numbers) return "unknown";
  const [before, expected, found] = numbers;
  if (found <= before) return found === before ? "none" : "back";
  return found === expected ? "on" : "far";
}

function firstOnScreen(rows: Element[]): Element[] {
  const tops = new Map(rows.map((row) => [row, row.getBoundingClientRect().top]));
  const byTop = (one: Element, other: Element) => Number(tops.get(one)) - Number(tops.get(other));
  return rows.toSorted(byTop).slice(0, TELLING_ROWS);
}

/** FNV-1a. */
function digestOf(text: string): number {
  let digest = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) {
    digest = Math.imul(digest ^ text.charCodeAt(at), 0x01000193);
  }
  return digest;
}
