/** "Pick on page": the user points at a table, or at a list whose rows are to be read as one. */

import type { PickWords } from "../protocol.ts";
import { highlight, reveal } from "./highlight.ts";
import { type Inventory, takeInventory } from "./inventory.ts";
import { Overlay, SWALLOWED, swallow } from "./overlay.ts";
import { paced } from "./pace.ts";
import { rememberPick } from "./picked.ts";
import { hasFields, repeatedRows } from "./repeated.ts";
import { ancestorsOf, shadowOf } from "./tree.ts";

interface Candidate {
  element: Element;
  isList: boolean;
  rows: number;
}

let picking: AbortController | null = null;

export function cancelPick(): void {
  picking?.abort();
}

export async function pick(words: PickWords): Promise<boolean> {
  cancelPick();
  highlight([]);
  const control = new AbortController();
  picking = control;
  const inventory = await paced(takeInventory());
  if (control.signal.aborted) return false;
  const chosen = await new Picker(inventory, words, control).choice;
  if (chosen) rememberPick(chosen.element, chosen.isList);
  return chosen !== undefined;
}

class Picker {
  readonly choice: Promise<Candidate | undefined>;
  private readonly overlay: Overlay;
  private readonly candidates = new Map<Element, Candidate | null>();
  private current: Candidate | undefined;
  private chosen: Candidate | undefined;

  constructor(
    private readonly inventory: Inventory,
    private readonly words: PickWords,
    private readonly control: AbortController,
  ) {
    const { signal } = control;
    const options = { signal, capture: true };
    this.overlay = new Overlay(words);
    this.choice = new Promise((resolve) => {
      signal.addEventListener("abort", () => {
        this.overlay.host.remove();
        resolve(this.chosen);
      });
    });
    for (const type of SWALLOWED) addEventListener(type, swallow, options);
    addEventListener("pointermove", (event) => this.show(this.under(event)), options);
    addEventListener("scroll", () => this.show(this.current), options);
    addEventListener("click", (event) => this.onClick(event), options);
    addEventListener("keydown", (event) => this.onKey(event), options);
  }

  private onClick(event: MouseEvent): void {
    if (!event.isTrusted) return;
    swallow(event);
    const candidate = this.under(event);
    if (event.target === this.overlay.host) this.finish(undefined);
    else if (candidate) this.finish(candidate);
  }

  private onKey(event: KeyboardEvent): void {
    if (!event.isTrusted) return;
    const { key, shiftKey } = event;
    if (key === "Escape") this.finish(undefined);
    else if (key === "Enter" && this.current) this.finish(this.current);
    else if (key === "ArrowUp" || key === "ArrowLeft" || (key === "Tab" && shiftKey)) this.step(-1);
    else if (key === "ArrowDown" || key === "ArrowRight" || key === "Tab") this.step(1);
    else return;
    swallow(event);
  }

  private finish(chosen: Candidate | undefined): void {
    this.chosen = chosen;
    this.control.abort();
  }

  /** Moves to the next or the previous of the page's tables and lists. */
  private step(by: 1 | -1): void {
    const { flow } = this.inventory;
    const all = new Set(
      flow.flatMap((item) => this.around("key" in item ? item.element : item.holder) ?? []),
    );
    const shown = [...all].filter(({ element }) => element.checkVisibility());
    const at = this.current ? shown.indexOf(this.current) : -1;
    const next = shown.at(at < 0 ? Math.min(by, 0) : (at + by) % shown.length);
    if (next) reveal(next.element);
    this.show(next);
  }

  private show(candidate: Candidate | undefined): void {
    this.current = candidate;
    const label = candidate?.isList ? this.words.list : this.words.table;
    this.overlay.show(candidate?.element, label.replace("{0}", String(candidate?.rows)));
  }

  private under({ clientX, clientY }: MouseEvent): Candidate | undefined {
    let element = document.elementFromPoint(clientX, clientY);
    while (element) {
      const inner = shadowOf(element)?.elementFromPoint(clientX, clientY);
      if (!inner || inner.getRootNode() !== shadowOf(element)) return this.around(element);
      element = inner;
    }
    return undefined;
  }

  /** The nearest table that does more than lay others out, or else the nearest list. */
  private around(element: Element): Candidate | undefined {
    const path = [element, ...ancestorsOf(element)];
    const table = path.find((each) => this.inventory.tables.get(each)?.holdsTables === false);
    for (const each of table ? [table] : path) {
      if (!this.candidates.has(each)) this.candidates.set(each, this.candidateOf(each));
      const candidate = this.candidates.get(each);
      if (candidate) return candidate;
    }
    return undefined;
  }

  private candidateOf(element: Element): Candidate | null {
    const kind = this.inventory.tables.get(element)?.kind;
    if (kind && kind !== "repeated") {
      const rows =
        element.querySelectorAll("tr, [role~=row i]").length || element.childElementCount;
      return { element, isList: false, rows };
    }
    const rows = element === document.body ? [] : repeatedRows(element);
    const isList = rows.filter(hasFields).length > rows.length / 2;
    return isList ? { element, isList, rows: rows.length } : null;
  }
}
