/** Lists whose items look alike, which the user may pick as a table. */

import { childrenOf } from "./tree.ts";

/** Two alike could be any two boxes side by side. */
const FEWEST_ROWS = 3;
const NO_LISTS = new Set(["p", "select", "svg", "tr", "tbody", "thead", "tfoot", "html"]);

/** The children of the commonest kind, and any built like them, such as a header. */
export function repeatedRows(list: Element): Element[] {
  if (NO_LISTS.has(list.localName)) return [];
  const shown = childrenOf(list).filter(
    (item) => item.checkVisibility() && item.textContent.trim(),
  );
  const kinds = Map.groupBy(shown, (item) => `${item.localName} ${item.childElementCount}`);
  const [model] = [...kinds.values()].reduce((a, b) => (b.length > a.length ? b : a), []);
  if (!model) return [];
  const rows = shown.filter((item) => isLike(item, model));
  return rows.length >= FEWEST_ROWS ? rows : [];
}

function isLike(item: Element, model: Element): boolean {
  const parts = model.childElementCount;
  if (parts > 1 && item.childElementCount === parts) return true;
  if (item.localName !== model.localName) return false;
  const names = [...model.classList];
  return item.localName === "li" || !names.length || names.some((n) => item.classList.contains(n));
}

/** Whether a list's rows have several fields each, as a table's do. */
export function hasFields(row: Element): boolean {
  let inner = childrenOf(row);
  while (inner.length === 1 && inner[0]) inner = childrenOf(inner[0]);
  return inner.filter((part) => part.textContent.trim()).length > 1;
}
