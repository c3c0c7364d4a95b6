import { useEffect, useState } from "preact/hooks";
import type { RowChange } from "../../protocol.ts";
import { t } from "../../ui/i18n.ts";
import { Item, MenuButton } from "../../ui/popover.tsx";
import { report } from "../../ui/status.tsx";
import type { OpenTable } from "../state/table.ts";

interface Props {
  table: OpenTable;
  row: number;
}

/** Joins a source row to a neighbour, or parts it between two of its lines. */
export function RowMenu(props: Props) {
  return (
    <MenuButton
      icon="rows"
      heading={t("row_number", props.row + 1)}
      menu={(close) => <RowChanges {...props} close={close} />}
    >
      {t("row_change")}
    </MenuButton>
  );
}

function RowChanges({ table, row, close }: Props & { close: () => void }) {
  const [changes, setChanges] = useState<RowChange[]>();
  useEffect(() => {
    table.session.rowChanges(table.entry.id, row).then(setChanges, report);
  }, [table, row]);
  if (!changes)
    return (
      <div class="row-changes waiting">
        <div class="spinner" />
      </div>
    );

  function make({ kind, overrides }: RowChange) {
    close();
    table.correct(() => overrides);
    const column = table.state.selected?.cell.position.column ?? 0;
    void table.select({ position: { row: kind === "joinAbove" ? row - 1 : row, column } });
  }

  return (
    <div class="row-changes" ref={focusFirst}>
      {changes.map((change) => (
        <Item key={change} hint={change.text} onClick={() => make(change)}>
          {t(`row_${change.kind}`)}
        </Item>
      ))}
      {!changes.some(({ kind }) => kind === "part") && <small>{t("row_oneLine")}</small>}
    </div>
  );
}

function focusFirst(menu: HTMLElement | null): void {
  queueMicrotask(() => menu?.querySelector("button")?.focus());
}
