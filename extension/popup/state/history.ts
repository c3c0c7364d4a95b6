import type { Overrides, PdfOptions, TableEntry } from "../../protocol.ts";

interface EarlierReading {
  pdf: PdfOptions;
  table: string | undefined;
  /** How many corrections each table had by then. */
  lengths: Map<Overrides[], number>;
}

/** What Undo goes back to: each table's earlier corrections, and earlier readings of a PDF. */
export class History {
  readonly #corrections = new Map<string, Overrides[]>();
  readonly #readings: EarlierReading[] = [];

  get hasReadings(): boolean {
    return this.#readings.length > 0;
  }

  of({ id, digest }: TableEntry): Overrides[] {
    // With other text, the same row numbers would correct other rows.
    const key = `${id} ${digest}`;
    const history = this.#corrections.get(key) ?? [];
    this.#corrections.set(key, history);
    return history;
  }

  addReading(pdf: PdfOptions, table: string | undefined): void {
    const lengths = new Map([...this.#corrections.values()].map((each) => [each, each.length]));
    this.#readings.push({ pdf, table, lengths });
  }

  /** Nothing, if the table with this history has been corrected since. */
  takeReading(history: Overrides[] = []): EarlierReading | undefined {
    const then = this.#readings.at(-1)?.lengths.get(history) ?? 0;
    return history.length > then ? undefined : this.#readings.pop();
  }
}
