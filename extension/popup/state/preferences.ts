/** The settings and schemas in force in this view. They start as the stored ones. */

import type { ExportOptions } from "../../protocol.ts";
import { type StoredSchema, schemasShelf, withSchemas } from "../../storage/schemas.ts";
import { type Settings, saveSettings, settingsShelf } from "../../storage/settings.ts";
import { inPrivateWindow } from "../../storage/shelf.ts";
import { t } from "../../ui/i18n.ts";
import { announce, explain } from "../../ui/status.tsx";
import { Store } from "../../ui/store.ts";

export const preferences = new Store({
  settings: settingsShelf.initial,
  schemas: schemasShelf.initial,
  /** Why the stored ones could not be read. */
  trouble: "",
});

export const preferencesLoaded = Promise.all([settingsShelf.load(), schemasShelf.load()]).then(
  ([settings, schemas]) => preferences.set({ settings, schemas }),
  (error) => preferences.set({ trouble: explain(error) }),
);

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
export function keepSettings(change: Partial<Settings>): Promise<void> {
  changeSettings(change);
  return write(() => saveSettings(change));
}

export function keepSchema(schema: StoredSchema): Promise<void> {
  preferences.set({ schemas: withSchemas(preferences.state.schemas, [schema]) });
  return write(() => schemasShelf.update((schemas) => withSchemas(schemas, [schema])));
}

async function write(store: () => Promise<unknown>): Promise<void> {
  if (inPrivateWindow) return;
  await store().catch((error) => announce(t("storage_failed", explain(error)), "error"));
}
