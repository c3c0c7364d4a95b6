/** Everything that is stored, as one file that another browser can import. */

import { t } from "../ui/i18n.ts";
import { fields, oneOf } from "./checks.ts";
import { correctionsShelf, type Remembered, replaceCorrections } from "./corrections.ts";
import { readText } from "./files.ts";
import { type StoredSchema, schemaFrom, schemasShelf, withSchemas } from "./schemas.ts";
import { type Settings, saveSettings, settingsShelf } from "./settings.ts";
import { refuseNewer, VERSION } from "./shelf.ts";

const FORMAT = "headrow-settings";
const MOST_MEGABYTES = 10; // what the browser's local storage holds

interface Backup {
  format: typeof FORMAT;
  version: typeof VERSION;
  settings: Settings;
  schemas: StoredSchema[];
  corrections: Remembered[];
}

const checkBackup = fields<Backup>({
  format: oneOf(FORMAT),
  version: oneOf(VERSION),
  settings: settingsShelf.check,
  schemas: schemasShelf.check,
  corrections: correctionsShelf.check,
});

export async function makeBackup(): Promise<string> {
  const backup: Backup = {
    format: FORMAT,
    version: VERSION,
    settings: await settingsShelf.load(),
    schemas: await schemasShelf.load(),
    corrections: await correctionsShelf.load(),
  };
  return `${JSON.stringify(backup, null, 2)}\n`;
}

/** Adds a backup to what is stored. The whole file is checked before anything is written. */
export async function restoreBackup(file: File): Promise<Backup> {
  const backup = await readBackup(file);
  const schemas = await Promise.all(backup.schemas.map(({ name, text }) => schemaFrom(name, text)));
  await schemasShelf.update((stored) => withSchemas(stored, schemas));
  await replaceCorrections([], backup.corrections);
  await saveSettings(backup.settings);
  return backup;
}

async function readBackup(file: File): Promise<Backup> {
  const text = await readText(file, MOST_MEGABYTES);
  const json = await new Response(text).json().catch(() => null);
  if (json?.format !== FORMAT) throw new Error(t("storage_notBackup", file.name));
  refuseNewer(json.version);
  return checkBackup(json, "");
}
