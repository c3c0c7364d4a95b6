/** Lists of rows or pages, as people write them: "1–3, 7". */

export function range(first: number, last: number): number[] {
  const start = Math.min(first, last);
  return Array.from({ length: Math.abs(last - first) + 1 }, (_, at) => start + at);
}

/** `numbers` are in rising order. */
export function formatRanges(numbers: number[]): string {
  const runs: [number, number][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(", ");
}

/** The numbers from 1 to `most` that a text names, or null. "5-" runs to the end. */
export function parseRanges(text: string, most: number): number[] | null {
  const plain = text.normalize("NFKC").replace(/\s*[-–—~〜]\s*/g, "-");
  const numbers = new Set<number>();
  for (const part of plain.split(/[\s,;、]+/).filter(Boolean)) {
    const [, from, dash, to] = /^(\d+)(?:(-)(\d*))?$/.exec(part) ?? [];
    const first = Number(from);
    const last = dash ? Number(to || most) : first;
    if (!(first >= 1 && first <= last && last <= most)) return null;
    for (const number of range(first, last)) numbers.add(number);
  }
  return numbers.size ? [...numbers].sort((a, b) => a - b) : null;
}
