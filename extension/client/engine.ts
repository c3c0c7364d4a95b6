/** A view's line to the engine. It starts the engine when it is not running. */

import { Failure, message } from "../failure.ts";
import {
  ENGINE_PORT,
  type Payload,
  type Reply,
  type RequestName,
  type Result,
} from "../protocol.ts";

const DISCONNECTED = message("engineDisconnected", "Headrow's engine stopped. Try again.");

const waiting = new Map<number, (reply: Reply) => void>();
let connection: Promise<chrome.runtime.Port> | undefined;
let lastId = 0;

/** Starts the engine, so that it loads while the caller does something else. */
export function connect(): Promise<chrome.runtime.Port> {
  connection ??= openPort();
  return connection;
}

export async function ask<Name extends RequestName>(
  name: Name,
  payload: Payload<Name>,
): Promise<Result<Name>> {
  const port = await connect();
  const id = ++lastId;
  const reply = await new Promise<Reply>((resolve) => {
    waiting.set(id, resolve);
    port.postMessage({ id, name, payload });
  });
  waiting.delete(id);
  if ("fault" in reply) throw new Failure(reply.fault);
  return reply.result as Result<Name>;
}

async function openPort(): Promise<chrome.runtime.Port> {
  const port = chrome.runtime.connect({ name: ENGINE_PORT });
  port.onMessage.addListener((reply: Reply) => waiting.get(reply.id)?.(reply));
  port.onDisconnect.addListener(() => {
    connection = undefined;
    const fault = { kind: "engine", message: DISCONNECTED() } as const;
    for (const [id, resolve] of waiting) resolve({ id, fault });
  });
  return port;
}
