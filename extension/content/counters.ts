/** The values of CSS counters, which no browser reports. read/html/counters.py does so for files. */

import { childrenOf } from "./tree.ts";

type Scope = Map<string, { value: number }>;

const CHANGE = /([A-Za-z_-][\w-]*)(?: (-?\d+))?/g;

let atCells: WeakMap<Element, Map<string, number>> | null = null;

/** Call when the page may have changed. */
export function forgetCounters(): void {
  atCells = null;
}

/** As a cell's `::before` shows it. The first call walks the page. */
export function counterAt(cell: Element, name: string): string {
  if (!atCells) {
    atCells = new WeakMap();
    count(document.documentElement, new Map());
  }
  return String(atCells.get(cell)?.get(name) ?? "");
}

/** An element shares `scope` with its later siblings. */
function count(element: Element, scope: Scope): void {
  const style = getComputedStyle(element);
  if (style.display === "none") return;
  change(style, scope);
  const inner = new Map(scope);
  const before = getComputedStyle(element, "::before");
  if (before.content !== "none") {
    change(before, inner);
    atCells?.set(element, new Map([...inner].map(([name, { value }]) => [name, value])));
  }
  for (const child of childrenOf(element)) count(child, inner);
}

function change(style: CSSStyleDeclaration, scope: Scope): void {
  for (const [name, value] of changesIn(style.counterReset, 0)) scope.set(name, { value });
  for (const [name, step] of changesIn(style.counterIncrement, 1)) {
    const counter = scope.get(name) ?? { value: 0 };
    counter.value += step;
    scope.set(name, counter);
  }
}

function changesIn(declared: string, usual: number): [string, number][] {
  const changes = declared === "none" ? [] : [...declared.matchAll(CHANGE)];
  return changes.map(([, name = "", value]) => [name, Number(value ?? usual)]);
}
