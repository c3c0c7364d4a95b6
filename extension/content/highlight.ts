/** Shows which table is meant. An animation draws the outline, so the page's DOM is untouched. */

import { elementOf } from "./tables.ts";

export const ACCENT = "#0b6e63";
const CONTROL_ACCENT = "#d9730d";

let outlines: Animation[] = [];

export function highlight(keys: string[]): void {
  for (const outline of outlines) outline.cancel();
  const tables = keys.flatMap((key) => elementOf(key) ?? []);
  // Drawn inside the edge, where a scrolling wrapper cannot cut it off.
  const drawn = { outline: `3px solid ${ACCENT}`, outlineOffset: "-2px" };
  outlines = tables.map((table) => table.animate([drawn, drawn], { fill: "forwards" }));
  if (tables[0]) reveal(tables[0]);
}

/** The control that collecting would press. It goes with the next `highlight`. */
export function outlineControl(control: Element): void {
  const drawn = { outline: `3px solid ${CONTROL_ACCENT}`, outlineOffset: "1px" };
  outlines.push(control.animate([drawn, drawn], { fill: "forwards" }));
}

export function reveal(element: Element): void {
  const { top, bottom } = element.getBoundingClientRect();
  if (bottom >= 0 && top <= innerHeight) return;
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const block = bottom - top < innerHeight ? "center" : "start";
  element.scrollIntoView({ block, behavior: isStill ? "instant" : "smooth" });
}
