/** Column widths, in pixels. */

import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

const PADDING = 20; // of a cell, with its border
const NARROWEST = 48;
const WIDEST = 260;
const CROWDED = 180; // the widest column of a table that has to scroll sideways
const DIGIT = 7;
const MENU_MARK = 10;
const LONG_NAME = 110; // on one line, it would leave a column of figures mostly empty
const WORD = 28; // a name breaks between words, so one of its two lines is longer than half
const FULL_WIDTH = /[\u2e80-\ud7ff\uff00-\uff60]/g; // Chinese, Japanese and Korean
const MEASURED = 4; // a column's longest texts: one of them is nearly always its widest
const MOST_STRETCH = 1.8; // wider than this, the eye loses the row between two columns
const LONGEST_SHOWN = 500; // letters: more than the widest merged cell can show

let ruler: OffscreenCanvasRenderingContext2D | undefined;

function measure(text: string): number {
  if (!ruler) {
    const canvas = new OffscreenCanvas(1, 1);
    ruler = canvas.getContext("2d", {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    // Bold, since any row may turn out to be a header or a total.
    ruler.font = `bold 12.5px ${getComputedStyle(document.body).fontFamily}`;
  }
  return ruler.measureText(oneLine(text)).width;
}

/** The width of a column that holds these texts. */
export function widthOf(texts: string[]): number {
  const longest = texts
    .map((text) => ({ text, letters: text.replace(FULL_WIDTH, "ww").length }))
    .sort((a, b) => b.letters - a.letters)
    .slice(0, MEASURED);
  return fitted(Math.max(0, ...longest.map(({ text }) => measure(text))));
}

/** The width for a column's name and its menu's mark. A long name takes two lines. */
export function nameWidthOf(name: string): { width: number; wraps: boolean } {
  const length = measure(name);
  const wraps = length > LONG_NAME;
  return { width: fitted((wraps ? length / 2 + WORD : length) + MENU_MARK), wraps };
}

function fitted(length: number): number {
  return Math.min(WIDEST, Math.max(NARROWEST, Math.ceil(length) + PADDING));
}

/** Room for the number of a table's last row. */
export function gutterWidth(rows: number): number {
  return Math.max(2, String(rows).length) * DIGIT + PADDING;
}

/** Columns that give up width, down to `least`, so that the first `inSight` need no scrolling. */
export interface Yielding {
  least: (number | undefined)[];
  inSight: number;
}

/** The width inside the scroller, or 0 until the browser has laid it out. */
export function useRoom(scroller: RefObject<HTMLElement | null>): number {
  const [room, setRoom] = useState(0);
  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const resizes = new ResizeObserver(() => setRoom(element.clientWidth));
    resizes.observe(element);
    return () => resizes.disconnect();
  }, [scroller]);
  return room;
}

/** The widths, with all but the first `pinned` fitted to the room. */
export function useFitted(
  widths: number[],
  pinned: number,
  room: number,
  yielding?: Yielding,
): number[] {
  return useMemo(() => {
    const [fixed, free] = [widths.slice(0, pinned), widths.slice(pinned)];
    const left = room - 1 - sum(fixed);
    const narrowed = sum(free) > left ? free.map((width) => Math.min(width, CROWDED)) : free;
    const stretch = Math.max(1, Math.min(left / sum(narrowed), MOST_STRETCH));
    const fitting = [...fixed, ...narrowed.map((width) => width * stretch)];
    return yielding && room ? yielded(fitting, yielding, room - 1) : fitting;
  }, [widths, pinned, room, yielding]);
}

function yielded(widths: number[], { least, inSight }: Yielding, room: number): number[] {
  const spare = widths.map((width, at) => Math.max(0, width - (least[at] ?? width)));
  const excess = sum(widths.slice(0, inSight)) - room;
  if (excess <= 0 || sum(spare) === 0) return widths;
  const share = Math.min(1, excess / sum(spare));
  return widths.map((width, at) => width - share * (spare[at] ?? 0));
}

function sum(widths: number[]): number {
  return widths.reduce((total, width) => total + width, 0);
}

/** A cell is one line high, so its line breaks are shown as marks. */
export function oneLine(text: string): string {
  return text.slice(0, LONGEST_SHOWN).replaceAll("\n", " ↵ ");
}
