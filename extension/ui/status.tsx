/** The one line in which a view announces progress, results and errors. */

import { Failure } from "../failure.ts";
import { said } from "./i18n.ts";
import { Icon } from "./icon.tsx";
import { Store, useStore } from "./store.ts";

type Tone = "plain" | "busy" | "done" | "error";

const status = new Store({ text: "", tone: "plain" as Tone });

export function announce(text: string, tone: Tone = "plain"): void {
  status.set({ text, tone });
}

/** Announces the outcome of what begins now, unless something newer is announced meanwhile. */
export function announcer(): typeof announce {
  const before = status.state;
  return (...outcome) => {
    if (status.state === before) announce(...outcome);
  };
}

export function explain(error: unknown): string {
  if (error instanceof Failure) return said(error.fault.message);
  return error instanceof Error ? error.message : String(error);
}

export function report(error: unknown): void {
  announce(explain(error), "error");
}

export function Status() {
  const { text, tone } = useStore(status);
  return (
    <p role="status" class={`status ${tone}`}>
      {tone === "busy" && <span class="spinner" />}
      {tone === "done" && <Icon name="check" />}
      {tone === "error" && <Icon name="alert" />}
      <span>{text}</span>
    </p>
  );
}
