/** Rows and cells as they are drawn. */

import { childNodesOf, childrenOf, isElement, isText } from "../tree.ts";

export const CELL = "td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]";

/** No header, spacer or pinned piece: of a few rows around the middle, the one with most cells. */
export function typicalOf(rows: Element[]): Element | undefined {
  const probes = [1 / 2, 1 / 4, 3 / 4].flatMap((at) => rows[Math.floor(at * rows.length)] ?? []);
  return probes.sort((one, other) => other.childElementCount - one.childElementCount)[0];
}

/** Of the elements on one line. With no roles, several are cells themselves, and one is a row. */
export function cellsIn(line: Element[]): Element[] {
  const marked = line.flatMap((row) => [...row.querySelectorAll(CELL)]);
  if (marked.length) return marked;
  return line.length > 1 ? line : line.flatMap(childrenOf);
}

export function isDisplayed(element: Element): boolean {
  return element.checkVisibility() || getComputedStyle(element).display === "contents";
}

/** With what slots and shadow roots show in it. */
export function textOf(element: Element): string {
  const text = element.textContent;
  const isSlotted = element.getRootNode() !== document;
  return text.trim() && !isSlotted ? text : drawnText(element);
}

function drawnText(node: Node): string {
  if (!isElement(node)) return isText(node) ? node.data : "";
  return node.localName === "style" ? "" : childNodesOf(node).map(drawnText).join("");
}

/** An element that is displayed as its contents has no box of its own. */
export function boxOf(element: Element): DOMRect {
  const box = element.getBoundingClientRect();
  if (box.width || box.height) return box;
  const range = new Range();
  range.selectNodeContents(element);
  return range.getBoundingClientRect();
}

export function styleOf(box: Element): string {
  return box.getAttribute("style") ?? "";
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
