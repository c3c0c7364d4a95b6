/** What a root's style sheets can tell apart in elements that have the same tag and parent style. */

import { isDue, pause, type Work } from "./pace.ts";

/** For each element, the numbers of the selectors that match it; null if those do not tell all. */
export type Singled = Map<Element, string | null>;

/** Each takes a search of the table. Beyond this many, asking about every cell is quicker. */
const MOST_SELECTORS = 300;
const GENERATED = /::?(?:before|after)\b/g;
/** Whatever else a selector asks is in the signatures of an element and its ancestors. */
const ASKS_FOR_PLACE_OR_STATE = /[:+~]/;
/** No snapshot holds these, or anything that follows from them. */
const UNREPORTED = /^(border|outline|cursor|box-shadow|transition|z-index|user-select|scroll)/;
/** Values that depend on the element's place or on the size of a box. */
export const VARIES =
  /counters?\(|sibling-|random|\dcq|(?:margin|padding)[\w-]*:[^;]*(?:%|auto)|-quote/;
const ESCAPE_OR_STRING = /\\[0-9a-f]{1,6} ?|\\.|"(?:[^"\\]|\\.)*"/gi;
const INNERMOST_BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;
/** Stands for what has been masked; no name that a page writes without escapes holds it. */
const MASK = "\0";

interface Selector {
  text: string;
  /** Classes and ids that the element or an ancestor must have. */
  needs: string[];
  /** The elements that it matches may still differ. */
  varies: boolean;
}

export class Rules {
  /** Each word in a selector or an `attr()`. A class, id or attribute of another name is unused. */
  readonly words = new Set<string>();
  private readonly selectors: Selector[] = [];

  private constructor(readonly root: Document | ShadowRoot) {}

  /** Null if the sheets cannot tell: one from another site may not be read. */
  static *of(root: Document | ShadowRoot): Work<Rules | null> {
    const rules = new Rules(root);
    try {
      for (const sheet of [...root.styleSheets, ...root.adoptedStyleSheets]) {
        yield* rules.gather(sheet.cssRules, "", false);
      }
      return rules;
    } catch (error) {
      if (error instanceof DOMException) return null;
      throw error;
    }
  }

  /** Null if there are too many selectors to search for. */
  *singledOutIn(table: Element): Work<Singled | null> {
    const names = yield* namesAround(table);
    const possible = this.selectors.filter(({ needs }) => needs.every((name) => names.has(name)));
    if (possible.length > MOST_SELECTORS) return null;
    const singled: Singled = new Map();
    try {
      for (const [number, { text, varies }] of possible.entries()) {
        yield* pause();
        for (const element of table.querySelectorAll(text.replace(GENERATED, ":is(*)"))) {
          const earlier = singled.get(element);
          singled.set(element, varies || earlier === null ? null : `${earlier ?? ""} ${number}`);
        }
      }
    } catch (error) {
      if (error instanceof DOMException) return null;
      throw error;
    }
    for (const { effect } of this.root.getAnimations()) {
      if (effect instanceof KeyframeEffect && effect.target) singled.set(effect.target, null);
    }
    return singled;
  }

  /** `isConditional` rules apply to some of the elements that they match. */
  private *gather(rules: CSSRuleList, outer: string, isConditional: boolean): Work<void> {
    for (const rule of rules) {
      if (isDue()) yield;
      const isScope = "start" in rule;
      if (isScope) this.noteWords(rule.cssText);
      const own = rule instanceof CSSStyleRule ? rule.selectorText : "&";
      const around = () => `:is(${outer || "*"})`;
      const selector = own === "&" ? outer : own.replace(/&|:scope\b/g, around);
      if (selector && "style" in rule) {
        this.add(selector, rule.style as CSSStyleDeclaration, isConditional);
      }
      const inner = rule instanceof CSSImportRule ? rule.styleSheet : rule;
      if (inner && "cssRules" in inner && !(rule instanceof CSSKeyframesRule)) {
        const isInside = isConditional || isScope || rule instanceof CSSContainerRule;
        yield* this.gather(inner.cssRules as CSSRuleList, isScope ? "*" : selector, isInside);
      }
    }
  }

  private add(list: string, style: CSSStyleDeclaration, isConditional: boolean): void {
    if (Iterator.from(style).every((name) => UNREPORTED.test(name))) return;
    const { cssText } = style;
    this.noteWords(cssText.includes("attr(") ? `${list} ${cssText}` : list);
    const varies = isConditional || VARIES.test(cssText);
    let start = 0;
    // One at a time, since each has a specificity of its own.
    for (const outermost of masked(list).split(",")) {
      const text = list.slice(start, start + outermost.length);
      start += outermost.length + 1;
      if (varies || ASKS_FOR_PLACE_OR_STATE.test(text.replace(GENERATED, ""))) {
        const names = outermost.replace(/.*[+~]/s, "").match(/[.#][^\s.#:>]+/g) ?? [];
        const needs = names.filter((name) => !name.includes(MASK));
        this.selectors.push({ text, needs: needs.map((name) => name.toLowerCase()), varies });
      }
    }
  }

  private noteWords(text: string): void {
    const lower = text.toLowerCase();
    for (const word of lower.match(/[\w-]+/g) ?? []) this.words.add(word);
    for (const test of lower.match(/\[(?:class|id)\b/g) ?? []) this.words.add(test);
  }
}

/** The same length, with only the outermost level left to read. */
function masked(selector: string): string {
  const mask = (part: string) => MASK.repeat(part.length);
  let text = selector.replace(ESCAPE_OR_STRING, mask);
  for (let before = ""; before !== text; text = text.replace(INNERMOST_BRACKETS, mask)) {
    before = text;
  }
  return text;
}

function* namesAround(table: Element): Work<Set<string>> {
  const elements = [...table.querySelectorAll("[class], [id]")];
  for (let outer: Element | null = table; outer; outer = outer.parentElement) elements.push(outer);
  const names = new Set<string>();
  const classLists = new Set<string>();
  for (const element of elements) {
    if (isDue()) yield;
    classLists.add(element.getAttribute("class") ?? "");
    if (element.hasAttribute("id")) names.add(`#${element.getAttribute("id")}`.toLowerCase());
  }
  for (const name of [...classLists].join(" ").toLowerCase().split(/\s+/)) names.add(`.${name}`);
  return names;
}
