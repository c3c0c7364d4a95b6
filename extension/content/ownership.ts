/** `aria-owns` makes rows and cells part of a table that they stand outside of. */

import { childrenOf, roleOf } from "./tree.ts";

const OWNERS = new Set(["table", "grid", "treegrid", "rowgroup", "row"]);

export class Ownership {
  private readonly byOwner = new Map<Element, Element[]>();
  private readonly owned = new Set<Element>();

  constructor(root: Node | null) {
    if (!(root instanceof Document || root instanceof ShadowRoot)) return;
    for (const owner of root.querySelectorAll("[aria-owns]")) {
      if (!OWNERS.has(roleOf(owner))) continue;
      const parts: Element[] = [];
      for (const id of owner.getAttribute("aria-owns")?.match(/\S+/g) ?? []) {
        const part = root.getElementById(id);
        if (!part || this.owned.has(part) || part.contains(owner)) continue;
        // A row of a tree may own the rows below it, which are no cells of it.
        if (roleOf(owner) === "row" && /^row(group)?$/.test(roleOf(part))) continue;
        this.owned.add(part);
        parts.push(part);
      }
      this.byOwner.set(owner, parts);
    }
  }

  get isEmpty(): boolean {
    return this.owned.size === 0;
  }

  isOwned(element: Element): boolean {
    return this.owned.size > 0 && this.owned.has(element);
  }

  /** Its own that no other has taken, and then those that it owns. */
  childrenOf(parent: Element): Element[] {
    const own = childrenOf(parent);
    if (!this.owned.size) return own;
    return own.filter((child) => !this.owned.has(child)).concat(this.byOwner.get(parent) ?? []);
  }
}
