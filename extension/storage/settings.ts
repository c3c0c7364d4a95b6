import type { ExportOptions } from "../protocol.ts";
import { fields, flag, oneOf, text } from "./checks.ts";
import { Shelf } from "./shelf.ts";

export type Delimiter = NonNullable<ExportOptions["delimiter"]>;

export interface Settings extends Required<Omit<ExportOptions, "schema">> {
  /** The name of the stored schema that tables are matched against, or "" for none. */
  schemaName: string;
  /** Whether corrections are remembered and applied again. */
  remember: boolean;
}

export const settingsShelf = new Shelf<Settings>(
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
  return settingsShelf.update((settings) => ({ ...settings, ...change }));
}
