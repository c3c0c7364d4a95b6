/** What the user has selected with the mouse. */

import { isDue, type Work } from "./pace.ts";
import { isText } from "./tree.ts";

/** The elements with selected text, unless the selection leaves the table out or takes it whole. */
export function* selectedIn(table: Element): Work<Set<Element> | undefined> {
  const selection = getSelection();
  const selected = new Set<Element>();
  // Firefox has a range for each cell of a block.
  for (let at = 0; selection && at < selection.rangeCount; at++) {
    const range = selection.getRangeAt(at).cloneRange();
    const [starts, ends] = [range.startContainer, range.endContainer].map((n) => table.contains(n));
    if (range.collapsed || !(starts || ends)) continue;
    if (!starts) range.setStart(table, 0);
    if (!ends) range.setEnd(table, table.childNodes.length);
    for (const text of textsIn(range, table)) {
      if (isDue()) yield;
      for (let up = text.parentElement; up && !selected.has(up); up = up.parentElement)
        selected.add(up);
    }
  }
  return selected.size ? selected : undefined;
}

function* textsIn(range: Range, table: Element): Generator<Text> {
  const { startContainer, startOffset, endContainer, endOffset } = range;
  const walker = document.createTreeWalker(table);
  const end = nodeAt(walker, endContainer, endOffset);
  for (let node = nodeAt(walker, startContainer, startOffset); node; node = walker.nextNode()) {
    if (node === end && node !== endContainer) return;
    const [from, to] = [
      node === startContainer ? startOffset : 0,
      node === end ? endOffset : undefined,
    ];
    if (isText(node) && node.data.slice(from, to).trim()) yield node;
    if (node === end) return;
  }
}

/** Moves the walker to the text that a range's end is in, or else to the first node after it. */
function nodeAt(walker: TreeWalker, container: Node, offset: number): Node | null {
  let node = container.childNodes[offset] ?? container;
  const isPastChildren = node === container && !isText(container);
  while (isPastChildren && node.lastChild) node = node.lastChild;
  walker.currentNode = node;
  return isPastChildren ? walker.nextNode() : node;
}
