import { takeUnsaved } from "../background/unsaved.ts";
import { cancelled } from "../failure.ts";
import type {
  Carried,
  CellView,
  Check,
  Clipping,
  Corrected,
  Download,
  ExportOptions,
  Format,
  InDocument,
  Listing,
  Matching,
  Overrides,
  PageCell,
  PagePicture,
  Payload,
  PickedList,
  PreviewRow,
  RecipeDetails,
  RecipeFile,
  RecipeResult,
  RowChange,
  SourceRow,
  TableView,
  WhichCell,
} from "../protocol.ts";
import type { Capture } from "./capture.ts";
import { Corrections } from "./corrections.ts";
import { EngineDocument, type Reading } from "./document.ts";
import { ask, warmUp } from "./engine.ts";
import { describeList, highlight, pick, pickListsLike } from "./page.ts";
import { askToAllow } from "./sites.ts";
import { capture, type Source } from "./sources.ts";

/** The table types that a schema names. A mistake in it is a `Failure` that names the key. */
export async function checkSchema(schema: string): Promise<string[]> {
  return (await ask("checkSchema", { schema })).tableTypes;
}

/** A recipe's file, checked, and the address of the document that it was saved from. */
export function checkRecipe(text: string) {
  return ask("checkRecipe", { text });
}

export async function checkStoredRecipes(recipes: RecipeFile[]): Promise<void> {
  await ask("checkStoredRecipes", { recipes });
}

type RecipeRequest =
  "offerRecipes" | "recallRecipes" | "runRecipe" | "tableForRecipe" | "pdfForRecipe";

/** One tab or file, open in the engine. Every method fails with a `Failure`. */
export class Session {
  /** What the preview and the exports are made with. */
  options: ExportOptions = {};

  readonly #corrections = new Corrections();
  #capture: Capture | undefined;
  #document: EngineDocument | undefined;
  #listing: Listing | undefined;

  constructor(readonly source: Source) {}

  /** The tab's address without credentials, query or fragment, or the file's name. */
  get address(): string {
    return this.#capture?.address ?? "";
  }

  /** Whether the tab or the view is in a private window. */
  get incognito(): boolean {
    return chrome.extension.inIncognitoContext || (this.#capture?.incognito ?? false);
  }

  /** A stack's cells are edited, and its corrections remembered, in its tables. */
  get isStack(): boolean {
    return "stack" in this.source;
  }

  /** The origins of frames that were not read. */
  get closedFrames(): string[] {
    return this.#capture?.closedFrames ?? [];
  }

  /** Lists the tables. Call it again to retry, or to read a PDF in another way. */
  read({
    signal = new AbortController().signal,
    ...reading
  }: Partial<Reading> = {}): Promise<Listing> {
    return new Promise((resolve, reject) => {
      const cancel = () => {
        this.#document?.close();
        reject(cancelled());
      };
      signal.addEventListener("abort", cancel);
      this.#read({ ...reading, signal })
        .finally(() => signal.removeEventListener("abort", cancel))
        .then(resolve, reject);
    });
  }

  /** The last listing with all its tables. Those that it had stay the same objects. */
  async finishListing(): Promise<Listing> {
    const begun = this.#listing as Listing;
    const whole = await this.#open.ask("finishListing", {});
    if (begun !== this.#listing) throw cancelled();
    const tables = whole.tables.map((entry) =>
      Object.assign(begun.tables.find(({ id }) => id === entry.id) ?? {}, entry),
    );
    this.#corrections.follow(tables);
    this.#listing = { ...whole, tables, warnings: begun.warnings };
    return this.#listing;
  }

  overrides(table: string): Overrides {
    return this.#corrections.get(table);
  }

  /** Replaces a table's corrections. They outlast the popup and the engine. */
  correct(table: string, overrides: Overrides): void {
    this.#corrections.set(table, overrides);
  }

  /** Those that the user made, as against those that were recalled. */
  ownOverrides(table: string): Overrides {
    return this.#corrections.own(table);
  }

  setRecalled(table: string, overrides: Overrides): void {
    this.#corrections.setRecalled(table, overrides);
  }

  /** Lets the table's corrections outlast a change of its text. Gives those that may be stored. */
  async keepAsRecipe(table: string): Promise<RecipeFile | null> {
    const overrides = this.overrides(table);
    const { forVisit, lasting } = await this.#open.ask("unaskedRecipes", { table, overrides });
    if (overrides === this.overrides(table)) this.#corrections.setRecipe(table, forVisit);
    return lasting;
  }

  /** What `keepAsRecipe` kept, on the table as it is now. */
  async rerunRecipe(table: string): Promise<RecipeResult | null> {
    const recipe = this.#corrections.recipe(table);
    return recipe ? this.#open.ask("rerunRecipe", { table, recipe }) : null;
  }

  /** A request about recipes that needs nothing but the document. */
  async ask<Name extends RecipeRequest>(name: Name, fields: Omit<Payload<Name>, "document">) {
    return this.#open.ask(name, fields);
  }

  async makeRecipe(table: string, details: RecipeDetails): Promise<RecipeFile> {
    const page = this.#capture?.page;
    const pickedList = page ? await describeList(page, table) : details.pdf.pickedList;
    return this.#open.ask("makeRecipe", { ...this.#on(table), ...details, pickedList });
  }

  /** The next `read` gives such lists as tables. */
  async pickListsLike(picked: PickedList): Promise<void> {
    if (this.#capture?.page) await pickListsLike(this.#capture.page, picked);
  }

  /** `onDraft` is given the first rows of a long table while the rest is being typed. */
  async view(table: string, onDraft?: (draft: TableView) => void): Promise<TableView> {
    // Both at once: the engine's host shares this thread, and passes nothing on while it draws.
    const [, whole] = await Promise.all([
      onDraft && this.#open.ask("draft", this.#on(table)).then((draft) => draft && onDraft(draft)),
      this.#open.ask("view", this.#on(table)),
    ]);
    return whole;
  }

  async sourceRows(table: string, start: number, stop: number): Promise<SourceRow[]> {
    return this.#open.ask("sourceRows", { ...this.#on(table), start, stop });
  }

  async previewRows(table: string, start: number, stop: number): Promise<PreviewRow[]> {
    return this.#open.ask("previewRows", { ...this.#on(table), start, stop });
  }

  async checks(table: string): Promise<Check[]> {
    return this.#open.ask("checks", this.#on(table));
  }

  async cell(table: string, which: WhichCell): Promise<CellView | null> {
    return this.#open.ask("cell", { ...this.#on(table), ...which });
  }

  async pageCells(table: string, page: number): Promise<PageCell[]> {
    return this.#open.ask("pageCells", { ...this.#on(table), page });
  }

  async rowChanges(table: string, row: number): Promise<RowChange[]> {
    return this.#open.ask("rowChanges", { ...this.#on(table), row });
  }

  async carried(table: string): Promise<Carried> {
    return this.#open.ask("carried", { table, overrides: this.overrides(table) });
  }

  /** The table's corrections, with those of `carried` whose rows it holds. */
  async withCarried(table: string, carried: Carried): Promise<Overrides> {
    return this.#open.ask("withCarried", { table, overrides: this.overrides(table), carried });
  }

  /** Resolves when the download has ended. It goes on if the view closes. */
  async export(ids: string[], format: Format): Promise<Download> {
    const tables = ids.map((table) => ({ table, overrides: this.overrides(table) }));
    return this.exportMembers(tables, format);
  }

  /** They may be what `member` gives, in any session. */
  async exportMembers(tables: Corrected[], format: Format): Promise<Download> {
    const { options, incognito } = this;
    return this.#open.ask("export", { tables, format, options, incognito });
  }

  /** Names a table for another session's request, once it is sure that the engine holds it. */
  async member(table: string): Promise<InDocument<Corrected>> {
    await this.search("");
    return { document: this.#open.id, table, overrides: this.overrides(table) };
  }

  async search(text: string): Promise<string[]> {
    return this.#open.ask("search", { text });
  }

  async matching(stack: string): Promise<Matching> {
    return this.#open.ask("matching", { overrides: this.overrides(stack) });
  }

  async copy(table: string): Promise<Clipping> {
    return this.#open.ask("copy", this.#on(table));
  }

  /** The text of a schema file that describes the table. */
  async schemaFor(table: string): Promise<string> {
    return this.#open.ask("schemaFor", { table, overrides: this.overrides(table) });
  }

  /** `width` is in pixels. */
  async pagePicture(page: number, width: number): Promise<PagePicture> {
    return this.#open.ask("pagePicture", { page, width });
  }

  /** Outlines a table on the page, or none. It never fails. */
  async highlight(table: string | null): Promise<void> {
    const parts = this.#listing?.tables.find(({ id }) => id === table)?.parts ?? [];
    const keys = parts.map(({ key }) => key);
    if (this.#capture?.page) await highlight(this.#capture.page, keys);
  }

  /** Lets the user click a table. The next `read`, in any view, gives it as the likeliest. */
  async pick(): Promise<void> {
    if (this.#capture?.page) await pick(this.#capture.page);
  }

  /** Asks the user for one site's permission. Call it straight from a click, then `read` again. */
  allow(origin: string): Promise<boolean> {
    return askToAllow(origin);
  }

  /** Frees the engine's memory. Closing the view does the same. */
  async close(): Promise<void> {
    this.#document?.close();
  }

  async #read(reading: Reading): Promise<Listing> {
    warmUp();
    // A page may have changed since the last time, but a file has not.
    if (!this.#capture || "chunks" in this.#capture.content) {
      this.#capture = await this.#captureAnew(reading);
    }
    const { content, tabId, visit, warnings = [] } = this.#capture;
    const [listing, unsaved] = await Promise.all([
      this.#open.list(content, reading),
      takeUnsaved(),
      this.#corrections.resume(tabId, visit),
    ]);
    this.#corrections.follow(listing.tables);
    const { collected } = listing;
    if (collected) this.#corrections.inherit(collected.table, collected.overrides);
    this.#listing = { ...listing, warnings: [...unsaved, ...warnings, ...listing.warnings] };
    // A kept recipe may be for any of the tables.
    return listing.unfinished && this.#corrections.hasRecipes
      ? this.finishListing()
      : this.#listing;
  }

  async #captureAnew(reading: Reading): Promise<Capture> {
    const next = new EngineDocument();
    try {
      const onChunk = next.sendAhead.bind(next);
      const captured = await capture(this.source, { ...reading, onChunk });
      reading.signal.throwIfAborted();
      this.#document?.close();
      this.#document = next;
      return captured;
    } catch (error) {
      next.close();
      throw error;
    }
  }

  get #open(): EngineDocument {
    if (!this.#document) throw new Error("Nothing has been read yet");
    return this.#document;
  }

  #on(table: string) {
    return { table, overrides: this.overrides(table), options: this.options };
  }
}
