/** What a page shows right under a table: that more rows load there, that they failed, or its end. */

import { ancestorsOf } from "../tree.ts";
import { type Remark, remarkIn, SPINNER } from "./loading.ts";
import type { Neighbour } from "./surroundings.ts";

/** A sentinel, a loader and their words: anything further off is about something else. */
const NEAREST = 4;
/** A component for infinite scrolling wraps a table this deep at most. */
const WRAPPERS = 4;
const SENTINEL = /sentinel|infinite|load-?_?more|scroll-?(?:trigger|loader|end)/i;
const FETCHES_IN_VIEW = "[hx-trigger*=revealed], [hx-trigger*=intersect]";
const HAIRLINE = /(?:^|[\s;])height: ?1px;?$/;
const LOADER = /(?<!up|down|lazy-?)load(?:er|ing)|spinner/i;
const INVITATION =
  /loading more|scroll (?:down )?(?:for|to (?:load|see)) more|스크롤하|[滾滚捲][動动].*更多/i;

export interface Signs {
  remark: Remark | null;
  /** An element that the page watches, to load more rows when it comes into view. */
  hasSentinel: boolean;
  loadsOnScroll: boolean;
}

export function signsIn(after: Neighbour[], table: Element, lastRow?: Element): Signs {
  const below = after.slice(0, NEAREST).filter(({ prose }) => !prose);
  const remarks = below.map(({ text }) => remarkIn(text));
  const empty = below.flatMap(({ element, text, isControl }) => (text || isControl ? [] : element));
  const remark =
    (["failed", "end", "loading"] as const).find((each) => remarks.includes(each)) ??
    (empty.some((element) => isLoader(element) && isSeen(element)) ? "loading" : null);
  const first = below[0]?.element;
  const hasSentinel =
    below.some(({ element, isControl }) => !isControl && isSentinel(element)) ||
    (first !== undefined && first === empty[0] && isHairline(first)) ||
    (lastRow !== undefined && isSentinel(lastRow));
  // A site that loads article after article also has such a box around each.
  const endsWithTable = (box: Element) => !after.some((it) => it.prose && box.contains(it.element));
  const isInvited =
    below.some(({ text }) => INVITATION.test(text)) ||
    (first !== undefined && isLoader(first)) ||
    [table, ...ancestorsOf(table).slice(0, WRAPPERS)].some(
      (it) => isInfinite(it) && endsWithTable(it),
    );
  const loadsOnScroll = remark !== "end" && (remark === "loading" || hasSentinel || isInvited);
  return { remark, hasSentinel, loadsOnScroll };
}

function namesOf(element: Element): string {
  return `${element.getAttribute("class")} ${element.id}`;
}

function isSentinel(element: Element): boolean {
  return SENTINEL.test(namesOf(element)) || element.matches(FETCHES_IN_VIEW);
}

function isLoader(element: Element): boolean {
  return element.matches(SPINNER) || LOADER.test(namesOf(element));
}

function isInfinite(box: Element): boolean {
  return /infinite/i.test(`${namesOf(box)} ${box.localName} ${box.getAttributeNames()}`);
}

/** One pixel high and nothing else, so it is no rule or border. */
function isHairline(element: Element): boolean {
  const isPlain = element.matches("div, span") && !element.hasAttribute("class");
  const style = element.getAttribute("style") ?? "";
  return isPlain && HAIRLINE.test(style) && !/background|border/.test(style);
}

function isSeen(element: Element): boolean {
  const isShown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  return isShown && element.getBoundingClientRect().height > 1;
}
