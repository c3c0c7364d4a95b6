/** The snapshot's types. pycore/headrow/read/snapshot/format.py defines and explains them. */

export const VERSION = 1;

export type TableKind = "table" | "aria" | "css" | "repeated" | "text";
export type RowGroup = "head" | "body" | "foot";
export type Limit = "cells" | "nesting" | "size";

export interface Drawn {
  block?: true;
  apart?: true;
  boxed?: true;
  small?: true;
  recoloured?: true;
  bold?: true;
  italic?: true;
  struck?: true;
  raised?: true;
  lowered?: true;
  at_top?: true;
  white?: true;
  keeps_lines?: true;
  hidden?: true;
  clipped?: true;
  indent?: number;
  align?: "left" | "center" | "right";
  font?: "symbol" | "wingdings";
  background?: string;
  picture?: string;
  header?: true;
  scope?: "row" | "col";
}

export interface SnapshotElement {
  tag: string;
  attrs?: Record<string, string>;
  style?: Drawn;
  box?: number[];
  selected?: true;
  children?: SnapshotNode[];
  table?: string;
}

export type SnapshotNode = string | SnapshotElement;

export interface RichCell {
  children: SnapshotNode[];
  colspan?: string;
  rowspan?: string;
  column?: number;
  selected?: true;
  groups?: string[];
  attrs?: Record<string, string>;
}

export type SnapshotCell = string | RichCell;

export interface SnapshotRow {
  cells: SnapshotCell[];
  look: number;
  group?: RowGroup;
  opens?: true;
  collapsed?: true;
  index?: number;
  column?: number;
  place?: number;
  level?: number;
}

export interface RowChunk {
  key: string;
  rows: SnapshotRow[];
  /** Those that no earlier chunk of the table has brought. */
  looks: Drawn[][];
  targets: Record<string, SnapshotNode[]>;
  unread: number;
  past_limit?: Limit;
}

export interface SnapshotTable extends RowChunk {
  kind: TableKind;
  attrs: Record<string, string>;
  language: string;
  caption: SnapshotNode[];
  label: SnapshotNode[];
  has_column_elements: boolean;
  collapsed_columns: number[];
  wrapper_classes: string;
  has_all_columns?: boolean;
  holds_tables: boolean;
  is_nested: boolean;
  in_navigation: boolean;
  hidden: boolean;
  on_screen: number;
  steps: number;
  has_all_rows?: boolean;
  pinned?: "left" | "right";
  stacked_names: string[];
  place: number;
  end?: number;
  is_proposed?: boolean;
  has_only_items?: boolean;
  has_more?: true;
  stated_rows?: number;
}

export interface OutlineItem {
  table?: string;
  heading?: number;
  children?: SnapshotNode[];
  style?: Drawn;
  classes?: string;
  place?: number;
  shared?: number;
}

export interface Snapshot {
  version: number;
  source: string;
  title: string;
  base: string;
  tables: SnapshotTable[];
  outline: OutlineItem[];
}
