/** An export that fails after its popup has closed is shown on the icon, and in the next view. */

import { message } from "../failure.ts";
import type { Message } from "../protocol.ts";

const UNSAVED = message("exportUnsaved", "Your last export was not saved. Export the table again.");
const BADGE = "!";

export function markUnsaved(): Promise<void> {
  return chrome.action.setBadgeText({ text: BADGE });
}

/** The badge is the only record of it, and telling the user takes it off. */
export async function takeUnsaved(): Promise<Message[]> {
  if ((await chrome.action.getBadgeText({})) !== BADGE) return [];
  await chrome.action.setBadgeText({ text: "" });
  return [UNSAVED()];
}
