/** Remembered corrections. They hold hashes, numbers and the user's own words: no text of a page. */

import type { ColumnOverrides, Memo, Overrides, Role } from "../protocol.ts";
import { byIndex, count, fields, flag, listOf, matching, oneOf, optional, text } from "./checks.ts";
import { Shelf } from "./shelf.ts";

export interface Remembered extends Memo {
  /** An origin, or `LOCAL_FILES`. */
  site: string;
  /** The day, as YYYY-MM-DD. */
  saved: string;
}

export const LOCAL_FILES = "file://";

export const ROLES: Role[] = [
  "header",
  "data",
  "title",
  "unit",
  "section",
  "total",
  "repeat",
  "note",
  "blank",
];

const column = fields<ColumnOverrides>({
  name: optional(text),
  type: optional(oneOf("text", "number", "date")),
  decimalMark: optional(oneOf(".", ",")),
  dateOrder: optional(oneOf("dmy", "mdy", "ymd")),
  omit: optional(flag),
  fillDown: optional(flag),
});

const overrides = fields<Overrides>({
  headerRows: optional(listOf(count)),
  roles: optional(byIndex(oneOf(...ROLES))),
  rowHeaderColumns: optional(count),
  transpose: optional(flag),
  columns: optional(byIndex(column)),
  totals: optional(flag),
  mergedHeader: optional(flag),
  repeatMerged: optional(flag),
  asDisplayed: optional(flag),
});

/** Newest first, which is the order in which they are tried. */
export const correctionsShelf = new Shelf<Remembered[]>(
  "corrections",
  listOf(
    fields<Remembered>({
      site: matching(/^(https?:\/\/[^/]+|file:\/\/)$/),
      saved: matching(/^\d{4}-\d\d-\d\d$/),
      shape: text,
      header: text,
      overrides,
    }),
  ),
  [],
);

/** `address` is a tab's, or the name of an opened file. */
export function siteOf(address: string): string {
  return /^https?:\/\//.test(address) ? new URL(address).origin : LOCAL_FILES;
}

export function remembered(site: string, memo: Memo): Remembered {
  return { ...memo, site, saved: new Date().toISOString().slice(0, 10) };
}

/** Equal for two corrections of the same table. */
export function identity({ site, shape, header }: Remembered): string {
  return `${site} ${shape} ${header}`;
}

/** Stores `added`, in place of `removed` and of earlier corrections to the same tables. */
export function replaceCorrections(
  removed: Remembered[],
  added: Remembered[],
): Promise<Remembered[]> {
  const gone = new Set([...removed, ...added].map(identity));
  return correctionsShelf.update((all) => [
    ...added,
    ...all.filter((correction) => !gone.has(identity(correction))),
  ]);
}
