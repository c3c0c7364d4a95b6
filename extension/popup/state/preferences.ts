/** The settings, schemas and saved recipes in force in this view. They start as the stored ones. */

import type { ExportOptions } from "../../protocol.ts";
import {
  isRemembered,
  type StoredRecipe,
  storedRecipes,
  withRecipe,
} from "../../storage/recipes.ts";
import { nameAmong, type StoredSchema, storedSchemas, withSchema } from "../../storage/schemas.ts";
import { type Settings, saveSettings, storedSettings } from "../../storage/settings.ts";
import { inPrivateWindow } from "../../storage/stored-value.ts";
import { type TextKey, t } from "../../ui/i18n.ts";
import { announce, explain } from "../../ui/status.tsx";
import { Store } from "../../ui/store.ts";

export const preferences = new Store({
  settings: storedSettings.initial,
  schemas: storedSchemas.initial,
  recipes: storedRecipes.initial,
  /** Why the stored ones could not be read. */
  trouble: "",
});

export const preferencesLoaded = Promise.all([storedSettings.load(), storedSchemas.load()]).then(
  ([settings, schemas]) => preferences.set({ settings, schemas }),
  (error) => preferences.set({ trouble: explain(error) }),
);

// Apart, so that recipes that cannot be read do not cost the user their settings.
storedRecipes.load().then(showRecipes, (error) => preferences.set({ trouble: explain(error) }));

export function exportOptions(): ExportOptions {
  const { settings, schemas } = preferences.state;
  const { delimiter, longForm, links, provenance, formulas, schemaName } = settings;
  const schema = schemas.find(({ name }) => name === schemaName)?.text;
  return { delimiter, longForm, links, provenance, formulas, schema };
}

/** Changes settings until this view closes. */
export function changeSettings(change: Partial<Settings>): void {
  preferences.set({ settings: { ...preferences.state.settings, ...change } });
}

/** Changes settings for the next time too. */
export async function keepSettings(change: Partial<Settings>): Promise<void> {
  changeSettings(change);
  await write(() => saveSettings(change));
}

/** Announces `outcome` with the name that the schema got, and gives that name. */
export async function keepSchema(schema: StoredSchema, outcome: TextKey): Promise<string> {
  const add = (schemas: StoredSchema[]) => withSchema(schemas, schema);
  const stored = await write(() => storedSchemas.update(add));
  const schemas = stored ?? add(preferences.state.schemas);
  preferences.set({ schemas });
  const name = nameAmong(schemas, schema);
  if (stored || inPrivateWindow) announce(t(outcome, name), "done");
  return name;
}

/** As `keepSchema`. */
export async function keepRecipe(recipe: StoredRecipe, outcome: TextKey): Promise<StoredRecipe> {
  const add = (recipes: StoredRecipe[]) => withRecipe(recipes, recipe);
  const stored = await write(() => storedRecipes.update(add));
  const recipes = stored ?? add(preferences.state.recipes);
  showRecipes(recipes);
  const [added = recipe] = recipes;
  if (stored) announce(t(outcome, added.recipe.name ?? ""), "done");
  else if (inPrivateWindow) announce(t("recipe_private"));
  return added;
}

function showRecipes(all: StoredRecipe[]): void {
  preferences.set({ recipes: all.filter((each) => !isRemembered(each)) });
}

/** Gives what is now stored, or nothing if the change holds only in this view. */
async function write<Value>(store: () => Promise<Value>): Promise<Value | undefined> {
  if (inPrivateWindow) return undefined;
  try {
    return await store();
  } catch (error) {
    announce(t("storage_failed", explain(error)), "error");
    return undefined;
  }
}
