/** The export options that both the popup and the options page offer. */

import type { Delimiter, Settings } from "../storage/settings.ts";
import { Switch } from "./controls.tsx";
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
  return (["longForm", "links", "provenance"] as const).map((name) => (
    <Switch
      key={name}
      label={t(`output_${name}`)}
      hint={t(`output_${name}_hint`)}
      on={settings[name]}
      onChange={(on) => onChange({ [name]: on })}
    />
  ));
}
