/**
 * A capture of the whole frame, handed over in chunks so that the first rows can be shown early.
 *
 * Reading pauses for the page. If the page uses a pause to change a table that is half read, the
 * frame is read again without any, so that each table is one state of it.
 */

import { extentOf } from "./collect/extent.ts";
import type { Rooms } from "./collect/undrawn-rows.ts";
import { snapshotOf } from "./frame.ts";
import { Inventory, takeInventory } from "./inventory.ts";
import { PageStyles } from "./looks.ts";
import { outlineOf } from "./outline.ts";
import { atOnce, nextTask, paced, pause, type Work } from "./pace.ts";
import { pickedLists, takePick } from "./picked.ts";
import type { RowChunk, Snapshot, SnapshotTable } from "./snapshot.ts";
import { TableReader } from "./table.ts";
import { keyOf } from "./tables.ts";

/** Of each table: a few screenfuls, and all of most tables. */
const FIRST_CELLS = 3_000;
/** Turning this many into JSON, which cannot pause, takes a few milliseconds. */
const CHUNK_CELLS = 25_000;
/** Rows. Shorter lists are many, and seeking a pager for each would take longer than reading. */
const SHORTEST_PAGE = 4;
/** Two windows or views may read one page at once; older captures were abandoned. */
const OPEN_CAPTURES = 4;

export interface Chunk {
  /** JSON for the Python core: a `Snapshot`, which replaces all before it, or a `RowChunk`. */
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

const unfinished = new Map<number, Reading>();
let lastId = 0;

export async function capture(): Promise<Capture> {
  const id = ++lastId;
  const reading = new Reading();
  const chunk = await reading.next();
  unfinished.delete(id - OPEN_CAPTURES);
  if (chunk.more) unfinished.set(id, reading);
  const { inventory } = reading;
  const picked = takePick();
  const pickedKey = picked && inventory.tableAt(picked) ? keyOf(picked) : null;
  return { ...chunk, id, foreignFrames: [...inventory.foreignFrames], picked: pickedKey };
}

export async function nextChunk(id: number): Promise<Chunk | null> {
  const chunk = (await unfinished.get(id)?.next()) ?? null;
  if (!chunk?.more) unfinished.delete(id);
  return chunk;
}

class Reading {
  inventory = new Inventory();
  private readers: TableReader[] | null = null;
  /** Read in one go, and still to be handed over. */
  private readonly ready: (Snapshot | RowChunk)[] = [];
  private ahead: Promise<Chunk> | null = null;

  /** The one after it is read while this one is on its way. */
  async next(): Promise<Chunk> {
    const chunk = await (this.ahead ?? this.readChunk());
    this.ahead = chunk.more ? nextTask().then(() => this.readChunk()) : null;
    return chunk;
  }

  private async readChunk(): Promise<Chunk> {
    if (!this.ready.length) {
      const part = await paced(this.read());
      if (this.readers?.some((reader) => reader.isInconsistent)) this.readAtOnce();
      else this.ready.push(part);
    }
    const json = JSON.stringify(this.ready.shift());
    return { json, more: this.ready.length > 0 || this.unfinishedReader !== undefined };
  }

  private get unfinishedReader(): TableReader | undefined {
    return this.readers?.find((reader) => reader.unread);
  }

  private readAtOnce(): void {
    this.readers = null;
    do this.ready.push(atOnce(this.read()));
    while (this.unfinishedReader);
  }

  private read(): Work<Snapshot | RowChunk> {
    return this.unfinishedReader?.more(CHUNK_CELLS) ?? this.firstRows();
  }

  private *firstRows(): Work<Snapshot> {
    const inventory = yield* takeInventory();
    const styles = new PageStyles();
    const rooms: Rooms = new Map();
    const tables: SnapshotTable[] = [];
    this.inventory = inventory;
    this.readers = [];
    const marked = [...inventory.tables.values()];
    for (const [at, table] of [...marked, ...inventory.lists.values()].entries()) {
      yield* pause();
      const reader = new TableReader(table, inventory.tables, styles);
      yield* reader.noteSelection();
      const isTooDeep = inventory.tooDeep.has(table.element);
      // A list may have its header in a table before it.
      const earlier = table.list ? marked.findLast((it) => it.place < table.place) : marked[at - 1];
      const snapshot = yield* reader.start(isTooDeep ? 0 : FIRST_CELLS, earlier?.element);
      if (table.list) snapshot.is_proposed = !pickedLists.has(table.element);
      if (isTooDeep) snapshot.past_limit = "nesting";
      else this.readers.push(reader);
      const rows = reader.rowElements;
      const mayHaveMore = !snapshot.is_proposed || rows.length >= SHORTEST_PAGE;
      tables.push(mayHaveMore ? { ...snapshot, ...extentOf(table, rows, rooms) } : snapshot);
    }
    return snapshotOf(tables, yield* outlineOf(inventory));
  }
}
