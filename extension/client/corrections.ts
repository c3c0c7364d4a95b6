/**
 * The corrections made during one visit to a document. They are kept outside the view, the engine
 * and the service worker, so that they outlast all three, and never reach the disk.
 */

import type { Overrides, TableEntry } from "../protocol.ts";

interface Visit {
  visit: string;
  /** By the table's id and digest: a correction of its rows holds for that very text only. */
  tables: Record<string, Overrides>;
}

/** A private window shares the extension's storage with the others, but has its own Web Storage. */
const store = chrome.extension.inIncognitoContext
  ? {
      get: async (key: string) => JSON.parse(localStorage.getItem(key) ?? "null"),
      set: async (key: string, visit: Visit) => localStorage.setItem(key, JSON.stringify(visit)),
    }
  : {
      get: async (key: string) => (await chrome.storage.session.get(key))[key],
      set: (key: string, visit: Visit) => chrome.storage.session.set({ [key]: visit }),
    };

export class Corrections {
  #key = "";
  #kept: Visit = { visit: "", tables: {} };
  #recalled: Record<string, Overrides> = {};
  #names = new Map<string, string>();

  /** A tab holds one visit at a time, so that what is kept cannot pile up. */
  async resume(tabId: number | undefined, visit: string): Promise<void> {
    if (this.#kept.visit === visit) return;
    this.#key = `corrections:${tabId}`;
    const stored: Visit | undefined = await store.get(this.#key).catch(() => undefined);
    this.#kept = stored?.visit === visit ? stored : { visit, tables: {} };
  }

  follow(tables: TableEntry[]): void {
    this.#names = new Map(tables.map(({ id, digest }) => [id, `${id} ${digest}`]));
  }

  get(table: string): Overrides {
    const name = this.#nameOf(table);
    return this.#recalled[name] ?? this.#kept.tables[name] ?? {};
  }

  set(table: string, overrides: Overrides): void {
    const name = this.#nameOf(table);
    delete this.#recalled[name];
    this.#kept.tables[name] = overrides;
    // If the write fails they still hold in this view, and the next write carries them all.
    store.set(this.#key, this.#kept).catch(console.warn);
  }

  /** Corrections made on a part of the table hold for the whole, until the user makes others. */
  inherit(table: string, overrides: Overrides): void {
    this.#kept.tables[this.#nameOf(table)] ??= overrides;
  }

  /** Not kept, so that the next view recalls them anew and says that it did. */
  setRecalled(table: string, overrides: Overrides): void {
    this.#recalled[this.#nameOf(table)] = overrides;
  }

  #nameOf(table: string): string {
    return this.#names.get(table) ?? table;
  }
}
