/**
 * The corrections made during one visit to a document. They are kept outside the view, the engine
 * and the service worker, so that they outlast all three, and never reach the disk.
 */

import type { Overrides, RecipeFile, TableEntry } from "../protocol.ts";
import { getKept, setKept } from "./visit-store.ts";

interface Visit {
  visit: string;
  /** By the table's id and digest: a correction of its rows holds for that very text only. */
  tables: Record<string, Overrides>;
  /** By its id alone: the same corrections, for when its text has changed. */
  recipes: Record<string, RecipeFile>;
}

export class Corrections {
  #key = "";
  #kept: Visit = { visit: "", tables: {}, recipes: {} };
  #recalled: Record<string, Overrides> = {};
  #names = new Map<string, string>();

  /** A tab holds one visit at a time, so that what is kept cannot pile up. */
  async resume(tabId: number | undefined, visit: string): Promise<void> {
    if (this.#kept.visit === visit) return;
    this.#key = `corrections:${tabId}`;
    const stored = await getKept<Visit>(this.#key).catch(() => null);
    this.#kept = stored?.visit === visit ? stored : { visit, tables: {}, recipes: {} };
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
    delete this.#kept.recipes[table];
    this.#write();
  }

  /** Without those that were recalled. */
  own(table: string): Overrides {
    return this.#kept.tables[this.#nameOf(table)] ?? {};
  }

  /** Of a table whose text has changed since the user corrected it. */
  recipe(table: string): RecipeFile | undefined {
    return Object.keys(this.own(table)).length ? undefined : this.#kept.recipes[table];
  }

  get hasRecipes(): boolean {
    return Object.keys(this.#kept.recipes).length > 0;
  }

  setRecipe(table: string, recipe: RecipeFile): void {
    this.#kept.recipes[table] = recipe;
    this.#write();
  }

  /** Corrections made on a part of the table hold for the whole, until the user makes others. */
  inherit(table: string, overrides: Overrides): void {
    this.#kept.tables[this.#nameOf(table)] ??= overrides;
  }

  /** Not kept, so that the next view recalls them anew and says that it did. */
  setRecalled(table: string, overrides: Overrides): void {
    this.#recalled[this.#nameOf(table)] = overrides;
  }

  /** If it fails they still hold in this view, and the next write carries them all. */
  #write(): void {
    setKept(this.#key, this.#kept).catch(console.warn);
  }

  #nameOf(table: string): string {
    return this.#names.get(table) ?? table;
  }
}
