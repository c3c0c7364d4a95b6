/** Everything that is stored, as one file that another browser can import. */

import { checkStoredRecipes } from "../client/index.ts";
import { t } from "../ui/i18n.ts";
import { fields, object, oneOf } from "./checks.ts";
import { readText } from "./files.ts";
import { fromVersion1, replaceRecipes, type StoredRecipe, storedRecipes } from "./recipes.ts";
import { nameAmong, type StoredSchema, schemaFrom, storedSchemas, withSchema } from "./schemas.ts";
import { type Settings, saveSettings, storedSettings } from "./settings.ts";
import { migrated } from "./stored-value.ts";

const FORMAT = "headrow-settings";
const VERSION = 2;
const MOST_MEGABYTES = 10; // what the browser's local storage holds

interface Backup {
  format: typeof FORMAT;
  version: typeof VERSION;
  settings: Settings;
  schemas: StoredSchema[];
  recipes: StoredRecipe[];
}

const checkBackup = fields<Backup>({
  format: oneOf(FORMAT),
  version: oneOf(VERSION),
  settings: storedSettings.check,
  schemas: storedSchemas.check,
  recipes: storedRecipes.check,
});

export async function makeBackup(): Promise<string> {
  const backup: Backup = {
    format: FORMAT,
    version: VERSION,
    settings: await storedSettings.load(),
    schemas: await storedSchemas.load(),
    recipes: await storedRecipes.load(),
  };
  return `${JSON.stringify(backup, null, 2)}\n`;
}

/** Adds a backup to what is stored. The whole file is checked before anything is written. */
export async function restoreBackup(file: File): Promise<Backup> {
  const backup = await readBackup(file);
  const schemas = await Promise.all(backup.schemas.map(({ name, text }) => schemaFrom(name, text)));
  await checkStoredRecipes(backup.recipes.map(({ recipe }) => recipe));
  const all = await storedSchemas.update((stored) => schemas.reduce(withSchema, stored));
  await replaceRecipes([], backup.recipes);
  const chosen = schemas.find(({ name }) => name === backup.settings.schemaName);
  await saveSettings({ ...backup.settings, schemaName: chosen ? nameAmong(all, chosen) : "" });
  return backup;
}

async function readBackup(file: File): Promise<Backup> {
  const text = await readText(file, MOST_MEGABYTES);
  const json = await new Response(text).json().catch(() => null);
  if (json?.format !== FORMAT) throw new Error(t("storage_notBackup", file.name));
  return checkBackup(migrated(json, json.version, [backupFromVersion1], ""), "");
}

function backupFromVersion1(value: unknown, path: string): unknown {
  const old = object(value, path);
  return { ...old, version: 2, recipes: fromVersion1(old.corrections, "corrections") };
}
