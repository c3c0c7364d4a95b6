/** Reads a table's surroundings: is there a way to more rows, and where in them are we? */

import { addressOf, isEnabled, type Purpose, purposeOf, staysHere, withItem } from "./controls.ts";
import { type Counts, countsIn } from "./counts.ts";
import { type Signs, signsIn } from "./signs.ts";
import { type Neighbour, surroundingsOf } from "./surroundings.ts";

/** Characters. Past this much prose, a Next belongs to the article, unless a count ties it here. */
const MOST_PROSE = 300;
/** Numbers above this, with no 1 among them, are years. */
const HIGHEST_FIRST_PAGE = 1_000;
/** Pages come in tens, or at least in fives. A list cut at that size has probably been cut. */
const PAGE_SIZE_STEP = 5;
const HEADER_ROWS = [0, 1, 2];

const PAGE_NUMBER = /^\[?(\d{1,5})\]?$/;
const ELLIPSIS = /^(?:\.{3}|…)$/;
const PAGE_PARAMETER = /page|^(?:pg|pn|offset|start|skip|from|after|before|cursor)|^seite$/i;
const PAGE_IN_PATH = /(?:page|seite|\bpg?)[-_/=]?\d+\W*(?:html?|php)?$/i;
const ARTICLE = /article|post|chapter|story|news|blog|lesson|docs?\b|tutorial|question/i;
const PAGER_NAME = /pagina|pager|paging|page-?(?:nav|link|item|btn|button)/i;
const CURRENT = /(?:^|[\s_-])(?:active|current|selected|on)(?:$|[\s_-])/i;
/** Rows besides its records, in a table whose count must fit closely. */
const HEADER_AND_FOOTER = 2;

export interface Pager extends Counts, Signs {
  /** Only if it can be pressed. */
  next?: Element;
  previous?: Element;
  more?: Element;
  hasEarlier: boolean;
  /** By the counts, or by a Next that leads out of the tab or the site. */
  hasLater: boolean;
  /** The counts say so. */
  isLast: boolean;
}

interface Known {
  /** The table draws only some of its page's rows. */
  isVirtual: boolean;
  /** Next has already turned one of its pages. */
  isPaged?: boolean;
}

export function pagerOf(table: Element, rows: Element[], { isVirtual, isPaged }: Known): Pager {
  const { after, before } = surroundingsOf(table, rows);
  const near = ownAmong([...after, ...before], rows.length);
  const words = near.map(({ text }) => text).join("\n");
  const counts = /\d/.test(words) ? countsIn(words, isVirtual ? null : rows.length) : {};
  const { from = 1, to, total, pages } = counts;
  const isTied = isPaged || to !== undefined;
  const close = near.filter(({ prose }) => isTied || prose <= MOST_PROSE);
  const numbered = numberedIn(close);
  const controls = controlsIn(close);
  const isPager = isTied || numbered !== null || pages !== undefined;
  const [previous, step] = (["previous", "next"] as const).map((purpose) => {
    const control = controls.get(purpose);
    const isOwn = control && (isPager || turnsPages(control, controls.size, rows.length));
    return isOwn && isEnabled(control) ? control : undefined;
  });
  const isStepped = numbered !== null || controls.has("next") || controls.has("previous");
  const page = numbered?.page ?? (isStepped ? counts.page : undefined);
  const isLast = (to !== undefined && to === total) || (page !== undefined && page === pages);
  const next = isLast ? undefined : oneOn(step, numbered?.next);
  const leaves = next !== undefined && !staysHere(next);
  const more = isLast ? undefined : controls.get("more");
  // A virtual grid without a pager counts the rows in view.
  const isPlaced = isStepped ? to !== undefined || page !== undefined : !isVirtual;
  const signs = signsIn(
    after.filter(({ owner }) => owner === "table"),
    table,
    rows.at(-1),
  );
  return {
    ...counts,
    ...signs,
    page,
    next: leaves ? undefined : next,
    previous: previous && staysHere(previous) ? previous : undefined,
    more: more && loadsRows(more, after, rows.length) ? more : undefined,
    hasEarlier: isPlaced ? from > 1 || Number(page) > 1 : previous !== undefined,
    hasLater: leaves || Number(to) < Number(total) || Number(page) < Number(pages),
    isLast,
    loadsOnScroll: !isLast && signs.loadsOnScroll,
  };
}

/** A pager that may be another list's counts only if the table has none, or if its count fits. */
function ownAmong(near: Neighbour[], rows: number): Neighbour[] {
  const own = near.filter(({ owner }) => owner === "table");
  if (own.length === near.length || controlsIn(own).size || numberedIn(own)) return own;
  const { from = 1, to } = countsIn(near.map(({ text }) => text).join("\n"), rows);
  const fits = to !== undefined && rows - (to - from + 1) <= HEADER_AND_FOOTER;
  return fits ? near : near.filter(({ owner }) => owner !== "list");
}

/** Beside "1 2 … 10", Next may lead to page 11. The number after the current one never skips. */
function oneOn(next: Element | undefined, number: Element | undefined): Element | undefined {
  if (!next || !number) return next ?? number;
  const [one, other] = [next, number].map((control) =>
    `${addressOf(control) ?? control.getAttribute("href")} ${control.getAttribute("onclick")}`
      .match(/\d+/g)
      ?.join(),
  );
  return one && other && one !== other ? number : next;
}

/** The best control for each purpose. One that is disabled still keeps worse ones out. */
function controlsIn(near: Neighbour[]): Map<Purpose, Element> {
  const ranked = near.flatMap(({ element, isControl, level }) => {
    const found = isControl ? purposeOf(element) : null;
    return found ? { ...found, element, level } : [];
  });
  ranked.sort((one, other) => one.rank - other.rank || one.level - other.level);
  return new Map(ranked.reverse().map(({ purpose, element }) => [purpose, element]));
}

/** The current page among "1 2 3 … 9", and the control for the one after it. */
function numberedIn(near: Neighbour[]): { page: number; next?: Element } | null {
  const items = near.filter(({ text, isControl }) => isControl || /[\p{L}\d]/u.test(text));
  const numberAt = (at: number) => Number(PAGE_NUMBER.exec(items[at]?.text ?? "")?.[1]);
  for (const [at, current] of items.entries()) {
    const page = numberAt(at);
    const [lower, higher] = [-1, 1].map((by) =>
      numberAt(at + by) === page + by && items[at + by]?.isControl ? items[at + by] : undefined,
    );
    if (!(lower || higher) || !isCurrent(current)) continue;
    if (page > HIGHEST_FIRST_PAGE && !items.some((_, n) => numberAt(n) === 1)) return null;
    const following = items[at + 1];
    const onward = following?.isControl && ELLIPSIS.test(following.text) ? following : undefined;
    return { page, next: (higher ?? onward)?.element };
  }
  return null;
}

function isCurrent({ element, isControl }: Neighbour): boolean {
  if (!isControl || !isEnabled(element)) return true;
  return withItem(element).some(
    (each) =>
      (each.ariaCurrent ?? "false") !== "false" || CURRENT.test(each.getAttribute("class") ?? ""),
  );
}

/** With no count to go by: a Next also leads to the next article, slide or step of a form. */
function turnsPages(control: Element, controls: number, rows: number): boolean {
  const address = addressOf(control);
  if (address) return isOtherPageOfThis(address, rows);
  const names = [control, control.parentElement, control.parentElement?.parentElement].map(
    (each) => `${each?.getAttribute("class")} ${each?.id} ${each?.ariaLabel}`,
  );
  const isNamed = PAGER_NAME.test(names.join(" ")) || /page/i.test(names[0] + control.textContent);
  return isNamed || (!control.closest("form") && (controls > 1 || looksCut(rows)));
}

function isOtherPageOfThis(address: URL, rows: number): boolean {
  const here = new URL(location.href);
  const changed = [...address.searchParams.keys(), ...here.searchParams.keys()].filter(
    (name) => address.searchParams.get(name) !== here.searchParams.get(name),
  );
  if (address.pathname === here.pathname) {
    const isNumbered = changed.includes("p") && looksCut(rows);
    return isNumbered || changed.some((name) => PAGE_PARAMETER.test(name));
  }
  if (ARTICLE.test(address.pathname.replace(/.*\/(?=.)/, ""))) return false;
  if ([address, here].some(({ pathname }) => PAGE_IN_PATH.test(pathname))) return true;
  const [there, own] = [address, here].map(({ pathname }) => pathname.replace(/[\d/]+/g, ""));
  return there === own && !ARTICLE.test(address.pathname) && looksCut(rows);
}

export function looksCut(rows: number): boolean {
  return HEADER_ROWS.some((above) => rows > above && (rows - above) % PAGE_SIZE_STEP === 0);
}

/** "Show more" also unfolds a description, and "More" opens a menu or another part of the site. */
function loadsRows(control: Element, after: Neighbour[], rows: number): boolean {
  const address = addressOf(control);
  const isRightBelow = after.some(({ element, prose }) => element === control && !prose);
  const isButton = isEnabled(control) && staysHere(control) && !control.ariaHasPopup;
  if (!isRightBelow || !isButton) return false;
  return address ? isOtherPageOfThis(address, rows) : true;
}
