import type { FailureKind, Fault, Message } from "./protocol.ts";

/** Declares words for the user, as `Message` does in Python. `{0}`, `{1}` stand for the details. */
export function message(key: string, template: string): (...details: string[]) => Message {
  return (...details) => ({
    key,
    details,
    text: template.replace(/\{(\d)\}/g, (_, index) => details[index] ?? ""),
  });
}

/** The one kind of error that the client throws. */
export class Failure extends Error {
  readonly kind: FailureKind;

  constructor(readonly fault: Fault) {
    super(fault.message.text);
    this.kind = fault.kind;
  }
}

const CANCELLED = message("cancelled", "Cancelled.");

export function cancelled(): Failure {
  return new Failure({ kind: "cancelled", message: CANCELLED() });
}
