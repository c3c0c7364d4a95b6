/** Signs that rows are still on their way. */

import { ancestorsOf } from "../tree.ts";

const WORDS =
  "loading|fetching|please wait|wird geladen|chargement|cargando|carregando|загрузка|" +
  "로딩 ?중|불러오는 ?중|載入中|加载中|読み込み中";
/** With its dots: a bare "Loading" is also what a ship does. */
const SAYS_SO = new RegExp(`(?:${WORDS})[\\p{L} \\d]{0,20}(?:\\.{3}|…)`, "iu");
const SAYS_ONLY_SO = new RegExp(`^(?:\\s*(?:${WORDS}|\\.{3}|…))+\\s*$`, "iu");
const STAND_IN =
  "[aria-busy=true], [class*=skeleton i], [class*=shimmer i], img[src$='loading.gif' i]";
const STAND_IN_ROW = /(?:^|[\s_-])(?:placeholder|loading|pending-row)(?:$|\s)/i;
const INDICATOR =
  "[role=progressbar]:not([aria-valuenow]), [class*=spinner i], [class*=loading i], " +
  "[class*=loader i], [class*=processing i], #loading, #loader";
/** Grids lay their indicator over the table from a wrapper this near. */
const WRAPPERS = 2;

export function isPlaceholder(row: Element): boolean {
  if (row.matches(STAND_IN) || row.querySelector(STAND_IN)) return true;
  const text = row.textContent;
  return STAND_IN_ROW.test(row.className) || SAYS_SO.test(text) || SAYS_ONLY_SO.test(text);
}

export function isBlank(row: Element): boolean {
  return !row.textContent.trim() && !row.querySelector("img, input:not([type=checkbox])");
}

export function isBusy(table: Element): boolean {
  const around = [table, ...ancestorsOf(table).slice(0, WRAPPERS)];
  return around.some((each) => each.ariaBusy === "true");
}

/** Weaker than `isBusy`: some pages show their indicator all the time. */
export function showsIndicator(table: Element): boolean {
  const around = ancestorsOf(table).slice(0, WRAPPERS).at(-1) ?? table;
  const isDrawn = (each: Element) =>
    each.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    each.clientHeight > 0;
  const last = table.querySelector("tbody > tr:last-child");
  const isWaiting = isBusy(table) || (last !== null && isPlaceholder(last));
  return isWaiting || [...around.querySelectorAll(INDICATOR)].some(isDrawn);
}
