/** What the panel's buttons do, and how a view follows a job. */

import { connect } from "../../client/engine.ts";
import { isChromium } from "../../client/host.ts";
import { askToAllow, isAllowed } from "../../client/sites.ts";
import { jobs } from "../../collect/jobs.ts";
import type { ControlLocator, Job, Offer } from "../../collect/protocol.ts";
import type { Order, TableEntry } from "../../protocol.ts";
import { command } from "../../tab.ts";
import { t } from "../../ui/i18n.ts";
import { announce } from "../../ui/status.tsx";
import { inPopup } from "../place.ts";
import type { OpenDocument } from "../state/document.ts";
import type { OpenTable } from "../state/table.ts";
import { progressOf, runningIn } from "./status.ts";

export interface Plan extends Offer {
  /** Firefox ends the toolbar button's grant with the document, so links need the site's. */
  needsPermission: boolean;
}

export async function planFor(tabId: number, entry: TableEntry): Promise<Plan | null> {
  const { frameId, keys } = placeOf(entry);
  // In turn with the table's own outline, which clears all others.
  const offer = await navigator.locks.request(`highlight ${tabId}`, () =>
    command(tabId, frameId, "offerCollecting", keys),
  );
  if (!offer) return null;
  const leaves = !isChromium && Boolean(offer.control?.loadsDocument);
  return { ...offer, needsPermission: leaves && !(await isAllowed(offer.origin)) };
}

/** Call it straight from a click, since it may ask for a permission. */
export async function start(
  tabId: number,
  table: OpenTable,
  plan: Plan | null,
  { id = crypto.randomUUID(), pointed }: { id?: string; pointed?: ControlLocator } = {},
): Promise<void> {
  if (plan?.needsPermission && !(await askToAllow(plan.origin))) {
    return announce(t("collect_notAllowed"), "error");
  }
  announce(t("collect_starting"), "busy");
  const { entry, session } = table;
  const { frameId, keys } = placeOf(entry);
  const counts = { rows: 0, pages: 0, repeats: 0, attempt: 0 };
  const job: Job = {
    id,
    tabId,
    frameId,
    incognito: session.incognito,
    title: entry.title || session.address,
    address: session.address,
    overrides: session.ownOverrides(entry.id),
    progress: { keys, pointed, shapes: [], ...counts, gaps: [], pressed: false, paused: false },
    correctedBatches: 0,
    running: true,
    seen: false,
  };
  await connect(); // the job store runs beside the engine
  jobs.wanted = undefined;
  await jobs.send({ name: "start", job });
  if (!inPopup) await chrome.tabs.update(tabId, { active: true });
}

/** Goes on with a job that ended before the table did. */
export async function resume({ id, tabId }: Job, table: OpenTable): Promise<void> {
  announce(t("collect_starting"), "busy");
  jobs.wanted = undefined;
  await jobs.send({ name: "resume", id, overrides: table.session.ownOverrides(table.entry.id) });
  if (!inPopup) await chrome.tabs.update(tabId, { active: true });
}

/** The popup closes while the user points, and opens again after. */
export async function pointAtNext(open: OpenDocument, tabId: number, entry: TableEntry) {
  const [prompt, keys, cancel] = [
    t("collect_pointPrompt"),
    t("collect_pointKeys"),
    t("collect_cancel"),
  ];
  const words = { prompt, keys, cancel, table: t("collect_pointTag"), list: "" };
  const order: Order = { name: "point", tabId, ...placeOf(entry), words };
  const pointing = chrome.runtime.sendMessage(order);
  if (inPopup) return window.close();
  const here = await chrome.tabs.getCurrent();
  await chrome.tabs.update(tabId, { active: true });
  await pointing;
  if (here?.id) await chrome.tabs.update(here.id, { active: true });
  await open.read();
}

/** Shows a job's rows, or with null the page as it is now. */
export function show(open: OpenDocument, job: Job | null): Promise<void> {
  jobs.wanted = job?.id ?? null;
  return open.read();
}

/** Announces progress, and reads the result when the job ends. Returns the way to stop. */
export function follow(open: OpenDocument): () => void {
  let followed = runningIn(open);
  // The job may have ended between the view's first reading and now.
  const { shown } = jobs.state;
  if (!followed && shown?.running) void readResult(open, shown.id);
  return jobs.subscribe(() => {
    const [before, now] = [followed, runningIn(open)];
    followed = now;
    if (now) announce(progressOf(now), "busy");
    else if (before) void readResult(open, before.id);
  });
}

async function readResult(open: OpenDocument, id: string): Promise<void> {
  jobs.wanted = id;
  await open.read();
  if (jobs.state.shown?.id !== id) announce(t("collect_lost"), "error");
}

function placeOf({ id, parts }: TableEntry): { frameId: number; keys: string[] } {
  return {
    frameId: Number.parseInt(id, 10),
    keys: parts.map(({ key }) => key.replace(/^\d+\//, "")),
  };
}
