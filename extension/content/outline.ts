/** The page's headings and paragraphs in reading order, with the tables between them. */

import { headingLevel, type Inventory, type Run } from "./inventory.ts";
import { PastLimit } from "./limits.ts";
import { Serializer } from "./nodes.ts";
import { isDue, type Work } from "./pace.ts";
import type { OutlineItem, SnapshotNode } from "./snapshot.ts";
import { lookOf } from "./styles.ts";

/** As in read/snapshot/outline.py. */
const PARAGRAPHS_BEFORE = 3;
const PARAGRAPHS_AFTER = 8;
const TABLE_WORD = /\b(tab(le|\.|el|la)|cuadro|exhibit)|таблиц|[表표]/i;

export function* outlineOf({ flow, tables }: Inventory): Work<OutlineItem[]> {
  const serializer = new Serializer(tables);
  const items: OutlineItem[] = [];
  for (const [at, item] of tables.size ? flow.entries() : []) {
    if (isDue()) yield;
    if ("key" in item) {
      items.push({ table: item.key });
      continue;
    }
    const heading = headingLevel(item.holder);
    const around = flow.slice(Math.max(0, at - PARAGRAPHS_AFTER), at + PARAGRAPHS_BEFORE + 1);
    if (heading || around.some((other) => "key" in other) || mayNameTable(item)) {
      items.push({ heading: heading || undefined, children: yield* nodesOf(item, serializer) });
    }
  }
  return items;
}

function mayNameTable({ nodes }: Run): boolean {
  return nodes.some((node) => TABLE_WORD.test(node.textContent ?? ""));
}

function* nodesOf({ nodes, holder }: Run, serializer: Serializer): Work<SnapshotNode[]> {
  try {
    return yield* serializer.nodes(nodes, lookOf(holder, null));
  } catch (error) {
    if (error instanceof PastLimit) return [];
    throw error;
  }
}
