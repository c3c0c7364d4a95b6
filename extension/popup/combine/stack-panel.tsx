/** Which column of the stack each table's columns go to, and the stack's own switches. */

import type { MatchedColumn, Overrides } from "../../protocol.ts";
import { Group, Select, Switch } from "../../ui/controls.tsx";
import { OutputSwitches } from "../../ui/export-settings.tsx";
import { grouped, t } from "../../ui/i18n.ts";
import { useStore } from "../../ui/store.ts";
import { SidePanel } from "../side-panel.tsx";
import { isCorrected } from "../state/corrections.ts";
import { changeSettings, preferences } from "../state/preferences.ts";
import { ColumnsGroup } from "../table/adjust.tsx";
import { SchemaGroup } from "../table/schema-group.tsx";
import { nameOf } from "../words.ts";
import type { Combination, Listed, Stack } from "./combination.ts";

interface Props {
  combination: Combination;
  stack: Stack;
  onClose: () => void;
}

export function StackPanel({ combination, stack, onClose }: Props) {
  const { table, members, matching } = stack;
  const { view, overrides } = useStore(table);
  const { settings } = useStore(preferences);
  const change = (fields: Overrides) => table.correct((now) => ({ ...now, ...fields }));
  // Tables with the same columns are mended together.
  const alike = Map.groupBy(members.keys(), (at) => JSON.stringify(matching.tables[at]));

  function reset() {
    table.correct(() => ({}));
    combination.matchByName();
  }

  const onReset = combination.isMended || isCorrected(overrides) ? reset : undefined;
  return (
    <SidePanel title={t("combine_match")} opener="match" onReset={onReset} onClose={onClose}>
      <small>{t("combine_matchHint")}</small>
      {[...alike.values()].map((numbers) => (
        <Columns
          key={members[numbers[0] as number]?.key}
          combination={combination}
          tables={numbers.map((at) => members[at] as Listed)}
          columns={matching.tables[numbers[0] as number] ?? []}
          names={matching.names}
        />
      ))}
      <Group title={t("combine_title")}>
        <Switch
          label={t("adjust_totals")}
          on={overrides.totals !== false}
          onChange={(on) => change({ totals: on && undefined })}
        />
        <Switch
          label={t("adjust_asDisplayed")}
          on={overrides.asDisplayed === true}
          onChange={(on) => change({ asDisplayed: on || undefined })}
        />
        <OutputSwitches settings={settings} onChange={changeSettings} />
      </Group>
      <SchemaGroup table={table} />
      {view && <ColumnsGroup table={table} view={view} />}
    </SidePanel>
  );
}

interface ColumnsProps {
  combination: Combination;
  tables: Listed[];
  columns: MatchedColumn[];
  names: string[];
}

function Columns({ combination, tables, columns, names }: ColumnsProps) {
  const { open, entry } = tables[0] as Listed;
  const first = combination.state.documents.length > 1 ? open.session.address : nameOf(entry);
  const taken = new Set(columns.map(({ goesTo }) => goesTo));
  return (
    <Group
      title={tables.length > 1 ? t("combine_andMore", first, grouped(tables.length - 1)) : first}
    >
      {columns.map(({ name, goesTo }) => (
        <Select
          key={name}
          label={name}
          value={names[goesTo]}
          choices={[
            ...names
              .filter((_, id) => id === goesTo || !taken.has(id))
              .map((each) => [each, each] as const),
            [undefined, t("combine_ownColumn")],
          ]}
          onChange={(chosen) => combination.rename(tables, name, chosen ?? unused(name, names))}
        />
      ))}
    </Group>
  );
}

function unused(name: string, names: string[]): string {
  const used = new Set(names.map((each) => each.toLowerCase()));
  let free = name;
  for (let number = 2; used.has(free.toLowerCase()); number++) free = `${name} (${number})`;
  return free;
}
