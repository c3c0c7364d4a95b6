import { t } from "../ui/i18n.ts";
import { type Check, oneOf } from "./checks.ts";

/** Nothing that is done in a private window is kept. */
export const inPrivateWindow = chrome.extension.inIncognitoContext;

/** Takes a value of one version to the next. */
type Migration = Check<unknown>;

/** `migrations` start from version 1, so the present version is one more than there are. */
export function migrated(value: unknown, version: unknown, migrations: Migration[], path: string) {
  const versions = [1, ...migrations.map((_, at) => at + 2)];
  if (typeof version === "number" && version > versions.length) throw new Error(t("storage_newer"));
  const due = migrations.slice(oneOf(...versions)(version, "version") - 1);
  return due.reduce((older, migrate) => migrate(older, path), value);
}

/** One value in the browser's local storage, kept as `{version, value}`. */
export class StoredValue<Value> {
  constructor(
    readonly key: string,
    readonly check: Check<Value>,
    readonly initial: Value,
    readonly migrations: Migration[] = [],
  ) {}

  async load(): Promise<Value> {
    type Stored = Record<string, { version: unknown; value: unknown }>;
    const stored = (await chrome.storage.local.get<Stored>(this.key))[this.key];
    if (!stored) return this.initial;
    return this.check(migrated(stored.value, stored.version, this.migrations, this.key), this.key);
  }

  /** What cannot be read is never overwritten, and two windows never lose each other's change. */
  update(change: (value: Value) => Value): Promise<Value> {
    return navigator.locks.request(this.key, async () => {
      const value = change(await this.load());
      const version = this.migrations.length + 1;
      await chrome.storage.local.set({ [this.key]: { version, value } });
      return value;
    });
  }

  clear(): Promise<void> {
    return chrome.storage.local.remove(this.key);
  }
}
