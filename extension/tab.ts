/** Gives the content script its commands. */

import type { Commands } from "./content/commands.ts";

type Outcome<Name extends keyof Commands> = Awaited<ReturnType<Commands[Name]>>;

export type Entered = Awaited<ReturnType<typeof enter>>;

/** Finds out what the tab shows, and begins to capture each frame that may be read. */
export async function enter(tabId: number) {
  let [document, tab, ids] = await lookAt(tabId);
  if (document && !document.isLoaded) {
    await probe(tabId, { injectImmediately: false }); // waits for the page
    [document, tab, ids] = await lookAt(tabId);
  }
  const frames = ids.map((id) => ({ id, begun: command(tabId, id, "capture") }));
  return { document, tab, frames };
}

/** All at once, since each is a trip to another process and the tab is nearly always a page. */
function lookAt(tabId: number) {
  return Promise.all([
    probe(tabId, { injectImmediately: true }),
    chrome.tabs.get(tabId).catch(() => null),
    inject(tabId).catch(() => []),
  ]);
}

async function probe(tabId: number, timing: { injectImmediately: boolean }) {
  const func = () => ({
    type: document.contentType,
    loadedAt: performance.timeOrigin,
    isLoaded: document.readyState === "complete",
  });
  const injection = { target: { tabId }, func, ...timing };
  const results = await chrome.scripting.executeScript(injection).catch(() => []);
  return results[0]?.result;
}

/** Injects the script into every frame that may be read, and returns their ids, the top first. */
export async function inject(tabId: number): Promise<number[]> {
  const results = await chrome.scripting.executeScript({
    target: { tabId, allFrames: true },
    files: ["/content/index.js"],
    // Otherwise one frame that never loads holds up all the others.
    injectImmediately: true,
  });
  // Firefox lists the frames that it may not enter too, with an error.
  const entered = results.filter((result) => !("error" in result));
  return entered.map(({ frameId }) => frameId).sort((a, b) => a - b);
}

/** Gives null if the frame has gone, or now shows another document. */
export async function command<Name extends keyof Commands>(
  tabId: number,
  frameId: number,
  name: Name,
  ...args: Parameters<Commands[Name]>
): Promise<Outcome<Name> | null> {
  const results = await chrome.scripting
    .executeScript({
      target: { tabId, frameIds: [frameId] },
      func: runInFrame,
      args: [name, args],
      injectImmediately: true,
    })
    .catch(() => []);
  return (results[0]?.result ?? null) as Outcome<Name> | null;
}

function runInFrame(name: keyof Commands, args: unknown[]): unknown {
  const run = globalThis.headrow?.[name] as ((...args: unknown[]) => unknown) | undefined;
  // A page that enters the back-forward cache is frozen, and would never answer.
  const left = new Promise((resolve) => addEventListener("pagehide", () => resolve(null)));
  return Promise.race([run?.(...args), left]);
}

/** A popup gets no time to tidy up when it closes, so the frame watches a port to it instead. */
export async function clearHighlightOnLeaving(tabId: number, frameId: number): Promise<void> {
  const target = { tabId, frameIds: [frameId] };
  await chrome.scripting
    .executeScript({ target, func: watchNextPort, injectImmediately: true })
    .then(
      () => chrome.tabs.connect(tabId, { frameId }),
      () => {}, // the frame has gone, and its highlight with it
    );
}

function watchNextPort(): void {
  chrome.runtime.onConnect.addListener(function watch(port) {
    chrome.runtime.onConnect.removeListener(watch);
    port.onDisconnect.addListener(() => globalThis.headrow?.highlight([]));
  });
}
