/** Looks at the table again and again while the page changes it. */

import type { RunningJob } from "./job.ts";
import { checkSorting } from "./sorting.ts";
import { stateOf, type TableState } from "./state.ts";
import { Target } from "./target.ts";
import { PATIENCE_MS } from "./waiting.ts";

/** A page that has not changed for this long has been drawn to its end. */
const QUIET_MS = 30;

export class TableWatcher {
  constructor(
    private readonly job: RunningJob,
    private target: Target | null,
  ) {}

  /** Null while the page has no such table, as between two pages. */
  async look(): Promise<TableState | null> {
    const { progress } = this.job;
    if (!this.target?.isConnected) this.target = await Target.find(progress);
    if (!this.target) return null;
    progress.keys = this.target.keys;
    const state = await stateOf(this.target, progress);
    if (!state.isVirtual && !this.target.hasShapes(progress.shapes)) return null;
    checkSorting(this.job, state.shown);
    return state;
  }

  /** Whether its rows are other than those last read. */
  differs(state: TableState): boolean {
    return state.summary.digest !== this.job.progress.last?.digest;
  }

  async settled(state: TableState): Promise<TableState> {
    let now = state;
    const isQuiet = async () => {
      const before = now.summary;
      await this.job.clock.sleep(QUIET_MS);
      now = (await this.look()) ?? now;
      return now.summary.digest === before.digest && now.summary.rows === before.rows;
    };
    // Prices that tick never rest.
    for (let waited = 0; waited < PATIENCE_MS.draw && !(await isQuiet()); ) waited += QUIET_MS;
    return now;
  }
}
