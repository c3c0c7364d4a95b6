/**
 * What the extension can ask of one frame. The content script only answers: it puts these on the
 * global object of its isolated world, which the page cannot reach, and listens to nothing.
 */

import type { CollectCommands } from "./collect/index.ts";

export interface Chunk {
  /** A `Page` from `capture`, a `RowChunk` from `nextChunk`: JSON for the Python core. */
  json: string;
  /** Whether `nextChunk` has more. */
  more: boolean;
}

export interface Capture extends Chunk {
  /** Names this capture to `nextChunk`. */
  id: number;
  /** The origins of the visible frames in this document that belong to other sites. */
  foreignFrames: string[];
  /** The key of the table that the user has picked since the last capture. */
  picked: string | null;
}

/** The overlay's words, in the user's language. */
export interface PickWords {
  prompt: string;
  keys: string;
  cancel: string;
  /** `{0}` stands for the number of rows. */
  table: string;
  list: string;
}

export interface Commands extends CollectCommands {
  /** Every table with its first rows. A table keeps its key for as long as the page lives. */
  capture(): Promise<Capture>;
  /** Further rows of one of the long tables. Null if a later capture has replaced this one. */
  nextChunk(capture: number): Promise<Chunk | null>;
  /** Outlines these tables and no others, and scrolls the first into view if it is out of sight. */
  highlight(keys: string[]): void;
  /** Lets the user point at a table or at repeated rows. False if they gave up. */
  pick(words: PickWords): Promise<boolean>;
  cancelPick(): void;
}

declare global {
  var headrow: Commands | undefined;
}
