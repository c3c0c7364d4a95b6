import { Failure } from "../../client/index.ts";
import type { Fault } from "../../protocol.ts";
import { explain } from "../../ui/status.tsx";

/** An error that nobody foresaw is shown as the engine's, which offers to try again. */
export function faultOf(error: unknown): Fault {
  if (error instanceof Failure) return error.fault;
  return { kind: "engine", message: { key: "unforeseen", details: [], text: explain(error) } };
}

/** Whether opening a file is a way on. */
export function offersFile(fault: Fault | null): boolean {
  return ["protected", "fetch", "permission", "input"].includes(fault?.kind ?? "");
}

export function offersRetry(fault: Fault): boolean {
  return ["engine", "gone", "fetch", "cancelled"].includes(fault.kind);
}
