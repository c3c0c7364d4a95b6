/** The rows of a table, be it an element, an ARIA role, a CSS display or a list. */

import type { Measured } from "./measured.ts";
import { Ownership } from "./ownership.ts";
import { isDue, type Work } from "./pace.ts";
import type { RowGroup } from "./snapshot.ts";
import { type Look, lookOf } from "./styles.ts";
import { isRow, isTable, type LocatedTable } from "./tables.ts";
import { childrenOf } from "./tree.ts";

const GROUPS = new Map<string, RowGroup>([
  ["thead", "head"],
  ["tfoot", "foot"],
  ["table-header-group", "head"],
  ["table-footer-group", "foot"],
]);

export interface Holder {
  element: Element;
  ownership: Ownership;
  look: Look;
  group: RowGroup;
}

export interface RowElement {
  element: Element;
  holder: Holder;
}

/** In the order in which they are drawn: the first head, the bodies, the first foot. */
export function* rowElementsOf({ element: table, kind, list }: LocatedTable): Work<RowElement[]> {
  const look = lookOf(table, null);
  const ownership = new Ownership(table.hasAttribute("role") ? table.getRootNode() : null);
  if (list) {
    const holders = new Map<Element, Holder>();
    const rowOf = (element: Element, group: RowGroup): RowElement => {
      const parent = (list.measured.get(element)?.parent?.element ??
        element.parentElement) as Element;
      const known = group === "body" ? holders.get(parent) : undefined;
      const holder = known ?? {
        element: parent,
        ownership,
        look: lookOf(parent, null),
        group,
      };
      if (group === "body") holders.set(parent, holder);
      return { element, holder };
    };
    const items = kind === "text" ? [table] : (list.items?.() ?? childrenOf(table));
    const beside = (box: Measured | undefined, group: RowGroup) =>
      box?.element.isConnected ? [rowOf(box.element, group)] : [];
    const body = items.map((item) => rowOf(item, "body"));
    return beside(list.lead, "head").concat(body, beside(list.foot, "foot"));
  }
  const drawn: Record<RowGroup, RowElement[]> = { head: [], body: [], foot: [] };
  function* visit(parent: Element, look: Look): Work<void> {
    const group = GROUPS.get(parent.localName) ?? GROUPS.get(look.display) ?? "body";
    const rows = drawn[drawn[group].length ? "body" : group];
    let holder: Holder = { element: parent, ownership, look, group };
    for (const element of ownership.childrenOf(parent)) {
      if (isDue()) yield;
      if (isRow(element, kind)) {
        rows.push({ element, holder });
      } else if (element.localName !== "caption" && !isTable(element, kind === "aria")) {
        const inner = lookOf(element, look);
        if (inner.display !== "none") yield* visit(element, inner);
        holder = { ...holder };
      }
    }
  }
  yield* visit(table, look);
  return drawn.head.concat(drawn.body, drawn.foot);
}
