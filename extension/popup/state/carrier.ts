import type { Session } from "../../client/index.ts";
import type { Carried, Overrides, TableEntry } from "../../protocol.ts";

/** Takes the roles and mends that the user gave to a PDF's rows into the table that holds them next. */
export class Carrier {
  /** By the digest of each table that was listed. */
  #taken = new Map<string, Carried | null>();

  constructor(readonly session: Session) {}

  /** Before the PDF is read in another way. */
  async take(tables: TableEntry[]): Promise<void> {
    this.#taken = new Map();
    for (const { id, digest } of tables) {
      const hasAny = concernsRows(this.session.overrides(id));
      this.#taken.set(digest, hasAny ? await this.session.carried(id) : null);
    }
  }

  /**
   * After it. A table that reads as before still has its own corrections. Tells how many mends
   * found no row.
   */
  async give(tables: TableEntry[]): Promise<number> {
    const taken = this.#taken;
    this.#taken = new Map();
    const changed = tables.filter(({ digest, refusal }) => !refusal && !taken.has(digest));
    if (taken.size === 0 || changed.length === 0) return 0;
    for (const { digest } of tables) taken.delete(digest);
    const loose = [...taken.values()].filter((each) => each !== null);
    const mends = new Map(loose.flatMap((each) => each.mends).map((m) => [JSON.stringify(m), m]));
    const roles = Object.assign({}, ...loose.map((each) => each.roles));
    const carried = { roles, mends: [...mends.values()] };
    for (const { id } of changed) {
      const before = this.session.overrides(id);
      if (loose.length === 0 && !concernsRows(before)) continue;
      const after = await this.session.withCarried(id, carried);
      if (concernsRows(before) || concernsRows(after)) this.session.correct(id, after);
      for (const mend of after.mends ?? []) mends.delete(JSON.stringify(mend));
    }
    return mends.size;
  }
}

function concernsRows({ roles, mends }: Overrides): boolean {
  return Boolean(roles || mends);
}
