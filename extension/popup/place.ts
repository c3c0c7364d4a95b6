/** Where the interface is shown: in the toolbar's popup or in a tab of its own. */

export const inPopup = document.body.classList.contains("popup");

/** Firefox closes a popup as soon as it opens a file chooser. */
export const canChooseFiles = !(inPopup && location.protocol === "moz-extension:");

/** Opens the full-tab view: on a browser tab's tables, or else ready for a file. */
export async function openFullTab(tabId?: number, table?: string): Promise<void> {
  const url = new URL("tab.html", location.href);
  if (tabId !== undefined) url.searchParams.set("tab", String(tabId));
  if (table !== undefined) url.searchParams.set("table", table);
  await chrome.tabs.create({ url: url.href });
  if (inPopup) window.close();
}
