/**
 * Elements whose children repeat, and so may be a table. The Python core decides which are.
 * read/html/proposals.py proposes the same in a saved page.
 */

import { isDue, type Work } from "./pace.ts";
import { roleOf } from "./tree.ts";

const FEWEST_ITEMS = 3;
const FEWEST_CELLS = 6;
/** Of an item; more make a section of the page. */
const MOST_TEXTS = 60;
/** Of cards. */
const MOST_IN_A_ROW = 8;
/** Characters, on average, in a text. */
const PROSE = 150;
/** The lists inside so many items are their fields. */
const MANY_ITEMS = 8;
/** A header stands before the first item, or before a wrapper or two around it. */
const LEVELS_TO_LEAD = 4;
const FURNITURE = /^(nav|footer|navigation|contentinfo|menu|menubar|tablist)$/;
const COLUMNS_IN_TEXT = /\S(?: {2}|\t| ?[|│])|\d \d|\.{4}/;

/** An element, and how much text it shows. */
export class Measured {
  end = 0;
  texts = 0;
  characters = 0;
  holdsTable = false;
  isBlock = true;
  isDisplayed = true;
  /** It floats, is placed, or is an item of a flex or grid container. */
  isArranged = false;
  isBoxed = false;
  /** No lists are sought in it. */
  isClosed = false;
  language = "";
  hidden = false;
  parent: Measured | undefined;
  /** The nearest sibling before it that shows a text. */
  previous: Measured | undefined;
  readonly children: Measured[] = [];

  /** Places count the page's nodes in reading order. */
  constructor(
    readonly element: Element,
    readonly place: number,
  ) {}

  add(child: Measured): void {
    const last = this.children.at(-1);
    child.parent = this;
    child.previous = last?.texts && last.isDisplayed ? last : last?.previous;
    this.children.push(child);
    this.holdsTable ||= child.holdsTable;
    if (!child.isDisplayed) return;
    this.texts += child.texts;
    this.characters += child.characters;
  }

  get mayBeItem(): boolean {
    const isSmall = this.texts <= MOST_TEXTS || this.isRowOfItems;
    return this.texts > 1 && isSmall && !this.holdsTable && this.isDisplayed;
  }

  get isRowOfItems(): boolean {
    if (this.children.length > MOST_IN_A_ROW) return false;
    const written = this.children.filter((child) => child.texts);
    const areItems = written.every(({ texts }) => texts > 1 && texts <= MOST_TEXTS);
    return areItems && written.length > 1 && areOfOneKind(written);
  }

  get shown(): Measured[] {
    return this.children.filter((child) => child.isDisplayed);
  }
}

export function tagAndClassOf(element: Element): string {
  return `${element.localName}.${element.classList[0] ?? ""}`;
}

/** What stands before a list's first child, if it may be a header. */
export function leadOf(first: Measured | undefined): Measured | undefined {
  let box = first;
  for (let level = 1; level < LEVELS_TO_LEAD && !box?.previous; level++) box = box?.parent;
  return box?.previous?.mayBeItem ? box.previous : undefined;
}

/** Adds them to `lists`, the outer ones first. */
export function* propose(box: Measured, lists: Measured[]): Work<void> {
  if (isDue()) yield;
  const { element, shown } = box;
  if (box.isClosed || FURNITURE.test(element.localName) || FURNITURE.test(roleOf(element))) return;
  if (isPreformatted(box)) return void lists.push(box);
  const items = alike(shown.filter((child) => child.mayBeItem));
  const isList = (items.length > 0 || hasCells(shown)) && !isUneven(shown, items);
  if (isList) lists.push(box);
  const usual = isList ? usualTexts(items) : 0;
  for (const child of box.children) {
    const mayHoldList = child.children.length > 0 || child.element.localName === "pre";
    if (mayHoldList && (!usual || child.texts > 2 * usual)) yield* propose(child, lists);
  }
}

export function isPreformatted({ element, holdsTable }: Measured): boolean {
  if (element.localName !== "pre" || holdsTable) return false;
  const lines = element.textContent.split("\n");
  return lines.filter((line) => COLUMNS_IN_TEXT.test(line)).length >= FEWEST_ITEMS;
}

/** All of them if enough have one tag, and one class or as many texts. Two rows of them do. */
function alike(items: Measured[]): Measured[] {
  if (items.length < FEWEST_ITEMS) {
    const areRows = items.length === 2 && items.every((item) => item.isRowOfItems);
    return areRows && areOfOneKind(items) ? items : [];
  }
  const bySize = groupsOf(items, (item) => `${item.element.localName} ${item.texts}`);
  const repeat = [...bySize, ...groupsOf(items, (item) => tagAndClassOf(item.element))].some(
    isEnough,
  );
  return repeat && sum(items, "characters") <= PROSE * sum(items, "texts") ? items : [];
}

/** How many texts most of many items have, or 0. */
function usualTexts(items: Measured[]): number {
  if (items.length < MANY_ITEMS) return 0;
  const groups = groupsOf(items, (item) => item.texts);
  return groups.find((group) => 2 * group.length > items.length)?.[0]?.texts ?? 0;
}

/** Children that stand side by side, or kinds that take turns, as terms and their values do. */
export function hasCells(children: Measured[]): boolean {
  const written = children.filter((child) => child.texts);
  if (written.length < FEWEST_CELLS) return false;
  if (sum(written, "characters") > PROSE * written.length) return false;
  const boxes = written.filter((child) => child.isBlock || child.isBoxed);
  const takeTurns =
    groupsOf(boxes, (child) => tagAndClassOf(child.element)).filter(isEnough).length > 1;
  return takeTurns || written.every((child) => child.isArranged);
}

/** Whether most of their text is in sections of the page, which hold the lists. */
function isUneven(children: Measured[], items: Measured[]): boolean {
  const sections = children.filter((child) => child.texts > 1 && !child.mayBeItem);
  return sum(sections, "texts") > sum(items, "texts");
}

function areOfOneKind(boxes: Measured[]): boolean {
  return new Set(boxes.map((box) => tagAndClassOf(box.element))).size === 1;
}

function isEnough(group: Measured[]): boolean {
  return group.length >= FEWEST_ITEMS;
}

function groupsOf(boxes: Measured[], keyOf: (box: Measured) => unknown): Measured[][] {
  return [...Map.groupBy(boxes, keyOf).values()];
}

export function sum(boxes: Measured[], measure: "texts" | "characters"): number {
  return boxes.reduce((total, box) => total + box[measure], 0);
}
