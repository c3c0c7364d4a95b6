/** Finds out what a source is, a page, a PDF in a tab or a file, and gets its content. */

import { jobs } from "../collect/jobs.ts";
import { Failure, message } from "../failure.ts";
import type { Message } from "../protocol.ts";
import { type Entered, enter } from "../tab.ts";
import type { Capture } from "./capture.ts";
import type { Reading, Stacked } from "./document.ts";
import { isChromium } from "./host.ts";
import { capturePage, gone } from "./page.ts";
import { checkSize, fetchPdf } from "./pdf.ts";
import { pictureIn } from "./pictures.ts";

const PROTECTED = message(
  "pageProtected",
  "The browser does not let extensions read this page. If you can save it, open the file in Headrow.",
);
const NO_FILE_ACCESS = message(
  "noFileAccess",
  "The browser does not let Headrow read files from a tab. Open the file in Headrow, or allow access to file URLs in the extension's settings.",
);
const NOT_GRANTED = message(
  "tabNotGranted",
  "Headrow may not read this tab now. Go to the tab and click Headrow's icon.",
);

const PICTURE_TYPE = /^image\/(?!svg)/;

interface TabSource {
  tabId: number;
  /** Begun before the view's script had loaded. It serves the first reading only. */
  entering?: Promise<Entered>;
}

export type Source = TabSource | { file: File } | Stacked;

export async function capture(source: Source, reading: Reading): Promise<Capture> {
  if ("stack" in source) {
    return { content: source, address: "", tabId: undefined, visit: crypto.randomUUID() };
  }
  if ("file" in source) return captureFile(source.file);
  return jobs.capture(source.tabId, () => captureTab(source, reading));
}

async function captureFile(file: File): Promise<Capture> {
  checkSize(file.size);
  const { name } = file;
  const view = await chrome.tabs.getCurrent();
  return { content: { name, file }, address: name, tabId: view?.id, visit: name };
}

async function captureTab(source: TabSource, reading: Reading): Promise<Capture> {
  const { tabId, entering = enter(tabId) } = source;
  source.entering = undefined;
  const { document, tab, frames } = await entering;
  if (!tab) throw gone();
  if (!tab.url) throw unreadable(tab.active ? PROTECTED() : NOT_GRANTED());
  const url = new URL(tab.url);
  url.username = url.password = url.hash = "";
  const address = url.href.replace(/\?.*/s, "");
  const visit = `${document?.loadedAt ?? address}`;
  const found = { address, tabId, visit, incognito: tab.incognito };

  if (url.protocol === "file:" && !document) throw unreadable(NO_FILE_ACCESS());
  if (document ? document.type === "application/pdf" : isFirefoxViewer(tab, url)) {
    const file = await fetchPdf(url, reading.signal, reading.onProgress);
    return { ...found, content: { name: address, file } };
  }
  if (!document) throw unreadable(PROTECTED());
  const picture = PICTURE_TYPE.test(document.type) && (await pictureIn(tab, 0, tab.url));
  if (picture) return { ...found, content: { name: address, file: picture } };
  return { ...found, ...(await capturePage(tabId, frames, reading)) };
}

/** No script can enter Firefox's PDF viewer, but its title ends with the file's name. */
function isFirefoxViewer({ title = "" }: chrome.tabs.Tab, url: URL): boolean {
  return !isChromium && [title, url.pathname].some((name) => /\.pdf$/i.test(name));
}

function unreadable(reason: Message): Failure {
  return new Failure({ kind: "protected", message: reason });
}
