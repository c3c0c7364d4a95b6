import type { Session } from "../../client/index.ts";
import type { Message, RecipeResult, TableEntry } from "../../protocol.ts";
import {
  isRemembered,
  replaceRecipes,
  type StoredRecipe,
  siteOf,
  storedRecipes,
  toStore,
} from "../../storage/recipes.ts";
import { Store } from "../../ui/store.ts";
import { isCorrected } from "./corrections.ts";
import { preferences } from "./preferences.ts";

/** Where a table's corrections came from, if not from the user's hand in this view. */
export interface Applied {
  /** Of a saved recipe. A remembered correction has none. */
  name?: string;
  notices: Message[];
}

interface MemoryState {
  /** By table, as `applied` is. */
  remembered: ReadonlyMap<string, StoredRecipe>;
  applied: ReadonlyMap<string, Applied>;
}

/** Applies the corrections that were remembered for a document's tables, and remembers new ones. */
export class Memory extends Store<MemoryState> {
  #lastWrite = Promise.resolve(false);

  constructor(readonly session: Session) {
    super({ remembered: new Map(), applied: new Map() });
  }

  /** Resolves when every correction so far has been kept. */
  get settled(): Promise<unknown> {
    return this.#lastWrite;
  }

  /** What `recall` needs, fetched while the document is being read. */
  stored(): Promise<StoredRecipe[]> {
    const loading = this.settled.then(() => storedRecipes.load());
    loading.catch(() => {}); // `recall` reports it
    return loading;
  }

  /** Those of `all` that were remembered for this site. */
  forSite(all: StoredRecipe[]): StoredRecipe[] {
    const site = siteOf(this.session.address);
    return all.filter((one) => one.site === site && isRemembered(one));
  }

  /** Corrects each table as it was before, unless it still has the user's corrections. */
  async recall(tables: TableEntry[], all: Promise<StoredRecipe[]>): Promise<void> {
    await this.settled;
    this.set({ remembered: new Map(), applied: new Map() });
    const readable = tables.filter(({ refusal }) => !refusal);
    for (const { id } of readable) {
      const result = await this.session.rerunRecipe(id);
      if (result) this.#apply(result);
    }
    if (!preferences.state.settings.remember) return;
    const stored = this.forSite(await all);
    if (stored.length === 0) return;
    const recalled = await this.session.ask("recallRecipes", {
      recipes: stored.map(({ recipe }) => recipe),
    });
    for (const { index, result, bound } of recalled) {
      const own = stored[index] as StoredRecipe;
      this.#apply(result);
      this.#change("remembered", result.table, own);
      if (bound && !this.session.incognito) await replaceRecipes([], [{ ...own, recipe: bound }]);
    }
  }

  /** Notes where a table's corrections came from, or with nothing that they are the user's own. */
  note(table: string, applied?: Applied): void {
    this.#change("applied", table, applied);
  }

  /** Keeps a table's latest corrections in place of its last. Says whether any are now stored. */
  keep(table: string): Promise<boolean> {
    // In turn, so that each write knows which recipe the one before it stored.
    const writing = this.#lastWrite.then(() => this.#store(table));
    this.#lastWrite = writing.catch(() => false);
    return writing;
  }

  async forget(table: string): Promise<void> {
    const forgotten = this.state.remembered.get(table);
    if (forgotten) await replaceRecipes([forgotten], []);
    this.session.correct(table, {});
    this.#change("remembered", table, undefined);
    this.note(table);
  }

  #apply({ table, overrides, notices }: RecipeResult): void {
    if (this.state.applied.has(table)) return;
    const hasOwn = isCorrected(this.session.overrides(table));
    if (!hasOwn) this.session.setRecalled(table, overrides);
    this.note(table, { notices: hasOwn ? [] : notices });
  }

  async #store(table: string): Promise<boolean> {
    const { session } = this;
    if (session.isStack) return false;
    const recipe = isCorrected(session.overrides(table)) && (await session.keepAsRecipe(table));
    if (session.incognito || !preferences.state.settings.remember) return false;
    const last = this.state.remembered.get(table);
    const next = recipe ? toStore(recipe, session.address) : undefined;
    if (last || next) await replaceRecipes(last ? [last] : [], next ? [next] : []);
    this.#change("remembered", table, next);
    return next !== undefined;
  }

  #change(field: keyof MemoryState, table: string, value: StoredRecipe | Applied | undefined) {
    const changed = new Map<string, unknown>(this.state[field]);
    if (value) changed.set(table, value);
    else changed.delete(table);
    this.set({ [field]: changed });
  }
}
