/** A table's corrections in a few words each. */

import type { ColumnOverrides, Overrides } from "../protocol.ts";
import { counted, t } from "./i18n.ts";
import { formatRanges } from "./ranges.ts";

/** A new kind of correction does not compile until it has its words here. */
type Wording<Fields> = { [Key in keyof Fields]-?: (value: NonNullable<Fields[Key]>) => string };

/** Gives nothing where the name is not known, as when only a hash of it was kept. */
type NameOf = (column: string) => string | undefined;

const onOrOff = (label: string) => (on: boolean) => t(on ? "summary_on" : "summary_off", label);

export function summaryOf(overrides: Overrides, nameOf: NameOf): string {
  const wording: Wording<Overrides> = {
    transpose: onOrOff(t("adjust_transpose")),
    stackHalves: onOrOff(t("halves_stack")),
    headerRows: (rows) =>
      rows.length
        ? t("summary_header", formatRanges(rows.map((row) => row + 1)))
        : t("picker_noHeader"),
    roles: (roles) => counted("summary_roles", Object.keys(roles).length),
    columns: (columns) => columnsSummary(Object.entries(columns), nameOf),
    mends: (mends) => counted("summary_mends", mends.length),
    columnOrder: () => t("summary_order"),
    rowHeaderColumns: (count) => `${t("adjust_rowHeaders")}: ${count}`,
    totals: onOrOff(t("adjust_totals")),
    repeatMerged: onOrOff(t("adjust_repeatMerged")),
    mergedHeader: onOrOff(t("adjust_mergedHeader")),
    asDisplayed: onOrOff(t("adjust_asDisplayed")),
    applyScale: onOrOff(t("scale_apply")),
  };
  return worded(overrides, wording).join(" · ");
}

function columnsSummary(columns: [string, ColumnOverrides][], nameOf: NameOf): string {
  if (!columns.every(([id]) => nameOf(id))) return counted("summary_columns", columns.length);
  const wording: Wording<ColumnOverrides> = {
    name: () => t("summary_renamed"),
    type: (type) => t(`type_${type}`),
    decimalMark: (mark) => (mark === "." ? "1,234.5" : "1.234,5"),
    dateOrder: (order) => t(`column_${order}`),
    durationFields: (fields) => fields,
    split: () => t("column_split"),
    fillDown: () => t("column_fillDown"),
    omit: () => t("summary_omitted"),
  };
  return columns
    .map(([id, chosen]) => `${chosen.name ?? nameOf(id)}: ${worded(chosen, wording).join("; ")}`)
    .join(" · ");
}

function worded<Fields>(fields: Fields, wording: Wording<Fields>): string[] {
  return (Object.keys(wording) as (keyof Fields)[]).flatMap((key) => {
    const value = fields[key];
    return value === undefined || value === null ? [] : wording[key](value);
  });
}
