/**
 * Items of a list that stand several to a line: cards, or cells with no element for their row. The
 * core lines these up by their boxes, so each gets the box that it has in the whole list.
 */

import { LIMITS } from "../../collect/protocol.ts";
import type { RowGroup, SnapshotNode, SnapshotRow } from "../snapshot.ts";

/** Pixels between two lines, which keeps the tallest cells apart. */
const LINE_PITCH = 2_000;
/** More than any position across, so that items are in order of line first. */
const POSITIONS = 100_000_000;

const FIRST_LINE = { head: -LIMITS.rows, body: 0, foot: 2 * LIMITS.rows };

/** `place` is the line's in its group, and `position` grows across it. */
export function placedItem(
  item: SnapshotRow,
  group: RowGroup,
  place: number,
  position: number,
): SnapshotRow {
  const line = FIRST_LINE[group] + place;
  const nodes = item.cells.flatMap((cell) => (typeof cell === "string" ? [] : cell.children));
  const [left = 0, top = 0] = nodes.find((node) => typeof node !== "string")?.box ?? [];
  for (const node of nodes) move(node, position - left, line * LINE_PITCH - top);
  return { ...item, group: "body", index: line * POSITIONS + position };
}

function move(node: SnapshotNode, across: number, down: number): void {
  if (typeof node === "string") return;
  const [left = 0, top = 0, ...size] = node.box ?? [];
  if (node.box) node.box = [left + across, top + down, ...size];
  for (const child of node.children ?? []) move(child, across, down);
}
