/** What the user may mean by pointing at an element: a table, or a set of items that are alike. */

import type { Inventory } from "./inventory.ts";
import { type Measured, tagAndClassOf } from "./measured.ts";
import { hasCells, isPreformatted, sum } from "./proposals.ts";
import { ancestorsOf, childrenOf } from "./tree.ts";

export interface Candidate {
  element: Element;
  isList: boolean;
  rows: number;
  /** A list's items as the page has them now, unless all its children count. */
  items?: () => Element[];
}

interface Weighed extends Candidate {
  texts: number;
  /** Into how many pieces it cuts them. */
  pieces: number;
}

/** Items may be wrapped in rows, and those in groups. */
const MOST_LEVELS = 4;
/** The share of their kinds of element that two items have in common. */
const ALIKE = 0.5;
/** Headings make groups of cards hold a little more text than the cards do. */
const NEARLY_ALL = 0.8;
const FEWEST_ITEMS = 2;

export class Candidates {
  private readonly kinds = new WeakMap<Element, Set<string>>();

  constructor(private readonly inventory: Inventory) {}

  /** From the narrowest to the widest, and the likeliest of them. */
  around(element: Element): { all: Candidate[]; likeliest: Candidate | undefined } {
    const path = [element, ...ancestorsOf(element)];
    const tables = path.flatMap((each) => this.inventory.tables.get(each) ?? []);
    const asTables = tables.map(({ element }) => tableAt(element));
    const around = path.flatMap((each) => this.inventory.measured.get(each) ?? []);
    const edge = around.findIndex((box) => box.isTablePart);
    // The table's own rows and cells are no items.
    const boxes = edge < 0 ? around : around.slice(0, Math.max(edge - 1, 0));
    const lists = boxes.flatMap((box) => [...this.ofItem(box), ...ofCell(box)]);
    lists.sort((a, b) => a.texts - b.texts || b.pieces - a.pieces);
    // Two alike could be any two boxes, such as a header and a body.
    const several = lists.filter(({ pieces }) => pieces > FEWEST_ITEMS);
    const likely = several.length ? several : lists;
    const most = likely.at(-1)?.texts ?? 0;
    const full = likely.filter(({ texts }) => texts >= NEARLY_ALL * most);
    const [finest] = full.sort((a, b) => b.pieces - a.pieces);
    return { all: [...lists, ...asTables], likeliest: finest ?? asTables[0] };
  }

  /** The item with its like: among its siblings, then its cousins, and so on. */
  private *ofItem(model: Measured): Generator<Weighed> {
    let count = 1;
    let holder = model.mayBeItem ? model.parent : undefined;
    for (
      let level = 1;
      holder && !holder.isTablePart && level <= MOST_LEVELS;
      level++, holder = holder.parent
    ) {
      const { element } = holder;
      const isSame = (other: Element) => tagAndClassOf(other) === tagAndClassOf(model.element);
      const isAlike = (other: Element) => isSame(other) || this.areAlike(model.element, other);
      for (const test of [isSame, isAlike]) {
        const items = () => below(element, level).filter((each) => isWritten(each) && test(each));
        const boxes = items().flatMap((each) => this.inventory.measured.get(each) ?? []);
        if (boxes.length <= count || (level > 1 && areFields(boxes))) continue;
        count = boxes.length;
        const texts = sum(boxes, "texts");
        if (count >= FEWEST_ITEMS)
          yield { element, isList: true, rows: count, items, texts, pieces: count };
      }
    }
  }

  private areAlike(one: Element, other: Element): boolean {
    const [own, others] = [this.kindsIn(one), this.kindsIn(other)];
    return own.size > 0 && own.intersection(others).size >= ALIKE * own.union(others).size;
  }

  private kindsIn(item: Element): Set<string> {
    const kinds =
      this.kinds.get(item) ?? new Set([...item.querySelectorAll("*")].map(tagAndClassOf));
    this.kinds.set(item, kinds);
    return kinds;
  }
}

function tableAt(element: Element): Candidate {
  const rows = element.querySelectorAll("tr, [role~=row i]").length || element.childElementCount;
  return { element, isList: false, rows };
}

/** Cells with no element for their row, and the lines of preformatted text. */
function ofCell(box: Measured): Weighed[] {
  if (isPreformatted(box)) {
    const rows = box.element.textContent
      .split("\n")
      .filter((line) => /[\p{L}\d]/u.test(line)).length;
    return [{ element: box.element, isList: true, rows, texts: box.texts, pieces: rows }];
  }
  const holder = box.parent;
  const isCell = box.texts < 2 || /^d[td]$/.test(box.element.localName);
  if (!holder || !isCell || holder.holdsTable || !hasCells(holder.shown)) return [];
  const cells = holder.shown.filter((cell) => cell.texts);
  const terms = cells.filter(({ element }) => element.localName === "dt").length;
  const tops = new Set(cells.map(({ element }) => Math.round(element.getBoundingClientRect().top)));
  const rows = terms || tops.size;
  if (rows < FEWEST_ITEMS || rows === cells.length) return [];
  return [{ element: holder.element, isList: true, rows, texts: holder.texts, pieces: rows }];
}

/** Cousins that start with the same few labels, or with figures, are the cells of their rows. */
function areFields(boxes: Measured[]): boolean {
  const pairs = boxes.filter((box) => box.texts <= 2);
  const starts = pairs.map(({ element }) =>
    (element.firstElementChild ?? element).textContent.trim(),
  );
  const figures = starts.filter((text) => !/\p{L}/u.test(text)).length;
  const isRepeated = 2 * new Set(starts).size <= starts.length;
  return 2 * pairs.length > boxes.length && (isRepeated || 2 * figures > starts.length);
}

function below(element: Element, levels: number): Element[] {
  return levels ? childrenOf(element).flatMap((child) => below(child, levels - 1)) : [element];
}

function isWritten(element: Element): boolean {
  return element.checkVisibility() && element.textContent.trim() !== "";
}
