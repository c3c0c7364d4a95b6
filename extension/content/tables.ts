/** What counts as a table, a row and a cell, and the key by which a table is known. */

import type { Measured } from "./measured.ts";
import type { TableKind } from "./snapshot.ts";
import { childrenOf, roleOf } from "./tree.ts";

export const TABLE_SELECTOR = "table, [role~=table i], [role~=grid i], [role~=treegrid i]";
/** Of a table that lays one out: its top, its middle and its foot. */
const ROWS_OF_A_PAGE = 3;
const TABLE_ROLES = new Set(["table", "grid", "treegrid"]);
const CELL_ROLES = new Set(["cell", "gridcell", "columnheader", "rowheader"]);

export interface LocatedTable {
  key: string;
  element: Element;
  kind: TableKind;
  language: string;
  hidden: boolean;
  inNavigation: boolean;
  isNested: boolean;
  holdsTables: boolean;
  place: number;
  list?: LocatedList;
}

export interface LocatedList {
  box: Measured;
  /** It stands before the list, and may be its header. */
  lead: Measured | undefined;
  /** It stands after the list, and may be its total. */
  foot: Measured | undefined;
  /** Those that the user picked. Otherwise the core tells the items from the other children. */
  items: (() => Element[]) | undefined;
  measured: Map<Element, Measured>;
}

const keys = new WeakMap<Element, string>();
const elements = new Map<string, WeakRef<Element>>();

export function keyOf(element: Element): string {
  let key = keys.get(element);
  if (key === undefined) {
    key = String(elements.size);
    keys.set(element, key);
    elements.set(key, new WeakRef(element));
  }
  return key;
}

/** The core may find several tables in one element, and numbers them after a dot. */
export function elementOf(key: string): Element | undefined {
  return elements.get(key.split(".")[0] as string)?.deref();
}

/** Between an ARIA grid and its rows, a presentational table is only a wrapper. */
export function isTable(element: Element, isAboveGridRows: boolean): boolean {
  const role = roleOf(element);
  if (element.localName !== "table") return TABLE_ROLES.has(role);
  return !(isAboveGridRows && (role === "presentation" || role === "none"));
}

export function kindOf(element: Element, display: string, isAboveGridRows: boolean) {
  if (isTable(element, isAboveGridRows)) {
    if (element.localName === "table") return "table";
    return hasCellsWithoutRows(element) ? null : "aria";
  }
  const isDrawnAsOne = display.endsWith("table") && element.localName !== "table";
  return isDrawnAsOne && cssRowCount(element) > 1 ? "css" : null;
}

/** Only their places tell its rows, as in a list. */
function hasCellsWithoutRows(grid: Element): boolean {
  if (grid.matches("[aria-owns]") || grid.querySelector("tr, [role~=row i], slot")) return false;
  return grid.querySelector("[role*=cell i], [role*=header i], [style*=absolute]") !== null;
}

/** `display: table` on something without rows only centres it or clears floats. */
function cssRowCount(element: Element): number {
  let count = 0;
  for (const child of childrenOf(element)) {
    const { display } = getComputedStyle(child);
    count += display.endsWith("-group") ? cssRowCount(child) : Number(display === "table-row");
    if (count > 1) break;
  }
  return count;
}

export function isRow(element: Element, kind: TableKind): boolean {
  if (kind === "css") return getComputedStyle(element).display === "table-row";
  if (element.localName === "tr" || roleOf(element) === "row") return true;
  // Some grids set their column headers in a box with no role.
  const first = kind === "aria" ? element.firstElementChild : null;
  if (first && roleOf(first) === "columnheader" && childrenOf(element).every(isColumnHeader))
    return true;
  // Some grids write a group's heading as a row group with no rows.
  const isGroup =
    kind === "aria" && roleOf(element) === "rowgroup" && !element.hasAttribute("aria-owns");
  return (
    isGroup && !element.querySelector("tr, [role~=row i], slot") && !!element.textContent.trim()
  );
}

function isColumnHeader(element: Element): boolean {
  return roleOf(element) === "columnheader";
}

export function isCell(element: Element, kind: TableKind, display: string): boolean {
  if (kind === "css") return display === "table-cell";
  const name = element.localName;
  return name === "td" || name === "th" || CELL_ROLES.has(roleOf(element));
}

export function isRowOrGroup({ localName }: Element, display: string): boolean {
  return /^(tr|thead|tbody|tfoot)$/.test(localName) || /^table-(row|\w+-group)$/.test(display);
}

export function mayLayOutPage(table: Element): boolean {
  const rows = table instanceof HTMLTableElement ? table.rows : table.children;
  return rows.length <= ROWS_OF_A_PAGE && !table.querySelector("th");
}
