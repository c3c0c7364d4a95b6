/** Scrolls to a table's end, and waits there for the page to load more rows. */

import { conclude, hasFailed, isLoading } from "./ending.ts";
import type { RunningJob } from "./job.ts";
import { scrollerOf, scrollTo, windowScroller } from "./scrolling.ts";
import type { StateTest, TableState } from "./state.ts";
import { PATIENCE_MS } from "./waiting.ts";
import type { TableWatcher } from "./watcher.ts";

export class InfiniteScroll {
  private hadSentinel = false;
  /** The rows that the last batch brought, and the most that any has. */
  private lastBatch = 0;
  private fullBatch = 0;

  constructor(
    private readonly job: RunningJob,
    private readonly watcher: TableWatcher,
  ) {}

  /** The table once it has grown or changed, or null if no more rows come. */
  async fetchMore(before: TableState, hasGrown: StateTest): Promise<TableState | null> {
    const { job, watcher } = this;
    const moves = movesToEnd(before);
    this.hadSentinel ||= before.pager.hasSentinel;
    await job.throttle.wait();
    let [state, looks] = [before, 0];
    const hasChanged = async () => {
      await job.whenVisible();
      const now = await watcher.look();
      state = now ?? state;
      if (now && (hasGrown(now) || watcher.differs(now))) return true;
      // Each move may send a request, and a server that has failed is asked only once more.
      if (looks < moves.length || !hasFailed(state)) moves[looks++ % moves.length]?.();
      await job.clock.drawn(state.shown.table);
      return false;
    };
    if (!(await job.clock.until(hasChanged, () => this.patience(state)))) {
      if (!state.target.isConnected) job.abandon("changed");
      // A page that takes its sentinel away expects no more rows.
      const isUnwatched = this.hadSentinel && !state.pager.loadsOnScroll;
      return conclude(job, state, isUnwatched || state.pager.isLast ? "end" : "nothing");
    }
    state = await watcher.settled(state);
    this.lastBatch = state.summary.rows - before.summary.rows;
    this.fullBatch = Math.max(this.fullBatch, this.lastBatch);
    return state;
  }

  private patience(state: TableState): number {
    const { rows, total = 0 } = this.job.progress;
    const { remark, hasSentinel } = state.pager;
    if (remark === "end" && rows >= total) return PATIENCE_MS.draw;
    if (isLoading(state.shown)) return PATIENCE_MS.load;
    if (hasFailed(state)) return PATIENCE_MS.doubt;
    // After a full batch another is likely, even if nothing shows that it is on its way.
    const isWatched = hasSentinel || (!this.hadSentinel && this.lastBatch > 0);
    const isLikely = rows < total || (isWatched && this.lastBatch === this.fullBatch);
    return isLikely ? PATIENCE_MS.load : PATIENCE_MS.doubt;
  }
}

/** One page watches the table's end, another its own; each only notices a move. */
function movesToEnd({ shown: { table, elements } }: TableState): (() => void)[] {
  const last = elements.at(-1) ?? table;
  const scroller = scrollerOf(last, "down");
  const toEnd = (box: Element) => scrollTo(box, { top: box.scrollHeight });
  return [
    () => scrollTo(scroller, { top: scroller.scrollHeight - 3 * scroller.clientHeight }),
    () => toEnd(scroller),
    () => last.scrollIntoView({ block: "center", behavior: "instant" }),
    () => toEnd(scroller),
    () => toEnd(windowScroller()),
  ];
}
