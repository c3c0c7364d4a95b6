/** Column widths, estimated from the text: measuring it would cost a layout for every cell. */

const LETTER = 7; // pixels, on average, at the grid's font size
const PADDING = 20;
const NARROWEST = 56;
const WIDEST = 260;
const LONGEST_SHOWN = 500; // letters: more than the widest merged cell can show
const BROAD = /[A-Z%@mw]/g; // about a third wider than the average
const FULL_WIDTH = /[\u1100-\u11ff\u2e80-\ud7af\uf900-\ufaff\uff00-\uff60]/g;

export function widthOf(text: string, extra = 0): number {
  const start = text.slice(0, WIDEST / LETTER);
  const count = (pattern: RegExp) => start.match(pattern)?.length ?? 0;
  const letters = start.length + count(FULL_WIDTH) * 0.8 + count(BROAD) / 3;
  return Math.min(WIDEST, Math.max(NARROWEST, Math.ceil(letters * LETTER) + PADDING + extra));
}

/** Room for the number of a table's last row. */
export function gutterWidth(rows: number): number {
  return Math.max(34, String(rows).length * LETTER + PADDING);
}

/** A cell is one line high, so its line breaks are shown as marks. */
export function oneLine(text: string): string {
  return text.slice(0, LONGEST_SHOWN).replaceAll("\n", " ↵ ");
}
