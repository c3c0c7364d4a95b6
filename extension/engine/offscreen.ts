/** The engine's host in Chromium. It has no downloads API, so the service worker saves for it. */

import { downloadFailed } from "../background/downloads.ts";
import type { Download, Order } from "../protocol.ts";
import { serveViews } from "./host.ts";

/** The service worker is stopped every five minutes, and a save dialog can stay open for longer. */
const MOST_RESTARTS = 20;

async function download(url: string, fileName: string, restarts = 0): Promise<Download> {
  try {
    return await chrome.runtime.sendMessage<Order, Download>({ name: "download", url, fileName });
  } catch (error) {
    if (restarts < MOST_RESTARTS) return download(url, fileName, restarts + 1);
    return downloadFailed(fileName, String(error));
  }
}

serveViews({ download, onSleep: () => window.close() });
