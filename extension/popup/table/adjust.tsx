/** The corrections that concern the whole table, and what the export adds to it. */

import type { TableView } from "../../protocol.ts";
import { Group, Select, Switch } from "../../ui/controls.tsx";
import { OutputSwitches } from "../../ui/export-settings.tsx";
import { t } from "../../ui/i18n.ts";
import { range } from "../../ui/ranges.ts";
import { useStore } from "../../ui/store.ts";
import { MoreRowsGroup } from "../collect/panel.tsx";
import { Joins } from "../pdf/joins.tsx";
import { RecipeGroup } from "../recipes/group.tsx";
import { SidePanel } from "../side-panel.tsx";
import { isCorrected, transposed, withColumn } from "../state/corrections.ts";
import type { OpenDocument } from "../state/document.ts";
import { changeSettings, preferences } from "../state/preferences.ts";
import type { OpenTable } from "../state/table.ts";
import { SchemaGroup } from "./schema-group.tsx";

/** Each switch with its default, which is stored as no correction at all. */
const SWITCHES = [
  ["totals", true],
  ["repeatMerged", true],
  ["mergedHeader", false],
  ["asDisplayed", false],
] as const;

interface Props {
  open: OpenDocument;
  table: OpenTable;
  onClose: () => void;
}

export function Adjust({ open, table, onClose }: Props) {
  const { view, overrides } = useStore(table);
  const { settings } = useStore(preferences);
  const onReset = isCorrected(overrides) ? () => table.correct(() => ({})) : undefined;
  return (
    <SidePanel title={t("adjust_title")} opener="adjust" onReset={onReset} onClose={onClose}>
      {view && <TableGroup table={table} view={view} />}
      <Group title={t("adjust_output")}>
        <OutputSwitches settings={settings} onChange={changeSettings} />
      </Group>
      <RecipeGroup open={open} table={table} />
      <SchemaGroup table={table} />
      <MoreRowsGroup open={open} table={table} />
      {open.state.listing?.pdf && <Joins open={open} entry={table.entry} />}
      {view && <ColumnsGroup table={table} view={view} />}
    </SidePanel>
  );
}

function TableGroup({ table, view }: { table: OpenTable; view: TableView }) {
  const { overrides } = table.state;
  const applies = {
    totals: view.hasTotals,
    repeatMerged: view.hasMergedCells,
    mergedHeader: view.columns.some(({ path }) => path.length > 1),
    asDisplayed: true,
  };
  return (
    <Group title={t("adjust_table")}>
      <Switch
        label={t("adjust_transpose")}
        hint={t("adjust_transpose_hint")}
        on={overrides.transpose === true}
        onChange={(on) => table.correct((now) => transposed(now, on))}
      />
      {SWITCHES.map(([name, usual]) => (
        <Switch
          key={name}
          label={t(`adjust_${name}`)}
          hint={t(applies[name] ? `adjust_${name}_hint` : "adjust_none")}
          on={overrides[name] ?? usual}
          onChange={(on) =>
            table.correct((now) => ({ ...now, [name]: on === usual ? undefined : on }))
          }
        />
      ))}
      <Select
        label={t("adjust_rowHeaders")}
        value={overrides.rowHeaderColumns ?? view.rowHeaderColumns}
        choices={range(0, view.columns.length).map((count) => [count, String(count)] as const)}
        onChange={(rowHeaderColumns) => table.correct((now) => ({ ...now, rowHeaderColumns }))}
      />
    </Group>
  );
}

export function ColumnsGroup({ table, view }: { table: OpenTable; view: TableView }) {
  const given = table.state.overrides.columns;
  return (
    <Group title={t("adjust_columns")}>
      {view.columns.map(({ id, name }) => (
        <Switch
          key={id}
          label={name}
          on={!given?.[id]?.omit}
          onChange={(on) => table.correct((now) => withColumn(now, id, { omit: !on || undefined }))}
        />
      ))}
    </Group>
  );
}
