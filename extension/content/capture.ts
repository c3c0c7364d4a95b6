/** A capture of the whole frame, handed over in chunks so that the first rows can be shown early. */

import type { Capture, Chunk } from "./commands.ts";
import { outlineOf } from "./outline.ts";
import { paced, pause, type Work } from "./pace.ts";
import type { Page, SnapshotTable } from "./snapshot.ts";
import { Survey } from "./survey.ts";
import { TableReader } from "./table.ts";
import { type Found, keyOf } from "./tables.ts";

/** Of each table: a few screenfuls, and all of most tables. */
const FIRST_CELLS = 3_000;
/** Turning this many into JSON, which cannot pause, takes a few milliseconds. */
const CHUNK_CELLS = 25_000;
/** Two windows or views may read one page at once; older captures were abandoned. */
const OPEN_CAPTURES = 4;

const unfinished = new Map<number, TableReader[]>();
const pickedLists = new WeakSet<Element>();
let picked: Element | null = null;
let lastId = 0;

export function rememberPick(element: Element, isList: boolean): void {
  picked = element;
  if (isList) pickedLists.add(element);
}

export function* survey(): Work<Survey> {
  const found = new Survey(pickedLists);
  yield* found.walk();
  return found;
}

export async function capture(): Promise<Capture> {
  const id = ++lastId;
  const found = await paced(survey());
  const readers: TableReader[] = [];
  const page = await paced(firstRows(found, readers));
  unfinished.delete(id - OPEN_CAPTURES);
  if (readers.length) unfinished.set(id, readers);
  const pickedKey = picked && found.tables.has(picked) ? keyOf(picked) : null;
  picked = null;
  return {
    id,
    json: JSON.stringify(page),
    more: readers.length > 0,
    foreignFrames: [...found.foreignFrames],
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
function* firstRows(found: Survey, readers: TableReader[]): Work<Page> {
  const tables: SnapshotTable[] = [];
  let earlier: Found | undefined;
  for (const table of found.tables.values()) {
    yield* pause();
    const reader = new TableReader(table, found.tables);
    const isTooDeep = found.tooDeep.has(table.element);
    const snapshot = yield* reader.start(isTooDeep ? 0 : FIRST_CELLS, earlier?.element);
    if (isTooDeep) snapshot.past_limit = "nesting";
    else if (reader.unread) readers.push(reader);
    tables.push(snapshot);
    earlier = table;
  }
  return {
    source: bareAddress(location.protocol === "about:" ? document.baseURI : location.href),
    title: document.title,
    base: bareAddress(document.baseURI),
    tables,
    outline: yield* outlineOf(found),
  };
}

/** Without credentials, session parameter, query or fragment, any of which may hold a secret. */
export function bareAddress(address: string): string {
  const url = new URL(address);
  if (url.protocol === "data:") return url.protocol;
  url.username = url.password = url.search = url.hash = "";
  url.pathname = url.pathname.replace(/;[^/]*=[^/]*/g, "");
  return url.href;
}
