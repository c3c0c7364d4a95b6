import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ColumnOverrides, ColumnView } from "../../protocol.ts";
import { Button, Select, Switch } from "../../ui/controls.tsx";
import { said, t } from "../../ui/i18n.ts";
import { Popover } from "../../ui/popover.tsx";
import { withColumn, withSplit } from "../state/corrections.ts";
import type { OpenTable } from "../state/table.ts";

interface Props {
  table: OpenTable;
  column: ColumnView;
  anchor: HTMLElement;
  onClose: () => void;
}

/** Why a column has its type, and every correction that it can take. */
export function ColumnMenu({ table, column, anchor, onClose }: Props) {
  const given = table.state.overrides.columns?.[column.id] ?? {};
  const change = (fields: ColumnOverrides) =>
    table.correct((now) => withColumn(now, column.id, fields));
  const whole = Number.parseInt(String(column.id), 10); // the part "2.low" is of column 2
  const isSplit = table.state.overrides.columns?.[whole]?.split === true;
  const automatic = [undefined, t("column_automatic")] as const;
  const type = given.type ?? (column.type === "text" ? undefined : column.type);
  return (
    <Popover anchor={anchor} label={t("column_heading", column.name)} onClose={onClose}>
      <div class="reason">
        <h2>
          <span>{column.name}</span>
          <small>{t(`type_${column.type}`)}</small>
        </h2>
        <p>{said(column.doubt?.message ?? column.reason)}</p>
      </div>
      <div class="settings">
        <NameField name={given.name ?? column.name} onChange={(name) => change({ name })} />
        <Select
          label={t("column_type")}
          value={given.type}
          choices={[
            automatic,
            ["text", t("type_text")],
            ["number", t("type_number")],
            ["date", t("type_date")],
            ["time", t("type_time")],
            ["duration", t("type_duration")],
          ]}
          onChange={(chosen) => change({ type: chosen })}
        />
        {(!type || type === "number") && (
          <Select
            label={t("column_decimals")}
            value={given.decimalMark}
            choices={[automatic, [".", "1,234.5"], [",", "1.234,5"]]}
            onChange={(decimalMark) => change({ decimalMark })}
          />
        )}
        {(!type || type === "date") && (
          <Select
            label={t("column_dates")}
            value={given.dateOrder}
            choices={[
              automatic,
              ["dmy", t("column_dmy")],
              ["mdy", t("column_mdy")],
              ["ymd", t("column_ymd")],
            ]}
            onChange={(dateOrder) => change({ dateOrder })}
          />
        )}
        {type === "duration" && (
          <Select
            label={t("column_durations")}
            value={given.durationFields}
            choices={[automatic, ["h:mm", t("column_hours")], ["m:ss", t("column_minutes")]]}
            onChange={(durationFields) => change({ durationFields })}
          />
        )}
        <Switch
          label={t("column_fillDown")}
          hint={t("column_fillDown_hint")}
          on={given.fillDown === true}
          onChange={(on) => change({ fillDown: on || undefined })}
        />
        {!table.session.isStack &&
          (isSplit ||
            column.type === "text" ||
            table.state.view?.splittable.some(({ id }) => id === whole)) && (
            <Button
              onClick={() => {
                onClose();
                table.correct((now) => withSplit(now, whole, !isSplit));
              }}
            >
              {t(isSplit ? "column_unsplit" : "column_split")}
            </Button>
          )}
        <Button
          icon="close"
          onClick={() => {
            onClose();
            change({ omit: true });
          }}
        >
          {t("column_omit")}
        </Button>
      </div>
    </Popover>
  );
}

/** Applies a new name on Enter, on leaving the field, and when the menu closes over it. */
function NameField({ name, onChange }: { name: string; onChange: (name?: string) => void }) {
  const [typed, setTyped] = useState<string | null>(null);
  const commit = useRef(() => {});
  commit.current = () => {
    if (typed !== null) onChange(typed.trim() || undefined);
    setTyped(null);
  };
  useLayoutEffect(() => () => commit.current(), []);
  return (
    <label class="setting">
      <span>{t("column_name")}</span>
      <input
        type="text"
        value={typed ?? name}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={() => commit.current()}
        onKeyDown={({ key }) => {
          if (key === "Escape") commit.current = () => {};
        }}
      />
    </label>
  );
}
