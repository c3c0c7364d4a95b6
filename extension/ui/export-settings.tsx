/** The export options that both the popup and the options page offer. */

import type { StoredSchema } from "../storage/schemas.ts";
import type { Delimiter, Settings } from "../storage/settings.ts";
import { Select, Switch } from "./controls.tsx";
import { type TextKey, t } from "./i18n.ts";

export const DELIMITERS: [Delimiter, TextKey][] = [
  [",", "csv_comma"],
  [";", "csv_semicolon"],
  ["\t", "csv_tab"],
];

interface Props {
  settings: Settings;
  onChange: (change: Partial<Settings>) => void;
}

export function OutputSwitches({ settings, onChange }: Props) {
  return (["longForm", "links", "provenance", "formulas"] as const).map((name) => (
    <Switch
      key={name}
      label={t(`output_${name}`)}
      hint={t(`output_${name}_hint`)}
      on={settings[name]}
      onChange={(on) => onChange({ [name]: on })}
    />
  ));
}

export function SchemaSelect({ settings, schemas, onChange }: Props & { schemas: StoredSchema[] }) {
  return (
    <Select
      label={t("schema_use")}
      value={settings.schemaName}
      choices={[["", t("schema_none")], ...schemas.map(({ name }) => [name, name] as const)]}
      onChange={(schemaName) => onChange({ schemaName })}
    />
  );
}
