import { capture, nextChunk } from "./capture.ts";
import { collectCommands } from "./collect/index.ts";
import type { Commands } from "./commands.ts";
import { highlight } from "./highlight.ts";
import { describeList, pickListsLike } from "./list-selectors.ts";
import { cancelPick, pick } from "./pick.ts";

const commands: Commands = {
  capture,
  nextChunk,
  highlight,
  pick,
  cancelPick,
  describeList,
  pickListsLike,
  ...collectCommands,
};

// The script is injected anew for each use, and the first copy holds the tables' keys. An element
// of the page with the id "headrow" shows through the global object, but is no property of its own.
if (!Object.hasOwn(globalThis, "headrow")) globalThis.headrow = commands;
