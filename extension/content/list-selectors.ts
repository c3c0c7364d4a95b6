/** How a recipe finds a picked list again, on the live page and in a saved one. */

import type { PickedList } from "../protocol.ts";
import { pickedLists, rememberList } from "./picked.ts";
import { elementOf } from "./tables.ts";

/** A longer selector would break whenever the list is moved. */
const MOST_STEPS = 4;

/** Null for a table that is not a picked list. */
export function describeList(key: string): PickedList | null {
  const element = elementOf(key);
  if (!element || !pickedLists.has(element)) return null;
  const list = selectorOf(element);
  const rows = pickedLists.get(element)?.() ?? [];
  const paths = [...Map.groupBy(rows, (row) => pathTo(row, element))];
  const items = paths.map(([path, own]) => `${list} > ${narrowed(path, own, element)}`);
  return { list, items };
}

/** Has the next capture read each such list as a table. The recipe then tells which is its own. */
export function pickListsLike({ list, items }: PickedList): void {
  for (const element of document.querySelectorAll(list)) {
    const itemsNow = () => [...element.querySelectorAll(items.join())];
    if (!items.length) rememberList(element);
    else if (itemsNow().length) rememberList(element, itemsNow);
  }
}

/** The shortest that names an element by more than its tag, and finds no other list. */
function selectorOf(list: Element): string {
  const steps: string[] = [];
  for (let element: Element | null = list; element; element = element.parentElement) {
    steps.unshift(stepOf(element));
    const selector = steps.join(" > ");
    const isNamed = /[.#]/.test(selector);
    if (isNamed && (steps.length >= MOST_STEPS || document.querySelectorAll(selector).length < 2))
      break;
  }
  return steps.join(" > ");
}

/** A name with a digit was probably generated, and will be another next time. */
function stepOf({ localName, id, classList }: Element): string {
  const names = [...classList].map((name) => `.${CSS.escape(name)}`);
  const own = id && !/\d/.test(id) ? [`#${CSS.escape(id)}`] : names.filter((n) => !/\d/.test(n));
  return CSS.escape(localName) + own.join("");
}

function pathTo(row: Element, list: Element): string {
  const parent = row.parentElement;
  const step = CSS.escape(row.localName);
  return parent && parent !== list ? `${pathTo(parent, list)} > ${step}` : step;
}

/** With a class only where it takes one to leave other things out: any more might lose rows. */
function narrowed(path: string, rows: Element[], list: Element): string {
  const own = new Set(rows);
  const others = [...list.querySelectorAll(`:scope > ${path}`)].filter(
    (element) => !own.has(element) && element.checkVisibility() && element.textContent.trim(),
  );
  const has = (name: string) => (element: Element) => element.classList.contains(name);
  const telling = [...(rows[0]?.classList ?? [])].find(
    (name) => rows.every(has(name)) && !others.some(has(name)),
  );
  return others.length > 0 && telling ? `${path}.${CSS.escape(telling)}` : path;
}
