import { useReducer, useRef } from "preact/hooks";
import { report } from "../../ui/status.tsx";

const BLOCK = 100; // rows in one request: a few screenfuls
const KEPT_BLOCKS = 12;

type Fetch<Row> = (start: number, stop: number) => Promise<Row[]>;

/** The rows of a long table, fetched a block at a time as they come into view. */
class Rows<Row> {
  /** All that are at hand, in no order. It is a new array whenever more arrive. */
  held: Row[];
  readonly #blocks = new Map<number, Row[]>();
  #fetching = false;

  constructor(
    readonly first: Row[],
    readonly fetch: Fetch<Row>,
    readonly onChange: () => void,
  ) {
    this.held = first;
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
      this.held = this.first.concat(...this.#blocks.values());
      this.onChange();
    } catch (error) {
      report(error);
    }
    this.#fetching = false;
  }
}

/** A new `first` means a new table. */
export function useRows<Row>(first: Row[], fetch: Fetch<Row>): Rows<Row> {
  const [, redraw] = useReducer<number, void>((renders) => renders + 1, 0);
  const kept = useRef<Rows<Row>>(null);
  if (kept.current?.first !== first) kept.current = new Rows(first, fetch, redraw);
  return kept.current;
}
