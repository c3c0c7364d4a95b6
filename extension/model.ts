// Written by `python -m tools.model` from pycore/headrow/bridge/shapes.py. Do not edit.

export type Format = "xlsx" | "csv" | "tsv" | "markdown" | "sqlite" | "json" | "records" | "watson" | "cells";

export type Delimiter = "," | ";" | "\t";

export type ColumnType = "text" | "number" | "date" | "time" | "duration";

export type Role = "title" | "header" | "unit" | "section" | "data" | "total" | "repeat" | "note" | "blank";

export type ColumnId = number | string;

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface PickedList {
  list: string;
  items: string[];
}

export interface Note {
  mark: string;
  text: string;
}

export interface Overrides {
  headerRows?: number[];
  roles?: Record<number, "title" | "header" | "unit" | "section" | "data" | "total" | "repeat" | "note" | "blank">;
  rowHeaderColumns?: number;
  transpose?: boolean;
  columns?: Record<number | string, ColumnOverrides>;
  columnOrder?: (number | string)[];
  totals?: boolean;
  mergedHeader?: boolean;
  repeatMerged?: boolean;
  asDisplayed?: boolean;
  applyScale?: boolean;
  stackHalves?: boolean;
  mends?: (Edit | RowJoin | RowParting)[];
}

export interface ColumnOverrides {
  name?: string;
  type?: "text" | "number" | "date" | "time" | "duration";
  decimalMark?: "." | ",";
  dateOrder?: "dmy" | "mdy" | "ymd";
  omit?: boolean;
  fillDown?: boolean;
  durationFields?: "h:mm" | "m:ss";
  split?: boolean;
}

export interface KnownRow {
  texts: string[];
  place?: number;
  among?: number;
}

export interface Edit {
  row: KnownRow;
  column: number;
  text: string;
}

export interface RowJoin {
  row: KnownRow;
  above: string[];
}

export interface RowParting {
  row: KnownRow;
  lengths: number[];
  share?: number;
}

export interface Place {
  page: number;
  box: Box;
}

export interface Message {
  key: string;
  details: (string | Message)[];
  text: string;
  place?: Place;
}

export interface Region {
  page: number;
  box: Box;
  dividers?: number[];
  exclusive?: boolean;
}

export interface Part {
  key: string;
  page: number | null;
  box: Box | null;
  dividers: number[];
  onItsSide: boolean;
}

export interface TableEntry {
  id: string;
  title: string;
  rows: number;
  columns: number;
  names: string[];
  contents: string;
  layout: Message | null;
  hidden: boolean;
  partial: boolean;
  totalRows: number | null;
  refusal: Message | null;
  digest: string;
  parts: Part[];
}

export interface PdfOptions {
  pickedList?: PickedList;
  password?: string;
  pages?: number[];
  ocr?: boolean;
  regions?: Region[];
  joins?: Record<string, boolean>;
}

export interface PdfPages {
  pageCount: number;
  hasText: boolean;
}

export interface ReadingProgress {
  done: number;
  total: number;
  recognising: boolean;
}

export interface Collected {
  table: string;
  rows: number;
  gaps: Message[];
  isWhole: boolean;
  mayGoOn: boolean;
  overrides: Overrides;
}

export interface Listing {
  tables: TableEntry[];
  likeliest: string | null;
  pdf: PdfPages | null;
  warnings: Message[];
  collected?: Collected;
  unfinished?: boolean;
}

export interface SourceCell {
  column: number;
  text: string;
  columns: number;
  rows: number;
  continued: boolean;
}

export interface SourceRow {
  index: number;
  role: "title" | "header" | "unit" | "section" | "data" | "total" | "repeat" | "note" | "blank";
  reason: Message;
  confidence: number;
  page: number | null;
  cells: SourceCell[];
}

export interface Source {
  height: number;
  width: number;
  first: SourceRow[];
}

export interface PreviewRow {
  cells: string[];
  kinds: string;
  total: boolean;
  indent: number;
  struck: Record<number, [string, boolean][]>;
  doubtful: Record<number, Message>;
  edited: Record<number, string>;
}

export interface PreviewColumn {
  name: string;
  path: string[];
  id: number | string | null;
}

export interface Preview {
  height: number;
  hasHeader: boolean;
  columns: PreviewColumn[];
  indented: number | null;
  first: PreviewRow[];
}

export interface Choice {
  label: Message;
  overrides: ColumnOverrides;
}

export interface Doubt {
  message: Message;
  choices: Choice[];
}

export interface ColumnView {
  id: number | string;
  name: string;
  path: string[];
  type: "text" | "number" | "date" | "time" | "duration";
  reason: Message;
  doubt: Doubt | null;
  offer: Doubt | null;
  omitted: boolean;
}

export interface Splittable {
  id: number | string;
  name: string;
}

export interface Check {
  message: Message;
  row: number;
}

export interface Slot {
  row: number;
  column: number;
}

export interface DoubtfulCell {
  position: Slot;
  reason: Message;
}

export interface CellView {
  position: Slot;
  slot: Slot | null;
  text: string;
  editedFrom: string | null;
  place: Place | null;
  edit: Edit | null;
}

export interface PageCell {
  position: Slot;
  box: Box;
  role: "title" | "header" | "unit" | "section" | "data" | "total" | "repeat" | "note" | "blank";
}

export type RowChangeKind = "joinAbove" | "joinBelow" | "part";

export interface RowChange {
  kind: "joinAbove" | "joinBelow" | "part";
  text: string;
  overrides: Overrides;
}

export interface Carried {
  roles: Record<string, "title" | "header" | "unit" | "section" | "data" | "total" | "repeat" | "note" | "blank">;
  mends: (Edit | RowJoin | RowParting)[];
}

export interface TableView {
  id: string;
  draft: boolean;
  title: string;
  unit: string;
  notes: Note[];
  warnings: Message[];
  offerTranspose: boolean;
  hasHalves: boolean;
  headerRows: number[];
  doubtfulRows: number[];
  recognised: boolean;
  doubtfulCells: DoubtfulCell[];
  rowHeaderColumns: number;
  scale: string;
  unscaled: string[];
  splittable: Splittable[];
  hasTotals: boolean;
  hasMergedCells: boolean;
  columns: ColumnView[];
  tableType: string | null;
  source: Source;
  preview: Preview;
}

export interface StackMember {
  document: string;
  table: string;
  overrides: Overrides;
  renames: Record<string, string>;
}

export interface MatchedColumn {
  name: string;
  goesTo: number;
}

export interface Matching {
  names: string[];
  tables: MatchedColumn[][];
}

export interface RecipeControl {
  selector: string;
  label: string;
  place: number;
  among: number;
}

export interface RecipeCollecting {
  control?: RecipeControl;
}

export interface RecipeReading {
  ocr?: boolean;
}

export interface RecipeFile {
  version?: number;
  name?: string;
  hashed?: boolean;
  corrections?: Overrides;
  overrides?: Overrides;
  collecting?: RecipeCollecting;
  pdf?: RecipeReading;
  pickedList?: PickedList;
  sheet?: Record<string, boolean>;
}

export interface RecipeResult {
  table: string;
  overrides: Overrides;
  notices: Message[];
}

export interface Recalled {
  index: number;
  result: RecipeResult;
  bound: RecipeFile | null;
}

export interface Unasked {
  forVisit: RecipeFile;
  lasting: RecipeFile | null;
}

export interface RecipePdf {
  options: PdfOptions;
  notices: Message[];
}

export interface ExportOptions {
  delimiter?: "," | ";" | "\t";
  longForm?: boolean;
  links?: boolean;
  provenance?: boolean;
  formulas?: boolean;
  schema?: string;
}

export interface Clipping {
  text: string;
  html: string | null;
}
