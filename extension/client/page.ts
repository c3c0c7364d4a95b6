/** A web page in a tab: its snapshot, the highlight and the pick. */

import { Failure, message } from "../failure.ts";
import type { Message, Order, PickedList } from "../protocol.ts";
import { clearHighlightOnLeaving, command, type Entered } from "../tab.ts";
import { said } from "../ui/i18n.ts";
import type { Chunk, Reading, Snapshot } from "./document.ts";
import { isAllowed } from "./sites.ts";

const GONE = message(
  "tabGone",
  "The page was closed or changed while it was being read. Open it again, then try once more.",
);
const FRAME_GONE = message(
  "frameGone",
  "A frame of this page changed while it was being read, so its tables are missing.",
);
const PICK_PROMPT = message("pickPrompt", "Click a table or a list");
const PICK_KEYS = message(
  "pickKeys",
  "Arrow keys move, + widens, − narrows, Enter picks, Esc cancels",
);
const PICK_CANCEL = message("pickCancel", "Cancel");
const PICK_TABLE = message("pickTable", "Table, {0} rows");
const PICK_LIST = message("pickList", "List, {0} rows");

const TOP_FRAME = 0;

export interface TabFrames {
  tabId: number;
  frames: number[];
}

export interface CapturedPage {
  page: TabFrames;
  content: Snapshot;
  closedFrames: string[];
  warnings: Message[];
}

export function gone(): Failure {
  return new Failure({ kind: "gone", message: GONE() });
}

export async function capturePage(
  tabId: number,
  entered: Entered["frames"],
  reading: Reading,
): Promise<CapturedPage> {
  const attempts = await Promise.all(entered.map((frame) => captureFrame(tabId, frame, reading)));
  const frames = attempts.filter((frame) => frame !== null);
  if (frames[0]?.id !== TOP_FRAME) throw gone();
  const chunks = frames.flatMap(({ chunks }) => chunks);
  const picker = frames.find(({ picked }) => picked !== null);
  return {
    page: { tabId, frames: frames.map(({ id }) => id) },
    content: { chunks, picked: picker ? keyOf(picker.id, picker.picked) : null },
    closedFrames: await withoutPermission(frames.flatMap(({ foreignFrames }) => foreignFrames)),
    warnings: frames.length < entered.length ? [FRAME_GONE()] : [],
  };
}

export async function highlight({ tabId, frames }: TabFrames, keys: string[]): Promise<void> {
  const inFrame = async (frame: number) => {
    const prefix = keyOf(frame, "");
    const own = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    if (own.length) await clearHighlightOnLeaving(tabId, frame);
    await command(tabId, frame, "highlight", own);
  };
  // In turn, so that the table chosen last is the one that stays outlined.
  await navigator.locks.request(`highlight ${tabId}`, () => Promise.all(frames.map(inFrame)));
}

export async function pick(page: TabFrames): Promise<void> {
  const words = {
    prompt: said(PICK_PROMPT()),
    keys: said(PICK_KEYS()),
    cancel: said(PICK_CANCEL()),
    table: said(PICK_TABLE("{0}")),
    list: said(PICK_LIST("{0}")),
  };
  await chrome.runtime.sendMessage<Order>({ name: "pick", ...page, words });
}

export async function describeList(
  { tabId }: TabFrames,
  table: string,
): Promise<PickedList | undefined> {
  const [frame, key = ""] = table.split("/");
  return (await command(tabId, Number(frame), "describeList", key)) ?? undefined;
}

export async function pickListsLike(
  { tabId, frames }: TabFrames,
  picked: PickedList,
): Promise<void> {
  await Promise.all(frames.map((frame) => command(tabId, frame, "pickListsLike", picked)));
}

/** A frame's tables are whole or absent: half a capture would pass for a shorter table. */
async function captureFrame(
  tabId: number,
  { id, begun }: Entered["frames"][number],
  { signal, onChunk }: Reading,
) {
  const capture = await begun;
  if (!capture) return null;
  const chunks: Chunk[] = [];
  const keep = (json: string) => {
    const chunk = { frame: id, chunk: json };
    chunks.push(chunk);
    if (id === TOP_FRAME) onChunk?.(chunk);
  };
  keep(capture.json);
  for (let more = capture.more; more; ) {
    signal.throwIfAborted();
    const next = await command(tabId, id, "nextChunk", capture.id);
    if (!next) return null;
    keep(next.json);
    more = next.more;
  }
  return { id, chunks, picked: capture.picked, foreignFrames: capture.foreignFrames };
}

/** As the engine names a table of a frame. */
function keyOf(frame: number, key: string | null): string {
  return `${frame}/${key}`;
}

async function withoutPermission(origins: string[]): Promise<string[]> {
  const sites = [...new Set(origins)];
  const allowed = await Promise.all(sites.map(isAllowed));
  return sites.filter((_, index) => !allowed[index]);
}
