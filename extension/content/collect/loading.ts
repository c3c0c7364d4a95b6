/** Signs that rows are still on their way, that they failed to come, or that none are left. */

import { ancestorsOf } from "../tree.ts";
import { textOf } from "./elements.ts";

const WORDS =
  "loading|fetching|please wait|wird geladen|chargement|cargando|carregando|загрузка|" +
  "로딩 ?중|불러오는 ?중|載入中|加载中|読み込み中";
/** With its dots: a bare "Loading" is also what a ship does. */
const SAYS_SO = new RegExp(`(?:${WORDS})[\\p{L} \\d]{0,20}(?:\\.{3}|…)`, "iu");
const SAYS_ONLY_SO = new RegExp(`^(?:\\s*(?:${WORDS}|\\.{3}|…))+\\s*$`, "iu");
const SAYS_FAILED = new RegExp(
  "went wrong|try again|^retry|(?:could ?n.t|could not|cannot|unable to|failed to|error) " +
    "(?:be )?(?:load|fetch|retriev)|(?:loading|load|request) failed|error (?:has )?occurred|" +
    "^(?:network |server )?error(?:$|[:!.]| \\d{3})|too many requests|fehlgeschlagen|" +
    "fehler beim|erneut versuchen|réessaye|erreur (?:de|lors du) chargement|error al cargar|" +
    "reintentar|tente novamente|ошибка загрузки|не удалось|다시 시도|(?:오류|에러)가 발생|" +
    "불러오지 못|(?:載入|加载|請求|请求)失[敗败]|重[試试]|に失敗しました|エラーが発生",
  "iu",
);
const SAYS_END = new RegExp(
  "^(?:there are )?no (?:more|further)(?! than)|nothing more|that.s (?:all|everything)|" +
    "end of (?:the )?(?:list|results|table|data|feed)\\W*$|reached the end|" +
    "^all .{0,30}(?:loaded|shown)\\W*$|keine weiteren|plus de résultats à|no hay más|" +
    "não há mais|больше нет|[沒没]有更多|已全部[載加]|더 이상.*없|마지막.*입니다|これ以上",
  "iu",
);
const SAYS_NO_ROWS = new RegExp(
  "\\bno\\b.*\\b(?:results?|records?|data|rows|items|entries|found)|nothing|^keine|^aucun|" +
    "^no hay|^nenhum|нет данных|없습니다|[沒没]有|[暫暂查][無无]|ありません",
  "iu",
);
/** Characters. A longer text is about something else. */
const LONGEST_REMARK = 120;
const STAND_IN =
  "[aria-busy=true], [class*=skeleton i], [class*=shimmer i], img[src$='loading.gif' i]";
const STAND_IN_ROW = /(?:^|[\s_-])(?:placeholder|loading|pending-row)(?:$|\s)/i;
export const SPINNER = "[role=progressbar]:not([aria-valuenow])";
const INDICATOR =
  `${SPINNER}, [class*=spinner i], [class*=loading i], ` +
  "[class*=loader i], [class*=processing i], #loading, #loader";
/** Grids lay their indicator over the table from a wrapper this near. */
const WRAPPERS = 2;

/** What a page says about its rows, in a line under them. */
export type Remark = "loading" | "failed" | "end";

export function remarkIn(text: string): Remark | null {
  if (text.length > LONGEST_REMARK) return null;
  if (SAYS_FAILED.test(text)) return "failed";
  if (SAYS_END.test(text)) return "end";
  return /\p{L}/u.test(text) && saysLoading(text) ? "loading" : null;
}

/** In a notice anywhere on the page, which may be about something else. */
export function announcesFailure(): boolean {
  return [...document.querySelectorAll("[role=alert], [role=status], [aria-live]")].some(
    (notice) => notice.checkVisibility() && remarkIn(notice.textContent.trim()) === "failed",
  );
}

export function saysNoRows(text: string): boolean {
  return SAYS_NO_ROWS.test(text.trim());
}

function saysLoading(text: string): boolean {
  return SAYS_SO.test(text) || SAYS_ONLY_SO.test(text);
}

export function isPlaceholder(row: Element): boolean {
  if (row.matches(STAND_IN) || row.querySelector(STAND_IN)) return true;
  return STAND_IN_ROW.test(row.className) || saysLoading(textOf(row));
}

export function isBlank(row: Element): boolean {
  return !textOf(row).trim() && !row.querySelector("img, input:not([type=checkbox])");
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
