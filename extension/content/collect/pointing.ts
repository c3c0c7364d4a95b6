/** The user's own choice of a Next control, and how to find it again on a later page. */

import type { ControlLocator } from "../../collect/protocol.ts";
import type { PickWords } from "../../protocol.ts";
import { Overlay, SWALLOWED, swallow } from "../overlay.ts";
import { shadowOf } from "../tree.ts";
import { CONTROL, isEnabled, labelOf, staysHere } from "./controls.ts";

/** Classes that come and go with a control's state. */
const STATE = /active|current|disabled|focus|hover|selected/i;

const locators = new WeakMap<Element, ControlLocator>();

export function pointedFor(table: Element): ControlLocator | undefined {
  return locators.get(table);
}

/** Resolves with false if the user gave up. The keyboard's way is Tab, then Enter. */
export function pointFor(table: Element, words: PickWords): Promise<boolean> {
  const overlay = new Overlay(words);
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const show = (control?: Element) => overlay.show(control, words.table);
  return new Promise((resolve) => {
    const finish = (control?: Element) => {
      listening.abort();
      overlay.host.remove();
      if (control) locators.set(table, locatorOf(control));
      resolve(control !== undefined);
    };
    const onClick = (event: MouseEvent) => {
      if (!event.isTrusted) return;
      swallow(event);
      const control = controlUnder(event);
      if (event.target === overlay.host) finish();
      else if (control) finish(control);
    };
    const onKey = (event: KeyboardEvent) => {
      if (!event.isTrusted || !["Escape", "Enter"].includes(event.key)) return;
      swallow(event);
      finish(event.key === "Enter" ? controlUnder(event) : undefined);
    };
    for (const type of SWALLOWED) addEventListener(type, swallow, options);
    addEventListener("pointermove", (event) => show(controlUnder(event)), options);
    addEventListener("focusin", (event) => show(controlUnder(event)), options);
    addEventListener("click", onClick, options);
    addEventListener("keydown", onKey, options);
  });
}

/** The chosen control as the page has it now, if it can be pressed. */
export function locatedControl(pointed: ControlLocator, table: Element): Element | undefined {
  const roots = new Set([table.getRootNode(), shadowOf(table), document] as ParentNode[]);
  const alike = [...roots].flatMap((root) => (root ? lookalikes(root, pointed) : []));
  // With fewer of them than before, the one that is left may be another, such as Previous.
  const control = alike.length === pointed.among ? alike[pointed.place] : undefined;
  return control && isEnabled(control) && staysHere(control) ? control : undefined;
}

function locatorOf(control: Element): ControlLocator {
  const classes = [...control.classList].filter((name) => !STATE.test(name));
  const selector = [control.localName, ...classes].map(CSS.escape).join(".");
  const look = { selector, label: labelOf(control) };
  const alike = lookalikes(control.getRootNode() as ParentNode, look);
  return { ...look, place: alike.indexOf(control), among: alike.length };
}

function lookalikes(root: ParentNode, look: Pick<ControlLocator, "selector" | "label">): Element[] {
  const wordsOf = (label: string) => label.replace(/[\d,.]+/g, "0");
  return [...root.querySelectorAll(look.selector)].filter(
    (each) => wordsOf(labelOf(each)) === wordsOf(look.label) && each.checkVisibility(),
  );
}

function controlUnder(event: Event): Element | undefined {
  const path = event.composedPath().filter((each) => each instanceof Element);
  const control = path.find((each) => each.matches(CONTROL)) ?? path[0];
  const isWholePage = control === document.body || control === document.documentElement;
  return control && !isWholePage && staysHere(control) ? control : undefined;
}
