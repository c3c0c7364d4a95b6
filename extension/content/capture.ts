/** A capture of the whole frame, handed over in chunks so that the first rows can be shown early. */

import { extentOf } from "./collect/extent.ts";
import { snapshotOf } from "./frame.ts";
import { type Inventory, takeInventory } from "./inventory.ts";
import { outlineOf } from "./outline.ts";
import { paced, pause, type Work } from "./pace.ts";
import { takePick } from "./picked.ts";
import type { Snapshot, SnapshotTable } from "./snapshot.ts";
import { TableReader } from "./table.ts";
import { keyOf, type LocatedTable } from "./tables.ts";

/** Of each table: a few screenfuls, and all of most tables. */
const FIRST_CELLS = 3_000;
/** Turning this many into JSON, which cannot pause, takes a few milliseconds. */
const CHUNK_CELLS = 25_000;
/** Two windows or views may read one page at once; older captures were abandoned. */
const OPEN_CAPTURES = 4;

export interface Chunk {
  /** A `Snapshot` from `capture`, a `RowChunk` from `nextChunk`: JSON for the Python core. */
  json: string;
  /** Whether `nextChunk` has more. */
  more: boolean;
}

export interface Capture extends Chunk {
  /** Names this capture to `nextChunk`. */
  id: number;
  /** The origins of the visible frames in this document that belong to other sites. */
  foreignFrames: string[];
  /** The key of the table that the user has picked since the last capture. */
  picked: string | null;
}

const unfinished = new Map<number, TableReader[]>();
let lastId = 0;

export async function capture(): Promise<Capture> {
  const id = ++lastId;
  const inventory = await paced(takeInventory());
  const readers: TableReader[] = [];
  const snapshot = await paced(firstRows(inventory, readers));
  unfinished.delete(id - OPEN_CAPTURES);
  if (readers.length) unfinished.set(id, readers);
  const picked = takePick();
  const pickedKey = picked && inventory.tables.has(picked) ? keyOf(picked) : null;
  return {
    id,
    json: JSON.stringify(snapshot),
    more: readers.length > 0,
    foreignFrames: [...inventory.foreignFrames],
    picked: pickedKey,
  };
}

export async function nextChunk(id: number): Promise<Chunk | null> {
  const readers = unfinished.get(id);
  const reader = readers?.[0];
  if (!reader) return null;
  const chunk = await paced(reader.more(CHUNK_CELLS));
  if (!reader.unread) readers.shift();
  if (!readers.length) unfinished.delete(id);
  return { json: JSON.stringify(chunk), more: readers.length > 0 };
}

/** Adds the readers of tables that have more rows to `readers`. */
function* firstRows(inventory: Inventory, readers: TableReader[]): Work<Snapshot> {
  const tables: SnapshotTable[] = [];
  let earlier: LocatedTable | undefined;
  for (const table of inventory.tables.values()) {
    yield* pause();
    const reader = new TableReader(table, inventory.tables);
    const isTooDeep = inventory.tooDeep.has(table.element);
    const snapshot = yield* reader.start(isTooDeep ? 0 : FIRST_CELLS, earlier?.element);
    if (isTooDeep) snapshot.past_limit = "nesting";
    else if (reader.unread) readers.push(reader);
    tables.push({ ...snapshot, ...extentOf(table, reader.rowElements) });
    earlier = table;
  }
  return snapshotOf(tables, yield* outlineOf(inventory));
}
