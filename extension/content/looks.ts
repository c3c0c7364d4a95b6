/**
 * The looks of a long table's elements without asking the browser for each, which would take
 * longer than all the rest. Two elements share a look only if no rule can tell them apart: their
 * parents share one, and they have the same signature. Where the rules are not known, each element
 * is asked about.
 */

import { isDue, type Work } from "./pace.ts";
import { Rules, type Singled, VARIES } from "./rules.ts";
import { isClipped, type Look, lookOf } from "./styles.ts";
import { shadowOf } from "./tree.ts";

/** Elements on one page. Fewer are asked about sooner than a site's style sheets are read. */
const ASKED_BEFORE_STUDY = 1_500;
/** Cells of one table. Fewer are asked about sooner than the table is searched for each rule. */
const FEWEST_WORTH_STUDY = 200;
/** Pixels: more than a box that hides its content has, however it is rounded. */
const LEAST_ROOM = 2;
/** The browser's own styles do not depend on the values of these. */
const ONLY_FOR_SHEETS =
  /^(data-|aria-|on|(href|src|srcset|alt|title|headers|datetime|value|name)$)/;
/** A selector writes it without escapes, so it is among the sheets' words if it is used. */
const PLAIN_NAME = /^[a-z_][\w-]*$/i;
const VISIBLE = { visibilityProperty: true, opacityProperty: true };

/** What the tables of one capture share. */
export class PageStyles {
  asked = 0;
  private readonly rules = new Map<Node, Rules | null>();

  *rulesFor(table: Element): Work<Rules | null> {
    const root = table.getRootNode();
    if (!(root instanceof Document || root instanceof ShadowRoot)) return null;
    if (!this.rules.has(root)) this.rules.set(root, yield* Rules.of(root));
    return this.rules.get(root) ?? null;
  }
}

export class Looks {
  private hasStudied = false;
  private known: { rules: Rules; singled: Singled } | null = null;
  private singledCells: Map<Element | null, string | null> | undefined;
  private readonly usedClasses = new Map<string, string>();

  constructor(private readonly page = new PageStyles()) {}

  /** Whether it pays to read the sheets, with about this many elements still to come. */
  shouldStudy(coming: number): boolean {
    if (this.hasStudied || coming < FEWEST_WORTH_STUDY) return false;
    return this.page.asked + coming > ASKED_BEFORE_STUDY;
  }

  *study(table: Element): Work<void> {
    this.hasStudied = true;
    const rules = yield* this.page.rulesFor(table);
    const singled = rules && (yield* rules.singledOutIn(table));
    this.known = singled && { rules, singled };
  }

  of(element: Element, parent: Look): Look {
    const signature = parent.known && this.signatureOf(element);
    const alike = signature ? parent.known?.get(signature) : undefined;
    if (alike && isClippedAlike(element, alike)) return alike;
    this.page.asked++;
    const look = lookOf(element, parent);
    this.shareWithin(element, look);
    if (signature && !look.generatesText) {
      parent.known?.set(signature, look);
      look.isShared = true;
    }
    return look;
  }

  /** Lets an element's children share their looks, unless a shadow root's rules can reach them. */
  shareWithin(element: Element, look: Look): void {
    if (look.known || element.getRootNode() !== this.known?.rules.root) return;
    if (!shadowOf(element) && element.localName !== "slot") look.known = new Map();
  }

  /** Prepares `singledCellsOf`. */
  *sortSingledCells(): Work<void> {
    if (this.singledCells) return;
    const byRow = new Map<Element | null, string | null>();
    for (const [cell, matched] of this.known?.singled ?? []) {
      if (isDue()) yield;
      if (!(cell instanceof HTMLTableCellElement)) continue;
      const earlier = byRow.get(cell.parentElement);
      const varies = matched === null || earlier === null;
      byRow.set(cell.parentElement, varies ? null : `${earlier ?? ""},${cell.cellIndex}${matched}`);
    }
    this.singledCells = byRow;
  }

  /** Which of a row's cells the selectors match. Null if those do not tell all. */
  singledCellsOf(row: Element): string | null {
    const cells = this.singledCells ? this.singledCells.get(row) : null;
    return cells === undefined ? "" : cells;
  }

  private signatureOf(element: Element): string | null {
    if (!this.known || shadowOf(element)) return null;
    const { rules, singled } = this.known;
    const matched = singled.get(element);
    if (matched === null) return null;
    let signature = element.localName + (matched ?? "");
    for (const name of element.hasAttributes() ? element.getAttributeNames() : []) {
      const value = element.getAttribute(name) ?? "";
      if (name === "part" || (name === "style" && VARIES.test(value))) return null;
      signature += `\0${name}=${this.usedPart(name, value, rules.words)}`;
    }
    // The user's own sheets, such as an ad blocker's, cannot be read either.
    return element.checkVisibility(VISIBLE) ? signature : `${signature}\0${howHidden(element)}`;
  }

  private usedPart(name: string, value: string, words: Set<string>): string {
    const isUsed = (word: string) => !PLAIN_NAME.test(word) || words.has(word.toLowerCase());
    if (name === "id") return words.has("[id") || isUsed(value) ? value : "";
    if (name !== "class") return ONLY_FOR_SHEETS.test(name) && !isUsed(name) ? "" : value;
    if (words.has("[class")) return value;
    const used = this.usedClasses.get(value) ?? value.split(/\s+/).filter(isUsed).join(" ");
    this.usedClasses.set(value, used);
    return used;
  }
}

function isClippedAlike(element: Element, look: Look): boolean {
  const { isPlaced, padding, drawn } = look;
  if (!isPlaced && padding === undefined) return true;
  // Its size is quicker to ask for than its style.
  const room = () => Math.min(element.clientWidth, element.clientHeight) - (padding ?? 0);
  if (!isPlaced && !drawn.clipped && room() > LEAST_ROOM) return true;
  return isClipped(getComputedStyle(element)) === Boolean(drawn.clipped);
}

function howHidden(element: Element): string {
  const { display, visibility, opacity } = getComputedStyle(element);
  return `${display} ${visibility} ${opacity}`;
}
