/** Opens the page that hosts the engine. */

export const isChromium = "offscreen" in chrome;

export async function startHost(): Promise<void> {
  // Firefox wakes its background page for a connection. The lock is for two windows at once.
  if (isChromium) await navigator.locks.request("offscreen", openOffscreenDocument);
}

async function openOffscreenDocument(): Promise<void> {
  if (await chrome.offscreen.hasDocument()) return;
  await chrome.offscreen.createDocument({
    url: "/engine/offscreen.html",
    reasons: ["WORKERS", "BLOBS"],
    justification: "Reads tables in a worker, and keeps a download going when the popup closes.",
  });
}
