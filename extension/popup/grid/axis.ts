import {
  defaultRangeExtractor,
  elementScroll,
  observeElementOffset,
  observeElementRect,
  type Range,
  Virtualizer,
} from "@tanstack/virtual-core";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";

interface AxisOptions {
  scroller: RefObject<HTMLElement | null>;
  /** Measuring it any sooner would have the browser lay the page out once more. */
  isLaidOut: boolean;
  /** What is out of sight is drawn only after the user has been shown the rest. */
  isPainted: boolean;
  horizontal: boolean;
  count: number;
  /** A new function means new sizes. */
  sizeOf: (index: number) => number;
  /** How many items at the start stay in place while the rest scroll. */
  pinned: number;
  /** How many items at the start are drawn wherever the view is. The pinned ones are among them. */
  kept: number;
  /** The item with the keyboard's focus, which stays in the DOM wherever it is. */
  active: number;
}

// Of a grid in the popup, so that the first render already has the rows that are seen.
const LIKELY_SIZE = { width: 600, height: 180 };
// Drawn beyond those in view, so that scrolling shows no gap.
const SPARE_ROWS = 6;
const SPARE_COLUMNS = 2;

/** The rows, or the columns, that a scrolling grid has to draw. */
export function useAxis(all: AxisOptions) {
  const { scroller, isLaidOut, isPainted, horizontal, count, sizeOf, pinned, active } = all;
  const kept = isPainted ? all.kept : pinned;
  const spare = horizontal ? SPARE_COLUMNS : SPARE_ROWS;
  const [, redraw] = useReducer<number, void>((renders) => renders + 1, 0);
  const rangeExtractor = useMemo(
    () => (range: Range) => {
      const always = [...Array(kept).keys(), active].filter((index) => index < count);
      return [...new Set([...always, ...defaultRangeExtractor(range)])].sort((a, b) => a - b);
    },
    [kept, active, count],
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new function has it measure again.
  const getItemKey = useMemo(() => (index: number) => index, [sizeOf]);
  const options = {
    horizontal,
    count,
    overscan: isPainted ? spare : 0,
    rangeExtractor,
    getItemKey,
    estimateSize: sizeOf,
    scrollPaddingStart: [...Array(pinned).keys()].reduce((sum, at) => sum + sizeOf(at), 0),
    initialRect: LIKELY_SIZE,
    getScrollElement: () => (isLaidOut ? scroller.current : null),
    scrollToFn: elementScroll,
    observeElementRect,
    observeElementOffset,
    onChange: () => redraw(),
  };
  const [axis] = useState(() => new Virtualizer<HTMLElement, HTMLElement>(options));
  axis.setOptions(options);
  useLayoutEffect(() => axis._didMount(), [axis]);
  useLayoutEffect(() => axis._willUpdate());
  return axis;
}
