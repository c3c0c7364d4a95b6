/** The table that is being collected. The page may draw it anew, or load it in a new document. */

import type { Progress } from "../../collect/protocol.ts";
import { snapshotOf } from "../frame.ts";
import { type Inventory, takeInventory } from "../inventory.ts";
import { Serializer } from "../nodes.ts";
import { outlineOf } from "../outline.ts";
import { atOnce, paced } from "../pace.ts";
import { type RowElement, rowElementsOf } from "../row-elements.ts";
import { RowReader } from "../rows.ts";
import type { RowChunk, RowGroup, SnapshotRow } from "../snapshot.ts";
import { TableReader } from "../table.ts";
import { elementOf, type LocatedTable } from "../tables.ts";
import { CONTROL } from "./controls.ts";
import { isDisplayed, sum, textOf, typicalOf } from "./elements.ts";
import { extentOf } from "./extent.ts";
import { placedItem } from "./list-items.ts";
import { remarkIn } from "./loading.ts";
import { isAcross } from "./surroundings.ts";
import { isSpacer } from "./undrawn-rows.ts";

const DATA_CELL = "td, [role=cell], [role=gridcell]";
const HEADER_CELL = "th, [role=columnheader]";

/** The column of a cell that is no data, as pycore/headrow/assemble/batches.py knows it. */
const SPACER = -1;

export interface PartRow extends RowElement {
  part: number;
}

/** A row to be read, and its identity within its page. */
export interface Placed {
  row: PartRow;
  group: RowGroup;
  place: number;
}

/** Gives a cell's column, where only some of a row's cells are drawn. Null for a spacer. */
export type ColumnOf = (cell: Element) => number | null;

export class Target {
  private constructor(
    private readonly parts: LocatedTable[],
    private readonly inventory: Inventory,
  ) {}

  /** By its keys at first, and later by its shape. */
  static async find({ keys, shapes }: Pick<Progress, "keys" | "shapes">): Promise<Target | null> {
    const inventory = await paced(takeInventory());
    const parts = shapes.length
      ? shapes.map(({ shape, place }) => withShape(inventory, shape)[place])
      : keys.map((key) => inventory.tableAt(elementOf(key) as Element));
    return parts.every((part) => part !== undefined) ? new Target(parts, inventory) : null;
  }

  get keys(): string[] {
    return this.parts.map(({ key }) => key);
  }

  get shapes(): Progress["shapes"] {
    return this.parts.map((part) => {
      const shape = shapeOf(part);
      return { shape, place: withShape(this.inventory, shape).indexOf(part) };
    });
  }

  get isConnected(): boolean {
    return this.parts.every(({ element }) => element.isConnected);
  }

  hasShapes(shapes: Progress["shapes"]): boolean {
    return this.parts.every((part, at) => shapeOf(part) === shapes[at]?.shape);
  }

  async look(): Promise<ShownRows> {
    const parts: PartRow[][] = [];
    for (const [part, table] of this.parts.entries()) {
      const rows = await paced(rowElementsOf(table));
      parts.push(
        rows.filter(({ element }) => isDisplayed(element)).map((row) => ({ ...row, part })),
      );
    }
    // Of a header, a body and frozen columns, the body has the most.
    const sizes = parts.map(
      (rows) =>
        rows.length * (typicalOf(rows.map(({ element }) => element))?.childElementCount || 1),
    );
    const main = sizes.indexOf(Math.max(...sizes));
    const { element, list } = this.parts[main] as LocatedTable;
    return new ShownRows(element, parts[main] ?? [], parts, list !== undefined);
  }

  /** The batch that opens a page: its tables as they stand. The first also has their outline. */
  async page(number: number, { mainRows, elements }: ShownRows): Promise<string> {
    const tables = [];
    for (const [at, part] of this.parts.entries()) {
      const earlier = this.parts[at - 1]?.element;
      let reader = new TableReader(part, this.inventory.tables);
      let table = await paced(reader.start(undefined, earlier));
      if (reader.isInconsistent) {
        reader = new TableReader(part, this.inventory.tables);
        table = atOnce(reader.start(undefined, earlier));
      }
      if (at === mainRows[0]?.part && endsWithPaging(elements)) table.rows.pop();
      tables.push({ ...table, ...extentOf(part, reader.rowElements) });
    }
    const outline = number === 0 ? await paced(outlineOf(this.inventory)) : [];
    return JSON.stringify({ page: snapshotOf(tables, outline), number });
  }

  /** A batch of rows of the present page. It is read in one go: rows are recycled in any pause. */
  rows(placed: Placed[], columnOf?: ColumnOf): string {
    const chunks = this.parts.map((part, at): RowChunk => {
      const reader = new RowReader(part, new Serializer(this.inventory.tables));
      const rows = placed.flatMap(({ row, group, place }) => {
        const read = row.part === at ? atOnce(reader.read(row)) : null;
        if (!read) return [];
        // What stands before a list is its header only if it comes in one piece.
        if (columnOf && part.list && row.element !== part.list.lead?.element) {
          const position = columnOf(row.element);
          return position === null ? [] : placedItem(read, group, place, position);
        }
        if (columnOf && !part.list) stateColumns(read, reader.cellElementsOf(row).map(columnOf));
        return { ...read, group, index: place };
      });
      return { key: part.key, rows, looks: reader.takeLooks(), targets: {}, unread: 0 };
    });
    return JSON.stringify({ rows: chunks });
  }
}

/** The table's rows at one moment. */
export class ShownRows {
  /** Of the main part, spacers and all. */
  readonly elements: Element[];

  constructor(
    readonly table: Element,
    readonly mainRows: PartRow[],
    readonly parts: PartRow[][],
    readonly isList: boolean,
  ) {
    this.elements = mainRows.map(({ element }) => element);
  }

  get body(): Element[] {
    return bodyOf(this.mainRows).map(({ element }) => element);
  }
}

export function groupOf({ element, holder }: RowElement): RowGroup {
  // Further down in a `table`, a row of header cells heads a section.
  const isBelow =
    element instanceof HTMLTableRowElement && (element.previousElementSibling || element.rowIndex);
  if (holder.group !== "body" || isBelow) return holder.group;
  return element.querySelector(HEADER_CELL) && !element.querySelector(DATA_CELL) ? "head" : "body";
}

export function bodyOf(rows: PartRow[]): PartRow[] {
  const drawn = rows.filter((row) => groupOf(row) !== "foot" && !isSpacer(row.element));
  const body = drawn.filter((row) => groupOf(row) === "body");
  return endsWithPaging(drawn.slice(-2).map(({ element }) => element)) ? body.slice(0, -1) : body;
}

/** A pager, a "Load more" or a word about loading, in a row of its own, is no data. */
function endsWithPaging(rows: Element[]): boolean {
  const last = rows.at(-1);
  if (!last || !isAcross(last, rows)) return false;
  if (remarkIn(textOf(last).trim())) return true;
  const controls = [...last.querySelectorAll(CONTROL)];
  const lengthOf = (each: Element) => each.textContent.replace(/\s/g, "").length;
  const inControls = sum(controls.map(lengthOf));
  return controls.length > 0 && 2 * inControls >= lengthOf(last);
}

function stateColumns(row: SnapshotRow, columns: (number | null)[]): void {
  row.cells = row.cells.map((cell, at) => ({
    column: columns[at] ?? SPACER,
    ...(typeof cell === "string" ? { children: [cell] } : cell),
  }));
}

/** A list is known by a selector, since a last page may have too few items to be proposed. */
function shapeOf({ element, kind, list }: LocatedTable): string {
  if (list) return [element.localName, ...element.classList].map(CSS.escape).join(".");
  const first = element.querySelector("tr, [role=row]");
  const isHeader = first && (first.closest("thead") || !first.querySelector(DATA_CELL));
  // Letters only: the marks of a sorted column come and go.
  const names = isHeader ? textOf(first).replace(/[^\p{L}\d]/gu, "") : "";
  return `${kind}: ${names || first?.childElementCount}`;
}

function withShape(inventory: Inventory, shape: string): LocatedTable[] {
  if (shape.includes(": ")) {
    return [...inventory.tables.values()].filter(
      (table) => !table.hidden && shapeOf(table) === shape,
    );
  }
  const boxes = [...document.querySelectorAll(shape)].flatMap(
    (list) => inventory.measured.get(list) ?? [],
  );
  return boxes.map((box) => inventory.tableAt(box.element) ?? inventory.listOf(box));
}
