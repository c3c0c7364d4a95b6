/** The engine's host in Chromium. It has no downloads API, so the service worker saves for it. */

import { downloadFailed } from "../background/downloads.ts";
import type { Download, Order } from "../protocol.ts";
import { serveViews } from "./host.ts";

/** The service worker is stopped every five minutes, and a save dialog can stay open for longer. */
const MOST_RESTARTS = 20;

async function download(url: string, fileName: string): Promise<Download> {
  for (let restarts = 0; ; restarts++) {
    try {
      return await chrome.runtime.sendMessage<Order, Download>({ name: "download", url, fileName });
    } catch (error) {
      if (restarts === MOST_RESTARTS) return downloadFailed(fileName, String(error));
    }
  }
}

const wake = serveViews({
  download,
  markUnsaved: () => chrome.runtime.sendMessage<Order>({ name: "markUnsaved" }),
  enter: (job) => chrome.runtime.sendMessage<Order>({ name: "enter", job }),
  onSleep: () => window.close(),
});

// This page is opened only for a view that is about to connect.
wake();
