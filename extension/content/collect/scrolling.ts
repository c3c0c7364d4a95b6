/** The box that a table scrolls in. */

import { ancestorsOf } from "../tree.ts";

/** Pixels. Less room than this is padding. */
export const LEAST_ROOM = 80;

export type Axis = "down" | "across";

/** The nearest box around `element` that scrolls that way, or else the window's. */
export function scrollerOf(element: Element, axis: Axis): Element {
  const overflow = (box: Element) =>
    getComputedStyle(box)[axis === "down" ? "overflowY" : "overflowX"];
  const excess = (box: Element) =>
    axis === "down" ? box.scrollHeight - box.clientHeight : box.scrollWidth - box.clientWidth;
  // The body hands its overflow to the window, unless the root has one of its own.
  const isBox = (box: Element) =>
    box !== document.documentElement &&
    (box !== document.body || overflow(document.documentElement) !== "visible");
  const boxes = ancestorsOf(element).filter(isBox);
  const scrolls = (box: Element) => /auto|scroll/.test(overflow(box)) && excess(box) > 1;
  // A box with a scroll bar of the page's own making only clips, but a script can scroll it.
  const clips = (box: Element) =>
    overflow(box) === "hidden" && excess(box) > (axis === "down" ? box.clientHeight : LEAST_ROOM);
  return boxes.find(scrolls) ?? boxes.find(clips) ?? windowScroller();
}

export function windowScroller(): Element {
  return document.scrollingElement ?? document.documentElement;
}

/** Where the scroller's content starts, in the viewport's coordinates. */
export function originOf(scroller: Element): { top: number; left: number } {
  const isWindow = scroller === windowScroller();
  const { top, left } = isWindow ? { top: 0, left: 0 } : scroller.getBoundingClientRect();
  return { top: top - scroller.scrollTop, left: left - scroller.scrollLeft };
}

export function scrollTo(scroller: Element, position: ScrollToOptions): void {
  scroller.scrollTo({ ...position, behavior: "instant" });
}
