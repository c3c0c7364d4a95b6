/** The content script's commands for "Collect all rows". */

import type { Offer, Progress } from "../../collect/protocol.ts";
import type { PickWords } from "../../protocol.ts";
import { highlight, outlineControl } from "../highlight.ts";
import { rememberPick } from "../picked.ts";
import { elementOf } from "../tables.ts";
import { ancestorsOf } from "../tree.ts";
import { Collector } from "./collector.ts";
import { labelOf, loadsDocument } from "./controls.ts";
import { textOf, typicalOf } from "./elements.ts";
import { Abandoned, RunningJob } from "./job.ts";
import { pointedFor, pointFor } from "./pointing.ts";
import { scrollTo } from "./scrolling.ts";
import { stateOf } from "./state.ts";
import { Target } from "./target.ts";

export interface CollectCommands {
  /** What collecting the table with these parts would press, which it also outlines. */
  offerCollecting(keys: string[]): Promise<Offer | null>;
  /** Lets the user point at that table's Next. False if they gave up. */
  pointAtNext(keys: string[], words: PickWords): Promise<boolean>;
  /** Starts a job, or goes on with one after a link. False if it does not belong here. */
  collect(id: string, progress: Progress): boolean;
  /** Whether the table is still the one that this job left. */
  isAsCollected(id: string): boolean;
}

/** The last attempt of each job that has run in this document. */
const attempts = new Map<string, number>();
const checks = new Map<string, () => boolean>();

export const collectCommands: CollectCommands = {
  async offerCollecting(keys) {
    const target = await Target.find({ keys, shapes: [] });
    if (!target) return null;
    const pointed = pointedFor((await target.look()).table);
    const { control, pager } = await stateOf(target, { pointed });
    if (control) outlineControl(control);
    return {
      control: control
        ? {
            purpose: control === pager.more ? "more" : "next",
            label: labelOf(control),
            loadsDocument: loadsDocument(control),
          }
        : null,
      hasEarlier: pager.hasEarlier,
      origin: location.origin,
    };
  },

  async pointAtNext(keys, words) {
    const shown = await (await Target.find({ keys, shapes: [] }))?.look();
    if (!shown) return false;
    rememberPick(shown.table);
    return pointFor(shown.table, words);
  },

  collect(id, progress) {
    const attempt = attempts.get(id);
    const origin = progress.origin ?? location.origin;
    if (attempt === progress.attempt || origin !== location.origin) return false;
    attempts.set(id, progress.attempt);
    // Another document has other keys, and may mark the same sorting in another way.
    const isSame = attempt !== undefined || !progress.shapes.length;
    const sorting = isSame ? progress.sorting : [];
    void run(id, new RunningJob(id, { ...progress, sorting, origin }), isSame);
    return true;
  },

  isAsCollected: (id) => checks.get(id)?.() ?? false,
};

async function run(id: string, job: RunningJob, hasKeys: boolean): Promise<void> {
  const { progress } = job;
  let restore = () => {};
  try {
    await job.clock.until(() => document.readyState !== "loading", Number.POSITIVE_INFINITY);
    const byKeys = hasKeys ? await Target.find({ keys: progress.keys, shapes: [] }) : null;
    const target = progress.pressed ? null : (byKeys ?? (await Target.find(progress)));
    if (target) {
      const { table, elements } = await target.look();
      progress.pointed = pointedFor(table) ?? progress.pointed;
      progress.keys = target.keys;
      restore = positionAround(typicalOf(elements) ?? table);
      highlight([]);
    }
    await new Collector(job, target).run();
  } catch (error) {
    // Whatever went wrong, the rows so far are kept, and are not taken for all.
    if (!(error instanceof Abandoned)) {
      console.error(error);
      job.note("changed");
    }
  }
  restore();
  checks.set(id, watch(progress.keys));
  await job.end();
}

/** Gives the way back to how every box around `row` is scrolled now. */
function positionAround(row: Element): () => void {
  const positions = ancestorsOf(row).map((box) => [box, box.scrollTop, box.scrollLeft] as const);
  return () => {
    for (const [box, top, left] of positions) scrollTo(box, { top, left });
  };
}

/** Scrolling alone changes a grid's text, so a change counts only after a click or some typing. */
function watch(keys: string[]): () => boolean {
  const tables = keys.map(elementOf);
  const textNow = () => tables.map((table) => table?.isConnected && textOf(table)).join();
  const [address, text] = [location.href, textNow()];
  let isTouched = false;
  for (const type of ["click", "input"]) {
    addEventListener(type, () => (isTouched = true), { once: true, capture: true });
  }
  return () => location.href === address && (!isTouched || textNow() === text);
}
