/** What the background does for a job: only it may both enter a tab and outlive the popup. */

import type { CollectOrder } from "../protocol.ts";
import { command, inject } from "../tab.ts";
import type { Job } from "./protocol.ts";

export async function enter({ id, tabId, frameId, progress }: Job): Promise<void> {
  await inject(tabId).catch(() => []);
  await command(tabId, frameId, "collect", id, progress);
}

export async function point(
  { tabId, frameId, keys, words }: Extract<CollectOrder, { name: "point" }>,
  { fromPopup }: { fromPopup: boolean },
): Promise<void> {
  const isChosen = await command(tabId, frameId, "pointAtNext", keys, words);
  if (isChosen && fromPopup) await chrome.action.openPopup().catch(console.warn);
}
