import { useEffect, useState } from "preact/hooks";
import { jobs } from "../../collect/jobs.ts";
import type { TableView } from "../../protocol.ts";
import type { StoredRecipe } from "../../storage/recipes.ts";
import { Button } from "../../ui/controls.tsx";
import { summaryOf } from "../../ui/correction-summary.ts";
import { said, t } from "../../ui/i18n.ts";
import { report } from "../../ui/status.tsx";
import { useStore } from "../../ui/store.ts";
import { runningIn } from "../collect/status.ts";
import { Notice } from "../notices.tsx";
import type { OpenDocument } from "../state/document.ts";
import { preferences } from "../state/preferences.ts";
import type { OpenTable } from "../state/table.ts";
import { failure, resumeRun, runRecipe } from "./actions.ts";

/** More would push the table out of the popup. Adjust lists them all. */
const MOST_OFFERS = 2;

/** Above whatever the document shows: its recipes, and why one of them failed. */
export function RecipeOffers({ open }: { open: OpenDocument }) {
  const { listing, reading } = useStore(open);
  const { recipes } = useStore(preferences);
  const { applied } = useStore(open.memory);
  const failed = useStore(failure);
  useStore(jobs);
  const [offered, setOffered] = useState<StoredRecipe[]>([]);
  useEffect(() => {
    if (!listing || recipes.length === 0) return setOffered([]);
    const { address } = open.session;
    const asked = open.session.ask("offerRecipes", {
      address,
      recipes: recipes.map(({ recipe }) => recipe),
    });
    asked.then((places) => setOffered(recipes.filter((_, at) => places.includes(at))), report);
  }, [open, listing, recipes]);
  useEffect(() => {
    const { shown } = jobs.state;
    if (listing?.collected && shown && !shown.running) void resumeRun(open, shown.id);
  }, [open, listing]);

  const run = new Set([...applied.values()].map(({ name }) => name));
  const offers = offered.filter(({ recipe }) => !run.has(recipe.name)).slice(0, MOST_OFFERS);
  const hasFailed = failed.open === open;
  if (reading || runningIn(open) || (offers.length === 0 && !hasFailed)) return null;
  return (
    <section class="recipe-offers" aria-label={t("recipe_plural")}>
      {hasFailed && <Notice tone="warning" text={failed.text} />}
      {offers.map((stored) => (
        <Notice
          key={stored.id}
          tone="info"
          icon="memory"
          text={t("recipe_offer", stored.recipe.name ?? "")}
        >
          <Button onClick={() => runRecipe(open, stored, true)}>{t("recipe_runAndExport")}</Button>
        </Notice>
      ))}
    </section>
  );
}

/** Among a table's notices: what a recipe or an earlier correction did to it, and what it did not. */
export function AppliedNotices({ table, view }: { table: OpenTable; view: TableView }) {
  const applied = useStore(table.memory).applied.get(table.entry.id);
  if (!applied) return null;
  const { name, notices } = applied;
  const nameOf = (id: string) => view.columns.find((column) => String(column.id) === id)?.name;
  const summary = summaryOf(table.state.overrides, nameOf);
  const remembered = t(summary ? "memory_applied" : "memory_notApplied");
  const text = name === undefined ? remembered : t("recipe_applied", name);
  return (
    <>
      {notices.map((notice) => (
        <Notice key={notice.text} tone="warning" text={said(notice)} />
      ))}
      <Notice tone="info" icon="memory" text={`${text} ${summary}`.trim()}>
        {name === undefined && <Button onClick={() => table.forget()}>{t("memory_forget")}</Button>}
      </Notice>
    </>
  );
}
