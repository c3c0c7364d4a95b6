/** A table's rows and cells, as a snapshot holds them. */

import { columnUnder } from "./header-columns.ts";
import { CELLS, CHARACTERS, MAX_SPAN, PastLimit } from "./limits.ts";
import type { Serializer } from "./nodes.ts";
import { isDue, type Work } from "./pace.ts";
import { ignoresText, RowPattern, trimmed } from "./plain-rows.ts";
import type { Holder, RowElement } from "./row-elements.ts";
import type { Drawn, RichCell, SnapshotCell, SnapshotRow } from "./snapshot.ts";
import { type Look, lookOf } from "./styles.ts";
import { isCell, isTable, type LocatedList, type LocatedTable } from "./tables.ts";
import { ancestorsOf, attributesOf, roleOf, shadowOf } from "./tree.ts";

const SCOPES = new Map<string | null, "row" | "col">([
  ["row", "row"],
  ["rowgroup", "row"],
  ["rowheader", "row"],
  ["col", "col"],
  ["colgroup", "col"],
  ["columnheader", "col"],
]);
const CLAIMS =
  "[colspan], [rowspan], [aria-colspan], [aria-rowspan], [aria-colindex], [aria-checked]";

/** Reads one table's rows, in one go or in several. */
export class RowReader {
  cellCount = 0;
  private readonly styles = new Numbered<Drawn>();
  private readonly looks = new Numbered<Drawn[]>();
  private readonly styleOfLook = new WeakMap<Look, number>();
  /** By the row's look, and by what singles its cells out. */
  private readonly patterns = new WeakMap<Look, Map<string | null, RowPattern>>();
  private looksTaken = 0;
  private holder: Holder | null = null;

  constructor(
    private readonly table: LocatedTable,
    private readonly serializer: Serializer,
  ) {
    serializer.measures = table.list !== undefined;
  }

  /** The looks that have been met since the last call. */
  takeLooks(): Drawn[][] {
    const looks = this.looks.items.slice(this.looksTaken);
    this.looksTaken += looks.length;
    return looks;
  }

  /** Null if the row is not shown. */
  *read({ element, holder }: RowElement): Work<SnapshotRow | null> {
    this.serializer.looks.shareWithin(holder.element, holder.look);
    if (this.table.list) return yield* this.item({ element, holder }, this.table.list);
    const look = this.lookOf(element, holder.look, holder);
    // A narrow layout moves the header out of sight, but it still names the columns.
    if (look.display === "none" || (look.drawn.clipped && holder.group !== "head")) return null;
    const row = this.byPattern(element, look) ?? (yield* this.byCells(element, look, holder));
    this.count(row.cells.length);
    if (holder.group !== "body") row.group = holder.group;
    if (holder !== this.holder) row.opens = true;
    this.holder = holder;
    if (look.visibility === "collapse") row.collapsed = true;
    if (element.hasAttributes()) {
      row.index = numberIn(element, "aria-rowindex");
      row.column = numberIn(element, "aria-colindex");
      row.level = numberIn(element, "aria-level");
    }
    return row;
  }

  private byPattern(element: Element, look: Look): SnapshotRow | null {
    const patterns = this.patterns.get(look);
    if (!patterns || this.serializer.selected?.has(element)) return null;
    const pattern = patterns.get(this.serializer.looks.singledCellsOf(element));
    const cells = pattern?.textsOf(element as HTMLElement);
    if (!pattern || !cells) return null;
    this.serializer.characters += pattern.characters;
    return { cells, look: pattern.look };
  }

  private *byCells(element: Element, look: Look, holder: Holder): Work<SnapshotRow> {
    const { kind } = this.table;
    const parts = this.cellsOf(element, look, holder);
    const cells: SnapshotCell[] = [];
    const styles: number[] = [];
    const isStruck = look.drawn.struck || holder.look.drawn.struck;
    for (const part of parts) {
      if (isDue()) yield;
      if (this.serializer.selected?.has(part.element)) {
        cells.push({ ...(yield* this.cell(part)), selected: true });
      } else {
        cells.push((isStruck ? null : this.plainText(part)) ?? (yield* this.cell(part)));
      }
      styles.push(this.styleOf(part, look, holder));
    }
    if (!cells.length && kind === "aria" && element.textContent.trim()) {
      // A row without cells, as one cell across the table.
      const children = yield* this.serializer.contentOf(element, look);
      cells.push({ children, colspan: String(MAX_SPAN) });
      styles.push(this.styleOf({ element, look }, look, holder));
    }
    const row: SnapshotRow = { cells, look: this.lookNumber(styles) };
    if (kind === "aria" && this.nameColumns(styles)) row.group = "head";
    const isPlain = look.known && cells.every((cell) => typeof cell === "string");
    if (isPlain && kind === "table" && holder.ownership.isEmpty) {
      yield* this.notePattern({ element, look }, parts, row.look);
    }
    return row;
  }

  private *notePattern({ element, look }: Part, cells: Part[], number: number): Work<void> {
    const { looks } = this.serializer;
    const patterns = this.patterns.get(look);
    // Many a look is that of one row only.
    if (!patterns) return void this.patterns.set(look, new Map());
    if (!cells.every((cell) => cell.look.isShared && ignoresText(cell.look))) return;
    yield* looks.sortSingledCells();
    const singled = looks.singledCellsOf(element);
    if (singled === null || patterns.has(singled)) return;
    patterns.set(singled, new RowPattern(element, cells.length, number));
  }

  /** A list's child, whole in one cell. */
  private *item({ element, holder }: RowElement, list: LocatedList): Work<SnapshotRow | null> {
    const children = yield* this.serializer.nodes([element], holder.look);
    const measured = list.measured.get(element);
    this.count(Math.max(measured?.texts ?? 0, 1));
    if (children.every((node) => typeof node === "string" || node.style?.hidden)) return null;
    const look = this.looks.numberOf("", () => [{}]);
    const group = holder.group === "body" ? undefined : holder.group;
    return { cells: [{ children }], look, place: measured?.place, group };
  }

  /** An element that is owned from elsewhere has its style from there. */
  private lookOf(element: Element, outer: Look, { ownership }: Holder): Look {
    if (ownership.isOwned(element)) return lookOf(element, outer);
    return this.serializer.looks.of(element, outer);
  }

  private count(cells: number): void {
    this.cellCount += cells;
    if (this.cellCount > CELLS) throw new PastLimit("cells");
    if (this.serializer.characters > CHARACTERS) throw new PastLimit("size");
  }

  private nameColumns(styles: number[]): boolean {
    return styles.length > 0 && styles.every((n) => this.styles.items[n]?.scope === "col");
  }

  /** One for each cell that `read` gives. */
  cellElementsOf({ element, holder }: RowElement): Element[] {
    return this.cellsOf(element, lookOf(element, holder.look), holder).map((cell) => cell.element);
  }

  /** The displayed cells, through any wrappers. */
  private cellsOf(parent: Element, outer: Look, holder: Holder, cells: Part[] = []): Part[] {
    for (const element of holder.ownership.childrenOf(parent)) {
      const look = this.lookOf(element, outer, holder);
      if (look.display === "none") continue;
      if (isCell(element, this.table.kind, look.display)) cells.push({ element, look });
      else if (!isTable(element, false)) this.cellsOf(element, look, holder, cells);
    }
    return cells;
  }

  /** The text of a cell that has nothing else to report, as most cells have. */
  private plainText({ element, look }: Part): string | null {
    if (look.before || look.after || !look.isLegible || look.visibility !== "visible") return null;
    if (look.drawn.struck || look.drawn.font || element.firstElementChild) return null;
    if (this.table.kind !== "table" && shadowOf(element)) return null;
    if (element.hasAttributes() && hasClaims(element, look)) return null;
    const text = element.textContent;
    if (look.drawn.keeps_lines && text.includes("\n")) return null;
    this.serializer.characters += text.length;
    return trimmed(text);
  }

  private *cell({ element, look }: Part): Work<RichCell> {
    const children = yield* this.serializer.contentOf(element, look);
    const mayClaim = element.hasAttributes() || look.drawn.picture;
    return mayClaim ? { children, ...claimsOf(element, look) } : { children };
  }

  private styleOf({ element, look }: Part, row: Look, holder: Holder): number {
    const known = this.styleOfLook.get(look);
    if (known !== undefined) return known;
    const role = SCOPES.get(roleOf(element));
    const style: Drawn = {
      ...look.drawn,
      background: look.drawn.background ?? row.drawn.background ?? holder.look.drawn.background,
      struck: look.drawn.struck ?? row.drawn.struck ?? holder.look.drawn.struck,
      header: element.localName === "th" || role ? true : undefined,
      scope: role ?? SCOPES.get(element.getAttribute("scope")?.toLowerCase() ?? null),
    };
    const number = this.styles.numberOf(JSON.stringify(style), () => style);
    this.styleOfLook.set(look, number);
    return number;
  }

  private lookNumber(styles: number[]): number {
    return this.looks.numberOf(styles.join(), () => styles.map((n) => this.styles.items[n] ?? {}));
  }
}

/** Each distinct item once, numbered in the order in which they were met. */
class Numbered<Item> {
  readonly items: Item[] = [];
  private readonly numbers = new Map<string, number>();

  numberOf(key: string, make: () => Item): number {
    const number = this.numbers.get(key) ?? this.items.push(make()) - 1;
    this.numbers.set(key, number);
    return number;
  }
}

interface Part {
  element: Element;
  look: Look;
}

function hasClaims(cell: Element, look: Look): boolean {
  const mayHave = look.drawn.picture || cell.matches(CLAIMS) || roleOf(cell) === "columnheader";
  return Boolean(mayHave) && Object.keys(claimsOf(cell, look)).length > 0;
}

/** What a cell's attributes say: above all, which slots it takes. */
function claimsOf(cell: Element, look: Look): Omit<RichCell, "children"> {
  const prefix = cell instanceof HTMLTableCellElement ? "" : "aria-";
  const place: Omit<RichCell, "children"> = {};
  for (const name of ["colspan", "rowspan"] as const) {
    const value = cell.getAttribute(prefix + name) ?? "1";
    if (value !== "1") place[name] = value;
  }
  const column = numberIn(cell, "aria-colindex");
  if (column) place.column = (roleOf(cell) === "columnheader" && columnUnder(cell)) || column;
  const isLabelled = cell.firstElementChild && cell.matches("[title], [aria-label]");
  if (look.drawn.picture || cell.hasAttribute("aria-checked") || isLabelled) {
    place.attrs = attributesOf(cell, ["class", "aria-checked", "title", "aria-label"]);
  }
  if (roleOf(cell) === "columnheader" && cell.closest("[role=columngroup]")) {
    const groups = ancestorsOf(cell).filter((group) => roleOf(group) === "columngroup");
    place.groups = groups.reverse().map((group) => group.getAttribute("aria-title") ?? "");
  }
  return place;
}

function numberIn(element: Element, attribute: string): number | undefined {
  const value = element.getAttribute(attribute);
  return value && /^\d{1,9}$/.test(value) ? Number(value) : undefined;
}
