/** What a pager's words say about the rows: "1–25 of 5,000", "Page 2 of 9", "총 57건". */

export interface Counts {
  /** The first and the last row shown, from 1. */
  from?: number;
  to?: number;
  total?: number;
  page?: number;
  pages?: number;
}

const NUMBER = String.raw`\d{1,3}(?:[,.'’ \u00a0\u202f]\d{3})+(?!\d)|\d+`;
const TO = "[-–—~～]|to|through|bis|à|al?|até|tot|till|do|по|至|到|から";
const OF = String.raw`\b(?:of|von|sur|de|di|van|av|af|z)\b|из|[/／]|共|총|전체|全`;
const ROWS =
  "rows|results|items|entries|records|einträgen?|ergebnissen?|résultats|resultados|" +
  "[건개명행件条條筆項项]";
const PAGE = "page|seite|p[aá]gina|strona|sida|страница|페이지|第";

const RANGE = pattern(`<from>\\s*(?:${TO})\\s*<to>\\D{0,16}?(?:${OF})(?<hedge>\\D{0,14})<total>`);
const TOTAL_FIRST = pattern(`<total>\\s*(?:${ROWS})\\D{0,12}<from>\\s*(?:${TO})\\s*<to>`);
const SHOWN = [
  pattern(
    `(?:showing|displaying|viewing|loaded|[顯显]示)\\D{0,8}<to>\\D{0,10}?(?:${OF})\\s*<total>`,
  ),
  pattern(`<to>\\s*(?:${OF})\\s*<total>\\s*(?:${ROWS})(?!\\s*selected)`),
  pattern(`<total>\\s*(?:${ROWS})\\s*[중中]\\s*<to>`),
];
const PAGES = [
  pattern(`(?:${PAGE})\\s*<page>[\\s页頁,，]*(?:${OF})[\\s共]*<pages>(?![\\d\\s]*(?:${ROWS}))`),
  pattern(`<page>\\s*/\\s*<pages>\\s*(?:페이지|[页頁]|ページ)`),
  pattern(`(?:${PAGE})\\s*<page>`),
];
const TOTALS = [
  pattern(`(?:total|총|전체|[共全])\\D{0,3}<total>\\s*(?:${ROWS})`),
  pattern("(?<!\\d)<total>\\s+(?:results|records|entries)(?!\\s*(?:per|/))"),
];
const HEDGE = /more|over|about|least|mehr|plus|más|약|[約约超]/i;

/** A table has this many rows at most besides its records: header, filters, footer. */
const OTHER_ROWS = 6;

/**
 * `rows` is how many the table shows, or null where it draws only some. A count that does not fit
 * it is about something else on the page.
 */
export function countsIn(text: string, rows: number | null): Counts {
  const fits = ({ from = 1, to = 0, total = to }: Counts) => {
    const size = to - from + 1;
    // A record may have a second row of details.
    const isShown = rows === null || (size <= rows && rows <= 2 * size + OTHER_ROWS);
    return from > 0 && size > 0 && to <= total && isShown;
  };
  const range = found([RANGE, TOTAL_FIRST, ...SHOWN], text).find(fits);
  const page = found(PAGES, text).find(({ page = 0, pages = page }) => page > 0 && page <= pages);
  return { ...(range ? { from: 1, ...range } : found(TOTALS, text)[0]), ...page };
}

function found(patterns: RegExp[], text: string): Counts[] {
  return patterns.flatMap((each) => [...text.matchAll(each)].map(countsOf));
}

function countsOf({ groups: { hedge = "", ...numbers } = {} }: RegExpMatchArray): Counts {
  const counts: Counts = Object.fromEntries(
    Object.entries(numbers).map(([name, digits]) => [name, Number(digits.replace(/\D/g, ""))]),
  );
  return HEDGE.test(hedge) ? { from: counts.from, to: counts.to } : counts;
}

/** `<name>` stands for a number. */
function pattern(source: string): RegExp {
  return new RegExp(source.replace(/(?<!\?)<(\w+)>/g, `(?<$1>${NUMBER})`), "giu");
}
