/** One table as a snapshot, whole or a chunk of rows at a time. */

import { Changes } from "./changes.ts";
import { CELLS, MAX_SPAN, PastLimit } from "./limits.ts";
import { Looks, type PageStyles } from "./looks.ts";
import { Serializer } from "./nodes.ts";
import { isDue, pause, type Work } from "./pace.ts";
import { type RowElement, rowElementsOf } from "./row-elements.ts";
import { RowReader } from "./rows.ts";
import { selectedIn } from "./selection.ts";
import type { RowChunk, SnapshotNode, SnapshotRow, SnapshotTable } from "./snapshot.ts";
import { COLUMN_LABEL } from "./styles.ts";
import type { LocatedTable } from "./tables.ts";
import { ancestorsOf, attributesOf, childrenOf, roleOf } from "./tree.ts";

const REPORTED = "class summary border aria-label aria-rowcount aria-colcount".split(" ");
/** Characters. Anything longer is a section, not a footnote or a label. */
const LONGEST_FOOTNOTE = 2_000;
/** Scrolling grids name the part that a table plays on one of these. */
const WRAPPERS = 3;

export class TableReader {
  private readonly serializer: Serializer;
  private readonly reader: RowReader;
  private readonly linked = new Set<string>();
  private rows: RowElement[] = [];
  private next = 0;
  private readonly changes = new Changes();

  /** `others` are the page's tables: one nested in this is no part of its cell's text. */
  constructor(
    private readonly table: LocatedTable,
    others: ReadonlySetLike<Element>,
    styles?: PageStyles,
  ) {
    const isInvisible = getComputedStyle(table.element).visibility !== "visible";
    this.serializer = new Serializer(others, isInvisible, new Looks(styles));
    this.reader = new RowReader(table, this.serializer);
  }

  get unread(): number {
    return this.rows.length - this.next;
  }

  /** Whether the page has changed the table between its first row and the last that was read. */
  get isInconsistent(): boolean {
    return this.changes.haveHappened;
  }

  get rowElements(): Element[] {
    return this.rows.map((row) => row.element);
  }

  /** Has the cells that the user has selected marked. */
  *noteSelection(): Work<void> {
    this.serializer.selected = yield* selectedIn(this.table.element);
  }

  /** The table with as many rows as hold `cells` cells. `earlier` is the table before it. */
  *start(cells = Number.POSITIVE_INFINITY, earlier?: Element): Work<SnapshotTable> {
    const { element, kind, language, hidden, inNavigation, isNested, holdsTables, place, list } =
      this.table;
    this.changes.watch(element);
    this.rows = yield* rowElementsOf(this.table);
    for (const holder of new Set(this.rows.map((row) => row.holder.element))) {
      this.changes.watch(holder);
    }
    const children = kind === "table" ? childrenOf(element) : [];
    const groups = children.filter((child) => child.localName === "colgroup");
    const chunk = yield* this.more(cells);
    // What follows measures the page, which may have to be laid out first.
    yield* pause();
    return {
      ...chunk,
      kind,
      attrs: { ...attributesOf(element, REPORTED), role: roleOf(element) },
      language,
      caption: yield* this.textOf(children.filter((child) => child.localName === "caption")),
      label: yield* this.textOf(labelsOf(element).filter(isShort)),
      has_column_elements: groups.length > 0,
      collapsed_columns: collapsedColumns(groups),
      wrapper_classes: ancestorsOf(element)
        .slice(0, WRAPPERS)
        .map((wrapper) => wrapper.getAttribute("class") ?? "")
        .join(" "),
      holds_tables: holdsTables,
      is_nested: isNested,
      in_navigation: inNavigation,
      hidden,
      on_screen: hidden ? 0 : shareOfScreen(element),
      stacked_names: kind === "table" ? stackedNames(element as HTMLTableElement) : [],
      place,
      end: (list?.foot ?? list?.box)?.end,
      has_only_items: list?.items !== undefined,
      steps: earlier ? stepsBetween(element, earlier) : 0,
    };
  }

  *more(cells: number): Work<RowChunk> {
    const { key } = this.table;
    const rows: SnapshotRow[] = [];
    const enough = this.reader.cellCount + cells;
    try {
      while (this.unread && this.reader.cellCount < enough) {
        if (isDue()) yield;
        const { looks } = this.serializer;
        const coming = this.next && (this.reader.cellCount / this.next) * this.unread;
        if (looks.shouldStudy(coming)) yield* looks.study(this.table.element);
        const row = yield* this.reader.read(this.rows[this.next++] as RowElement);
        if (row) rows.push(row);
      }
      // The first rows tell how wide the others are, without the wait of reading them all.
      const expected = (this.reader.cellCount / this.next) * this.rows.length;
      if (expected > CELLS) throw new PastLimit("cells");
      if (!this.unread) this.changes.stop();
      const targets = yield* this.targets();
      return { key, rows, looks: this.reader.takeLooks(), targets, unread: this.unread };
    } catch (error) {
      if (!(error instanceof PastLimit)) throw error;
      this.next = this.rows.length;
      this.changes.stop();
      return { key, rows: [], looks: [], targets: {}, unread: 0, past_limit: error.limit };
    }
  }

  private *targets(): Work<RowChunk["targets"]> {
    const targets: RowChunk["targets"] = {};
    const hrefs = [...this.serializer.hrefs].filter((href) => !this.linked.has(href));
    this.serializer.hrefs.clear();
    for (const href of hrefs) {
      if (isDue()) yield;
      this.linked.add(href);
      let target = elementNamed(this.table.element, href.slice(href.indexOf("#") + 1));
      if (target?.matches("a, sup")) target = target.parentElement;
      if (target && isShort(target)) {
        targets[href] = yield* this.textOf([target]);
      }
    }
    return targets;
  }

  private *textOf(elements: Element[]): Work<SnapshotNode[]> {
    const nodes: SnapshotNode[] = [];
    try {
      for (const element of elements) {
        nodes.push({ tag: "div", children: yield* this.serializer.contentOf(element) }, " ");
      }
    } catch (error) {
      if (!(error instanceof PastLimit)) throw error;
    }
    return nodes;
  }
}

function isShort(element: Element): boolean {
  return element.textContent.length <= LONGEST_FOOTNOTE;
}

function elementNamed(near: Element, name: string): Element | null {
  const root = near.getRootNode();
  const scope = root instanceof ShadowRoot ? root : document;
  const decoded = new URLSearchParams(`name=${name}`).get("name") ?? name;
  const named = scope.getElementById(name) ?? scope.getElementById(decoded);
  return named ?? document.getElementsByName(name)[0] ?? null;
}

function labelsOf(table: Element): Element[] {
  const names = table.getAttribute("aria-labelledby")?.match(/\S+/g) ?? [];
  const labels = names.flatMap((name) => elementNamed(table, name) ?? []);
  const figure = table.parentElement?.closest("figure, table");
  const caption = figure?.querySelector(":scope > figcaption");
  return labels.length || !caption ? labels : [caption];
}

function collapsedColumns(groups: Element[]): number[] {
  const collapsed: number[] = [];
  let column = 0;
  for (const col of groups.flatMap((group) =>
    group.children.length ? childrenOf(group) : group,
  )) {
    const span = col instanceof HTMLTableColElement ? Math.min(col.span, MAX_SPAN) : 0;
    if (getComputedStyle(col).visibility === "collapse") {
      for (let n = 0; n < span; n++) collapsed.push(column + n);
    }
    column += span;
  }
  return collapsed;
}

/** The columns' names, if the cells are drawn one below the other. */
function stackedNames(table: HTMLTableElement): string[] {
  const cells = [...(table.tBodies?.[0]?.rows[0]?.cells ?? [])];
  const displays = cells.map((cell) => getComputedStyle(cell).display);
  if (displays.includes("table-cell")) return [];
  const headers = [...(table.tHead?.rows ?? [])].at(-1)?.cells;
  const names = cells.map((cell, at) => {
    const label = [...cell.attributes].find(({ name }) => COLUMN_LABEL.test(name))?.value;
    return (headers?.length === cells.length ? headers[at]?.textContent : label) ?? "";
  });
  return names.some(Boolean) ? names.filter((_, at) => displays[at] !== "none") : [];
}

function shareOfScreen(element: Element): number {
  const box = element.getBoundingClientRect();
  const width = Math.min(box.right, innerWidth) - Math.max(box.left, 0);
  const height = Math.min(box.bottom, innerHeight) - Math.max(box.top, 0);
  return width > 0 && height > 0 ? (width * height) / (innerWidth * innerHeight) : 0;
}

function stepsBetween(table: Element, earlier: Element): number {
  const ancestors = ancestorsOf(table);
  const aroundEarlier = new Set(ancestorsOf(earlier));
  return ancestors.includes(earlier) ? 0 : ancestors.findIndex((a) => aroundEarlier.has(a)) + 1;
}
