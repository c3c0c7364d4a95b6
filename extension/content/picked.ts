/** What the user has picked on this page. */

/** Those that are to be read as tables. */
export const pickedLists = new WeakSet<Element>();
let picked: Element | null = null;

export function rememberPick(element: Element, isList: boolean): void {
  picked = element;
  if (isList) pickedLists.add(element);
}

/** The pick since the last call. */
export function takePick(): Element | null {
  const element = picked;
  picked = null;
  return element;
}
