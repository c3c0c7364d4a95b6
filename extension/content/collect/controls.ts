/** What a button or a link beside a table is for, judged by its words, its icon and its address. */

export const CONTROL =
  "a, button, input[type=button], input[type=submit], input[type=image], " +
  "[role=button], [role=link], [onclick], li[tabindex]";

export type Purpose = "next" | "previous" | "more";

const NEXT = whole(
  "next|older|weiter|vor|nächste|suivante?|siguiente|próxim[ao]|seguinte|successiv[ao]|avanti|" +
    "volgende|nästa|neste|næste|następna|další|sonraki|далее|впер[её]д|следующая|التالي|" +
    "다음|下一?[页頁]|[后後]一?[页頁]|次へ?|次の",
);
const PREVIOUS = whole(
  "prev|previous|newer|zurück|vorherige|précédente?|anterior|precedente|vorige|föregående|" +
    "forrige|poprzednia|předchozí|önceki|назад|предыдущая|السابق|이전|[上前]一?[页頁]|前へ?|前の",
);
const MORE = whole(
  "(?:load|show|view|see|fetch)(?: \\d+)? more|load next|more|mehr (?:laden|anzeigen)|" +
    "(?:voir|afficher|charger) plus|(?:ver|cargar|mostrar|carregar) (?:más|mais)|" +
    "(?:показать|загрузить) ещ[её]|더 ?(?:보기|불러오기)|(?:載入|加载|顯示|显示|查看)更多|もっと見る",
);
/** By how surely each means one step on. Beside a single arrow, a double one means the last page. */
const ARROWS = {
  next: [/^[›>→▶▸►❯⟩〉]$/, /^(?:»|>>)$/],
  previous: [/^[‹<←◀◂◄❮⟨〈]$/, /^(?:«|<<)$/],
};
const ICONS = {
  next: /(?<![a-z])next(?![a-z])|(?:chevron|angle|arrow|caret)[-_ ]?(?:right|forward)/,
  previous: /(?<![a-z])prev(?:ious)?(?![a-z])|(?:chevron|angle|arrow|caret)[-_ ]?(?:left|back)/,
};
const NO_STEP = /last|first|double|jump|carousel|slide|swiper|month|year/;
const DISABLED = /(?:^|[\s_-])(?:disabled|inactive)(?:$|\s)/i;

/** The whole label, give or take words such as "go to", "page" and "25 results". */
function whole(words: string): RegExp {
  const filler =
    "go to|the|zur|aller à la|ir a la|page|seite|p[aá]gina|strona|страница|rows|results|items|" +
    "entries|records|data|페이지|로|으로|이동|前往|ページ|へ|件|\\d+";
  return new RegExp(`^(?:(?:${filler}) ?)*(?:${words})(?: ?(?:${filler}))*$`, "u");
}

export interface RankedPurpose {
  purpose: Purpose;
  /** Among controls with one purpose, the lowest is the best. */
  rank: number;
}

export function purposeOf(control: Element): RankedPurpose | null {
  const text = shownText(control);
  const names = [text, ...namesOf(control)].map(bareWords).filter(Boolean);
  if (names.some((name) => NEXT.test(name))) return { purpose: "next", rank: 0 };
  if (names.some((name) => PREVIOUS.test(name))) return { purpose: "previous", rank: 0 };
  if (names.some((name) => MORE.test(name))) return { purpose: "more", rank: 0 };
  const rel = control.getAttribute("rel") ?? "";
  // An icon font writes its glyph's name as text.
  const icon = `${iconNames(control)} ${text.includes("_") ? text : ""}`;
  const isWordless = !names.some((name) => /\p{L}/u.test(name)) || /^[a-z]+_[a-z]+$/.test(text);
  for (const purpose of ["next", "previous"] as const) {
    if (ICONS[purpose].test(rel) && !/^\d+$/.test(text)) return { purpose, rank: 1 };
    if (!isWordless || NO_STEP.test(icon) || /\d/.test(text)) continue;
    const arrow = ARROWS[purpose].findIndex((each) => each.test(text));
    if (arrow >= 0) return { purpose, rank: 2 + 2 * arrow };
    if (ICONS[purpose].test(icon)) return { purpose, rank: 3 };
  }
  return null;
}

/** As the user would call it. Empty for a bare icon. */
export function labelOf(control: Element): string {
  const text = shownText(control);
  return (/[\p{L}\d]/u.test(text) ? text : (namesOf(control)[0] ?? text)).slice(0, 40);
}

export function isEnabled(control: Element): boolean {
  const isOff = (each: Element) =>
    each.matches(":disabled, [disabled], [aria-disabled=true]") ||
    DISABLED.test(each.getAttribute("class") ?? "");
  return !withItem(control).some(isOff) && getComputedStyle(control).pointerEvents !== "none";
}

/** A pager often marks the list item around a control, not the control itself. */
export function withItem(control: Element): Element[] {
  const item = control.parentElement;
  return item?.childElementCount === 1 ? [control, item] : [control];
}

/** Where a link leads, unless it only runs a script. */
export function addressOf(control: Element): URL | null {
  const link = control.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || link.getAttribute("href")?.[0] === "#") return null;
  const url = URL.parse(link.href);
  return url?.protocol === "javascript:" ? null : url;
}

/** Collecting stays in its tab and on its site. */
export function staysHere(control: Element): boolean {
  const opensElsewhere = control.closest("a[download], a[target=_blank]");
  return !opensElsewhere && (addressOf(control)?.origin ?? location.origin) === location.origin;
}

export function loadsDocument(control: Element): boolean {
  const submits = control.matches("form button:not([type=button]), form input");
  const script = `${control.getAttribute("href")} ${control.getAttribute("onclick")}`;
  return addressOf(control) !== null || submits || /postback|submit|location/i.test(script);
}

/** Some pagers listen for the mouse button, not for the click. */
export function press(control: Element): void {
  for (const type of ["mousedown", "mouseup", "click"]) {
    control.dispatchEvent(
      new MouseEvent(type, { bubbles: true, cancelable: true, composed: true }),
    );
  }
}

function shownText(control: Element): string {
  const text = control instanceof HTMLInputElement ? control.value : control.textContent;
  return text.replace(/\s+/g, " ").trim();
}

function namesOf(control: Element): string[] {
  return [control, ...control.querySelectorAll("img, [aria-label], [title]")].flatMap((each) =>
    ["aria-label", "title", "alt"].flatMap((name) => each.getAttribute(name) || []),
  );
}

function bareWords(name: string): string {
  return name
    .toLowerCase()
    .replace(/\(.*\)|[^\p{L}\p{M}\d]+/gu, " ")
    .trim();
}

function iconNames(control: Element): string {
  return [...withItem(control), ...control.querySelectorAll("*")]
    .flatMap((each) => ["class", "id", "data-icon", "data-testid"].map((a) => each.getAttribute(a)))
    .join(" ")
    .replace(/(?<=[a-z])(?=[A-Z])/g, "-")
    .toLowerCase();
}
