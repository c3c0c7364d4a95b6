/**
 * The looks of a long table's elements without asking the browser for each, which would take
 * longer than all the rest. Elements with the same signature in the same place look alike; the
 * signature holds all that can change a value: whether the element is visible, and either the
 * rules that single it out or, where these are not known, what the browser says of it.
 */

import type { Work } from "./pace.ts";
import { type Singled, singledOutIn } from "./rules.ts";
import { isClear, type Look, lookOf } from "./styles.ts";

/** Elements of one table, and of all on a page: enough for most to be read without any guess. */
const ASKED_IN_FULL = 1_500;
const ASKED_IN_FULL_ON_A_PAGE = 9_000;
/** An attribute with more values than this holds data, such as addresses, and selects no style. */
const STYLING_VALUES = 50;
/** Bars and heat maps set these on every cell. A value that may hide the text is kept. */
const MEASURES =
  /(?:width|height|top|transform|color):(?![^;]*(?:transparent|white|#fff|255, ?255, ?255|[ ,(]0(?:px)?\)?(?:;|$)))[^;]*/g;
const VISIBLE = { visibilityProperty: true, opacityProperty: true };

export class Looks {
  private stillToAsk: number;
  private readonly values = new Map<string, Set<string>>();
  private studied: { root: Node; singled: Singled } | null = null;

  constructor(tablesOnPage: number) {
    this.stillToAsk = Math.min(ASKED_IN_FULL, ASKED_IN_FULL_ON_A_PAGE / (tablesOnPage || 1));
  }

  /** Reads the style sheets, which spares a long table three questions about each element. */
  *study(table: Element): Work<void> {
    const singled = yield* singledOutIn(table);
    this.studied = singled && { root: table.getRootNode(), singled };
  }

  stopAskingInFull(): void {
    this.stillToAsk = 0;
  }

  /** `place` tells siblings apart that a style sheet might select by their position. */
  of(element: Element, parent: Look, place: string | number): Look {
    if (this.stillToAsk > 0) {
      this.stillToAsk--;
      return lookOf(element, parent);
    }
    const rules = this.ruleSignature(element);
    if (rules === null) return lookOf(element, parent);
    let signature = element.localName + rules;
    if (element.hasAttributes()) signature += this.attributeSignature(element);
    if (!element.checkVisibility(VISIBLE)) {
      const { display, visibility, opacity } = getComputedStyle(element);
      signature += `|${display} ${visibility} ${opacity}`;
    }
    let inPlace = parent.known.get(place);
    if (!inPlace) {
      inPlace = new Map();
      parent.known.set(place, inPlace);
    }
    const known = inPlace.get(signature);
    if (known) return known;
    const look = lookOf(element, parent);
    // Generated content may be taken from an attribute, and so differ between look-alikes.
    if (!look.before && !look.after) inPlace.set(signature, look);
    return look;
  }

  private ruleSignature(element: Element): string | null {
    if (element.getRootNode() !== this.studied?.root) return askedSignature(element);
    const rules = this.studied.singled.get(element);
    return rules === undefined ? "" : rules;
  }

  private attributeSignature(element: Element): string {
    let signature = "";
    for (const name of element.getAttributeNames()) {
      signature += `|${name}=${this.stylingPart(name, element.getAttribute(name) ?? "")}`;
    }
    return signature;
  }

  private stylingPart(name: string, value: string): string {
    const values = this.values.get(name) ?? new Set();
    if (values.size < STYLING_VALUES) this.values.set(name, values.add(value));
    if (values.has(value)) return value;
    // Classes name looks however many there are. Widths and offsets do not, but indents do.
    if (name === "class") return value.replace(/\d{3,}/g, "");
    if (name === "style") return value.replace(MEASURES, "");
    // Of other data only the sign is kept: a style sheet may draw it.
    return value.startsWith("-") ? "-" : "";
  }
}

function askedSignature(element: Element): string {
  const { textDecorationLine, fontSize, color, verticalAlign } = getComputedStyle(element);
  const before = getComputedStyle(element, "::before").content;
  const after = getComputedStyle(element, "::after").content;
  return ` ${textDecorationLine} ${fontSize} ${isClear(color)} ${verticalAlign} ${before} ${after}`;
}

/** Stripes, and rows picked out by position, show in the row's own style or in its first cell's. */
export function rowSignature(row: Element): string {
  const { backgroundColor } = getComputedStyle(row);
  const { fontWeight } = getComputedStyle(row.firstElementChild ?? row);
  return backgroundColor + fontWeight + (row.nextElementSibling ? "" : "last");
}
