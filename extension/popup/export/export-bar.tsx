import { useState } from "preact/hooks";
import type { Format, TableEntry } from "../../protocol.ts";
import { Button, Switch } from "../../ui/controls.tsx";
import { DELIMITERS } from "../../ui/export-settings.tsx";
import { grouped, t } from "../../ui/i18n.ts";
import { Item, MenuButton } from "../../ui/popover.tsx";
import { useStore } from "../../ui/store.ts";
import { keepSettings, preferences } from "../state/preferences.ts";
import type { OpenTable } from "../state/table.ts";
import { copy, save } from "./exports.ts";

const FORMATS_OF_STACKS = ["markdown", "tsv", "json", "records", "sqlite"] as const;
const OTHER_FORMATS = [...FORMATS_OF_STACKS, "watson", "cells"] as const;

export function ExportBar({ table, listed }: { table: OpenTable; listed: TableEntry[] }) {
  const { delimiter } = useStore(preferences).settings;
  const [allTables, setAllTables] = useState(false);
  if (table.entry.refusal) return null;
  const one = [table.entry];
  const all = listed.filter((entry) => !entry.refusal);

  /** A button's handler. The second click of a double click is not another export. */
  const saving = (format: Format) => (event: MouseEvent) => {
    if (event.detail < 2) void save(table.session, one, format);
  };
  const choosing = (close: () => void, tables: TableEntry[], format: Format) => () => {
    close();
    void save(table.session, tables, format);
  };

  const otherMenu = (close: () => void) => (
    <>
      {(table.session.isStack ? FORMATS_OF_STACKS : OTHER_FORMATS).map((format) => (
        <Item
          key={format}
          hint={t(`format_${format}_hint`)}
          onClick={choosing(close, allTables ? all : one, format)}
        >
          {t(`format_${format}`)}
        </Item>
      ))}
      {all.length > 1 && (
        <div class="settings">
          <Switch
            label={t("export_allInOne", grouped(all.length))}
            on={allTables}
            onChange={setAllTables}
          />
        </div>
      )}
    </>
  );

  const csvMenu = (close: () => void) =>
    DELIMITERS.map(([each, name]) => (
      <Item
        key={each}
        current={each === delimiter}
        onClick={() => {
          void keepSettings({ delimiter: each });
          choosing(close, one, "csv")();
        }}
      >
        {t(name)}
      </Item>
    ));

  const excelMenu = (close: () => void) => (
    <>
      <Item onClick={choosing(close, one, "xlsx")}>{t("export_this")}</Item>
      <Item hint={t("export_sheetEach")} onClick={choosing(close, all, "xlsx")}>
        {t("export_all", grouped(all.length))}
      </Item>
    </>
  );

  return (
    <div class="exports">
      <MenuButton look="quiet" heading={t("export_other")} menu={otherMenu}>
        {t("export_other")}
      </MenuButton>
      <Button icon="copy" onClick={() => copy(table.session, table.entry)}>
        {t("export_copy")}
      </Button>
      <div class="split">
        <Button onClick={saving("csv")}>{t("export_csv")}</Button>
        <MenuButton
          icon="up"
          label={t("csv_separator")}
          heading={t("csv_separator")}
          menu={csvMenu}
        />
      </div>
      <div class="split">
        <Button look="primary" icon="download" onClick={saving("xlsx")}>
          {t("export_excel")}
        </Button>
        {all.length > 1 && (
          <MenuButton
            look="primary"
            icon="up"
            label={t("export_which")}
            heading={t("export_which")}
            menu={excelMenu}
          />
        )}
      </div>
    </div>
  );
}
