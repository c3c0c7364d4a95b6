/** Opens the page that hosts the engine. */

export const isChromium = "offscreen" in chrome;

/** Held while the page is being opened, so that no view connects to it too soon. */
const LOCK = "offscreen";

export async function startHost(): Promise<void> {
  // Firefox wakes its background page for a connection.
  if (!isChromium) return;
  await navigator.locks.request(LOCK, async () => {
    if (!(await chrome.offscreen.hasDocument())) await openHost();
  });
}

/** Without waiting for the lock, which is slow to come. `startHost` reports a failure. */
export function startHostAtOnce(): void {
  if (!isChromium) return;
  const opening = openHost().catch(() => {});
  void navigator.locks.request(LOCK, () => opening);
}

function openHost(): Promise<void> {
  return chrome.offscreen.createDocument({
    url: "/engine/offscreen.html",
    reasons: ["WORKERS", "BLOBS"],
    justification: "Reads tables in a worker, and keeps a download going when the popup closes.",
  });
}
