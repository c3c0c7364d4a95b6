/** Carries out the tasks of `read/picture/tasks.py`. It is loaded when the first one comes. */

import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";

export interface Task {
  name: "load" | "decode" | "detect" | "recognise";
  shape: number[];
}

export interface Outcome {
  shape: readonly number[];
  bytes: Uint8Array;
}

const FOLDER = new URL("/recognition/", self.location.href).href;

env.wasm.wasmPaths = { wasm: `${FOLDER}runtime.wasm` };
// More threads need shared memory, which an extension's pages do not have.
env.wasm.numThreads = 1;

const sessions = new Map<string, InferenceSession>();

export function perform({ name, shape }: Task, bytes: Uint8Array<ArrayBuffer>): Promise<Outcome> {
  if (name === "load") return load();
  return name === "decode" ? decode(bytes, shape[0] as number) : run(name, shape, bytes);
}

async function load(): Promise<Outcome> {
  for (const name of ["detect", "recognise"].filter((each) => !sessions.has(each))) {
    const model = await bytesOf(`${name}.onnx`);
    sessions.set(name, await InferenceSession.create(model, { logSeverityLevel: 3 }));
  }
  return { shape: [], bytes: await bytesOf("characters.txt") };
}

async function bytesOf(name: string): Promise<Uint8Array> {
  return (await fetch(FOLDER + name)).bytes();
}

async function decode(file: Uint8Array<ArrayBuffer>, mostPixels: number): Promise<Outcome> {
  const picture = await createImageBitmap(new Blob([file])).catch(() => null);
  if (!picture) return { shape: [], bytes: new Uint8Array() };
  const scale = Math.min(Math.sqrt(mostPixels / (picture.width * picture.height)), 1);
  const width = Math.max(Math.floor(picture.width * scale), 1);
  const height = Math.max(Math.floor(picture.height * scale), 1);
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
  const { buffer } = context.getImageData(0, 0, width, height).data;
  return { shape: [height, width, 4], bytes: new Uint8Array(buffer) };
}

async function run(name: string, shape: number[], bytes: Uint8Array): Promise<Outcome> {
  const session = sessions.get(name) as InferenceSession;
  const input = new Tensor(new Float32Array(bytes.buffer), shape);
  const outputs = await session.run({ [session.inputNames[0] as string]: input });
  const { dims, data } = Object.values(outputs)[0] as Tensor;
  return { shape: dims, bytes: new Uint8Array((data as Float32Array).buffer) };
}
