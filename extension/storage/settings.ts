import type { ExportOptions } from "../protocol.ts";
import { fields, flag, oneOf, text } from "./checks.ts";
import { StoredValue } from "./stored-value.ts";

export type Delimiter = NonNullable<ExportOptions["delimiter"]>;

export interface Settings extends Required<Omit<ExportOptions, "schema">> {
  /** The name of the stored schema that tables are matched against, or "" for none. */
  schemaName: string;
  /** Whether corrections are remembered and applied again. */
  remember: boolean;
}

export const storedSettings = new StoredValue<Settings>(
  "settings",
  fields<Settings>({
    delimiter: oneOf(",", ";", "\t"),
    longForm: flag,
    links: flag,
    provenance: flag,
    formulas: (value, path) => flag(value ?? false, path), // 1.0.0 stored none
    schemaName: text,
    remember: flag,
  }),
  {
    delimiter: ",",
    longForm: false,
    links: false,
    provenance: false,
    formulas: false,
    schemaName: "",
    remember: true,
  },
);

export function saveSettings(change: Partial<Settings>): Promise<Settings> {
  return storedSettings.update((settings) => ({ ...settings, ...change }));
}
