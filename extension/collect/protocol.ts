/**
 * What passes between the three parts of "Collect all rows": the page, which scrolls and turns
 * pages; the job store, which holds the job and its batches in memory; and the views.
 */

import type { Overrides } from "../model.ts";

/** A view's port to the job store. A page's port is named after its job, with this before it. */
export const VIEW_PORT = "collection";
export const PAGE_PORT = "collecting ";

/** docs/limits.md states the same figures. */
export const LIMITS = { rows: 100_000, pages: 2_000, characters: 200_000_000 };

/** Why a job ended, or what it missed on the way. pycore/headrow/assemble/batches.py words them. */
export type Gap =
  | "running"
  | "stopped"
  | "limit"
  | "left"
  | "changed"
  | "stuck"
  | "earlier"
  | "skipped"
  | "doubled"
  | "unloaded"
  | "shifted"
  | "failed"
  | "slow"
  | "reordered"
  | "misplaced";

/** Finds the control that the user pointed at: the `place`th `among` those that look like it. */
export interface ControlLocator {
  selector: string;
  label: string;
  place: number;
  among: number;
}

/** What will be pressed, as the panel shows it before the start. */
export interface Offer {
  control: { purpose: "next" | "more"; label: string; loadsDocument: boolean } | null;
  hasEarlier: boolean;
  origin: string;
}

/** One page of a paged table, as far as it can be told from another. */
export interface PageSummary {
  digest: number;
  rows: number;
  address: string;
  from?: number;
  to?: number;
  page?: number;
  /** By its pager's counts. */
  hasLater: boolean;
}

/** How far a job had come when it last pressed Next, which is where another attempt goes on. */
export type Checkpoint = Pick<Progress, "rows" | "pages" | "last" | "gaps">;

/** All that the page needs to go on, also in the document that a link has loaded. */
export interface Progress {
  /** Of the table's parts, in the present document. */
  keys: string[];
  /** How the parts are known again. Empty until the job has begun. */
  shapes: { shape: string; place: number }[];
  origin?: string;
  pointed?: ControlLocator;
  /** Next has been pressed before, so it needs no more proof that it belongs to the table. */
  isPaged?: boolean;
  rows: number;
  pages: number;
  total?: number;
  first?: PageSummary;
  last?: PageSummary;
  /** Pages like the last one, which count only if the pager turns out to have moved. */
  repeats: number;
  gaps: Gap[];
  /** The page has shown that it has no more rows. */
  sawEnd?: boolean;
  /** The page showed a sign of loading before anything was asked of it. */
  beganLoading?: boolean;
  /** The user has clicked or typed on the page meanwhile. */
  wasTouched?: boolean;
  /** How each column's header shows its sorting, by the column's name. */
  sorting?: [string, string][];
  checkpoint?: Checkpoint;
  /** How often the user has chosen to go on. */
  attempt: number;
  /** The place to go on from has yet to be found. */
  isResuming?: boolean;
  /** Next has been pressed, so the document may be about to go. */
  pressed: boolean;
  /** The tab is hidden. */
  paused: boolean;
}

/** `batches` are JSON for the Python core. The job store answers each report with a `Receipt`. */
export interface Report {
  progress: Progress;
  batches: string[];
  ended: boolean;
}

export type Receipt = "noted" | "stop";

export interface Job {
  id: string;
  tabId: number;
  frameId: number;
  incognito: boolean;
  title: string;
  /** The page's address as `Session.address` has it. */
  address: string;
  /** Those made before this attempt, on the rows of this many batches or else on the page's. */
  overrides: Overrides;
  correctedBatches: number;
  progress: Progress;
  running: boolean;
  /** A view has shown its result. */
  seen: boolean;
}

export type ViewRequest =
  | { name: "start"; job: Job }
  | { name: "resume"; id: string; overrides: Overrides }
  | { name: "stop" | "discard" | "seen" | "fetch"; id: string };

/** Every job, at once and after each change. A fetch is answered batch by batch, then with `job`. */
export type News = { jobs: Job[] } | { batch: string } | { job: Job | null };

/** What the engine needs to know besides a job's batches. */
export interface Collection {
  /** The table's parts in the page's snapshot, which the collected table stands in for. */
  keys: string[];
  gaps: Gap[];
  total: number | null;
  sawEnd: boolean;
  wasTouched: boolean;
  correctedBatches: number;
  overrides: Overrides;
}
