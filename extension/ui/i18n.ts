/** The interface's words, in the browser's language. */

import type collecting from "../_locales/en/collect.json";
import type english from "../_locales/en/interface.json";
import type { Message } from "../protocol.ts";

export type TextKey = keyof typeof english | keyof typeof collecting;

/** Keys that have a twin ending in `_one`, for a count of one. */
type CountKey = { [Key in TextKey]: `${Key}_one` extends TextKey ? Key : never }[TextKey];

type Detail = string | number;

/** The language of the words shown, which is English where the browser's has no translation. */
export const language = chrome.i18n.getMessage("language");

// Details are put in here, not by the browser, which would read a `$` in a page's text as its own.
function fill(template: string, details: readonly Detail[]): string {
  return template.replace(/\{(\d+)\}/g, (_, at: string) => String(details[Number(at)] ?? ""));
}

const templates = new Map<string, string>();

/** Asking the browser takes longer than drawing the words. */
function templateOf(key: string): string {
  if (!templates.has(key)) templates.set(key, chrome.i18n.getMessage(key));
  return templates.get(key) as string;
}

export function t(key: TextKey, ...details: Detail[]): string {
  return fill(templateOf(key), details);
}

/** Thousands are grouped with commas in each of our languages; `Intl` is slow to start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(key: CountKey, count: number): string {
  return t(count === 1 ? `${key}_one` : key, grouped(count));
}

/** A sentence from the core: translated if the locale has its key, else in English. */
export function said(message: Message): string {
  const template = templateOf(message.key);
  const details = message.details.map((each) => (typeof each === "string" ? each : said(each)));
  return template ? fill(template, details) : message.text;
}
