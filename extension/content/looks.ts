/**
 * The looks of a long table's elements without asking the browser for each, which would take
 * longer than all the rest. Elements with the same signature in the same place look alike; the
 * browser is still asked, cheaply, whether each one is visible.
 */

import { type Look, lookOf } from "./styles.ts";

/** Enough for most tables to be read without any guess. */
const ASKED_IN_FULL = 2_000;
/** These differ from cell to cell, and style sheets hardly ever select by them. */
const PARTICULAR = new Set(["href", "src", "title", "alt", "aria-label", "headers", "value"]);
/** Signatures that never recur, such as those of bars with inline widths, must not fill memory. */
const KNOWN_PER_PARENT = 500;
const VISIBLE = { visibilityProperty: true, opacityProperty: true };

export class Looks {
  private asked = 0;

  /** `place` tells siblings apart that a style sheet might select by their position. */
  of(element: Element, parent: Look, place: string | number): Look {
    if (this.asked < ASKED_IN_FULL) {
      this.asked++;
      return lookOf(element, parent);
    }
    let signature = place + element.localName + attributeSignature(element);
    if (!element.checkVisibility(VISIBLE)) {
      const { display, visibility, opacity } = getComputedStyle(element);
      signature += `|${display} ${visibility} ${opacity}`;
    }
    const known = parent.known.get(signature);
    if (known) return known;
    const look = lookOf(element, parent);
    // Generated content may be taken from an attribute, and so differ between look-alikes.
    const isShared = !look.before && !look.after && parent.known.size < KNOWN_PER_PARENT;
    if (isShared) parent.known.set(signature, look);
    return look;
  }
}

function attributeSignature(element: Element): string {
  if (!element.hasAttributes()) return "";
  let signature = "";
  for (const name of element.getAttributeNames()) {
    const value = PARTICULAR.has(name) ? "" : (element.getAttribute(name) ?? "");
    const isStyling = name === "class" || name === "style";
    // Of a number only the sign is kept: a style sheet may draw it.
    signature += `|${name}=${isStyling ? value : value.replace(/[\d.,]+/g, "0")}`;
  }
  return signature;
}

/** Stripes, and rows picked out by position, show in the row's own style or in its first cell's. */
export function rowSignature(row: Element): string {
  const own = getComputedStyle(row);
  const first = getComputedStyle(row.firstElementChild ?? row);
  const last = row.nextElementSibling ? "" : "last";
  return own.backgroundColor + own.textDecorationLine + first.fontWeight + last;
}
