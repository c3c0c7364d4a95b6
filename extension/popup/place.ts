/** Where the interface is shown: in the toolbar's popup or in a tab of its own. */

import { getKept, setKept } from "../client/visit-store.ts";
import type { PdfOptions, Place } from "../protocol.ts";
import type { Settings } from "../storage/settings.ts";

export const inPopup = document.body.classList.contains("popup");

/** Firefox closes a popup as soon as it opens a file chooser. */
export const canChooseFiles = !(inPopup && location.protocol === "moz-extension:");

/** What the popup was doing on a browser tab. The tables' corrections are kept for the visit. */
export interface Handover {
  table?: string;
  pdf: PdfOptions;
  settings?: Settings;
  /** What the user asked to see on the page. */
  place?: Place;
}

/** Opens the full-tab view: on a browser tab's tables, or else ready for a file. */
export async function openFullTab(tabId?: number, handover?: Handover): Promise<void> {
  const url = new URL("tab.html", location.href);
  if (tabId !== undefined) url.searchParams.set("tab", String(tabId));
  if (handover) await setKept(`handover:${tabId}`, handover);
  await chrome.tabs.create({ url: url.href });
  if (inPopup) window.close();
}

export async function takeHandover(tabId: number | undefined): Promise<Handover> {
  const handover = inPopup ? null : await getKept<Handover>(`handover:${tabId}`);
  if (handover) await setKept(`handover:${tabId}`, null);
  return handover ?? { pdf: {} };
}
