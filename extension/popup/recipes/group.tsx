import { useState } from "preact/hooks";
import { downloadRecipe, readRecipeFile, type StoredRecipe } from "../../storage/recipes.ts";
import { Button, Group, Select } from "../../ui/controls.tsx";
import { t } from "../../ui/i18n.ts";
import { report } from "../../ui/status.tsx";
import { useStore } from "../../ui/store.ts";
import { ImportButton } from "../actions.tsx";
import type { OpenDocument } from "../state/document.ts";
import { keepRecipe, preferences } from "../state/preferences.ts";
import type { OpenTable } from "../state/table.ts";
import { nameToSaveAs } from "../words.ts";
import { runRecipe, saveRecipe } from "./actions.ts";

export function RecipeGroup({ open, table }: { open: OpenDocument; table: OpenTable }) {
  const { recipes } = useStore(preferences);
  const { view } = useStore(table);
  const [typed, setTyped] = useState("");
  const [chosenId, choose] = useState("");
  const chosen = recipes.find(({ id }) => id === chosenId) ?? recipes[0];
  const suggested = nameToSaveAs(view?.title || t("recipe_title"));
  const added = ({ id }: StoredRecipe) => choose(id);
  const save = () => saveRecipe(open, table, typed.trim() || suggested).then(added, report);
  const importFile = async (file: File) =>
    added(await keepRecipe(await readRecipeFile(file), "recipe_imported"));

  return (
    <Group title={t("recipe_title")}>
      <small>{t("recipe_hint")}</small>
      <label class="setting">
        <span>{t("recipe_name")}</span>
        <input
          type="text"
          value={typed}
          placeholder={suggested}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && save()}
        />
      </label>
      <div class="buttons">
        <Button onClick={save}>{t("recipe_save")}</Button>
        <ImportButton accept=".json" onFile={importFile}>
          {t("recipe_import")}
        </ImportButton>
      </div>
      {chosen && (
        <>
          <Select
            label={t("recipe_plural")}
            value={chosen.id}
            choices={recipes.map(({ id, recipe }) => [id, recipe.name ?? ""] as const)}
            onChange={choose}
          />
          <div class="buttons">
            <Button onClick={() => runRecipe(open, chosen, false)}>{t("recipe_run")}</Button>
            <Button onClick={() => downloadRecipe(chosen)}>{t("recipe_download")}</Button>
          </div>
        </>
      )}
    </Group>
  );
}
