/**
 * The elements of a table that its style sheets single out in a way that can change a value: by
 * position or attribute, to strike it out, hide it or draw a sign beside it.
 */

import { pause, type Work } from "./pace.ts";

/** For each such element, the numbers of the rules that match it; null if those do not tell all. */
export type Singled = Map<Element, string | null>;

/** Each takes a search of the table. Beyond this many, asking about every cell is quicker. */
const MOST_SELECTORS = 300;
const GENERATED = /::?(?:before|after)\b/g;
/** Whatever else a selector holds is in the signatures of an element and its ancestors. */
const SINGLES_OUT = /[:[+~#]|\d{3}/;
/** A style that comes and goes with the pointer is no part of the data. */
const PASSING = /^[^,(]*:(?:hover|focus|active)[^,]*$/;
const CHANGES_VALUE = new RegExp(
  [
    String.raw`(?:^|\s)(?:content|text-decoration(?:-line)?|clip(?:-path)?):`,
    String.raw`(?:^|\s)color: (?:transparent|rgba\([^;]*, 0\))`,
    String.raw`url\(|font-size: [01]px|vertical-align: su|: -\d{3}`,
  ].join("|"),
);
const SHOWS_OR_HIDES = /(?:^|\s)(?:display|visibility|opacity):/;
/** The value may be set anywhere around the element. */
const BY_VARIABLE = /(?:content|text-decoration-line):[^;]*var\(/;

interface Rule {
  selector: string;
  declarations: string;
}

/** Null if the sheets cannot tell: one from another site may not be read. */
export function* singledOutIn(table: Element): Work<Singled | null> {
  const root = table.getRootNode() as Document | ShadowRoot;
  const singled: Singled = new Map();
  const rules: Rule[] = [];
  try {
    for (const sheet of [...root.styleSheets, ...root.adoptedStyleSheets]) {
      yield* gather(sheet.cssRules, "", rules);
    }
    if (rules.length > MOST_SELECTORS) return null;
    for (const [number, { selector, declarations }] of rules.entries()) {
      yield* pause();
      const isOpen = BY_VARIABLE.test(declarations);
      for (const element of table.querySelectorAll(selector.replace(GENERATED, ":is(*)"))) {
        const earlier = singled.get(element);
        singled.set(element, isOpen || earlier === null ? null : `${earlier ?? ""} ${number}`);
      }
    }
  } catch (error) {
    if (error instanceof DOMException) return null;
    throw error;
  }
  return singled;
}

function* gather(rules: CSSRuleList, outer: string, found: Rule[]): Work<void> {
  for (const rule of rules) {
    yield* pause();
    const own = rule instanceof CSSStyleRule ? rule.selectorText : "&";
    const selector = own.replaceAll("&", () => `:is(${outer || "*"})`);
    const isNested = outer !== "" && "style" in rule;
    if (rule instanceof CSSStyleRule || isNested) {
      const each = { selector, declarations: (rule as CSSStyleRule).style.cssText };
      if (matters(each)) found.push(each);
    }
    const inner = rule instanceof CSSImportRule ? rule.styleSheet : rule;
    if (inner && "cssRules" in inner) {
      yield* gather(inner.cssRules as CSSRuleList, own === "&" ? outer : selector, found);
    }
  }
}

function matters({ selector, declarations }: Rule): boolean {
  if (BY_VARIABLE.test(declarations)) return true;
  const subject = selector.replace(GENERATED, "");
  if (!SINGLES_OUT.test(subject) || PASSING.test(subject)) return false;
  const isGenerated = subject !== selector;
  return CHANGES_VALUE.test(declarations) || (isGenerated && SHOWS_OR_HIDES.test(declarations));
}
