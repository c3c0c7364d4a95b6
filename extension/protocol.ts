/** The requests that pass between the views, the background and the engine. */

import type { Collection, Job } from "./collect/protocol.ts";
import type {
  Carried,
  CellView,
  Check,
  Clipping,
  ExportOptions,
  Format,
  Listing,
  Matching,
  Message,
  Overrides,
  PageCell,
  PdfOptions,
  PickedList,
  PreviewRow,
  ReadingProgress,
  Recalled,
  RecipeCollecting,
  RecipeFile,
  RecipePdf,
  RecipeResult,
  RowChange,
  Slot,
  SourceRow,
  StackMember,
  TableView,
  Unasked,
} from "./model.ts";

export type * from "./model.ts";

/** A cell, by its position in the source or by its slot in the preview's body. */
export type WhichCell = { position: Slot } | { slot: Slot };

export interface Progress {
  /** Bytes of a PDF being fetched, or pages being read from their text or their pixels. */
  stage: "fetching" | "reading" | "recognising";
  done: number;
  /** 0 when unknown. */
  total: number;
}

export interface PagePicture {
  /** A data URL. */
  url: string;
  /** The page's size in points, which is what a `Box` is measured in. */
  width: number;
  height: number;
}

export type Download =
  | { state: "saved"; fileName: string }
  | { state: "cancelled"; fileName: string }
  | { state: "failed"; fileName: string; message: Message };

// Requests to the engine

/** A file on its way to the engine. Chromium's messages are JSON, so there it goes as a blob URL. */
export type Parcel = Blob | string;

/** Each request names its corrections, so the engine holds nothing that cannot be made again. */
export interface Corrected {
  table: string;
  overrides: Overrides;
}

export interface StackRequest {
  members: StackMember[];
  schema?: string;
}

/** What a recipe says besides a table's corrections. */
export interface RecipeDetails {
  name: string;
  pdf: PdfOptions;
  pickedList?: PickedList;
  collecting?: RecipeCollecting;
}

export type InDocument<Fields = unknown> = { document: string } & Fields;
type OnTable<Fields = unknown> = InDocument<Corrected & { options: ExportOptions } & Fields>;
type Slice = { start: number; stop: number };

/** Each request's name, with what it takes and what it gives. */
export interface Requests {
  addChunk(request: InDocument<{ index: number; frame: number; chunk: string }>): null;
  /** `index` counts on from the chunks. */
  addBatch(request: InDocument<{ index: number; chunk: string }>): null;
  openPage(
    request: InDocument<{
      picked: string | null;
      collection?: Collection;
      likeliestFirst?: boolean;
    }>,
  ): Listing;
  finishListing(request: InDocument): Listing;
  openFile(request: InDocument<{ name: string; file: Parcel }>): { isPdf: boolean };
  /** Reads for a moment. It is repeated until `done` is `total`, so that it can be cancelled. */
  readFile(request: InDocument<{ pdf: PdfOptions; first: boolean }>): ReadingProgress;
  listFile(request: InDocument<{ pdf: PdfOptions }>): Listing;
  /** A document whose one table is the stack of other documents' tables. */
  openStack(request: InDocument<StackRequest>): Listing;
  matching(request: InDocument<{ overrides: Overrides }>): Matching;
  /** The ids of the tables that have all the words. */
  search(request: InDocument<{ text: string }>): string[];
  close(request: InDocument): null;
  pagePicture(request: InDocument<{ page: number; width: number }>): PagePicture;
  /** The view of a long table's first rows. Null if the whole is as quick. */
  draft(request: OnTable): TableView | null;
  view(request: OnTable): TableView;
  sourceRows(request: OnTable<Slice>): SourceRow[];
  previewRows(request: OnTable<Slice>): PreviewRow[];
  checks(request: OnTable): Check[];
  /** Null for what the export adds, such as a column of units. */
  cell(request: OnTable<WhichCell>): CellView | null;
  pageCells(request: OnTable<{ page: number }>): PageCell[];
  rowChanges(request: OnTable<{ row: number }>): RowChange[];
  carried(request: InDocument<Corrected>): Carried;
  withCarried(request: InDocument<Corrected & { carried: Carried }>): Overrides;
  copy(request: OnTable): Clipping;
  export(
    request: InDocument<{
      tables: (Corrected | InDocument<Corrected>)[];
      format: Format;
      options: ExportOptions;
      incognito: boolean;
    }>,
  ): Download;
  schemaFor(request: InDocument<Corrected>): string;
  checkSchema(request: { schema: string }): { tableTypes: string[] };
  // pycore/headrow/bridge/recipes.py answers those that have "Recipe" in their name.
  checkRecipe(request: { text: string }): { recipe: RecipeFile; address: string };
  checkStoredRecipes(request: { recipes: RecipeFile[] }): null;
  unaskedRecipes(request: InDocument<Corrected>): Unasked;
  makeRecipe(request: OnTable<RecipeDetails>): RecipeFile;
  offerRecipes(request: InDocument<{ address: string; recipes: RecipeFile[] }>): number[];
  recallRecipes(request: InDocument<{ recipes: RecipeFile[] }>): Recalled[];
  runRecipe(request: InDocument<{ recipe: RecipeFile }>): RecipeResult;
  rerunRecipe(request: InDocument<{ table: string; recipe: RecipeFile }>): RecipeResult | null;
  /** The id of the table to collect, which may not show all its columns yet. */
  tableForRecipe(request: InDocument<{ recipe: RecipeFile }>): string;
  pdfForRecipe(request: InDocument<{ recipe: RecipeFile }>): RecipePdf;
}

export type RequestName = keyof Requests;
export type Payload<Name extends RequestName> = Parameters<Requests[Name]>[0];
export type Result<Name extends RequestName> = ReturnType<Requests[Name]>;

/** After `patience` milliseconds of work on a request, the engine counts as hung. */
export type Request = {
  [Name in RequestName]: { id: number; patience: number; name: Name; payload: Payload<Name> };
}[RequestName];

/** What a view can do about a failure. */
export type FailureKind =
  /** The engine stopped, and starting it again did not help. Offer to retry. */
  | "engine"
  /** The browser lets no extension read this page. */
  | "protected"
  /** The tab closed or went to another page. */
  | "gone"
  /** The PDF needs a password, or another one. */
  | "password"
  /** The PDF could not be fetched again. Offer to open it as a file. */
  | "fetch"
  /** The browser wants the user's permission for `Fault.origin` first. */
  | "permission"
  | "cancelled"
  /** The input is damaged or past a limit. The message says it all. */
  | "input";

export interface Fault {
  kind: FailureKind;
  message: Message;
  origin?: string;
  /** A new engine may well succeed, so the client tries once more before it tells the view. */
  recoverable?: boolean;
}

export type Reply = { id: number } & ({ result: unknown } | { fault: Fault });

/** The name of the port that a view opens to the engine's host. */
export const ENGINE_PORT = "engine";

// Orders to the background

/** The overlay's words, in the user's language. */
export interface PickWords {
  prompt: string;
  keys: string;
  cancel: string;
  /** `{0}` stands for the number of rows. */
  table: string;
  list: string;
}

export type CollectOrder =
  | { name: "enter"; job: Job }
  | { name: "point"; tabId: number; frameId: number; keys: string[]; words: PickWords };

export type Order =
  /** Opens the full tab on a screenshot of the active tab. */
  | { name: "captureArea" }
  | CollectOrder
  /** Answered with a `Download`, once that has ended. */
  | { name: "download"; url: string; fileName: string }
  | { name: "markUnsaved" }
  /** The popup closes while the user picks a table, so the background waits and opens it again. */
  | { name: "pick"; tabId: number; frames: number[]; words: PickWords };
