/** The page's headings and paragraphs in reading order, with the tables between them. */

import { headingLevel, type Inventory, type Run } from "./inventory.ts";
import { PastLimit } from "./limits.ts";
import { Serializer } from "./nodes.ts";
import { isDue, type Work } from "./pace.ts";
import type { OutlineItem } from "./snapshot.ts";
import { lookOf } from "./styles.ts";
import type { LocatedTable } from "./tables.ts";
import { ancestorsOf } from "./tree.ts";

/** As in read/snapshot/outline.py and leads.py. */
const PARAGRAPHS_BEFORE = 3;
const PARAGRAPHS_AFTER = 8;
const HEADING_GROUP = 3;
const TABLE_WORD = /\b(tab(le|\.|el|la)|cuadro|exhibit)|таблиц|[表표]/i;

export function* outlineOf(inventory: Inventory): Work<OutlineItem[]> {
  const { flow, tables } = inventory;
  const near = nearTables(inventory);
  const serializer = new Serializer(tables);
  const items: OutlineItem[] = [];
  let earlier = new Set<Element>();
  let lastHeading = -Infinity;
  for (const [at, item] of near.size ? flow.entries() : []) {
    if (isDue()) yield;
    let added: OutlineItem = {};
    if ("key" in item) {
      added = { table: item.key };
    } else {
      if (headingLevel(item.holder)) lastHeading = at;
      if (lastHeading === at || near.has(at) || mayNameTable(item)) {
        added = yield* proseOf(item, serializer);
      } else if (at > lastHeading + HEADING_GROUP) {
        continue;
      }
    }
    const holder = "key" in item ? item.element : item.holder;
    const elements = new Set([holder, ...ancestorsOf(holder)]);
    items.push({ ...added, place: item.place, shared: elements.intersection(earlier).size });
    earlier = elements;
  }
  return items;
}

/** The items of the flow around each place where a table may start or end. */
function nearTables({ flow, tables, lists }: Inventory): Set<number> {
  const borders = [...tables.values(), ...lists.values()].flatMap(bordersOf).sort((a, b) => a - b);
  const near = new Set<number>();
  let at = 0;
  for (const border of borders) {
    while ((flow[at]?.place ?? border) < border) at++;
    for (let n = -PARAGRAPHS_BEFORE; n <= PARAGRAPHS_AFTER; n++) near.add(at + n);
  }
  return near;
}

function bordersOf({ place, list }: LocatedTable): number[] {
  if (!list) return [place];
  const { box, lead = box, foot = box } = list;
  const items = box.children.filter((child) => child.mayBeItem);
  return [lead.place, (items[0] ?? box).place, (items.at(-1) ?? box).end, foot.end];
}

function mayNameTable({ nodes }: Run): boolean {
  return nodes.some((node) => TABLE_WORD.test(node.textContent ?? ""));
}

function* proseOf({ nodes, holder }: Run, serializer: Serializer): Work<OutlineItem> {
  const look = lookOf(holder, null);
  const heading = headingLevel(holder) || undefined;
  const item = { heading, style: look.drawn, classes: holder.getAttribute("class") ?? "" };
  try {
    return { ...item, children: yield* serializer.nodes(nodes, look) };
  } catch (error) {
    if (error instanceof PastLimit) return item;
    throw error;
  }
}
