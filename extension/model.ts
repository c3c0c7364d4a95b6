/**
 * What the views and the engine say about documents and tables.
 * Rows and columns count from 0, and the pages of a PDF from 1.
 */

import type { Collected } from "./collect/protocol.ts";

/** Words for the user. `text` is the English; `key` and `details` find the translation. */
export interface Message {
  key: string;
  details: (string | Message)[];
  text: string;
}

// Corrections

export type Role =
  "title" | "header" | "unit" | "section" | "data" | "total" | "repeat" | "note" | "blank";
export type ColumnType = "text" | "number" | "date";

export interface ColumnOverrides {
  name?: string;
  type?: ColumnType;
  decimalMark?: "." | ",";
  dateOrder?: "dmy" | "mdy" | "ymd";
  omit?: boolean;
  fillDown?: boolean;
}

/** `headrow.model.Overrides`. An absent field has its default, so `{}` corrects nothing. */
export interface Overrides {
  /** Empty when there is no header. */
  headerRows?: number[];
  roles?: Record<number, Role>;
  rowHeaderColumns?: number;
  /** Rows and columns in the other fields are counted after transposing. */
  transpose?: boolean;
  /** By `ColumnView.source`. */
  columns?: Record<number, ColumnOverrides>;
  totals?: boolean;
  mergedHeader?: boolean;
  repeatMerged?: boolean;
  asDisplayed?: boolean;
}

/** The part of a correction that holds for other data in a table of the same shape. */
export interface Memo {
  shape: string;
  /** A hash of the rows that `overrides` makes the header. They must read the same next time. */
  header: string;
  overrides: Overrides;
}

/** The roles that the user gave to rows of the body, by names that outlast a join or a split. */
export type BodyRoles = Record<string, Role>;

// Documents

/** In points, from the top left corner of the page as it is shown. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Region {
  page: number;
  box: Box;
}

/** A piece of a table: one element of a web page, or what lies on one page of a PDF. */
export interface Part {
  key: string;
  page: number | null;
  box: Box | null;
}

export interface TableEntry {
  /** The key of its first part. */
  id: string;
  title: string;
  /** The size of the source. */
  rows: number;
  columns: number;
  /** The first few column names, or else cells, by which a table without a title is known. */
  names: string[];
  /** Why it is layout rather than data. */
  layout: Message | null;
  hidden: boolean;
  /** The page holds more rows than were read: `totalRows`, if it says. */
  partial: boolean;
  totalRows: number | null;
  /** Why it was not read. It then has no view. */
  refusal: Message | null;
  /** A hash of its width and of its header's texts and spans, before any correction. */
  shape: string;
  /** A hash of all its text. */
  digest: string;
  parts: Part[];
}

export interface PdfOptions {
  password?: string;
  /** All of them when absent. */
  pages?: number[];
  /** Tables that the user drew. */
  regions?: Region[];
  /** By `Part.key`: whether that part continues the one before it. */
  joins?: Record<string, boolean>;
}

export interface Listing {
  /** In document order. */
  tables: TableEntry[];
  /** The id of the table to open on. */
  likeliest: string | null;
  pdf: { pageCount: number; pagesWithoutText: number[] } | null;
  warnings: Message[];
  /** One of the tables is the result of "Collect all rows". */
  collected?: Collected;
}

export interface Progress {
  /** Bytes of a PDF being fetched, or pages being read. */
  stage: "fetching" | "reading";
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

// One table

export interface SourceCell {
  column: number;
  /** Empty in a cell that comes down from the row above. */
  text: string;
  columns: number;
  /** How many rows it covers, from this one down. */
  rows: number;
  continued: boolean;
}

export interface SourceRow {
  index: number;
  role: Role;
  reason: Message;
  confidence: number;
  page: number | null;
  /** They fill the row from left to right. */
  cells: SourceCell[];
}

export interface PreviewRow {
  /** As a spreadsheet will show them. */
  cells: string[];
  /** A letter for each cell: `n` a number, `d` a date, `t` text or nothing. */
  kinds: string;
  total: boolean;
  /** How many steps its cell in the column `preview.indented` is indented. */
  indent: number;
  /** By column, the cells that have struck-out text, in pieces. */
  struck: Record<number, [text: string, struck: boolean][]>;
}

export interface Doubt {
  message: Message;
  choices: { label: Message; overrides: ColumnOverrides }[];
}

export interface ColumnView {
  source: number;
  name: string;
  path: string[];
  type: ColumnType;
  reason: Message;
  doubt: Doubt | null;
  omitted: boolean;
}

export interface PreviewColumn {
  name: string;
  path: string[];
  /** Null for a column that the export adds, such as Section. */
  source: number | null;
}

export interface Check {
  message: Message;
  /** A source row. */
  row: number;
}

export interface TableView {
  id: string;
  /** Made from the first rows of a long table: types and counts may still change. */
  draft: boolean;
  title: string;
  unit: string;
  notes: { mark: string; text: string }[];
  warnings: Message[];
  /** Its records seem to run down the columns. */
  offerTranspose: boolean;
  headerRows: number[];
  /** Source rows whose role the user should look at. */
  doubtfulRows: number[];
  rowHeaderColumns: number;
  hasTotals: boolean;
  hasMergedCells: boolean;
  /** Those that were left out too. */
  columns: ColumnView[];
  /** The table's type in the schema, if one was given. */
  tableType: string | null;
  /** `first` holds the first rows, so that a screenful needs no second request. */
  source: { height: number; width: number; first: SourceRow[] };
  preview: {
    height: number;
    hasHeader: boolean;
    columns: PreviewColumn[];
    indented: number | null;
    first: PreviewRow[];
  };
  /** Null when no part of the corrections would carry over to other data. */
  memo: Memo | null;
}

// Exports

/** The keys of `headrow.export.FORMATS`. */
export type Format =
  "xlsx" | "csv" | "tsv" | "markdown" | "json" | "cells" | "records" | "watson" | "sqlite";

export interface ExportOptions {
  /** Of CSV. A semicolon brings decimal commas with it. */
  delimiter?: "," | ";" | "\t";
  /** One row for each value. */
  longForm?: boolean;
  /** Links as extra columns. */
  links?: boolean;
  /** Where each row came from, as extra columns. */
  provenance?: boolean;
  /** The text of a schema file. */
  schema?: string;
}

export type Download =
  | { state: "saved"; fileName: string }
  | { state: "cancelled"; fileName: string }
  | { state: "failed"; fileName: string; message: Message };

export interface Clipping {
  text: string;
  html: string | null;
}
