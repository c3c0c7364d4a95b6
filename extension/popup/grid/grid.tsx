// biome-ignore-all lint/a11y/useSemanticElements: a <table> cannot draw only its visible cells.
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not the rows.

/** An ARIA grid that draws only the rows and columns in view. It is one stop for the Tab key. */

import type { ButtonHTMLAttributes, ComponentChildren, HTMLAttributes } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Slot } from "../../protocol.ts";
import { useAxis } from "./axis.ts";
import { moved } from "./keys.ts";
import { useFitted, useRoom, type Yielding } from "./widths.ts";

export const ROW_HEIGHT = 27;
const SECOND_LINE = 13;

export interface GridCell {
  column: number;
  span?: number;
  role?: "columnheader" | "rowheader";
  class?: string;
  title?: string;
  content: ComponentChildren;
  /** Makes the whole cell a button. */
  button?: ButtonHTMLAttributes<HTMLButtonElement>;
}

export interface GridRow {
  cells: GridCell[];
  attributes?: HTMLAttributes<HTMLDivElement>;
}

interface GridProps {
  label: string;
  rowCount: number;
  widths: number[];
  yielding?: Yielding;
  pinnedRows?: number;
  /** The last pinned row has room for two lines. */
  twoLineNames?: boolean;
  pinnedColumns?: number;
  /** How many rows at the top are always drawn, if more than the pinned ones. */
  keptRows?: number;
  busy: boolean;
  /** A row with at least the cells over `columns`, or null while it is being fetched. */
  rowAt: (row: number, columns: number[]) => GridRow | null;
  /** A slot to scroll to. A new object asks again. */
  reveal?: (Slot & { focus: boolean }) | null;
  onMove?: (from: Slot, to: Slot, event: KeyboardEvent) => void;
  /** A cell took the focus. */
  onEnter?: (slot: Slot) => void;
  /** A cell that is no button was double-clicked, or got Enter or F2. */
  onOpen?: (slot: Slot) => void;
}

export function Grid(props: GridProps) {
  const { rowCount, pinnedRows = 0, pinnedColumns = 0, reveal } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const room = useRoom(scroller);
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  const isLaidOut = room > 0 || isPainted;
  const frame = { scroller, isLaidOut, isPainted };
  const widths = useFitted(props.widths, pinnedColumns, room, props.yielding);
  const wantsFocus = useRef<Slot>(null);
  const [chosen, choose] = useState<Slot>({ row: 0, column: 0 });
  const active = {
    row: Math.max(0, Math.min(chosen.row, rowCount - 1)),
    column: Math.max(0, Math.min(chosen.column, widths.length - 1)),
  };
  const edges = useMemo(() => edgesOf(widths), [widths]);
  const extra = props.twoLineNames ? SECOND_LINE : 0;
  const topOf = (row: number) => row * ROW_HEIGHT + (row < pinnedRows ? 0 : extra);
  const heightOf = useMemo(
    () => (row: number) => ROW_HEIGHT + (row === pinnedRows - 1 ? extra : 0),
    [pinnedRows, extra],
  );
  const rows = useAxis({
    ...frame,
    horizontal: false,
    count: rowCount,
    sizeOf: heightOf,
    pinned: pinnedRows,
    kept: props.keptRows ?? pinnedRows,
    active: active.row,
  });
  const columns = useAxis({
    ...frame,
    horizontal: true,
    count: widths.length,
    sizeOf: useMemo(() => (index: number) => widths[index] ?? 0, [widths]),
    pinned: pinnedColumns,
    kept: pinnedColumns,
    active: active.column,
  });
  const visible = columns.getVirtualItems().map(({ index }) => index);
  const drawn = new Map(
    rows.getVirtualItems().map(({ index }) => [index, props.rowAt(index, visible)]),
  );

  // A row that is being fetched gets other cells, so the focus has to be put back.
  if (!drawn.get(active.row) && scroller.current?.contains(document.activeElement)) {
    wantsFocus.current = chosen;
  }

  function goTo(slot: Slot, focus: boolean, align: "auto" | "center") {
    wantsFocus.current = focus ? slot : null;
    choose(slot);
    if (slot.row >= pinnedRows) rows.scrollToIndex(slot.row, { align });
    if (slot.column >= pinnedColumns) columns.scrollToIndex(slot.column);
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new request scrolls.
  useLayoutEffect(() => {
    if (reveal && isLaidOut) goTo(reveal, reveal.focus, "center");
  }, [reveal, isLaidOut]);

  useLayoutEffect(() => {
    if (wantsFocus.current !== chosen) return;
    scroller.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
    if (drawn.get(active.row)) wantsFocus.current = null;
  });

  function onKeyDown(event: KeyboardEvent) {
    const cell = drawn.get(active.row)?.cells.find((each) => covers(each, active.column));
    if (props.onOpen && !cell?.button && (event.key === "Enter" || event.key === "F2")) {
      event.preventDefault();
      props.onOpen(active);
    }
    const to = moved(event, active, cell ?? active, {
      rows: rowCount,
      columns: widths.length,
      page: Math.floor((scroller.current?.clientHeight ?? 0) / ROW_HEIGHT) - pinnedRows,
    });
    if (!to) return;
    event.preventDefault();
    goTo(to, true, "auto");
    props.onMove?.(active, to, event);
  }

  function drawCell(row: number, cell: GridCell) {
    const { column, span = 1, button } = cell;
    const left = edges[column] ?? 0;
    const isActive = row === active.row && covers(cell, active.column);
    const focusable = {
      tabIndex: isActive ? 0 : -1,
      onFocus: () => {
        if (!isActive) choose({ row, column });
        props.onEnter?.({ row, column });
      },
    };
    return (
      // biome-ignore lint/a11y/useAriaPropsSupportedByRole: each of the three roles has them.
      <div
        key={column}
        role={cell.role ?? "gridcell"}
        aria-colindex={column + 1}
        aria-colspan={span > 1 ? span : undefined}
        class={`cell ${cell.class ?? ""}${column < pinnedColumns ? " pinned" : ""}${button ? " pressable" : ""}`}
        style={`left:${left}px;width:${(edges[column + span] ?? left) - left}px`}
        title={cell.title}
        {...(!button && { ...focusable, onDblClick: () => props.onOpen?.({ row, column }) })}
      >
        {button ? (
          <button type="button" {...button} {...focusable}>
            {cell.content}
          </button>
        ) : (
          cell.content
        )}
      </div>
    );
  }

  const waiting: GridRow = { cells: [{ column: 0, span: widths.length, content: "…" }] };
  const inView = (cell: GridCell) => visible.some((column) => covers(cell, column));
  return (
    <div
      ref={scroller}
      class="grid"
      role="grid"
      aria-label={props.label}
      aria-rowcount={rowCount}
      aria-colcount={widths.length}
      aria-busy={props.busy}
      onKeyDown={onKeyDown}
    >
      <div
        role="rowgroup"
        style={`height:${topOf(rowCount)}px;width:${edges.at(-1)}px;--pinned:${edges[pinnedColumns]}px`}
      >
        {[...drawn].map(([index, row]) => (
          <div
            key={index}
            role="row"
            aria-rowindex={index + 1}
            data-pinned={index < pinnedRows || undefined}
            style={`top:${topOf(index)}px;height:${heightOf(index)}px`}
            {...row?.attributes}
          >
            {(row ?? waiting).cells.filter(inView).map((cell) => drawCell(index, cell))}
          </div>
        ))}
      </div>
    </div>
  );
}

function covers({ column, span = 1 }: GridCell, slot: number): boolean {
  return column <= slot && slot < column + span;
}

function edgesOf(widths: number[]): number[] {
  let edge = 0;
  return [0, ...widths].map((width) => {
    edge += width;
    return edge;
  });
}
