/** Reads a table's surroundings: is there a way to more rows, and where in them are we? */

import { addressOf, isEnabled, type Purpose, readingOf, staysHere } from "./controls.ts";
import { type Counts, countsIn } from "./counts.ts";
import { type Neighbour, surroundingsOf } from "./surroundings.ts";

/** Characters. Past this much prose, a Next belongs to the article, unless a count ties it here. */
const MOST_PROSE = 300;
/** Numbers in a row that start above this are years. */
const HIGHEST_FIRST_PAGE = 1_000;
/** Pages come in tens, or at least in fives. A list cut at that size has probably been cut. */
const PAGE_SIZE_STEP = 5;
const HEADER_ROWS = [0, 1, 2];

const PAGE_PARAMETER = /page|^(?:pg|pn|offset|start|skip|from|after|before|cursor)|^seite$/i;
const PAGE_IN_PATH = /(?:page|seite|\bpg?)[-_/=]?\d+\W*(?:html?|php)?$/i;
const ARTICLE = /article|post|chapter|story|news|blog|lesson|docs?\b|tutorial|question/i;
const PAGER_NAME = /pagina|pager|paging|page-?(?:nav|link|item|btn|button)/i;
const CURRENT = /(?:^|[\s_-])(?:active|current|selected|on)(?:$|[\s_-])/i;
const WATCHED = /sentinel|infinite|load-?_?more|scroll-?(?:trigger|loader|end)/i;
const LOADER = /loader|loading|spinner/i;
const INVITATION =
  /loading more|scroll (?:down )?(?:for|to (?:load|see)) more|스크롤하|[滾滚捲][動动].*更多/i;
const THE_END = /no more|end of|all .*loaded|[沒没]有更多|마지막/i;

export interface Pager extends Counts {
  /** Only if it can be pressed. */
  next?: Element;
  more?: Element;
  hasEarlier: boolean;
  hasLater: boolean;
  /** The counts say so. */
  isLast: boolean;
  /** Something below the table loads more rows when it comes into view. */
  loadsOnScroll: boolean;
}

export function pagerOf(table: Element, rows: Element[], isVirtual: boolean): Pager {
  const { after, before } = surroundingsOf(table, rows);
  const near = [...after, ...before];
  const words = near.map(({ text }) => text).join("\n");
  const counts = /\d/.test(words) ? countsIn(words, isVirtual ? null : rows.length) : {};
  const isCounted = counts.to !== undefined;
  const close = near.filter(({ prose }) => isCounted || prose <= MOST_PROSE);
  const numbered = numberedIn(close);
  const controls = controlsIn(close);
  const isPager = isCounted || numbered !== null || counts.pages !== undefined;
  const usable = (purpose: Purpose) => {
    const control = controls.get(purpose);
    const isOwn = control && (isPager || turnsPages(control, controls.size, rows.length));
    return isOwn && isEnabled(control) && staysHere(control) ? control : undefined;
  };
  const { from = 1, to = 0, total = 0, pages } = counts;
  const isStepped = controls.has("next") || controls.has("previous");
  const page = numbered?.page ?? (isStepped ? counts.page : undefined);
  const isLast = (isCounted && to === total) || (page !== undefined && page === pages);
  const more = controls.get("more");
  const loads = more && !isLast && isEnabled(more) && loadsRows(more, after, rows.length);
  const step = controls.has("next") ? usable("next") : numbered?.next;
  const next = isLast ? undefined : step;
  return {
    ...counts,
    page,
    next,
    more: loads ? more : undefined,
    hasEarlier: isCounted || page ? from > 1 || (page ?? 1) > 1 : usable("previous") !== undefined,
    isLast,
    hasLater: (isCounted && to < total) || (page ?? 0) < (page ? (pages ?? 0) : 0),
    loadsOnScroll: !isLast && loadsOnScroll(table, after),
  };
}

/** The best control for each purpose. One that is disabled still keeps worse ones out. */
function controlsIn(near: Neighbour[]): Map<Purpose, Element> {
  const readings = near.flatMap(({ element, isControl }) => {
    const reading = isControl ? readingOf(element) : null;
    return reading ? { ...reading, element } : [];
  });
  readings.sort((one, other) => one.rank - other.rank);
  return new Map(readings.reverse().map(({ purpose, element }) => [purpose, element]));
}

/** The current page among "1 2 3 … 9", and the control for the one after it. */
function numberedIn(near: Neighbour[]): { page: number; next?: Element } | null {
  const numbers = near.filter(({ text }) => /^\[?\d{1,5}\]?$/.test(text));
  const numberAt = (at: number) => Number(numbers[at]?.text.replace(/\D/g, ""));
  if (numberAt(0) > HIGHEST_FIRST_PAGE) return null;
  for (const [at, current] of numbers.entries()) {
    const page = numberAt(at);
    const [lower, higher] = [-1, 1].map((by) =>
      numberAt(at + by) === page + by && numbers[at + by]?.isControl ? numbers[at + by] : undefined,
    );
    if (!(lower || higher) || !isCurrent(current)) continue;
    return { page, next: higher && staysHere(higher.element) ? higher.element : undefined };
  }
  return null;
}

function isCurrent({ element, isControl }: Neighbour): boolean {
  if (!isControl || !isEnabled(element)) return true;
  const item = element.parentElement?.childElementCount === 1 ? [element.parentElement] : [];
  return [element, ...item].some(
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

function looksCut(rows: number): boolean {
  return HEADER_ROWS.some((above) => rows > above && (rows - above) % PAGE_SIZE_STEP === 0);
}

/** "Show more" also unfolds a description, and "More" opens a menu or another part of the site. */
function loadsRows(control: Element, after: Neighbour[], rows: number): boolean {
  const address = addressOf(control);
  const isRightBelow = after.some(({ element, prose }) => element === control && !prose);
  if (!isRightBelow || !staysHere(control) || control.ariaHasPopup) return false;
  return address ? isOtherPageOfThis(address, rows) : true;
}

function loadsOnScroll(table: Element, after: Neighbour[]): boolean {
  const [first] = after;
  const below = after.slice(0, 3).filter(({ prose, isControl }) => !prose && !isControl);
  if (below.some(({ text }) => THE_END.test(text))) return false;
  const nameOf = (element?: Element | null) => `${element?.getAttribute("class")} ${element?.id}`;
  const around = [table, table.parentElement, table.parentElement?.parentElement];
  return (
    below.some(({ element, text }) => WATCHED.test(nameOf(element)) || INVITATION.test(text)) ||
    (first?.prose === 0 && LOADER.test(nameOf(first.element))) ||
    around.some((element) => /infinite/i.test(nameOf(element)))
  );
}
