/** Runs the Python core. It answers one request at a time, as the host sends them. */

import { message } from "../failure.ts";
import type { Parcel, Request } from "../protocol.ts";
import { loadPython, type Python } from "./python.ts";
import type { Answer } from "./queue.ts";

const UNREADABLE = message(
  "fileUnreadable",
  "{0} could not be read. It may have been moved or changed: open it again.",
);

/** After this long without a request, the user is looking at the preview. */
const LULL_MS = 300;

const loading = loadPython();
let lull: number | undefined;

// Reported as uncaught, which makes the host replace this worker.
loading.catch(reportError);

self.onmessage = async ({ data: request }: MessageEvent<Request>) => {
  try {
    const python = await loading;
    clearTimeout(lull);
    self.postMessage(await answerTo(request, python));
    lull = setTimeout(python.prepareExport, LULL_MS);
  } catch (error) {
    reportError(error);
  }
};

async function answerTo(request: Request, python: Python): Promise<Answer> {
  if (request.name === "openFile" || request.name === "export") await python.need("libraries");
  switch (request.name) {
    case "addChunk":
    case "addBatch": {
      // The chunk is JSON already. Inside the payload it would be escaped and parsed twice.
      const { chunk, ...payload } = request.payload;
      return python.call(request.name, payload, chunk);
    }
    case "openFile": {
      const { file, ...payload } = request.payload;
      const bytes = await bytesOf(file).catch(() => null);
      if (!bytes) return { fault: { kind: "input", message: UNREADABLE(payload.name) } };
      const answer = python.call(request.name, payload, bytes);
      if ("result" in answer && (answer.result as { isPdf: boolean }).isPdf) {
        await python.need("pdfium");
      }
      return answer;
    }
    case "pagePicture":
      return withPng(python.call(request.name, request.payload));
    default:
      return python.call(request.name, request.payload);
  }
}

async function bytesOf(parcel: Parcel): Promise<Uint8Array> {
  const content = typeof parcel === "string" ? await fetch(parcel) : parcel;
  return new Uint8Array(await content.arrayBuffer());
}

async function withPng(answer: Answer): Promise<Answer> {
  if ("fault" in answer || !answer.bytes) return answer;
  const { pixelsInRow, ...size } = answer.result as { pixelsInRow: number };
  const image = new ImageData(new Uint8ClampedArray(answer.bytes), pixelsInRow);
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  const png = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  return { result: { ...size, url: `data:image/png;base64,${png.toBase64()}` } };
}
