import { t } from "../ui/i18n.ts";
import type { Check } from "./checks.ts";

/** Of everything stored and of the backup file. Raise it when their shape changes. */
export const VERSION = 1;

/** Nothing that is done in a private window is kept. */
export const inPrivateWindow = chrome.extension.inIncognitoContext;

export function refuseNewer(version: unknown): void {
  if (typeof version === "number" && version > VERSION) throw new Error(t("storage_newer"));
}

/** One value in the browser's local storage, kept as `{version, value}`. */
export class Shelf<Value> {
  constructor(
    readonly key: string,
    readonly check: Check<Value>,
    readonly initial: Value,
  ) {}

  async load(): Promise<Value> {
    type Stored = Record<string, { version: unknown; value: unknown }>;
    const stored = (await chrome.storage.local.get<Stored>(this.key))[this.key];
    if (!stored) return this.initial;
    refuseNewer(stored.version);
    return this.check(stored.value, this.key);
  }

  /** What cannot be read is never overwritten, and two windows never lose each other's change. */
  update(change: (value: Value) => Value): Promise<Value> {
    return navigator.locks.request(this.key, async () => {
      const value = change(await this.load());
      await chrome.storage.local.set({ [this.key]: { version: VERSION, value } });
      return value;
    });
  }

  clear(): Promise<void> {
    return chrome.storage.local.remove(this.key);
  }
}
