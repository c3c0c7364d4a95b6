/** Runs the Python core. It answers one request at a time, as the host sends them. */

import { message } from "../failure.ts";
import type { Parcel, Payload, ReadingProgress, Request } from "../protocol.ts";
import { loadPython, type Python } from "./python.ts";
import type { Answer } from "./queue.ts";
import type { Task } from "./recognition.ts";

/** Whether the build found the models. */
declare const READS_PICTURES: boolean;

const UNREADABLE = message(
  "fileUnreadable",
  "{0} could not be read. It may have been moved or changed: open it again.",
);

/** After this long without a request, the user is looking at the preview. */
const LULL_MS = 300;
/** Between two steps the view shows progress, the user can cancel, and other windows are served. */
const STEP_MS = 300;

const loading = loadPython();
let lull: number | undefined;

// Reported as uncaught, which makes the host replace this worker.
loading.catch(reportError);

self.onmessage = async ({ data: request }: MessageEvent<Request>) => {
  try {
    const python = await loading;
    clearTimeout(lull);
    const answer = await answerTo(request, python);
    const transfer = "result" in answer && answer.bytes ? [answer.bytes.buffer] : [];
    self.postMessage(answer, { transfer });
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
    case "readFile":
      return readOn(request.payload, python);
    case "pagePicture":
      return withPng(python.call(request.name, request.payload));
    default:
      return python.call(request.name, request.payload);
  }
}

/** Carries out the tasks of recognition that Python hands over, for as long as one step lasts. */
async function readOn(payload: Payload<"readFile">, python: Python): Promise<Answer> {
  const { document } = payload;
  const deadline = performance.now() + STEP_MS;
  for (let { first } = payload; ; first = false) {
    const answer = python.call("readFile", { ...payload, first });
    if ("fault" in answer) return answer;
    const { task, ...progress } = answer.result as ReadingProgress & { task?: Task };
    if (task && READS_PICTURES) {
      const [{ perform }] = await Promise.all([import("./recognition.js"), python.need("numpy")]);
      const { shape, bytes } = await perform(task, answer.bytes ?? new Uint8Array());
      const taken = python.call("takeOutcome", { document, shape }, bytes);
      if ("fault" in taken) return taken;
    } else if (task) python.call("takeOutcome", { document });
    if (!task || performance.now() > deadline) return { result: progress };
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
