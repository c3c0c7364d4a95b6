/** Gives the content script its commands. */

import type { Commands } from "./content/commands.ts";

type Outcome<Name extends keyof Commands> = Awaited<ReturnType<Commands[Name]>>;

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
