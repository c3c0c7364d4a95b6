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
