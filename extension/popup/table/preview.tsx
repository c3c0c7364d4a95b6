/** The sheet, exactly as it will be exported. A column's name opens its corrections. */

import { useMemo, useRef, useState } from "preact/hooks";
import type {
  ColumnId,
  PreviewColumn,
  PreviewRow,
  Slot,
  TableView,
  WhichCell,
} from "../../protocol.ts";
import { said, t } from "../../ui/i18n.ts";
import { Icon } from "../../ui/icon.tsx";
import { Grid, type GridCell, type GridRow } from "../grid/grid.tsx";
import { useRows } from "../grid/rows.ts";
import { gutterWidth, nameWidthOf, oneLine, widthOf, type Yielding } from "../grid/widths.ts";
import { Review } from "../picture/review.tsx";
import type { OpenTable } from "../state/table.ts";
import { sizeText } from "../words.ts";
import { CellBar } from "./cell-bar.tsx";
import { Checks } from "./checks.tsx";
import { ColumnMenu } from "./column-menu.tsx";

const INDENT = "\u2003"; // an em space, about one step of a spreadsheet's indent
const KIND_CLASSES: Record<string, string> = { n: "number", d: "date" };
const FIGURES_IN_SIGHT = 3; // columns
// In pixels: the start of a section's name, which repeats, and most of a row's.
const NARROWEST_SECTION = 68;
const NARROWEST_LABEL = 150;

export function Preview({ table, view }: { table: OpenTable; view: TableView }) {
  const { height, columns, hasHeader, indented, first } = view.preview;
  const { overrides, busy, selected } = table.state;
  const [menu, setMenu] = useState<{ id: ColumnId; anchor: HTMLElement } | null>(null);
  const rows = useRows(first, (start, stop) => table.session.previewRows(view.id, start, stop));
  const merged = hasHeader && overrides.mergedHeader === true;
  const levels = useMemo(() => headerLevels(columns, merged), [columns, merged]);
  const nameWidths = useMemo(() => levels.at(-1)?.map(nameWidthOf) ?? [], [levels]);
  const twoLineNames = nameWidths.some(({ wraps }) => wraps);
  const widths = useMemo(
    () => [gutterWidth(height), ...previewWidths(nameWidths, rows.held, indented)],
    [rows.held, nameWidths, height, indented],
  );
  const byId = useMemo(() => new Map(view.columns.map((each) => [each.id, each])), [view]);
  const yielding = useMemo(() => roomForFigures(view), [view]);
  const section = useRef<HTMLElement>(null);
  const slot = selected?.cell.slot;
  const reveal = useMemo(() => {
    if (!slot || selected.by === "preview") return null;
    return { row: slot.row + levels.length, column: slot.column + 1, focus: false };
  }, [selected, slot, levels.length]);

  function inBody(act: (which: WhichCell) => void) {
    return ({ row, column }: Slot) => {
      if (row >= levels.length && column > 0) {
        act({ slot: { row: row - levels.length, column: column - 1 } });
      }
    };
  }

  function focusGrid() {
    section.current?.querySelector<HTMLElement>(".grid [tabindex='0']")?.focus();
  }

  function nameCell(name: string, at: number): GridCell {
    const column = byId.get(columns[at]?.id ?? -1);
    const shown = <span>{oneLine(name)}</span>;
    const cell: GridCell = { column: at + 1, role: "columnheader", title: name, content: shown };
    if (!column) return { ...cell, class: "added" };
    return {
      ...cell,
      class: `${column.type}${column.doubt ? " unsure" : ""}`,
      content: [shown, <Icon key="mark" name={column.doubt ? "alert" : "down"} />],
      button: {
        "aria-haspopup": "dialog",
        "aria-label": name ? undefined : column.name,
        onClick: (event) => setMenu({ id: column.id, anchor: event.currentTarget }),
      },
    };
  }

  function rowAt(index: number, visible: number[]): GridRow | null {
    const names = levels[index];
    if (names) {
      const cells = index === levels.length - 1 ? names.map(nameCell) : groupCells(levels, index);
      const corner: GridCell = { column: 0, class: "gutter", content: "" };
      return { attributes: { class: hasHeader ? "" : "unnamed" }, cells: [corner, ...cells] };
    }
    const number = index - levels.length + 1;
    const row = rows.at(number - 1);
    if (!row) return null;
    return {
      attributes: { class: row.total ? "total" : "" },
      cells: visible.map((column) => {
        const cell = bodyCell(row, number, column, indented);
        const isSelected = slot?.row === number - 1 && slot.column === column - 1;
        return isSelected ? { ...cell, class: `${cell.class} selected` } : cell;
      }),
    };
  }

  const edited = menu && byId.get(menu.id);
  return (
    <section ref={section} class="preview" style={`--name-lines:${twoLineNames ? 2 : 1}`}>
      <div class="bar">
        <h2>{t("preview_title")}</h2>
        <p>{view.draft ? t("preview_draft") : sizeText(height, columns.length)}</p>
        <Checks table={table} view={view} />
      </div>
      <Grid
        label={t("preview_title")}
        rowCount={levels.length + (columns.length > 0 ? height : 0)}
        widths={widths}
        yielding={yielding}
        pinnedRows={levels.length}
        twoLineNames={twoLineNames}
        pinnedColumns={1}
        busy={busy}
        rowAt={rowAt}
        reveal={reveal}
        onEnter={inBody((which) => table.select(which, "preview"))}
        onOpen={inBody((which) => table.startEditing(which, "preview"))}
      />
      {selected && (
        <Review table={table} view={view} cell={selected.cell}>
          <CellBar table={table} cell={selected.cell} onDone={focusGrid} />
        </Review>
      )}
      {edited && (
        <ColumnMenu
          table={table}
          column={edited}
          anchor={menu.anchor}
          onClose={() => setMenu(null)}
        />
      )}
    </section>
  );
}

function bodyCell(
  row: PreviewRow,
  number: number,
  column: number,
  indented: number | null,
): GridCell {
  if (column === 0) return { column, role: "rowheader", class: "gutter", content: number };
  const text = row.cells[column - 1] ?? "";
  const kind = KIND_CLASSES[row.kinds.charAt(column - 1)];
  const pieces = row.struck[column - 1]?.map(pieceOf);
  const indent = indentOf(row, column - 1, indented);
  const was = row.edited[column - 1];
  const doubt = row.doubtful[column - 1];
  const remark = doubt ? said(doubt) : text;
  const title = was === undefined ? remark : t("cell_editedFrom", was);
  const classes = `${kind ?? ""}${was === undefined ? "" : " edited"}${doubt ? " doubtful" : ""}`;
  return { column, class: classes, title, content: [indent, pieces ?? oneLine(text)] };
}

function pieceOf([text, struck]: [string, boolean]) {
  return struck ? <s>{oneLine(text)}</s> : oneLine(text);
}

function indentOf(row: PreviewRow, at: number, indented: number | null): string {
  return at === indented ? INDENT.repeat(row.indent) : "";
}

/** The header's rows, top to bottom. A short path ends on the last row, where the names are. */
function headerLevels(columns: PreviewColumn[], merged: boolean): string[][] {
  if (!merged) return [columns.map(({ name }) => name)];
  const paths = columns.map(({ name, path }) => (path.length ? path : [name]));
  const depth = Math.max(1, ...paths.map((path) => path.length));
  return Array.from({ length: depth }, (_, level) =>
    paths.map((path) => (level === depth - 1 ? path.at(-1) : path.slice(0, -1)[level]) ?? ""),
  );
}

/** One cell for each run of columns that share their names down to `level`. */
function groupCells(levels: string[][], level: number): GridCell[] {
  const above = levels.slice(0, level + 1);
  const cells: (GridCell & { span: number })[] = [];
  levels[level]?.forEach((name, at) => {
    const last = cells.at(-1);
    if (last && above.every((names) => names[at] === names[at - 1])) last.span++;
    else {
      const role = name ? "columnheader" : undefined;
      cells.push({
        column: at + 1,
        span: 1,
        role,
        class: "wide",
        content: <span>{oneLine(name)}</span>,
      });
    }
  });
  return cells;
}

/** Sections and long labels would fill the view before the first figure. */
function roomForFigures({ preview }: TableView): Yielding | undefined {
  const firsts = preview.first.map(({ kinds }) => kinds.indexOf("n")).filter((at) => at >= 0);
  if (firsts.length === 0) return undefined;
  const start = Math.min(...firsts);
  const least = preview.columns
    .slice(0, start)
    .map(({ id }) => (id === null ? NARROWEST_SECTION : NARROWEST_LABEL));
  return { least: [undefined, ...least], inSight: 1 + start + FIGURES_IN_SIGHT };
}

function previewWidths(
  names: { width: number }[],
  rows: PreviewRow[],
  indented: number | null,
): number[] {
  return names.map(({ width }, at) => {
    const texts = rows.map((row) => indentOf(row, at, indented) + (row.cells[at] ?? ""));
    return Math.max(width, widthOf(texts));
  });
}
