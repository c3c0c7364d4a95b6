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
import { inPrivateWindow } from "../../storage/shelf.ts";
import { isCorrected } from "./corrections.ts";
import { preferences } from "./preferences.ts";

/** The remembered corrections of one document's site, and the tables that they are applied to. */
export class Memory {
  readonly #applied = new Map<string, Remembered>();

  constructor(readonly session: Session) {}

  appliedTo(table: string): Remembered | undefined {
    return this.#applied.get(table);
  }

  /** Corrects every table that a remembered correction fits, unless the user already has. */
  async recall(tables: TableEntry[]): Promise<void> {
    if (!preferences.state.settings.remember) return;
    const site = siteOf(this.session.address);
    const all = await correctionsShelf.load();
    const byShape = Map.groupBy(
      all.filter((correction) => correction.site === site),
      ({ shape }) => shape,
    );
    for (const { id, shape } of tables) {
      const candidates = byShape.get(shape);
      const found = candidates && (await this.#fitting(id, candidates));
      if (found) this.#applied.set(id, found);
    }
  }

  /** Keeps a table's latest correction in place of its last. Says whether one is now kept. */
  async keep(table: string, memo: Memo | null): Promise<boolean> {
    if (inPrivateWindow || this.session.incognito) return false;
    if (!preferences.state.settings.remember) return false;
    const last = this.#applied.get(table);
    const next = memo && remembered(siteOf(this.session.address), memo);
    if (!last && !next) return false;
    if (next) this.#applied.set(table, next);
    else this.#applied.delete(table);
    await replaceCorrections(last ? [last] : [], next ? [next] : []);
    return next !== null;
  }

  /** Forgets a table's correction, and takes it off the other tables that it was applied to. */
  async forget(table: string): Promise<void> {
    const forgotten = this.#applied.get(table);
    if (!forgotten) return;
    await replaceCorrections([forgotten], []);
    for (const [id, correction] of this.#applied) {
      if (identity(correction) !== identity(forgotten)) continue;
      this.#applied.delete(id);
      this.session.correct(id, {});
    }
  }

  async #fitting(table: string, candidates: Remembered[]): Promise<Remembered | undefined> {
    const current = this.session.overrides(table);
    if (!isCorrected(current)) {
      const memo = await this.session.recall(table, candidates);
      return candidates.find((candidate) => candidate === memo);
    }
    // The popup was reopened, and the table still has its corrections.
    const { memo } = await this.session.view(table);
    return candidates.find(({ header }) => header === memo?.header);
  }
}
