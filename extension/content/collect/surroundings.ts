/** The controls and the words just after and just before a table. Its rows are never walked. */

import { TABLE_SELECTOR } from "../tables.ts";
import { ancestorsOf, childNodesOf, childrenOf, isElement, isText } from "../tree.ts";
import { CONTROL, purposeOf } from "./controls.ts";
import { isDisplayed } from "./elements.ts";
import { SPINNER } from "./loading.ts";
import { pinnedSideOf } from "./pinning.ts";

/** On each side. A pager with a hundred numbered links fits, and a long page costs no more. */
const MOST_ELEMENTS = 400;
/** Grid libraries wrap a table this deep before its pager is a sibling. */
const MOST_LEVELS = 8;
/** Characters. A pager's words are shorter, so a longer text is prose. */
const SENTENCE = 70;
const UNREAD = "script, style, template, select, svg, [role=listbox], [role=combobox]";
const HEADING = "h1, h2, h3, h4, h5, h6";
const BODY_CELL = "td, [role=cell], [role=gridcell]";

/** Another list has this many items at least, each with more than a page's number or a size. */
const LIST = { items: 3, letters: /\p{L}{2}.*[\s\p{L}]{3}|[\p{sc=Han}\p{sc=Hangul}].{3}/su };

export interface Neighbour {
  element: Element;
  text: string;
  isControl: boolean;
  /** Characters of prose between it and the table. */
  prose: number;
  /** How many of the table's wrappers it stands outside. */
  level: number;
  /** A `list` if it shares a box with another one, and `either` if one stands in between. */
  owner: "table" | "either" | "list";
}

export interface Surroundings {
  /** Each in reading order. */
  after: Neighbour[];
  before: Neighbour[];
}

/** A grid keeps its pager beside its rows, and some tables keep theirs in their last row. */
export function surroundingsOf(table: Element, rows: Element[]): Surroundings {
  const after = new Side(table, "after");
  const before = new Side(table, "before");
  const last = rows.at(-1);
  if (last && isAcross(last, rows)) after.visit(last);
  const inner = last ? ancestorsOf(last) : [];
  for (const level of inner.slice(0, Math.max(inner.indexOf(table), 0))) after.walkFrom(level);
  for (const level of [table, ...ancestorsOf(table).slice(0, MOST_LEVELS)]) {
    // What stands beside a closed tab belongs to the open one.
    if (level === document.body || (level !== table && isClosed(level))) break;
    after.walkFrom(level);
    before.walkFrom(level);
    if (after.metTable || before.metTable) break;
  }
  return { after: after.found, before: before.found.reverse() };
}

/** One cell across the table, below rows of several. */
export function isAcross(row: Element, rows: Element[]): boolean {
  return row.childElementCount === 1 && (rows.at(-2)?.childElementCount ?? 0) > 1;
}

class Side {
  readonly found: Neighbour[] = [];
  metTable = false;
  private isOver = false;
  private elements = 0;
  private prose = 0;
  private level = 0;
  private owner: Neighbour["owner"] = "table";
  private hasMetList = false;
  private readonly isHidden: boolean;

  constructor(
    private readonly table: Element,
    private readonly side: keyof Surroundings,
  ) {
    this.isHidden = !isDisplayed(table);
  }

  walkFrom(start: Element): void {
    const step = this.side === "after" ? "nextSibling" : "previousSibling";
    const known = this.found.length;
    for (let node = start[step]; node && !this.isOver; node = node[step]) {
      if (isElement(node) && this.holdsOtherTable(node)) {
        this.isOver = this.metTable = true;
        // What lies between two tables belongs to the upper one.
        if (this.side === "before") this.found.length = known;
      } else {
        this.visitSibling(node);
      }
    }
    this.level++;
  }

  private visitSibling(node: Node): void {
    const known = this.found.length;
    this.hasMetList = false;
    this.visit(node);
    if (!this.hasMetList) return;
    for (const neighbour of this.found.slice(known)) neighbour.owner = "list";
    this.owner = "either";
  }

  visit(node: Node): void {
    if (this.isOver) return;
    if (isText(node) && node.parentElement) this.addText(node.parentElement, node.data.trim());
    if (!isElement(node) || node.matches(UNREAD)) return;
    this.isOver = ++this.elements > MOST_ELEMENTS || node.matches(HEADING);
    if (this.isOver || (node.matches(TABLE_SELECTOR) && hasSeveralRows(node))) return;
    if (this.isHidden ? isClosed(node) : !isDisplayed(node)) return;
    if (this.controlsOther(node)) return;
    this.hasMetList ||= isList(node);
    const text = node instanceof HTMLInputElement ? node.value : "";
    if (node.matches(CONTROL) && !node.querySelector(CONTROL)) {
      this.add(node, text || node.textContent.trim(), true);
    } else if (/^\d+$/.test(text) || isMarker(node)) {
      this.add(node, text, false);
    } else {
      const children = childNodesOf(node);
      for (const child of this.side === "after" ? children : children.reverse()) this.visit(child);
    }
  }

  private addText(element: Element, text: string): void {
    if (text) this.add(element, text.slice(0, 2 * SENTENCE), false);
    if (text.length > SENTENCE) this.prose += text.length;
  }

  private add(element: Element, text: string, isControl: boolean): void {
    const { prose, level, owner } = this;
    this.found.push({ element, text, isControl, prose, level, owner });
  }

  private controlsOther(element: Element): boolean {
    const controlled = element.ariaControlsElements ?? [];
    const around = controlled.length ? [this.table, ...ancestorsOf(this.table)] : [];
    const isOwn = (each: Element) => around.includes(each) || this.table.contains(each);
    // A table that is cut into a header and a body may be named by either.
    const isOther = (each: Element) => !isOwn(each) && !each.matches(TABLE_SELECTOR);
    return controlled.length > 0 && controlled.every(isOther);
  }

  /** A split header, a pager set as a table and frozen columns are no other table. */
  private holdsOtherTable(element: Element): boolean {
    const other = element.matches(TABLE_SELECTOR) ? element : element.querySelector(TABLE_SELECTOR);
    if (!other || this.table.contains(other) || !other.querySelector(BODY_CELL)) return false;
    const isBeside = () =>
      other.getBoundingClientRect().top === this.table.getBoundingClientRect().top &&
      /frozen|fixed|pinned|locked|clone/i.test(`${element.className} ${other.className}`);
    return hasSeveralRows(other) && !isBeside() && !pinnedSideOf(other);
  }
}

function hasSeveralRows(table: Element): boolean {
  return table.querySelector("tr + tr, thead + tbody, [role=row] + [role=row]") !== null;
}

function isClosed(element: Element): boolean {
  return element.matches("details:not([open])") || getComputedStyle(element).display === "none";
}

/** Items of one kind with words in them, which no pager's are. */
function isList(element: Element): boolean {
  if (element.childElementCount < LIST.items) return false;
  const items = childrenOf(element).filter((item) => item.matches("li, article, [class]"));
  const isItem = (item: Element) =>
    LIST.letters.test(item.textContent) &&
    !item.matches(CONTROL) &&
    ![item, ...item.querySelectorAll(CONTROL)].some((it) => it.matches(CONTROL) && purposeOf(it)) &&
    !item.querySelector("select, input") &&
    !/page|seite|[页頁]|페이지/i.test(item.textContent);
  const kinds = Map.groupBy(items.slice(0, MOST_ELEMENTS), (it) => it.localName + it.classList[0]);
  const hasEnough = (alike: Element[]) =>
    alike.length >= LIST.items &&
    !alike
      .values()
      .filter(isItem)
      .drop(LIST.items - 1)
      .next().done;
  return kinds.values().some(hasEnough);
}

/** An element with a name and no words, which a script may be watching for, or a spinner. */
function isMarker(element: Element): boolean {
  const isLeaf = !element.firstElementChild && !element.localName.includes("-");
  const isIcon = element.childElementCount === 1 && element.firstElementChild?.matches("svg, img");
  if (element.matches(SPINNER)) return true;
  return Boolean(isLeaf || isIcon) && element.hasAttributes() && !element.textContent.trim();
}
