import type { Slot } from "../../protocol.ts";

interface Extent {
  rows: number;
  columns: number;
  /** How many rows are in view. */
  page: number;
}

/** Where a key takes the focus from the slot `from`, which lies in `cell`. Null for other keys. */
export function moved(
  { key, ctrlKey, metaKey }: KeyboardEvent,
  from: Slot,
  cell: { column: number; span?: number },
  { rows, columns, page }: Extent,
): Slot | null {
  const far = ctrlKey || metaKey;
  const moves: Record<string, Partial<Slot>> = {
    ArrowUp: { row: far ? 0 : from.row - 1 },
    ArrowDown: { row: far ? rows : from.row + 1 },
    ArrowLeft: { column: cell.column - 1 },
    ArrowRight: { column: cell.column + (cell.span ?? 1) },
    PageUp: { row: from.row - page },
    PageDown: { row: from.row + page },
    Home: { row: far ? 0 : from.row, column: 0 },
    End: { row: far ? rows : from.row, column: columns },
  };
  if (!moves[key]) return null;
  const { row, column } = { ...from, ...moves[key] };
  return {
    row: Math.max(0, Math.min(row, rows - 1)),
    column: Math.max(0, Math.min(column, columns - 1)),
  };
}
