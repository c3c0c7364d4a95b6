/**
 * Reads a row of plain texts from its markup, which is several times quicker than visiting its
 * cells. The row must have the look of one that was read in full, and the same markup around its
 * texts, so that no rule can tell their cells apart.
 */

import type { Look } from "./styles.ts";

const PLAIN_CELL = /(<t[dh](?: [\w-]+="[^"<>]*")*>)[^<]*(<\/t[dh]>)/g;
const SPACE = 32;
/** A pattern is given up once it has failed this many more rows than it has read. */
const SPARE_FAILURES = 10;

export class RowPattern {
  /** Of the last row that was read, with the space around its texts. */
  characters = 0;
  private credit = SPARE_FAILURES;
  /** The markup before each text, and that after the last. */
  private readonly between: string[];

  /** `look` is the number of the row's styles in the snapshot. */
  constructor(
    row: Element,
    cells: number,
    readonly look: number,
  ) {
    const markup = row.innerHTML;
    this.between = markup.replace(PLAIN_CELL, "$1\0$2").split("\0");
    if (this.between.length !== cells + 1 || markup.replace(PLAIN_CELL, "").trim()) this.credit = 0;
  }

  textsOf(row: HTMLElement): string[] | null {
    if (!this.credit) return null;
    const texts = this.written(row.innerHTML);
    // The user's own sheets, such as an ad blocker's, may hide any cell. An entity differs too.
    // biome-ignore lint/performance/useDomNodeTextContent: what is shown is the point.
    const isShown = texts !== null && texts.join("\t") === row.innerText;
    this.credit += isShown ? 1 : -1;
    return isShown ? texts : null;
  }

  private written(markup: string): string[] | null {
    const texts: string[] = [];
    let at = 0;
    this.characters = 0;
    for (const piece of this.between) {
      const start = at && markup.indexOf("<", at);
      if (!markup.startsWith(piece, start)) return null;
      if (at) texts.push(trimmed(markup.slice(at, start)));
      this.characters += start - at;
      at = start + piece.length;
    }
    return at === markup.length ? texts : null;
  }
}

/** Whether a cell's look is the same whatever text it holds. */
export function ignoresText({ isPlaced, padding, drawn }: Look): boolean {
  return !isPlaced && padding === undefined && !drawn.keeps_lines;
}

/** Leading fixed spaces are an indent, which `trim` would lose. */
export function trimmed(text: string): string {
  return (text.charCodeAt(0) > SPACE ? text : text.replace(/^[ \t\n\r]+/, "")).trimEnd();
}
