import { downloadText } from "../../storage/files.ts";
import { readSchemaFile, schemaFrom } from "../../storage/schemas.ts";
import { Button, Group } from "../../ui/controls.tsx";
import { SchemaSelect } from "../../ui/export-settings.tsx";
import { t } from "../../ui/i18n.ts";
import { report } from "../../ui/status.tsx";
import { useStore } from "../../ui/store.ts";
import { ImportButton } from "../actions.tsx";
import { keepSchema, keepSettings, preferences } from "../state/preferences.ts";
import type { OpenTable } from "../state/table.ts";
import { nameToSaveAs } from "../words.ts";

export function SchemaGroup({ table }: { table: OpenTable }) {
  const { settings, schemas } = useStore(preferences);
  const { view } = useStore(table);

  async function importFile(file: File) {
    const schemaName = await keepSchema(await readSchemaFile(file), "schema_imported");
    await keepSettings({ schemaName });
  }

  async function saveTable() {
    const toml = await table.session.schemaFor(table.entry.id);
    const schema = await schemaFrom(nameToSaveAs(view?.title || t("schema_title")), toml);
    // Stored first, since a download may close the popup.
    downloadText(`${await keepSchema(schema, "schema_saved")}.toml`, toml);
  }

  return (
    <Group title={t("schema_title")}>
      {schemas.length > 0 && (
        <SchemaSelect settings={settings} schemas={schemas} onChange={keepSettings} />
      )}
      <small>{typeText(view?.tableType ?? null)}</small>
      <div class="buttons">
        <ImportButton accept=".toml" onFile={importFile}>
          {t("schema_import")}
        </ImportButton>
        <Button onClick={() => saveTable().catch(report)}>{t("schema_save")}</Button>
      </div>
    </Group>
  );
}

function typeText(tableType: string | null): string {
  if (tableType === null) return t("schema_hint");
  return tableType === "unknown_table" ? t("schema_noMatch") : t("schema_match", tableType);
}
