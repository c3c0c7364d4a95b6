/** The selected cell's text as it was read, to be typed over. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { CellView } from "../../protocol.ts";
import { t } from "../../ui/i18n.ts";
import type { OpenTable } from "../state/table.ts";
import { RowMenu } from "./row-menu.tsx";

interface Props {
  table: OpenTable;
  cell: CellView;
  /** The user is back from typing. */
  onDone: () => void;
}

export function CellBar({ table, cell, onDone }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const cameFrom = useRef<Element>(null);
  /** The cell that the user is typing over. Another may be selected before the field is left. */
  const typedOver = useRef<CellView>(null);
  const { editing } = table.state;

  useLayoutEffect(() => {
    if (field.current && !typedOver.current) field.current.value = cell.text;
  });

  useLayoutEffect(() => {
    if (!editing) return;
    table.set({ editing: false });
    cameFrom.current = document.activeElement;
    field.current?.focus();
    field.current?.select();
  }, [table, editing]);

  function keep() {
    const [typed, text] = [typedOver.current, field.current?.value.trim() ?? ""];
    typedOver.current = null;
    if (typed && text !== typed.text) table.edit(typed, text);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.isComposing) return;
    if (event.key === "Escape" && field.current) field.current.value = cell.text;
    else if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault(); // Escape would close the popup
    keep();
    const from = cameFrom.current;
    cameFrom.current = null;
    if (from instanceof HTMLElement && from.isConnected) from.focus();
    else onDone();
  }

  return (
    <div class="cell-bar">
      <label for="cell-text">
        {t("cell_label", cell.position.row + 1, cell.position.column + 1)}
      </label>
      <textarea
        ref={field}
        id="cell-text"
        rows={1}
        dir="auto"
        spellcheck={false}
        title={t("cell_hint")}
        readOnly={!cell.edit}
        onInput={() => {
          typedOver.current ??= cell;
        }}
        onKeyDown={onKeyDown}
        onBlur={keep}
      />
      {!table.state.overrides.transpose && <RowMenu table={table} row={cell.position.row} />}
    </div>
  );
}
