/** Phrases that several parts of the popup share. */

import type { Progress, TableEntry } from "../protocol.ts";
import { counted, grouped, t } from "../ui/i18n.ts";

export function sizeText(rows: number, columns: number): string {
  return `${counted("size_rows", rows)} × ${counted("size_columns", columns)}`;
}

export function nameOf(entry: TableEntry): string {
  return entry.title || entry.names.filter(Boolean).join(", ") || t("table_untitled");
}

export function pagesOf({ parts }: TableEntry): string {
  const [first, last] = [parts[0]?.page, parts.at(-1)?.page];
  if (!first || !last) return "";
  return first === last ? t("pdf_page", first) : t("pdf_pages", `${first}–${last}`);
}

export function progressText({ stage, done, total }: Progress): string {
  if (stage === "fetching") return t("status_fetching", (done / 1e6).toFixed(1));
  if (stage === "recognising") return t("status_recognising", Math.min(done + 1, total), total);
  return t("status_pages", grouped(done), grouped(total));
}

const LONGEST_SAVED_NAME = 60;

export function nameToSaveAs(title: string): string {
  return [...title].slice(0, LONGEST_SAVED_NAME).join("");
}
