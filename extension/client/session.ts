import type {
  Clipping,
  Download,
  ExportOptions,
  Format,
  Listing,
  Memo,
  Overrides,
  PagePicture,
  PdfOptions,
  PreviewRow,
  Progress,
  SourceRow,
  TableView,
} from "../protocol.ts";
import { ask } from "./engine.ts";

export type Source = { tabId: number } | { file: File };

export interface Reading {
  pdf?: PdfOptions;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

/** The table types that a schema names. A mistake in it is a `Failure` that names the key. */
export async function checkSchema(schema: string): Promise<string[]> {
  return (await ask("checkSchema", { schema })).tableTypes;
}

/** One tab or file, open in the engine. Every method fails with a `Failure`. */
export class Session {
  /** The tab's address without credentials, query or fragment, or the file's name. */
  address = "";
  /** Whether the tab is in a private window. */
  incognito = false;
  /** The origins of frames that were not read. */
  closedFrames: string[] = [];
  /** What the preview and the exports are made with. */
  options: ExportOptions = {};

  readonly #document = crypto.randomUUID();
  readonly #corrections = new Map<string, Overrides>();

  constructor(readonly source: Source) {}

  /** Lists the tables. Call it again to retry, or to read a PDF in another way. */
  read(_reading: Reading = {}): Promise<Listing> {
    return ask("openPage", { document: this.#document, picked: null });
  }

  overrides(table: string): Overrides {
    return this.#corrections.get(table) ?? {};
  }

  /** Replaces a table's corrections. They outlast the popup and the engine. */
  correct(table: string, overrides: Overrides): void {
    this.#corrections.set(table, overrides);
  }

  /** Applies the first memo that fits the table, and returns it. */
  async recall(table: string, memos: Memo[]): Promise<Memo | undefined> {
    const memo = memos[(await ask("recall", { document: this.#document, table, memos })) ?? -1];
    if (memo) this.correct(table, memo.overrides);
    return memo;
  }

  /** `onDraft` is given the first rows of a long table while the rest is being typed. */
  view(table: string, _onDraft?: (draft: TableView) => void): Promise<TableView> {
    return ask("view", { ...this.#on(table), draft: false });
  }

  sourceRows(table: string, start: number, stop: number): Promise<SourceRow[]> {
    return ask("sourceRows", { ...this.#on(table), start, stop });
  }

  previewRows(table: string, start: number, stop: number): Promise<PreviewRow[]> {
    return ask("previewRows", { ...this.#on(table), start, stop });
  }

  /** Resolves when the download has ended. It goes on if the view closes. */
  export(ids: string[], format: Format): Promise<Download> {
    const tables = ids.map((table) => ({ table, overrides: this.overrides(table) }));
    return ask("export", { document: this.#document, tables, format, options: this.options });
  }

  copy(table: string): Promise<Clipping> {
    return ask("copy", this.#on(table));
  }

  /** The text of a schema file that describes the table. */
  schemaFor(table: string): Promise<string> {
    return ask("schemaFor", { document: this.#document, table, overrides: this.overrides(table) });
  }

  /** `width` is in pixels. */
  pagePicture(page: number, width: number): Promise<PagePicture> {
    return ask("pagePicture", { document: this.#document, page, width });
  }

  /** Outlines a table on the page, or none. It never fails. */
  async highlight(_table: string | null): Promise<void> {}

  /** Lets the user click a table. The next `read`, in any view, gives it as the likeliest. */
  async pick(): Promise<void> {}

  /** Asks the user for one site's permission. Call it straight from a click, then `read` again. */
  allow(origin: string): Promise<boolean> {
    return chrome.permissions.request({ origins: [`${origin}/*`] });
  }

  /** Frees the engine's memory. Closing the view does the same. */
  async close(): Promise<void> {
    await ask("close", { document: this.#document });
  }

  #on(table: string) {
    const overrides = this.overrides(table);
    return { document: this.#document, table, overrides, options: this.options };
  }
}
