/** Saving what was done to a table as a recipe, and doing it again. */

import { getKept, setKept } from "../../client/visit-store.ts";
import { jobs } from "../../collect/jobs.ts";
import type { Message, RecipeFile } from "../../protocol.ts";
import { type StoredRecipe, toStore } from "../../storage/recipes.ts";
import { t } from "../../ui/i18n.ts";
import { announce, explain } from "../../ui/status.tsx";
import { Store } from "../../ui/store.ts";
import { planFor, start } from "../collect/actions.ts";
import { save } from "../export/exports.ts";
import type { OpenDocument } from "../state/document.ts";
import { changeSettings, keepRecipe } from "../state/preferences.ts";
import type { OpenTable } from "../state/table.ts";

interface Run {
  recipe: RecipeFile;
  exports: boolean;
}

/** Why the last recipe that was run on a document did not find its table. */
export const failure = new Store({ open: null as OpenDocument | null, text: "" });

export async function saveRecipe(open: OpenDocument, table: OpenTable, name: string) {
  const { id } = table.entry;
  const isCollected = open.state.listing?.collected?.table === id;
  const recipe = await open.session.makeRecipe(id, {
    name,
    pdf: open.state.pdf,
    collecting: isCollected ? { control: jobs.state.shown?.progress.pointed } : undefined,
  });
  return keepRecipe(toStore(recipe, open.session.address), "recipe_saved");
}

/** With `exports`, it ends in the workbook, unless something has changed that the user should see. */
export function runRecipe(open: OpenDocument, { recipe }: StoredRecipe, exports: boolean) {
  return reportingFailure(open, async () => {
    const { session, tabId } = open;
    announce(t("recipe_running"), "busy");
    let notices: Message[] = [];
    if (open.state.listing?.pdf) {
      const ocr = open.state.pdf.ocr || recipe.pdf?.ocr;
      if (open.state.pdf.pages || ocr) await open.read({ pages: undefined, ocr });
      const pdf = await session.ask("pdfForRecipe", { recipe });
      notices = pdf.notices;
      await open.read(pdf.options);
    } else if (recipe.pickedList) {
      await session.pickListsLike(recipe.pickedList);
      await open.read({ pickedList: recipe.pickedList });
    }
    const { listing } = open.state;
    if (!listing) return; // the reading has said why
    if (!recipe.collecting || tabId === undefined || listing.pdf || listing.collected) {
      return finish(open, { recipe, exports }, notices);
    }
    open.choose(await session.ask("tableForRecipe", { recipe }));
    const table = open.state.table as OpenTable;
    const plan = await planFor(tabId, table.entry);
    const id = crypto.randomUUID();
    await setKept(runKey(id), { recipe, exports } satisfies Run);
    await start(tabId, table, plan, { id, pointed: recipe.collecting.control });
  });
}

/** Ends a run that waited for its rows to be collected, perhaps with the popup closed. */
export function resumeRun(open: OpenDocument, job: string) {
  return reportingFailure(open, async () => {
    const key = runKey(job);
    // Of two views on the tab, one goes on with it.
    const run = await navigator.locks.request(key, async () => {
      const waiting = await getKept<Run>(key);
      if (waiting) await setKept(key, null);
      return waiting;
    });
    if (run) await finish(open, run, []);
  });
}

async function finish(open: OpenDocument, { recipe, exports }: Run, earlier: Message[]) {
  const { session } = open;
  const result = await session.ask("runRecipe", { recipe });
  const notices = [...earlier, ...result.notices];
  const { long = false, links = false, provenance = false, formulas = false } = recipe.sheet ?? {};
  changeSettings({ longForm: long, links, provenance, formulas });
  session.correct(result.table, result.overrides);
  open.memory.note(result.table, { name: recipe.name ?? "", notices });
  open.choose(result.table);
  requestAnimationFrame(keepFocus);
  const { entry } = open.state.table as OpenTable;
  if (notices.length > 0 || entry.partial) announce(t("recipe_check"));
  else if (exports) await save(session, [entry], "xlsx");
  else announce(t("recipe_done"), "done");
  await session.keepAsRecipe(result.table);
}

async function reportingFailure(open: OpenDocument, work: () => Promise<void>): Promise<void> {
  failure.set({ open: null });
  try {
    await work();
  } catch (error) {
    failure.set({ open, text: explain(error) });
    announce(t("recipe_failed"), "error");
  }
}

/** The button that ran the recipe has gone. */
function keepFocus(): void {
  if (document.activeElement === document.body) document.getElementById("adjust")?.focus();
}

function runKey(job: string): string {
  return `recipe:${job}`;
}
