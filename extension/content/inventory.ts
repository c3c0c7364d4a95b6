/** One walk over the page, which finds its tables, its frames and the text around them. */

import { forgetCounters } from "./counters.ts";
import { NESTING } from "./limits.ts";
import { Ownership } from "./ownership.ts";
import { isDue, type Work } from "./pace.ts";
import { pickedLists } from "./picked.ts";
import { isClipped, isInline } from "./styles.ts";
import { isCell, isTable, keyOf, kindOf, type LocatedTable, TABLE_SELECTOR } from "./tables.ts";
import { childNodesOf, isElement, isText, roleOf } from "./tree.ts";

const UNREAD = new Set(["head", "script", "style", "template", "select", "svg", "textarea"]);
const NAVIGATION = "nav, [role=navigation i], .navbox, .vertical-navbox";
const LEVELS_TO_ROWS = 2;
/** Pixels. A smaller frame is a button or a tracker. */
const SMALLEST_FRAME = 60;

/** Nodes that are shown together as a paragraph or a heading. */
export interface Run {
  nodes: Node[];
  holder: Element;
}

/** What an element takes from those around it. */
interface Place {
  depth: number;
  language: string;
  hidden: boolean;
  inNavigation: boolean;
  table: LocatedTable | null;
  isAboveGridRows: boolean;
}

export function* takeInventory(): Work<Inventory> {
  forgetCounters();
  const inventory = new Inventory();
  yield* inventory.walk();
  return inventory;
}

export class Inventory {
  readonly tables = new Map<Element, LocatedTable>();
  /** Tables, headings and paragraphs in reading order. */
  readonly flow: (LocatedTable | Run)[] = [];
  readonly foreignFrames = new Set<string>();
  /** Tables that lie deeper than the limit. */
  readonly tooDeep = new Set<Element>();

  private readonly ownership = new Ownership(document);

  *walk(): Work<void> {
    yield* this.visit(document.documentElement, {
      depth: 0,
      language: "",
      hidden: window !== window.top && !(innerWidth && innerHeight),
      inNavigation: false,
      table: null,
      isAboveGridRows: false,
    });
  }

  /** False if the element is just inline text. */
  private *visit(element: Element, outer: Place): Work<boolean> {
    if (isDue()) yield;
    if (this.ownership.isOwned(element)) {
      if (!isTable(element, true) && !element.querySelector(TABLE_SELECTOR)) return true;
      outer = { ...outer, isAboveGridRows: true };
    }
    const style = getComputedStyle(element);
    const { display } = style;
    const place = placeOf(element, style, outer);
    const start = this.flow.length;
    const tablesBefore = this.tables.size;
    if (place.depth > NESTING) {
      for (const table of element.querySelectorAll(TABLE_SELECTOR)) {
        this.tooDeep.add(this.add(table, "table", place).element);
      }
      return this.flow.length > start;
    }
    if (element instanceof HTMLIFrameElement) this.noteFrame(element);
    const kind = pickedLists.has(element)
      ? "repeated"
      : kindOf(element, display, outer.isAboveGridRows);
    if (kind) {
      place.table = this.add(element, kind, place);
      place.table.hidden ||= style.visibility !== "visible";
      place.isAboveGridRows = kind === "aria";
      if (!(yield* holdsTable(element, LEVELS_TO_ROWS))) return true;
    }
    let nodes: Node[] = [];
    for (const child of childNodesOf(element)) {
      if (isText(child)) {
        nodes.push(child);
      } else if (isElement(child) && !UNREAD.has(child.localName)) {
        const before = this.flow.length;
        if (yield* this.visit(child, place)) {
          this.addRun(before, { nodes, holder: element }, place);
          nodes = [];
        } else {
          nodes.push(child);
        }
      }
    }
    if (headingLevel(element) && this.tables.size === tablesBefore) {
      this.flow.length = start;
      nodes = childNodesOf(element);
    } else if (this.flow.length === start && (isInline(display) || display === "none")) {
      return false;
    }
    this.addRun(this.flow.length, { nodes, holder: element }, place);
    return true;
  }

  private add(element: Element, kind: LocatedTable["kind"], place: Place): LocatedTable {
    const { language, hidden, inNavigation, table: outer } = place;
    const key = keyOf(element);
    const isNested = outer !== null;
    const table = {
      key,
      element,
      kind,
      language,
      hidden,
      inNavigation,
      isNested,
      holdsTables: false,
    };
    if (outer) outer.holdsTables = true;
    this.tables.set(element, table);
    this.flow.push(table);
    return table;
  }

  private addRun(at: number, run: Run, place: Place): void {
    if (place.hidden || place.inNavigation || place.isAboveGridRows) return;
    if (run.nodes.some((node) => node.textContent?.trim())) this.flow.splice(at, 0, run);
  }

  private noteFrame(frame: HTMLIFrameElement): void {
    const origin = frame.contentDocument ? null : URL.parse(frame.src)?.origin;
    if (!origin?.startsWith("http") || origin === location.origin) return;
    if (Math.min(frame.clientWidth, frame.clientHeight) >= SMALLEST_FRAME) {
      this.foreignFrames.add(origin);
    }
  }
}

/** A search cannot pause, so a long table is searched a row at a time. */
function* holdsTable(element: Element, levels: number): Work<boolean> {
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) {
    if (isDue()) yield;
    if (isTable(child, false)) return true;
    const holds =
      levels > 1 ? yield* holdsTable(child, levels - 1) : child.querySelector(TABLE_SELECTOR);
    if (holds) return true;
  }
  return false;
}

function placeOf(element: Element, style: CSSStyleDeclaration, outer: Place): Place {
  const name = element.localName;
  const parent = element.parentElement;
  const isClosed = parent instanceof HTMLDetailsElement && !parent.open && name !== "summary";
  return {
    depth: outer.depth + 1,
    language: element.getAttribute("lang") ?? outer.language,
    hidden: outer.hidden || style.display === "none" || isClosed || isClipped(style),
    inNavigation: outer.inNavigation || element.matches(NAVIGATION),
    table: outer.table,
    isAboveGridRows: outer.isAboveGridRows && !isCell(element, "aria", ""),
  };
}

export function headingLevel(element: Element): number {
  if (roleOf(element) === "heading") {
    return Number(/^[1-9]$/.exec(element.getAttribute("aria-level") ?? "")?.[0] ?? 2);
  }
  return Number(/^h([1-6])$/.exec(element.localName)?.[1] ?? 0);
}
