/** Fetches the PDF that a tab shows: the only request that Headrow makes. */

import { Failure, message } from "../failure.ts";
import type { Message, Progress } from "../protocol.ts";
import { isChromium } from "./host.ts";
import { isAllowed } from "./sites.ts";

const UNREACHABLE = message(
  "pdfUnreachable",
  "The PDF could not be fetched again: its site did not answer. Save it, then open the file in Headrow.",
);
const REFUSED = message(
  "pdfRefused",
  "The PDF could not be fetched again: its site answered with error {0}. Save it, then open the file in Headrow.",
);
const REPLACED = message(
  "pdfReplaced",
  "The site now sends something else in place of the PDF, perhaps a sign-in page. Save the PDF, then open the file in Headrow.",
);
const NO_ADDRESS = message(
  "pdfNoAddress",
  "The browser does not let Headrow fetch this PDF from its tab. Save it, then open the file in Headrow.",
);
const NEEDS_PERMISSION = message(
  "pdfNeedsPermission",
  "To fetch this PDF again, Headrow needs your permission for {0}.",
);
const NEEDS_FILES = message(
  "pdfNeedsFiles",
  "To read this PDF from its tab, Headrow needs your permission for files on this computer. Or open the file in Headrow, which needs none.",
);
const TOO_LARGE = message("limitFile", "This file is larger than {0} MB, which is the limit.");

const FILES = "file://";
/** `PDF_BYTES` of the core's limits, checked here before the file fills the engine's memory. */
const LARGEST_FILE = 200_000_000;
/** A PDF's signature lies within this many bytes of its start. */
const SIGNATURE_WITHIN = 1024;

export function checkSize(bytes: number): void {
  if (bytes <= LARGEST_FILE) return;
  throw new Failure({ kind: "input", message: TOO_LARGE(`${LARGEST_FILE / 1e6}`) });
}

export async function fetchPdf(
  url: URL,
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Blob> {
  if (!/^(https?|file):$/.test(url.protocol)) throw notFetched(NO_ADDRESS());
  async function attempt(cache: RequestCache): Promise<Blob> {
    const response = await fetch(url, { credentials: "include", cache, signal });
    if (!response.ok) throw notFetched(REFUSED(`${response.status}`));
    const file = await bodyOf(response, onProgress);
    const start = await file.slice(0, SIGNATURE_WITHIN).text();
    if (!start.includes("%PDF-")) throw notFetched(REPLACED());
    return file;
  }

  try {
    // The cached copy is the one on screen, and is still there when a one-time link has expired.
    // But the cache may also hold the error page of an earlier attempt.
    return await attempt("force-cache").catch((error) =>
      error instanceof Failure && error.kind === "fetch"
        ? attempt("reload")
        : Promise.reject(error),
    );
  } catch (error) {
    throw error instanceof Failure ? error : await whyUnreachable(url);
  }
}

async function bodyOf(
  response: Response,
  onProgress?: (progress: Progress) => void,
): Promise<Blob> {
  const total = Number(response.headers.get("Content-Length"));
  checkSize(total);
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let done = 0;
  for await (const part of response.body ?? []) {
    parts.push(part);
    done += part.length;
    checkSize(done);
    // A compressed response is longer than its header says.
    onProgress?.({ stage: "fetching", done, total: done > total ? 0 : total });
  }
  return new Blob(parts);
}

/** A click on the icon allows fetching the tab's address only in Chromium, and not always a file. */
async function whyUnreachable({ protocol, origin, hostname }: URL): Promise<Failure> {
  if (protocol === "file:") {
    if (await isAllowed(FILES)) return notFetched(NO_ADDRESS());
    return new Failure({ kind: "permission", message: NEEDS_FILES(), origin: FILES });
  }
  if (isChromium || (await isAllowed(origin))) return notFetched(UNREACHABLE());
  return new Failure({ kind: "permission", message: NEEDS_PERMISSION(hostname), origin });
}

function notFetched(reason: Message): Failure {
  return new Failure({ kind: "fetch", message: reason });
}
