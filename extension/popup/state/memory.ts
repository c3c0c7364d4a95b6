import type { Session } from "../../client/index.ts";
import type { Memo, TableEntry } from "../../protocol.ts";
import {
  correctionsShelf,
  identity,
  type Remembered,
  remembered,
  replaceCorrections,
  siteOf,
} from "../../storage/corrections.ts";
import { Store } from "../../ui/store.ts";
import { isCorrected } from "./corrections.ts";
import { preferences } from "./preferences.ts";

/** The remembered corrections of one document's site. `applied` holds them by table. */
export class Memory extends Store<{ applied: ReadonlyMap<string, Remembered> }> {
  /** Corrections made in this view, stored or not: they outlast a join or a new reading. */
  readonly #made = new Map<string, Memo | null>();
  #lastWrite = Promise.resolve();

  constructor(readonly session: Session) {
    super({ applied: new Map() });
  }

  /** Corrects every table that a correction fits, unless the user already has. */
  async recall(tables: TableEntry[]): Promise<void> {
    const applied = new Map<string, Remembered>();
    this.set({ applied: new Map() });
    for (const { id } of tables) {
      const memo = this.#made.get(id);
      if (memo && !isCorrected(this.session.overrides(id))) await this.session.recall(id, [memo]);
    }
    if (!preferences.state.settings.remember) return;
    const site = siteOf(this.session.address);
    const stored = (await correctionsShelf.load()).filter((each) => each.site === site);
    const byShape = Map.groupBy(stored, ({ shape }) => shape);
    for (const { id, shape } of tables) {
      const candidates = byShape.get(shape);
      const found = candidates && (await this.#fitting(id, candidates));
      if (found) applied.set(id, found);
    }
    this.set({ applied });
  }

  /** Keeps a table's latest correction in place of its last. Says whether one is now stored. */
  async keep(table: string, memo: Memo | null): Promise<boolean> {
    this.#made.set(table, memo);
    if (this.session.incognito || !preferences.state.settings.remember) return false;
    // In turn, so that each write knows which correction the one before it stored.
    const writing = this.#lastWrite.then(() => this.#store(table, memo));
    this.#lastWrite = writing.catch(() => {});
    await writing;
    return memo !== null;
  }

  /** Forgets a table's correction, and takes it off the other tables that it was applied to. */
  async forget(table: string): Promise<void> {
    const forgotten = this.state.applied.get(table);
    if (!forgotten) return;
    await replaceCorrections([forgotten], []);
    const applied = new Map(this.state.applied);
    for (const [id, correction] of applied) {
      if (identity(correction) !== identity(forgotten)) continue;
      applied.delete(id);
      this.#made.delete(id);
      this.session.correct(id, {});
    }
    this.set({ applied });
  }

  async #store(table: string, memo: Memo | null): Promise<void> {
    const last = this.state.applied.get(table);
    const next = memo && remembered(siteOf(this.session.address), memo);
    if (!last && !next) return;
    await replaceCorrections(last ? [last] : [], next ? [next] : []);
    const applied = new Map(this.state.applied);
    if (next) applied.set(table, next);
    else applied.delete(table);
    this.set({ applied });
  }

  async #fitting(table: string, candidates: Remembered[]): Promise<Remembered | undefined> {
    if (!isCorrected(this.session.overrides(table))) {
      const memo = await this.session.recall(table, candidates);
      return candidates.find((candidate) => candidate === memo);
    }
    // The table still has the corrections that were made earlier in this visit.
    const { memo } = await this.session.view(table);
    return candidates.find(({ header }) => header === memo?.header);
  }
}
