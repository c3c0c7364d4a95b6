/** The controls and the words just after and just before a table. Its rows are never walked. */

import { TABLE_SELECTOR } from "../tables.ts";
import { ancestorsOf, childNodesOf, isElement, isText } from "../tree.ts";
import { CONTROL } from "./controls.ts";
import { isDisplayed } from "./scrolling.ts";

/** On each side. A pager with a hundred numbered links fits, and a long page costs no more. */
const MOST_ELEMENTS = 400;
/** Grid libraries wrap a table this deep before its pager is a sibling. */
const MOST_LEVELS = 8;
/** Characters. A pager's words are shorter, so a longer text is prose. */
const SENTENCE = 70;
const UNREAD = "script, style, template, select, svg, [role=listbox], [role=combobox]";
const HEADING = "h1, h2, h3, h4, h5, h6";
const BODY_CELL = "td, [role=cell], [role=gridcell]";

export interface Neighbour {
  element: Element;
  text: string;
  isControl: boolean;
  /** Characters of prose between it and the table. */
  prose: number;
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
    if (level === document.body) break;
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

  constructor(
    private readonly table: Element,
    private readonly side: keyof Surroundings,
  ) {}

  walkFrom(start: Element): void {
    const step = this.side === "after" ? "nextSibling" : "previousSibling";
    const known = this.found.length;
    for (let node = start[step]; node && !this.isOver; node = node[step]) {
      if (isElement(node) && this.holdsOtherTable(node)) {
        this.isOver = this.metTable = true;
        // What lies between two tables belongs to the upper one.
        if (this.side === "before") this.found.length = known;
      } else {
        this.visit(node);
      }
    }
  }

  visit(node: Node): void {
    if (this.isOver) return;
    if (isText(node) && node.parentElement) this.addText(node.parentElement, node.data.trim());
    if (!isElement(node) || node.matches(UNREAD)) return;
    this.isOver = ++this.elements > MOST_ELEMENTS || node.matches(HEADING);
    if (this.isOver || (node.matches(TABLE_SELECTOR) && hasSeveralRows(node))) return;
    if (!isDisplayed(node)) return;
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
    this.found.push({ element, text, isControl, prose: this.prose });
  }

  /** A split header, a pager set as a table and frozen columns are no other table. */
  private holdsOtherTable(element: Element): boolean {
    const other = element.matches(TABLE_SELECTOR) ? element : element.querySelector(TABLE_SELECTOR);
    if (!other || this.table.contains(other) || !other.querySelector(BODY_CELL)) return false;
    const isBeside = () =>
      other.getBoundingClientRect().top === this.table.getBoundingClientRect().top &&
      /frozen|fixed|pinned|locked|clone/i.test(`${element.className} ${other.className}`);
    return hasSeveralRows(other) && !isBeside();
  }
}

function hasSeveralRows(table: Element): boolean {
  return table.querySelector("tr + tr, thead + tbody, [role=row] + [role=row]") !== null;
}

/** An empty element with a name, which a script may be watching for. */
function isMarker(element: Element): boolean {
  return !element.firstChild && !element.localName.includes("-") && element.hasAttributes();
}
