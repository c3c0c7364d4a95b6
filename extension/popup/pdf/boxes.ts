/** Boxes on a page, in points. */

import type { Box } from "../../protocol.ts";

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export const SMALLEST = 10; // points, of a table's side: anything less was a click, not a drag

/** Where the pointer is on the page that `layer` covers. */
export function pointIn(layer: Element, { clientX, clientY }: MouseEvent, size: Size): Point {
  const rect = layer.getBoundingClientRect();
  const scale = size.width / rect.width;
  return { x: (clientX - rect.left) * scale, y: (clientY - rect.top) * scale };
}

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest that lies wholly beyond the middle of `from`, in the arrow's direction. */
export function neighbour<Item extends { box: Box }>(items: Item[], from: Box, arrow: Point) {
  const [x, y] = [(from.left + from.right) / 2, (from.top + from.bottom) / 2];
  const ways = items.map((item) => {
    const { left, top, right, bottom } = item.box;
    const dx = Math.max(left, Math.min(x, right)) - x;
    const dy = Math.max(top, Math.min(y, bottom)) - y;
    const [ahead, aside] = [dx * arrow.x + dy * arrow.y, Math.abs(arrow.x ? dy : dx)];
    return { item, ahead, aside };
  });
  return ways
    .filter(({ ahead }) => ahead > 0)
    .sort((a, b) => a.aside - b.aside || a.ahead - b.ahead)[0]?.item;
}

/** The box between two corners, kept on the page. */
export function between(a: Point, b: Point, { width, height }: Size): Box {
  const x = (value: number) => Math.max(0, Math.min(value, width));
  const y = (value: number) => Math.max(0, Math.min(value, height));
  return {
    left: x(Math.min(a.x, b.x)),
    top: y(Math.min(a.y, b.y)),
    right: x(Math.max(a.x, b.x)),
    bottom: y(Math.max(a.y, b.y)),
  };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** The style that lays a box over the page's picture, at any scale. */
export function placed({ left, top, right, bottom }: Box, { width, height }: Size): string {
  const shares = [top / height, 1 - right / width, 1 - bottom / height, left / width];
  return `inset:${shares.map((share) => `${share * 100}%`).join(" ")}`;
}
