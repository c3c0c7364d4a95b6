/** The source's rows with their roles. A click makes a row the header. */

import { useMemo, useState } from "preact/hooks";
import type { SourceRow, TableView } from "../../protocol.ts";
import { Button } from "../../ui/controls.tsx";
import { counted, said, t } from "../../ui/i18n.ts";
import { Icon } from "../../ui/icon.tsx";
import { formatRanges } from "../../ui/ranges.ts";
import { Grid, type GridCell, type GridRow, ROW_HEIGHT } from "../grid/grid.tsx";
import { useRows } from "../grid/rows.ts";
import { gutterWidth, oneLine, widthOf } from "../grid/widths.ts";
import { inPopup } from "../place.ts";
import { withHeader, withoutRowCorrections, withRole } from "../state/corrections.ts";
import type { OpenTable } from "../state/table.ts";
import { useHeaderGestures } from "./header-gestures.ts";
import { RoleMenu } from "./role-menu.tsx";

const GUTTERS = 2; // the row's number and its role
const ROLE_COLUMN = 1;
const ROLE_WIDTH = 96;
const ROWS_IN_VIEW = inPopup ? 5 : 8;
// A header is nearly always among the first rows, so a screen reader finds them without scrolling.
const KEPT_ROWS = 20;

export function HeaderPicker({ table, view }: { table: OpenTable; view: TableView }) {
  const { overrides, pointedAt, busy } = table.state;
  const { height, width, first } = view.source;
  const [tall, setTall] = useState(false);
  const [menu, setMenu] = useState<{ row: SourceRow; anchor: HTMLElement } | null>(null);
  const rows = useRows(first, (start, stop) => table.session.sourceRows(view.id, start, stop));
  const widths = useMemo(
    () => [gutterWidth(height), ROLE_WIDTH, ...sourceWidths(rows.held, width)],
    [rows.held, height, width],
  );
  const header = (busy && overrides.headerRows) || view.headerRows;
  const setHeader = (chosen: number[]) => table.correct((now) => withHeader(now, chosen));
  const gestures = useHeaderGestures(header, setHeader);
  const doubtful = useMemo(() => new Set(view.doubtfulRows), [view]);
  const [opening] = useState(() => openingSlot(view.headerRows));
  const reveal = useMemo(
    () => (pointedAt ? { ...pointedAt, column: ROLE_COLUMN, focus: true } : opening),
    [pointedAt, opening],
  );

  function rowAt(index: number): GridRow | null {
    const row = rows.at(index);
    if (!row) return null;
    const role = t(`role_${row.role}`);
    const unsure = doubtful.has(index);
    const number: GridCell = {
      column: 0,
      role: "rowheader",
      class: "gutter",
      content: index + 1,
      button: {
        "aria-label": t("picker_useRow", index + 1),
        "aria-pressed": header.includes(index),
        title: t("picker_hint"),
      },
    };
    const chip: GridCell = {
      column: ROLE_COLUMN,
      class: "role",
      content: (
        <span class={unsure ? "chip unsure" : "chip"}>
          <span>{role}</span>
          <Icon name={unsure ? "alert" : "down"} />
        </span>
      ),
      button: {
        "aria-label": t(unsure ? "picker_roleUnsure" : "picker_role", role, index + 1),
        "aria-haspopup": "dialog",
        title: said(row.reason),
        onPointerDown: (event) => event.stopPropagation(),
        onClick: (event) => {
          event.stopPropagation();
          setMenu({ row, anchor: event.currentTarget });
        },
      },
    };
    const dragged = gestures.isDragged(index) ? " dragged" : "";
    return {
      attributes: { class: `is-${row.role}${dragged}`, ...gestures.onRow(index) },
      cells: [number, chip, ...sourceCells(row)],
    };
  }

  const nextDoubt = view.doubtfulRows.find((row) => row > (pointedAt?.row ?? -1));
  return (
    <section
      class={tall ? "picker tall" : "picker"}
      style={`--rows:${(ROWS_IN_VIEW + 0.5) * ROW_HEIGHT}px`}
    >
      <div class="bar">
        <h2>{t("picker_title")}</h2>
        <p>{headerText(header)}</p>
        {doubtful.size > 0 && (
          <Button
            look="doubt"
            icon="alert"
            onClick={() => table.pointAt(nextDoubt ?? view.doubtfulRows[0] ?? 0)}
          >
            {counted("picker_doubtful", doubtful.size)}
          </Button>
        )}
        <Button look="quiet" idle={header.length === 0} onClick={() => setHeader([])}>
          {t("picker_noHeader")}
        </Button>
        <Button
          look="quiet"
          idle={!overrides.headerRows && !overrides.roles}
          onClick={() => table.correct(withoutRowCorrections)}
        >
          {t("picker_reset")}
        </Button>
        {height > ROWS_IN_VIEW && (
          <Button
            look="quiet"
            icon={tall ? "up" : "down"}
            label={t(tall ? "picker_fewer" : "picker_more")}
            onClick={() => setTall(!tall)}
          />
        )}
      </div>
      <Grid
        label={t("picker_grid")}
        rowCount={height}
        widths={widths}
        pinnedColumns={GUTTERS}
        keptRows={KEPT_ROWS}
        busy={busy}
        rowAt={rowAt}
        reveal={reveal}
        onMove={gestures.onMove}
      />
      {menu && (
        <RoleMenu
          {...menu}
          onChoose={(role) => table.correct((now) => withRole(now, header, menu.row.index, role))}
          onClose={() => setMenu(null)}
        />
      )}
    </section>
  );
}

/** Where to scroll at first, if the header would be out of view. */
function openingSlot(header: number[]) {
  const row = header.at(-1) ?? 0;
  return row < ROWS_IN_VIEW ? null : { row, column: 0, focus: false };
}

function headerText(header: number[]): string {
  if (header.length === 0) return t("picker_none");
  const rows = formatRanges(header.map((row) => row + 1));
  return t(header.length === 1 ? "picker_row" : "picker_rows", rows);
}

function sourceCells(row: SourceRow): GridCell[] {
  return row.cells.map(({ column, columns, rows, text, continued }) => ({
    column: column + GUTTERS,
    span: columns,
    class: `${columns > 1 ? "wide" : ""}${rows > 1 ? " continues" : ""}`,
    title: text,
    content: <span>{continued ? "" : oneLine(text)}</span>,
  }));
}

function sourceWidths(rows: SourceRow[], count: number): number[] {
  const single = rows.flatMap((row) => row.cells).filter((cell) => cell.columns === 1);
  const byColumn = Map.groupBy(single, (cell) => cell.column);
  return Array.from({ length: count }, (_, column) =>
    widthOf(byColumn.get(column)?.map((cell) => cell.text) ?? []),
  );
}
