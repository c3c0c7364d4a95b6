/** The two ways from what a tab shows to a picture in the full tab. */

import { openInFullTab, pictureIn, screenshot } from "../client/pictures.ts";

/** Where the image cannot be reached, as in another site's frame, the user frames it on screen. */
export async function readImage(
  { srcUrl = "", frameId = 0 }: chrome.contextMenus.OnClickData,
  tab?: chrome.tabs.Tab,
): Promise<void> {
  const picture = tab && (await pictureIn(tab, frameId, srcUrl));
  if (!picture) return captureArea();
  const name = /^https?:/.test(srcUrl) ? new URL(srcUrl).pathname.split("/").at(-1) : "";
  const file = new File([picture], name || nameFor(tab));
  await openInFullTab({ file, isScreenshot: false }, tab.windowId);
}

export async function captureArea(): Promise<void> {
  const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
  const file = new File([await screenshot(tab?.windowId)], nameFor(tab));
  await openInFullTab({ file, isScreenshot: true }, tab?.windowId);
}

function nameFor(tab?: chrome.tabs.Tab): string {
  return `${URL.parse(tab?.url ?? "")?.hostname || "screenshot"}.png`;
}
