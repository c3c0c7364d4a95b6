/** One walk over the page, which finds its tables and lists, its frames and the text around them. */

import { forgetCounters } from "./counters.ts";
import { NESTING } from "./limits.ts";
import { Measured } from "./measured.ts";
import { Ownership } from "./ownership.ts";
import { isDue, type Work } from "./pace.ts";
import { pickedLists } from "./picked.ts";
import { isPreformatted, leadOf, propose } from "./proposals.ts";
import { isClipped, isInline, isPlaced } from "./styles.ts";
import {
  isCell,
  isRowOrGroup,
  isTable,
  keyOf,
  kindOf,
  type LocatedTable,
  mayLayOutPage,
  TABLE_SELECTOR,
} from "./tables.ts";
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
  place: number;
}

/** What an element takes from those around it. */
interface Surroundings {
  depth: number;
  language: string;
  hidden: boolean;
  inNavigation: boolean;
  table: LocatedTable | null;
  isAboveGridRows: boolean;
  /** It is in a table that is entered only for the lists in it. */
  isTableText: boolean;
  /** It is a flex or grid container. */
  arranges: boolean;
}

export function* takeInventory(): Work<Inventory> {
  forgetCounters();
  const inventory = new Inventory();
  yield* inventory.walk();
  return inventory;
}

export class Inventory {
  readonly tables = new Map<Element, LocatedTable>();
  /** Those that may be tables, and those that the user has picked. */
  readonly lists = new Map<Element, LocatedTable>();
  readonly measured = new Map<Element, Measured>();
  /** Tables, headings and paragraphs in reading order. */
  readonly flow: (LocatedTable | Run)[] = [];
  readonly foreignFrames = new Set<string>();
  /** Tables that lie deeper than the limit. */
  readonly tooDeep = new Set<Element>();

  private readonly ownership = new Ownership(document);

  private place = 0;

  *walk(): Work<void> {
    const root = yield* this.visit(document.documentElement, {
      depth: 0,
      language: "",
      hidden: window !== window.top && !(innerWidth && innerHeight),
      inNavigation: false,
      table: null,
      isAboveGridRows: false,
      isTableText: false,
      arranges: false,
    });
    const proposed: Measured[] = [];
    yield* propose(root, proposed);
    const picked = [...pickedLists.keys()].flatMap((list) => this.measured.get(list) ?? []);
    for (const box of [...proposed, ...picked]) this.lists.set(box.element, this.listOf(box));
  }

  /** The table or the list that an element is. */
  tableAt(element: Element): LocatedTable | undefined {
    return this.tables.get(element) ?? this.lists.get(element);
  }

  listOf(box: Measured): LocatedTable {
    const { element, language, hidden, place } = box;
    const items = pickedLists.get(element);
    const first = items ? this.measured.get(items()[0] as Element) : box.shown[0];
    const kind = isPreformatted(box) ? "text" : "repeated";
    const lead = kind === "text" ? undefined : leadOf(first);
    const foot = kind !== "text" && !items && box.next?.mayBeItem ? box.next : undefined;
    const list = { box, lead, foot, items, measured: this.measured };
    const alone = { inNavigation: false, isNested: false, holdsTables: false };
    return { key: keyOf(element), element, kind, language, hidden, place, list, ...alone };
  }

  private *visit(element: Element, outer: Surroundings): Work<Measured> {
    if (isDue()) yield;
    const own = new Measured(element, ++this.place);
    if (this.ownership.isOwned(element)) {
      if (!isTable(element, true) && !element.querySelector(TABLE_SELECTOR)) return own;
      outer = { ...outer, isAboveGridRows: true };
    }
    const style = getComputedStyle(element);
    const { display } = style;
    const inner = surroundingsOf(element, style, display, outer);
    const start = this.flow.length;
    const tablesBefore = this.tables.size;
    if (inner.depth > NESTING) {
      for (const table of element.querySelectorAll(TABLE_SELECTOR)) {
        this.tooDeep.add(this.add(table, "table", inner).element);
      }
      own.isBlock = own.holdsTable = this.flow.length > start;
      return own;
    }
    this.measured.set(element, own);
    own.isDisplayed = display !== "none";
    own.isBoxed = display.startsWith("inline-");
    own.isArranged = outer.arranges || style.cssFloat !== "none" || isPlaced(style);
    own.language = inner.language;
    own.hidden = inner.hidden || style.visibility !== "visible";
    if (element instanceof HTMLIFrameElement) this.noteFrame(element);
    const kind = outer.isTableText ? null : kindOf(element, display, outer.isAboveGridRows);
    own.keepsLines = /^(pre|pre-wrap|break-spaces)$/.test(style.whiteSpace);
    own.isTablePart = kind !== null || (outer.table !== null && isRowOrGroup(element, display));
    own.isClosed = kind === "aria" || inner.inNavigation;
    if (kind) {
      inner.table = this.add(element, kind, inner);
      inner.table.hidden = own.hidden;
      inner.isAboveGridRows = kind === "aria";
      own.holdsTable = true;
    }
    const isOpen = !kind || (yield* holdsTable(element, LEVELS_TO_ROWS));
    inner.isTableText ||= !isOpen;
    const mayHoldLists = isOpen || (kind !== "aria" && mayLayOutPage(element));
    let run = mayHoldLists ? yield* this.visitChildren(own, inner) : null;
    own.end = ++this.place;
    if (headingLevel(element) && this.tables.size === tablesBefore) {
      this.flow.length = start;
      run = { nodes: childNodesOf(element), holder: element, place: own.place };
    } else if (this.flow.length === start && (isInline(display) || display === "none")) {
      own.isBlock = false;
    }
    if (run && own.isBlock) this.addRun(this.flow.length, run, inner);
    return own;
  }

  /** Gives the inline nodes at the end. */
  private *visitChildren(own: Measured, inner: Surroundings): Work<Run> {
    const holder = own.element;
    let nodes: Node[] = [];
    let place = 0; // of the first of them that has text
    let followsText = false;
    for (const child of childNodesOf(holder)) {
      if (isText(child)) {
        nodes.push(child);
        const text = child.data.trim();
        if (!text) continue;
        place ||= this.place;
        own.addText(text, followsText);
        followsText = true;
      } else if (isElement(child) && !UNREAD.has(child.localName)) {
        const before = this.flow.length;
        const measured = yield* this.visit(child, inner);
        own.add(measured);
        followsText = false;
        if (measured.isBlock) {
          this.addRun(before, { nodes, holder, place: place || measured.place }, inner);
          [nodes, place] = [[], 0];
        } else {
          nodes.push(child);
          if (measured.texts) place ||= measured.place;
        }
      }
    }
    return { nodes, holder, place: place || this.place };
  }

  private add(element: Element, kind: LocatedTable["kind"], inner: Surroundings): LocatedTable {
    const { language, hidden, inNavigation, table: outer } = inner;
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
      place: this.place,
    };
    if (outer) outer.holdsTables = true;
    this.tables.set(element, table);
    this.flow.push(table);
    return table;
  }

  private addRun(at: number, run: Run, inner: Surroundings): void {
    if (inner.hidden || inner.inNavigation || inner.isAboveGridRows || inner.isTableText) return;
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

function surroundingsOf(
  element: Element,
  style: CSSStyleDeclaration,
  display: string,
  outer: Surroundings,
): Surroundings {
  const name = element.localName;
  const parent = element.parentElement;
  const isClosed = parent instanceof HTMLDetailsElement && !parent.open && name !== "summary";
  return {
    depth: outer.depth + 1,
    language: element.getAttribute("lang") ?? outer.language,
    hidden: outer.hidden || display === "none" || isClosed || isClipped(style),
    inNavigation: outer.inNavigation || element.matches(NAVIGATION),
    table: outer.table,
    isAboveGridRows: outer.isAboveGridRows && !isCell(element, "aria", ""),
    isTableText: outer.isTableText,
    arranges: /flex|grid/.test(display),
  };
}

export function headingLevel(element: Element): number {
  if (roleOf(element) === "heading") {
    return Number(/^[1-9]$/.exec(element.getAttribute("aria-level") ?? "")?.[0] ?? 2);
  }
  return Number(/^h([1-6])$/.exec(element.localName)?.[1] ?? 0);
}
