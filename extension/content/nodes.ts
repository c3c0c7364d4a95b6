/** The visible nodes of a cell or paragraph, as a snapshot holds them. */

import { NESTING, PastLimit } from "./limits.ts";
import { Looks } from "./looks.ts";
import { isDue, type Work } from "./pace.ts";
import type { SnapshotElement, SnapshotNode } from "./snapshot.ts";
import { fileName, isMasked, type Look, lookOf } from "./styles.ts";
import { keyOf } from "./tables.ts";
import { attributesOf, childNodesOf, isElement, isText } from "./tree.ts";

const REPORTED = ["class", "href", "alt", "title", "role", "aria-label", "aria-checked", "src"];
const UNREAD = new Set(
  "script style template noscript iframe object audio video canvas".split(" "),
);
const CHILDLESS = new Set("input select textarea progress meter img svg".split(" "));
const VALUELESS = new Set(["password", "file", "checkbox", "radio"]);
const NAMING = ["autocomplete", "name", "id"];
const SECRET = /passw|pwd|cc-csc|one-time-code/i;
/** Of hidden text only a few words can matter: those of a screen-reader label. */
const SPOKEN_LENGTH = 40;

export class Serializer {
  /** Every link to a place in a page that was met, for the caller to look up and clear. */
  readonly hrefs = new Set<string>();
  characters = 0;
  /** Whether elements come with their boxes, by which the parts of a list are lined up. */
  measures = false;
  /** The elements that hold selected text, if the selection is a part of this table. */
  selected: Set<Element> | undefined;

  constructor(
    /** The tables that are in the snapshot by themselves. */
    private readonly tables: ReadonlySetLike<Element>,
    /** The whole table is invisible, so that says nothing about its parts. */
    private readonly ignoresVisibility = false,
    readonly looks = new Looks(),
  ) {}

  isVisible(look: Look): boolean {
    return look.visibility === "visible" || this.ignoresVisibility;
  }

  *contentOf(element: Element, look = lookOf(element, null), depth = 0): Work<SnapshotNode[]> {
    const isClosed = element instanceof HTMLDetailsElement && !element.open;
    const children = isClosed
      ? element.querySelectorAll(":scope > summary")
      : childNodesOf(element);
    const nodes = yield* this.nodes(children, look, depth);
    if (look.before) nodes.unshift(look.before);
    if (look.after) nodes.push(look.after);
    return nodes;
  }

  *nodes(children: Iterable<Node>, parent: Look, depth = 0): Work<SnapshotNode[]> {
    if (depth > NESTING) throw new PastLimit("nesting");
    const nodes: SnapshotNode[] = [];
    for (const child of children) {
      if (isDue()) yield;
      if (isText(child) && this.isVisible(parent) && parent.isLegible) {
        this.characters += child.length;
        nodes.push(typeof nodes.at(-1) === "string" ? nodes.pop() + child.data : child.data);
      } else if (isElement(child) && !UNREAD.has(child.localName)) {
        const element = yield* this.element(child, parent, depth);
        if (element && this.measures) this.measure(child, element);
        if (element) nodes.push(element);
      }
    }
    return nodes;
  }

  private measure(element: Element, node: SnapshotElement): void {
    const { left, top, width, height } = element.getBoundingClientRect();
    // The page may be scrolled between two chunks.
    if (width || height) node.box = [left + scrollX, top + scrollY, width, height].map(Math.round);
    if (this.selected?.has(element)) node.selected = true;
  }

  private *element(element: Element, parent: Look, depth: number): Work<SnapshotElement | null> {
    if (this.tables.has(element))
      return { tag: "table", style: { block: true }, table: keyOf(element) };
    const tag = element.localName;
    const look = this.looks.of(element, parent);
    const attrs = attributesOf(element, REPORTED);
    if (attrs.src) attrs.src = fileName(attrs.src);
    if (look.display === "none") {
      if (!attrs.class || CHILDLESS.has(tag)) return null;
      const words = element.textContent.trim().slice(0, SPOKEN_LENGTH);
      return { tag: "span", attrs, style: { hidden: true }, children: [words] };
    }
    if (attrs.href?.includes("#")) this.hrefs.add(attrs.href);
    if (CHILDLESS.has(tag)) {
      if (!this.isVisible(look)) return null;
      return { tag, attrs: { ...attrs, ...stateOf(element) }, style: look.drawn };
    }
    const style = look.transparent ? { ...look.drawn, clipped: true as const } : look.drawn;
    const children = yield* this.contentOf(element, look, depth + 1);
    return { tag, attrs: this.isVisible(look) ? attrs : {}, style, children };
  }
}

/** What a field or picture shows now. */
function stateOf(element: Element): Record<string, string> {
  if ("value" in element && isMasked(getComputedStyle(element))) return {};
  if (element instanceof HTMLSelectElement) {
    return { value: Array.from(element.selectedOptions, (option) => option.label).join("\n") };
  }
  if (element instanceof HTMLTextAreaElement) return { value: element.value };
  if (element instanceof HTMLInputElement) {
    const { type } = element;
    if (element.checked) return { type, checked: "" };
    // A password that the user has made readable is still a password.
    const isSecret = NAMING.some((name) => SECRET.test(element.getAttribute(name) ?? ""));
    return VALUELESS.has(type) || isSecret ? { type } : { type, value: element.value };
  }
  const title = element.querySelector("title, text")?.textContent;
  const src = element.querySelector("use")?.href.baseVal.split("#").at(-1);
  return { ...attributesOf(element, ["value"]), ...(title && { title }), ...(src && { src }) };
}
