/**
 * What the extension can ask of one frame. The content script only answers: it puts these on the
 * global object of its isolated world, which the page cannot reach, and listens to nothing.
 */

import type { PickedList, PickWords } from "../protocol.ts";
import type { Capture, Chunk } from "./capture.ts";
import type { CollectCommands } from "./collect/index.ts";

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
  describeList(key: string): PickedList | null;
  pickListsLike(picked: PickedList): void;
}

declare global {
  var headrow: Commands | undefined;
}
