/** Starts what takes the longest: the engine and the capture. It runs before the popup's script. */

import { startHostAtOnce } from "../client/host.ts";
import { type Entered, enter } from "../tab.ts";

declare global {
  /** The tab under the toolbar's popup. The full-tab view has none. */
  var activeTab: Promise<{ tabId: number; entering: Promise<Entered> } | null> | undefined;
}

globalThis.activeTab = chrome.tabs
  .query({ active: true, currentWindow: true })
  .then(([tab]) => (tab?.id === undefined ? null : { tabId: tab.id, entering: enter(tab.id) }));
startHostAtOnce();
