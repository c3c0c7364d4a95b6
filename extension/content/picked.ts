/** What the user has picked on this page. */

/** Those that are read as tables, each with a way to its items unless all its children count. */
export const pickedLists = new Map<Element, (() => Element[]) | undefined>();
let picked: Element | null = null;

export function rememberPick(element: Element): void {
  picked = element;
}

/** It takes the place of an earlier pick inside it or around it. */
export function rememberList(list: Element, items?: () => Element[]): void {
  for (const other of pickedLists.keys()) {
    if (!other.isConnected || other.contains(list) || list.contains(other))
      pickedLists.delete(other);
  }
  pickedLists.set(list, items);
}

/** The pick since the last call. */
export function takePick(): Element | null {
  const element = picked;
  picked = null;
  return element;
}
