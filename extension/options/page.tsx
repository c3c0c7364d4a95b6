import { makeBackup, restoreBackup } from "../storage/backup.ts";
import { downloadText } from "../storage/files.ts";
import { isRemembered, storedRecipes } from "../storage/recipes.ts";
import { storedSchemas } from "../storage/schemas.ts";
import { type Settings, saveSettings, storedSettings } from "../storage/settings.ts";
import { Button, FileButton, Select, Switch } from "../ui/controls.tsx";
import { DELIMITERS, OutputSwitches, SchemaSelect } from "../ui/export-settings.tsx";
import { t } from "../ui/i18n.ts";
import { Brand } from "../ui/icon.tsx";
import { report, Status } from "../ui/status.tsx";
import { Card, Stored } from "./card.tsx";
import { RememberedRecipes, SavedRecipes } from "./recipes.tsx";
import { Schemas } from "./schemas.tsx";
import { store, useStored } from "./stored.ts";

const BACKUP_NAME = "headrow-settings.json";

function change(settings: Partial<Settings>) {
  return store(() => saveSettings(settings).then(() => t("options_saved")));
}

export function OptionsPage() {
  return (
    <>
      <main>
        <Brand />
        <h1>{t("options_title")}</h1>
        <Card title={t("options_defaults")} text={t("options_defaults_text")}>
          <Stored from={storedSettings} show={(settings) => <Defaults settings={settings} />} />
        </Card>
        <Card title={t("options_schemas")} text={t("schema_hint")}>
          <Stored from={storedSchemas} show={(schemas) => <Schemas schemas={schemas} />} />
        </Card>
        <Card title={t("recipe_plural")} text={t("options_recipes_text")}>
          <Stored from={storedRecipes} show={(all) => <SavedRecipes all={all} />} />
        </Card>
        <Card title={t("options_corrections")} text={t("options_corrections_text")}>
          <RememberSwitch />
          <Stored from={storedRecipes} show={(all) => <RememberedRecipes all={all} />} />
        </Card>
        <Card title={t("options_backup")} text={t("options_backup_text")}>
          <Backup />
        </Card>
      </main>
      <footer>
        <Status />
      </footer>
    </>
  );
}

function Defaults({ settings }: { settings: Settings }) {
  const schemas = useStored(storedSchemas).value ?? [];
  return (
    <>
      <Select
        label={t("csv_separator")}
        value={settings.delimiter}
        choices={DELIMITERS.map(([delimiter, name]) => [delimiter, t(name)] as const)}
        onChange={(delimiter) => change({ delimiter })}
      />
      <OutputSwitches settings={settings} onChange={change} />
      <SchemaSelect settings={settings} schemas={schemas} onChange={change} />
    </>
  );
}

function RememberSwitch() {
  const settings = useStored(storedSettings).value;
  if (!settings) return null;
  return (
    <Switch
      label={t("options_remember")}
      on={settings.remember}
      onChange={(remember) => change({ remember })}
    />
  );
}

function Backup() {
  const restore = (file: File) =>
    store(async () => {
      const { schemas, recipes } = await restoreBackup(file);
      const corrections = recipes.filter(isRemembered).length;
      return t("options_imported", schemas.length, corrections, recipes.length - corrections);
    });
  return (
    <div class="buttons">
      <Button
        icon="download"
        onClick={() => makeBackup().then((text) => downloadText(BACKUP_NAME, text), report)}
      >
        {t("options_export")}
      </Button>
      <FileButton icon="file" accept=".json" onFile={restore}>
        {t("options_import")}
      </FileButton>
    </div>
  );
}
