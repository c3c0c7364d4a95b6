import { useMemo, useState } from "preact/hooks";
import { report } from "../../ui/status.tsx";

const BLOCK = 100; // rows in one request: a few screenfuls
const KEPT_BLOCKS = 12;

type Fetch<Row> = (start: number, stop: number) => Promise<Row[]>;

/** The rows of a long table, fetched a block at a time as they come into view. */
class Rows<Row> {
  readonly #blocks = new Map<number, Row[]>();
  #fetching = false;

  constructor(
    readonly first: Row[],
    readonly fetch: Fetch<Row>,
    readonly onChange: () => void,
  ) {}

  /** All that are held, in no order. */
  get held(): Row[] {
    return this.first.concat(...this.#blocks.values());
  }

  /** A row that is not held yet is fetched, and `onChange` is called when it is. */
  at(index: number): Row | undefined {
    if (index < this.first.length) return this.first[index];
    const block = Math.floor(index / BLOCK);
    const rows = this.#blocks.get(block);
    if (!rows && !this.#fetching) void this.#fetchBlock(block);
    return rows?.[index % BLOCK];
  }

  // One request at a time, so that dragging the scroll bar does not queue every block passed.
  async #fetchBlock(block: number): Promise<void> {
    this.#fetching = true;
    try {
      this.#blocks.set(block, await this.fetch(block * BLOCK, (block + 1) * BLOCK));
      const [oldest = block] = this.#blocks.keys();
      if (this.#blocks.size > KEPT_BLOCKS) this.#blocks.delete(oldest);
      this.onChange();
    } catch (error) {
      report(error);
    }
    this.#fetching = false;
  }
}

/** A new `first` means a new table. `held` changes whenever more rows arrive. */
export function useRows<Row>(first: Row[], fetch: Fetch<Row>) {
  const [arrivals, setArrivals] = useState(0);
  const rows = useMemo(
    () => new Rows(first, fetch, () => setArrivals((count) => count + 1)),
    [first],
  );
  const held = useMemo(() => rows.held, [rows, arrivals]);
  return { held, at: (index: number) => rows.at(index) };
}
