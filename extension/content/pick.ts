/** "Pick on page": the user points at a table, or at a list whose rows are to be read as one. */

import type { PickWords } from "../protocol.ts";
import { type Candidate, Candidates } from "./candidates.ts";
import { highlight, reveal } from "./highlight.ts";
import { type Inventory, takeInventory } from "./inventory.ts";
import { Overlay, SWALLOWED, swallow } from "./overlay.ts";
import { paced } from "./pace.ts";
import { rememberList, rememberPick } from "./picked.ts";
import { shadowOf } from "./tree.ts";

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
  if (chosen?.isList) rememberList(chosen.element, chosen.items);
  if (chosen) rememberPick(chosen.element);
  return chosen !== undefined;
}

class Picker {
  readonly choice: Promise<Candidate | undefined>;
  private readonly overlay: Overlay;
  private readonly candidates: Candidates;
  /** Those around the element that the user last pointed at, from the narrowest. */
  private choices: Candidate[] = [];
  private pointedAt: Element | null = null;
  /** The user has widened or narrowed the choice, which holds while the pointer stays in it. */
  private isAdjusted = false;
  private items: Element[] = [];
  private current: Candidate | undefined;
  private chosen: Candidate | undefined;

  constructor(
    private readonly inventory: Inventory,
    private readonly words: PickWords,
    private readonly control: AbortController,
  ) {
    const { signal } = control;
    const options = { signal, capture: true };
    this.candidates = new Candidates(inventory);
    this.overlay = new Overlay(words);
    this.choice = new Promise((resolve) => {
      signal.addEventListener("abort", () => {
        this.overlay.host.remove();
        resolve(this.chosen);
      });
    });
    for (const type of SWALLOWED) addEventListener(type, swallow, options);
    addEventListener("pointermove", (event) => this.pointAt(under(event)), options);
    addEventListener("scroll", () => this.draw(), options);
    addEventListener("click", (event) => this.onClick(event), options);
    addEventListener("keydown", (event) => this.onKey(event), options);
  }

  private onClick(event: MouseEvent): void {
    if (!event.isTrusted) return;
    swallow(event);
    if (event.target === this.overlay.host) {
      this.finish(undefined);
      return;
    }
    this.pointAt(under(event));
    if (this.current) this.finish(this.current);
  }

  private onKey(event: KeyboardEvent): void {
    if (!event.isTrusted) return;
    const { key, shiftKey } = event;
    if (key === "Escape") this.finish(undefined);
    else if (key === "Enter" && this.current) this.finish(this.current);
    else if (key === "+" || key === "=") this.adjust(1);
    else if (key === "-") this.adjust(-1);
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
    const { tables, lists } = this.inventory;
    const starts = new Map<Element, Element>(); // an element to point at, for each candidate
    for (const { element, list } of [...tables.values(), ...lists.values()].sort(
      (a, b) => a.place - b.place,
    )) {
      const shown = list?.box.shown.filter((child) => child.texts) ?? [];
      const start = (shown.find((child) => child.mayBeItem) ?? shown[0])?.element ?? element;
      const meant = element.checkVisibility() && this.candidates.around(start).likeliest?.element;
      if (meant && !starts.has(meant)) starts.set(meant, start);
    }
    const at = [...starts.keys()].findLastIndex((each) => each.contains(this.pointedAt));
    const next = [...starts.values()].at(at < 0 ? Math.min(by, 0) : (at + by) % starts.size);
    if (!next) return;
    this.isAdjusted = false;
    this.pointAt(next);
    reveal(this.current?.element ?? next);
  }

  private pointAt(element: Element | null): void {
    const holds = this.isAdjusted && this.current?.element.contains(element);
    if (element === this.pointedAt || holds) return;
    const { all = [], likeliest } = element ? this.candidates.around(element) : {};
    [this.pointedAt, this.choices, this.isAdjusted] = [element, all, false];
    this.show(likeliest);
  }

  private adjust(by: 1 | -1): void {
    const next = this.current && this.choices[this.choices.indexOf(this.current) + by];
    if (!next) return;
    this.isAdjusted = true;
    this.show(next);
  }

  private show(candidate: Candidate | undefined): void {
    this.current = candidate;
    this.items = candidate?.items?.() ?? [];
    this.draw();
  }

  private draw(): void {
    const { current, words } = this;
    const label = (current?.isList ? words.list : words.table).replace(
      "{0}",
      String(current?.rows),
    );
    this.overlay.show(current?.element, label, this.items);
  }
}

function under({ clientX, clientY }: MouseEvent): Element | null {
  let element = document.elementFromPoint(clientX, clientY);
  while (element) {
    const inner = shadowOf(element)?.elementFromPoint(clientX, clientY);
    if (!inner || inner.getRootNode() !== shadowOf(element)) break;
    element = inner;
  }
  return element;
}
