/** Recipes: those that the user saved, and corrections that were remembered unasked. */

import { checkRecipe } from "../client/index.ts";
import type { RecipeFile } from "../protocol.ts";
import { type Check, fields, listOf, matching, object, text } from "./checks.ts";
import { downloadText, readText } from "./files.ts";
import { unusedName } from "./names.ts";
import { StoredValue } from "./stored-value.ts";

export interface StoredRecipe {
  id: string;
  /** An origin, or `LOCAL_FILES`. */
  site: string;
  /** The day, as YYYY-MM-DD. */
  saved: string;
  /** The core defines and checks it, and it carries its own version. */
  recipe: RecipeFile;
}

export const LOCAL_FILES = "file://";
const MOST_MEGABYTES = 1;

const site = matching(/^(https?:\/\/[^/]+|file:\/\/)$/);
const saved = matching(/^\d{4}-\d\d-\d\d$/);

/** The core makes each a recipe of today's version when it next meets a table that it fits. */
export function fromVersion1(value: unknown, path: string): unknown {
  const correction = fields({ site, saved, shape: text, header: text, overrides: object });
  return listOf(correction)(value, path).map(({ site, saved, ...old }) => ({
    id: `${site} ${old.shape} ${old.header}`,
    site,
    saved,
    recipe: { version: 1, ...old },
  }));
}

/** Newest first, which is the order in which they are tried. */
export const storedRecipes = new StoredValue<StoredRecipe[]>(
  "corrections",
  listOf(fields<StoredRecipe>({ id: text, site, saved, recipe: object as Check<RecipeFile> })),
  [],
  [fromVersion1],
);

/** It was saved unasked, and holds no text of its page. */
export function isRemembered({ recipe }: StoredRecipe): boolean {
  return recipe.hashed === true || recipe.version === 1;
}

/** `address` is a tab's, or the name of an opened file. */
export function siteOf(address: string): string {
  return (/^https?:\/\//.test(address) && URL.parse(address)?.origin) || LOCAL_FILES;
}

export function toStore(recipe: RecipeFile, address: string): StoredRecipe {
  const saved = new Date().toISOString().slice(0, 10);
  return { id: crypto.randomUUID(), site: siteOf(address), saved, recipe };
}

/** `added` take the place of `removed`, and of those with their ids. */
export function replaceRecipes(removed: StoredRecipe[], added: StoredRecipe[]) {
  const gone = new Set([...removed, ...added].map(({ id }) => id));
  return storedRecipes.update((all) => [...added, ...all.filter(({ id }) => !gone.has(id))]);
}

/** With the new one first, under a name of its own. */
export function withRecipe(all: StoredRecipe[], added: StoredRecipe): StoredRecipe[] {
  const taken = all.map(({ recipe }) => recipe.name);
  const name = unusedName(taken, added.recipe.name ?? "");
  return [{ ...added, recipe: { ...added.recipe, name } }, ...all];
}

/** A mistake in it is a `Failure` that names the key. */
export async function readRecipeFile(file: File): Promise<StoredRecipe> {
  const { recipe, address } = await checkRecipe(await readText(file, MOST_MEGABYTES));
  const name = recipe.name || file.name.replace(/(.)\.json$/i, "$1");
  return toStore({ ...recipe, name }, address);
}

export function downloadRecipe({ recipe }: StoredRecipe): void {
  downloadText(`${recipe.name}.json`, `${JSON.stringify(recipe, null, 2)}\n`);
}
