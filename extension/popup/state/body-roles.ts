import type { Session } from "../../client/index.ts";
import type { BodyRoles, TableEntry } from "../../protocol.ts";

/** Takes the roles that the user gave to a PDF's rows into whichever table holds them next. */
export class BodyRoleCarrier {
  #roles: BodyRoles = {};
  #digests = new Set<string>();

  constructor(readonly session: Session) {}

  /** Before the PDF is read in another way. */
  async take(tables: TableEntry[]): Promise<void> {
    const corrected = tables.filter(({ id }) => this.session.overrides(id).roles);
    const roles = await Promise.all(corrected.map(({ id }) => this.session.bodyRoles(id)));
    this.#roles = Object.assign({}, ...roles);
    this.#digests = new Set(tables.map(({ digest }) => digest));
  }

  /** After it. A table that reads as before still has its own corrections. */
  async give(tables: TableEntry[]): Promise<void> {
    if (this.#digests.size === 0) return;
    const hasRoles = Object.keys(this.#roles).length > 0;
    for (const { id, digest, refusal } of tables) {
      const before = this.session.overrides(id);
      if (refusal || this.#digests.has(digest) || !(hasRoles || before.roles)) continue;
      const after = await this.session.withBodyRoles(id, this.#roles);
      if (before.roles || after.roles) this.session.correct(id, after);
    }
  }
}
