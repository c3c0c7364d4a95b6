/** Saves a file, and finds out whether it really reached the disk. */

import { message } from "../failure.ts";
import type { Download } from "../protocol.ts";

const FAILED = message("downloadFailed", "The browser could not save {0} ({1}). Try again.");
const NO_SPACE = message("downloadNoSpace", "There is no room on the disk for {0}.");
const DENIED = message(
  "downloadDenied",
  "The browser may not write {0} to that folder. Choose another in its download settings.",
);

/** Asked again for the same address, it follows the first download instead of starting another. */
export async function download(url: string, fileName: string, options = {}): Promise<Download> {
  try {
    const [begun] = await chrome.downloads.search({ url });
    const id = begun?.id ?? (await begin(url, fileName, options));
    const item = await ended(id);
    if (item?.state !== "complete") return downloadFailed(fileName, item?.error ?? "USER_CANCELED");
    // The user or the browser may have given it another name.
    return { state: "saved", fileName: item.filename.split(/[/\\]/).at(-1) || fileName };
  } catch (error) {
    return downloadFailed(fileName, (error as Error).message);
  }
}

/** Which names a browser refuses depends on its version, the system and the system's encoding. */
async function begin(url: string, filename: string, options: object): Promise<number> {
  try {
    return await chrome.downloads.download({ url, filename, ...options });
  } catch (error) {
    if (!/filename/i.test((error as Error).message)) throw error;
    const plain = `table ${filename.replace(/[^\w().-]+/g, " ").trim()}`.replace(/ \./g, ".");
    return chrome.downloads.download({ url, filename: plain, ...options });
  }
}

export function downloadFailed(fileName: string, cause: string): Download {
  if (/cancel/i.test(cause)) return { state: "cancelled", fileName };
  const explain = { FILE_NO_SPACE: NO_SPACE, FILE_ACCESS_DENIED: DENIED }[cause] ?? FAILED;
  return { state: "failed", fileName, message: explain(fileName, cause) };
}

/** Gives nothing if the download has left the browser's list, as one does when it is declined. */
function ended(id: number): Promise<chrome.downloads.DownloadItem | undefined> {
  const { onChanged, onErased } = chrome.downloads;
  return new Promise((resolve) => {
    async function check(): Promise<void> {
      const [item] = await chrome.downloads.search({ id });
      if (item?.state === "in_progress") return;
      onChanged.removeListener(check);
      onErased.removeListener(check);
      resolve(item);
    }
    onChanged.addListener(check);
    onErased.addListener(check);
    check();
  });
}
