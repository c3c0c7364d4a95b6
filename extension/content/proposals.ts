/**
 * Elements whose children repeat, and so may be a table. The Python core decides which are.
 * read/html/proposals.py proposes the same in a saved page.
 */

import { areOfOneKind, type Measured, PROSE, tagAndClassOf } from "./measured.ts";
import { isDue, type Work } from "./pace.ts";
import { roleOf } from "./tree.ts";

const FEWEST_ITEMS = 3;
const FEWEST_CELLS = 6;
/** The share of a menu's text that is links. */
const MENU_LINKS = 0.8;
/** The lists inside so many items are their fields. */
const MANY_ITEMS = 8;
/** A header stands before the first item, or before a wrapper or two around it. */
const LEVELS_TO_LEAD = 4;
const FURNITURE = /^(nav|footer|navigation|contentinfo|menu|menubar|tablist)$/;
const MENU_CLASS = /(menu|nav|footer)(?![a-z])/i;
/** Characters: three lines of two columns. */
const SHORTEST_TEXT = 15;
const COLUMNS_IN_TEXT = /\S(?: {2}|\t| ?[|│])|\d \d|\.{4}/;

/** What stands before a list's first child, if it may be a header. */
export function leadOf(first: Measured | undefined): Measured | undefined {
  let box = first;
  for (let level = 1; level < LEVELS_TO_LEAD && !box?.previous; level++) box = box?.parent;
  return box?.previous?.mayBeItem ? box.previous : undefined;
}

/** Adds them to `lists`, the outer ones first. */
export function* propose(box: Measured, lists: Measured[]): Work<void> {
  if (isDue()) yield;
  const { shown } = box;
  if (box.isClosed || isFurniture(box)) return;
  if (isPreformatted(box)) return void lists.push(box);
  const items = alike(shown.filter((child) => child.mayBeItem));
  const isList =
    !box.isTablePart && (items.length > 0 || hasCells(shown)) && mayBeTable(box, items);
  if (isList) lists.push(box);
  const usual = isList ? usualTexts(items) : 0;
  for (const child of box.children) {
    const mayHoldList = child.children.length > 0 || child.keepsLines;
    if (mayHoldList && (!usual || child.texts > 2 * usual)) yield* propose(child, lists);
  }
}

function isFurniture({ element, linked, characters }: Measured): boolean {
  if (FURNITURE.test(element.localName) || FURNITURE.test(roleOf(element))) return true;
  return linked > MENU_LINKS * characters && MENU_CLASS.test(element.classList.value);
}

export function isPreformatted({
  element,
  holdsTable,
  keepsLines,
  ownCharacters,
}: Measured): boolean {
  if (holdsTable || !(element.localName === "pre" || (keepsLines && ownCharacters > SHORTEST_TEXT)))
    return false;
  const lines = element.textContent.split("\n");
  return lines.filter((line) => COLUMNS_IN_TEXT.test(line)).length >= FEWEST_ITEMS;
}

/** All of them if most have one tag, and one class or as many texts. Two rows of them do. */
function alike(items: Measured[]): Measured[] {
  if (items.length < FEWEST_ITEMS) {
    const areRows = items.length === 2 && items.every((item) => item.isRowOfItems);
    return areRows && areOfOneKind(items) ? items : [];
  }
  const bySize = groupsOf(items, (item) => `${item.element.localName} ${item.texts}`);
  const groups = [...bySize, ...groupsOf(items, (item) => tagAndClassOf(item.element))];
  const repeat = groups.some((group) => isEnough(group) && 2 * group.length >= items.length);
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

/** Not a sentence, links with no figures, or mostly sections of the page, which hold the lists. */
function mayBeTable(box: Measured, items: Measured[]): boolean {
  if (box.ownCharacters > items.length && !box.children.some((child) => child.isBlock))
    return false;
  const isLinks = box.linked > MENU_LINKS * box.characters;
  if (isLinks && 2 * box.figures < Math.max(items.length, FEWEST_CELLS)) return false;
  const sections = box.shown.filter((child) => child.texts > 1 && !child.mayBeItem);
  return sum(sections, "characters") <= sum(items, "characters");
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
