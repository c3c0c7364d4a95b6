/** A view's line to the engine. It starts the engine when it is not running. */

import { Failure, message } from "../failure.ts";
import {
  ENGINE_PORT,
  type Parcel,
  type Payload,
  type Reply,
  type Request,
  type RequestName,
  type Result,
} from "../protocol.ts";
import { isChromium, startHost } from "./host.ts";

const STOPPED = message("engineStopped", "Headrow's engine stopped. Try again.");
const NOT_STARTED = message("engineNotStarted", "Headrow's engine could not start ({0}).");

/** The engine counts as hung after this long: several times what the largest input takes. */
const PATIENCE_MS = { least: 60_000, perMegabyte: 10_000 };

const waiting = new Map<number, (reply: Reply) => void>();
let connection: Promise<chrome.runtime.Port> | undefined;
let lastId = 0;

/** `size` is that of the document concerned, in bytes. */
export async function ask<Name extends RequestName>(
  name: Name,
  payload: Payload<Name>,
  size = 0,
): Promise<Result<Name>> {
  const port = await connect();
  const id = ++lastId;
  const patience = PATIENCE_MS.least + (PATIENCE_MS.perMegabyte * size) / 1e6;
  const reply = await new Promise<Reply>((resolve) => {
    waiting.set(id, resolve);
    port.postMessage({ id, patience, name, payload } as Request);
  });
  waiting.delete(id);
  if ("fault" in reply) throw new Failure(reply.fault);
  return reply.result as Result<Name>;
}

/** Has the engine load while the caller does something else. The next `ask` reports a failure. */
export function warmUp(): void {
  connect().catch(() => {});
}

export async function sendFile<T>(file: Blob, send: (parcel: Parcel) => Promise<T>): Promise<T> {
  if (!isChromium) return send(file);
  const url = URL.createObjectURL(file);
  return send(url).finally(() => URL.revokeObjectURL(url));
}

export function connect(): Promise<chrome.runtime.Port> {
  connection ??= openPort().catch((error) => {
    connection = undefined;
    throw new Failure({ kind: "engine", message: NOT_STARTED(error.message), recoverable: true });
  });
  return connection;
}

async function openPort(): Promise<chrome.runtime.Port> {
  await startHost();
  const port = chrome.runtime.connect({ name: ENGINE_PORT });
  port.onMessage.addListener((reply: Reply) => waiting.get(reply.id)?.(reply));
  port.onDisconnect.addListener(() => {
    void chrome.runtime.lastError; // unless it is read, Chromium logs it as unhandled
    connection = undefined;
    const fault = { kind: "engine", message: STOPPED(), recoverable: true } as const;
    for (const [id, resolve] of waiting) resolve({ id, fault });
  });
  return port;
}
