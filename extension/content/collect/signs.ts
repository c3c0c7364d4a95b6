/** What a page shows right under a table: that more rows load there, that they failed, or its end. */

import { ancestorsOf } from "../tree.ts";
import { type Remark, remarkIn } from "./loading.ts";
import type { Neighbour } from "./surroundings.ts";

/** A sentinel, a loader, their words and a button: anything further off is about something else. */
const NEAREST = 6;
/** A component for infinite scrolling wraps a table this deep at most. */
const WRAPPERS = 4;
const SENTINEL =
  /sentinel|infinite|load-?_?more|scroll-?(?:trigger|loader|end)|revealed|intersect/i;
const HAIRLINE = /(?:^|[\s;])height: ?1px;?$/;
const LOADER = /loader|loading|spinner|progressbar/i;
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
  const empty = below.filter(({ text, isControl }) => !text && !isControl);
  const hasLoader = empty.some(({ element }) => LOADER.test(namesOf(element)) && isSeen(element));
  const remark =
    (["failed", "end", "loading"] as const).find((each) => remarks.includes(each)) ??
    (hasLoader ? "loading" : null);
  const hasSentinel =
    below.some(({ element, isControl }) => !isControl && SENTINEL.test(namesOf(element))) ||
    (empty[0] !== undefined && empty[0] === below[0] && isHairline(empty[0].element)) ||
    (lastRow !== undefined && SENTINEL.test(namesOf(lastRow)));
  const isInvited =
    below.some(({ text }) => INVITATION.test(text)) ||
    (below[0] !== undefined && LOADER.test(namesOf(below[0].element))) ||
    [table, ...ancestorsOf(table).slice(0, WRAPPERS)].some((box) => /infinite/i.test(namesOf(box)));
  const loadsOnScroll = remark !== "end" && (remark === "loading" || hasSentinel || isInvited);
  return { remark, hasSentinel, loadsOnScroll };
}

/** Its attributes' names, and the values of those that name it or say what sets it off. */
function namesOf(element: Element): string {
  return Array.from(element.attributes, ({ name, value }) =>
    /^(?:class|id|role)$|trigger$/.test(name) ? value : name,
  ).join(" ");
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
