/** Column widths, in pixels. */

import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

const PADDING = 20; // of a cell, with its border
const NARROWEST = 48;
const WIDEST = 260;
const DIGIT = 7;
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

export function widthOf(texts: string[], extra = 0): number {
  const longest = texts.toSorted((a, b) => b.length - a.length).slice(0, MEASURED);
  const needed = Math.ceil(Math.max(0, ...longest.map(measure))) + PADDING + extra;
  return Math.min(WIDEST, Math.max(NARROWEST, needed));
}

/** Room for the number of a table's last row. */
export function gutterWidth(rows: number): number {
  return Math.max(2, String(rows).length) * DIGIT + PADDING;
}

/** The widths, with all but the first `pinned` stretched to fill the scroller. */
export function useStretched(
  widths: number[],
  pinned: number,
  scroller: RefObject<HTMLElement | null>,
): number[] {
  const [room, setRoom] = useState(0);
  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const resizes = new ResizeObserver(() => setRoom(element.clientWidth));
    resizes.observe(element);
    return () => resizes.disconnect();
  }, [scroller]);
  const sum = (some: number[]) => some.reduce((total, width) => total + width, 0);
  const fill = (room - 1 - sum(widths.slice(0, pinned))) / sum(widths.slice(pinned));
  const stretch = Math.max(1, Math.min(fill, MOST_STRETCH));
  return useMemo(
    () => widths.map((width, at) => (at < pinned ? width : width * stretch)),
    [widths, pinned, stretch],
  );
}

/** A cell is one line high, so its line breaks are shown as marks. */
export function oneLine(text: string): string {
  return text.slice(0, LONGEST_SHOWN).replaceAll("\n", " ↵ ");
}
