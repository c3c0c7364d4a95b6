/** A table that keeps all its rows and gains more at its end. A row's identity is its number. */

import { textOf } from "./elements.ts";
import type { RunningJob } from "./job.ts";
import { isPlaceholder } from "./loading.ts";
import {
  bodyOf,
  groupOf,
  type PartRow,
  type Placed,
  type ShownRows,
  type Target,
} from "./target.ts";

/** New rows may go in above a last few, such as a total, so these are read again. */
const TAIL = 3;

export class AppendedRows {
  private count: number;
  private settled: string;
  private hasSent = false;

  constructor(
    shown: ShownRows,
    private readonly job: RunningJob,
  ) {
    const rows = loadedRows(shown.mainRows);
    this.count = rows.length;
    this.settled = textAbove(rows, this.count);
  }

  /** It has more rows than when it was last read, and the old ones are still there. */
  hasGrown({ mainRows }: ShownRows): boolean {
    const rows = loadedRows(mainRows);
    return rows.length > this.count && textAbove(rows, this.count) === this.settled;
  }

  async read(target: Target, shown: ShownRows): Promise<void> {
    const from = this.hasSent ? Math.max(this.count - TAIL, 0) : 0;
    const placed = shown.parts.flatMap((rows): Placed[] => {
      const ends = rows.map((row, place) => ({ row, group: groupOf(row), place }));
      const groupNamed = (name: string) =>
        ends.filter(({ group }) => group === name).map((each, place) => ({ ...each, place }));
      const body = loadedRows(rows).map((row, place): Placed => ({ row, group: "body", place }));
      return [...groupNamed("head"), ...body.slice(from), ...groupNamed("foot")];
    });
    const rows = loadedRows(shown.mainRows);
    const added = rows.length - this.count;
    this.count = rows.length;
    this.settled = textAbove(rows, this.count);
    this.hasSent = true;
    await this.job.add([target.rows(placed)], added);
  }
}

/** Without the rows at the end that only say that more are loading. */
export function loadedRows(rows: PartRow[]): PartRow[] {
  const body = bodyOf(rows);
  return body.slice(0, body.findLastIndex(({ element }) => !isPlaceholder(element)) + 1);
}

/** The first row and the last one above the tail stand for all between them. */
function textAbove(rows: PartRow[], count: number): string {
  return [0, Math.max(count - TAIL - 1, 0)]
    .map((at) => rows[at] && textOf(rows[at].element))
    .join();
}
