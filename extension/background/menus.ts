/** The right-click entries. The toolbar button and the shortcut open the popup by themselves. */

import { captureArea, readImage } from "./pictures.ts";

interface Menu {
  contexts: chrome.contextMenus.CreateProperties["contexts"];
  open(click: chrome.contextMenus.OnClickData, tab?: chrome.tabs.Tab): void;
}

/** By the key of the entry's title. */
const MENUS: Record<string, Menu> = {
  menuExport: {
    contexts: ["page", "frame", "selection", "link", "image"],
    open: () => chrome.action.openPopup(),
  },
  menuReadImage: { contexts: ["image"], open: readImage },
  menuCapture: { contexts: ["page", "frame", "video", "action"], open: () => captureArea() },
  menuOpenFile: {
    contexts: ["action"],
    open: () => chrome.tabs.create({ url: "/popup/tab.html" }),
  },
};

export function offerMenus(): void {
  chrome.runtime.onInstalled.addListener(createMenus);
  chrome.runtime.onStartup.addListener(createMenus);
  // A private window has a service worker of its own, which gets neither event.
  if (chrome.extension.inIncognitoContext) createMenus();
  chrome.contextMenus.onClicked.addListener((click, tab) =>
    MENUS[click.menuItemId]?.open(click, tab),
  );
}

async function createMenus(): Promise<void> {
  await chrome.contextMenus.removeAll();
  for (const [id, { contexts }] of Object.entries(MENUS)) {
    chrome.contextMenus.create({ id, contexts, title: chrome.i18n.getMessage(id) });
  }
}
