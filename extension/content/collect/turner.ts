/** Asks the page for more rows, waits for them, and judges whether what came is a new page. */

import type { Course, Sight } from "../../collect/protocol.ts";
import { press } from "./controls.ts";
import type { Journal } from "./journal.ts";
import { showsIndicator } from "./loading.ts";
import { scrollerOf, scrollTo, windowScroller } from "./scrolling.ts";
import { stepBetween, type View, viewOf } from "./sight.ts";
import { Target } from "./target.ts";
import { PATIENCE_MS } from "./waiting.ts";

/** A page that has not changed for this long has been drawn to its end. */
const QUIET_MS = 30;
/** A server may answer every page number past the end with the last page. */
const MOST_REPEATS = 3;
const AGAIN = JSON.stringify({ again: true });

type Test = (view: View) => boolean;

export class Turner {
  private readonly course: Course;
  private hasPressed = false;

  constructor(
    private readonly journal: Journal,
    private target: Target | null,
  ) {
    this.course = journal.course;
  }

  /** The page as it is now. A pager may be disabled or absent for a moment after the rows come. */
  async withControl(opened: View, rows: number): Promise<View> {
    const { pages, first, total } = this.course;
    let view = opened;
    const hasControl = async () => {
      view = (await this.look()) ?? view;
      return view.control !== undefined || view.pager.isLast;
    };
    const isAllRead = total !== undefined && this.course.rows >= total;
    const isFull = pages > 1 ? rows >= (first?.rows ?? 0) : this.hasPressed;
    const isPromised = opened.pager.hasLater && (pages > 1 || this.hasPressed);
    const patience = isPromised ? PATIENCE_MS.load : isFull ? PATIENCE_MS.doubt : 0;
    await this.journal.clock.until(hasControl, isAllRead ? 0 : patience);
    // With a total, the core sees for itself that rows are missing.
    if (!view.control && view.pager.hasLater && total === undefined) this.journal.note("stuck");
    return view;
  }

  /** The page once it has grown, or the next page, or null at the end. */
  async fetchMore(view: View, hasGrown: Test): Promise<View | null> {
    if (view.control) return this.turn(view, hasGrown);
    const isEnd = view.pager.isLast || this.course.pages > 1 || this.hasPressed;
    return isEnd && !view.pager.loadsOnScroll ? null : this.scrollOn(view, hasGrown);
  }

  /** The page in a document that Next has loaded. */
  async arrive(): Promise<View | null> {
    return this.judge(await this.awaitChange(null, () => false), true);
  }

  private async turn(view: View, hasGrown: Test): Promise<View | null> {
    await this.journal.pace.wait();
    const control = view.control?.isConnected ? view.control : (await this.look())?.control;
    if (!control) return this.journal.abandon("stuck");
    const drawn = firstTextOf(view);
    this.hasPressed = this.course.pressed = true;
    this.course.isPaged ||= control === view.pager.next;
    await this.journal.add([], 0);
    press(control);
    const now = await this.awaitChange(drawn, hasGrown);
    if (now && hasGrown(now)) {
      this.course.pressed = false;
      return now;
    }
    // "Load more" that brings nothing may have reached the end, or may have failed.
    if (control === view.pager.more && now && !this.differs(now)) return this.stuck(now);
    return this.judge(now, !drawn.isConnected);
  }

  private async scrollOn(view: View, hasGrown: Test): Promise<View | null> {
    const { clock } = this.journal;
    const { table, elements } = view.shown;
    const last = elements.at(-1) ?? table;
    const scroller = scrollerOf(last, "down");
    const { rows, total = 0 } = this.course;
    await this.journal.pace.wait();
    let looks = 0;
    const grown = async () => {
      await this.journal.whenVisible();
      const now = await this.look();
      if (now && (hasGrown(now) || this.differs(now))) return now;
      // One page watches the table's end, another its own; each only notices a move.
      const turn = looks++ % 3;
      if (turn === 0) scrollTo(scroller, { top: scroller.scrollHeight });
      else if (turn === 1) last.scrollIntoView({ block: "center", behavior: "instant" });
      else if (scroller !== windowScroller()) scrollTo(scroller, { top: scroller.scrollTop - 1 });
      await clock.drawn(table);
      return null;
    };
    const isComing = () => rows < total || showsIndicator(table);
    const now = await clock.until(grown, () => (isComing() ? PATIENCE_MS.load : PATIENCE_MS.doubt));
    return now ? this.settled(now) : null;
  }

  /** `drawn` is a part of the page before, or null if that was another document. */
  private async awaitChange(drawn: Node | null, hasGrown: Test): Promise<View | null> {
    const last = this.course.last as Sight;
    let view = null as View | null;
    const hasChanged = async () => {
      view = await this.look();
      if (!view?.isLoaded || isEmpty(view) || !(hasGrown(view) || this.differs(view))) return false;
      view = await this.settled(view);
      // The rows may come before the pager's numbers do.
      const isCounted = hasGrown(view) || stepBetween(last, view.sight) !== "none";
      return (
        view.isLoaded && (hasGrown(view) || this.differs(view)) && isCounted && this.isWhole(view)
      );
    };
    const patience = () => {
      if (document.readyState !== "complete" || !view?.isLoaded) return PATIENCE_MS.load;
      if (isEmpty(view) || showsIndicator(view.shown.table)) return PATIENCE_MS.load;
      if (this.differs(view)) return PATIENCE_MS.doubt;
      // The same rows drawn anew may be an answer. The old ones, untouched, are none yet.
      return drawn?.isConnected ? PATIENCE_MS.load : PATIENCE_MS.doubt;
    };
    await this.journal.clock.until(hasChanged, patience);
    return view;
  }

  private async judge(view: View | null, isRedrawn: boolean): Promise<View | null> {
    const { course, journal } = this;
    course.pressed = false;
    if (!view) return journal.abandon("changed");
    const [first, last] = [course.first as Sight, course.last as Sight];
    const step = stepBetween(last, view.sight);
    const isSame = !this.differs(view);
    if (isEmpty(view) && !view.pager.hasLater && !showsIndicator(view.shown.table)) return null;
    if (!view.isLoaded || isEmpty(view)) return journal.abandon("stuck");
    if (step === "back") return view.sight.digest === first.digest ? null : this.stuck(view);
    const isFirst = view.sight.digest === first.digest && course.rows >= (course.total ?? 0);
    if (step === "unknown" && !isSame && isFirst && view.control) {
      // Round to where it began, so no page is missing, wherever that was.
      course.gaps = course.gaps.filter((gap) => gap !== "earlier");
      return null;
    }
    if (step === "none") return isSame ? this.stuck(view) : journal.abandon("changed");
    if (isSame && step === "unknown") {
      const isAnother = isRedrawn || view.sight.address !== last.address;
      // A Next that has become disabled has moved, even if the rows are the same.
      if (view.control) {
        const mayRepeat = isAnother && ++course.repeats <= MOST_REPEATS;
        return mayRepeat ? this.turn(view, () => false) : this.stuck(view);
      }
      if (!isAnother) return this.stuck(view);
    }
    if (isSame && !isRedrawn) journal.note("doubled");
    if (step === "far") journal.note("skipped");
    if (course.total && (view.pager.total ?? course.total) !== course.total) {
      journal.note("shifted");
    }
    course.pages += course.repeats;
    await journal.add(Array(course.repeats).fill(AGAIN), course.repeats * last.rows);
    course.repeats = 0;
    return view;
  }

  /** Next leads no further. That is the end if the count says so, or if the last page was short. */
  private stuck({ pager }: View): null {
    const { rows, total, first, last } = this.course;
    const isShort = first && last && last.rows < first.rows && !pager.hasLater;
    if (!(total === undefined ? isShort : rows >= total)) this.journal.note("stuck");
    return null;
  }

  private differs(view: View | null): boolean {
    return view?.sight.digest !== this.course.last?.digest;
  }

  /** Rows may be drawn a few at a time. */
  private isWhole({ sight: { rows, from, to }, isVirtual, control }: View): boolean {
    if (isVirtual) return true;
    if (from !== undefined && to !== undefined) return rows > to - from;
    return !control || rows >= (this.course.first?.rows ?? 0);
  }

  private async settled(view: View): Promise<View> {
    let now = view;
    const isQuiet = async () => {
      const before = now.sight;
      await this.journal.clock.sleep(QUIET_MS);
      now = (await this.look()) ?? now;
      return now.sight.digest === before.digest && now.sight.rows === before.rows;
    };
    // Prices that tick never rest.
    for (let waited = 0; waited < PATIENCE_MS.draw && !(await isQuiet()); ) waited += QUIET_MS;
    return now;
  }

  /** Null while the page has no such table, as between two pages. */
  private async look(): Promise<View | null> {
    const { course } = this;
    if (!this.target?.isConnected) this.target = await Target.find(course);
    if (!this.target) return null;
    course.keys = this.target.keys;
    const view = await viewOf(this.target, course);
    return view.isVirtual || this.target.hasShapes(course.shapes) ? view : null;
  }
}

/** It goes when the page draws its rows anew, be it the whole table or only each cell's text. */
function firstTextOf({ shown: { body, table } }: View): Node {
  const row = body[0] ?? table;
  const texts = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) if (texts.currentNode.nodeValue?.trim()) return texts.currentNode;
  return row;
}

/** Past the last page some servers give a header alone, or with "No results" under it. */
function isEmpty({ shown: { body, elements } }: View): boolean {
  const isNotice = body[0]?.childElementCount === 1 && (elements[0]?.childElementCount ?? 0) > 1;
  return body.length === 0 || (body.length === 1 && isNotice);
}
