/** The limits of pycore/headrow/limits.py that a capture must keep by itself. */

import type { Limit } from "./snapshot.ts";

export const NESTING = 512;
export const CELLS = 2_000_000;
export const CHARACTERS = 50_000_000;
/** Of a cell, as in browsers. */
export const MAX_SPAN = 1_000;

export class PastLimit extends Error {
  constructor(readonly limit: Limit) {
    super(limit);
  }
}
