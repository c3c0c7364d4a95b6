import { downloadText } from "../../storage/files.ts";
import { readSchemaFile, schemaFrom, unusedName } from "../../storage/schemas.ts";
import { Button, FileButton, Group } from "../../ui/controls.tsx";
import { SchemaSelect } from "../../ui/export-settings.tsx";
import { t } from "../../ui/i18n.ts";
import { announce, report } from "../../ui/status.tsx";
import { useStore } from "../../ui/store.ts";
import { canChooseFiles } from "../place.ts";
import { keepSchema, keepSettings, preferences } from "../state/preferences.ts";
import type { OpenTable } from "../state/table.ts";

const LONGEST_NAME = 60;

export function SchemaGroup({ table }: { table: OpenTable }) {
  const { settings, schemas } = useStore(preferences);
  const { view } = useStore(table);

  async function importFile(file: File) {
    const schema = await readSchemaFile(file);
    announce(t("schema_imported", schema.name), "done");
    await keepSchema(schema);
    await keepSettings({ schemaName: schema.name });
  }

  async function saveTable() {
    const wanted = [...(view?.title || t("schema_title"))].slice(0, LONGEST_NAME).join("");
    const toml = await table.session.schemaFor(table.entry.id);
    const schema = await schemaFrom(unusedName(schemas, wanted), toml);
    announce(t("schema_saved", schema.name), "done");
    await keepSchema(schema); // first, since a download may close the popup
    downloadText(`${schema.name}.toml`, toml);
  }

  return (
    <Group title={t("schema_title")}>
      {schemas.length > 0 && (
        <SchemaSelect settings={settings} schemas={schemas} onChange={keepSettings} />
      )}
      <small>{typeText(view?.tableType ?? null)}</small>
      <div class="buttons">
        {canChooseFiles ? (
          <FileButton accept=".toml" onFile={(file) => importFile(file).catch(report)}>
            {t("schema_import")}
          </FileButton>
        ) : (
          <Button onClick={() => chrome.runtime.openOptionsPage()}>{t("schema_import")}</Button>
        )}
        <Button onClick={() => saveTable().catch(report)}>{t("schema_save")}</Button>
      </div>
    </Group>
  );
}

function typeText(tableType: string | null): string {
  if (tableType === null) return t("schema_hint");
  return tableType === "unknown_table" ? t("schema_noMatch") : t("schema_match", tableType);
}
