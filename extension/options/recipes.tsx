import {
  downloadRecipe,
  isRemembered,
  LOCAL_FILES,
  readRecipeFile,
  replaceRecipes,
  type StoredRecipe,
  storedRecipes,
  withRecipe,
} from "../storage/recipes.ts";
import { Button, FileButton } from "../ui/controls.tsx";
import { summaryOf } from "../ui/correction-summary.ts";
import { t } from "../ui/i18n.ts";
import { store } from "./stored.ts";

function remove(recipes: StoredRecipe[], outcome: string) {
  return store(() => replaceRecipes(recipes, []).then(() => outcome));
}

function add(file: File) {
  return store(async () => {
    const read = await readRecipeFile(file);
    const [added] = await storedRecipes.update((all) => withRecipe(all, read));
    return t("recipe_imported", added?.recipe.name ?? "");
  });
}

function siteText({ site }: StoredRecipe): string {
  return site === LOCAL_FILES ? t("options_files") : site;
}

function summary(stored: StoredRecipe): string {
  const { corrections, overrides } = stored.recipe;
  const nameOf = (name: string) => (isRemembered(stored) ? undefined : name);
  return summaryOf(corrections ?? overrides ?? {}, nameOf);
}

export function SavedRecipes({ all }: { all: StoredRecipe[] }) {
  const saved = all.filter((each) => !isRemembered(each));
  return (
    <>
      <ul>
        {saved.map((stored) => {
          const { name = "" } = stored.recipe;
          return (
            <li key={stored.id}>
              <span>
                {name}
                <small>{[siteText(stored), summary(stored)].filter(Boolean).join(" · ")}</small>
              </span>
              <small>{stored.saved}</small>
              <Button
                look="quiet"
                icon="download"
                label={t("options_download", name)}
                onClick={() => downloadRecipe(stored)}
              />
              <Button
                look="quiet"
                icon="close"
                label={t("options_remove", name)}
                onClick={() => remove([stored], t("options_removed", name))}
              />
            </li>
          );
        })}
      </ul>
      <div class="buttons">
        <FileButton icon="file" accept=".json" onFile={add}>
          {t("recipe_import")}
        </FileButton>
      </div>
    </>
  );
}

export function RememberedRecipes({ all }: { all: StoredRecipe[] }) {
  const remembered = all.filter(isRemembered);
  const forget = (recipes: StoredRecipe[]) => () => remove(recipes, t("memory_forgotten"));
  if (remembered.length === 0) return <small class="empty">{t("options_noCorrections")}</small>;
  return (
    <>
      <ul>
        {remembered.map((stored) => (
          <li key={stored.id}>
            <span>
              {siteText(stored)}
              <small>{summary(stored)}</small>
            </span>
            <small>{stored.saved}</small>
            <Button aria-label={t("options_forget", siteText(stored))} onClick={forget([stored])}>
              {t("memory_forget")}
            </Button>
          </li>
        ))}
      </ul>
      <div class="buttons">
        <Button onClick={forget(remembered)}>{t("options_forgetAll")}</Button>
      </div>
    </>
  );
}
