"""Writes a table's cells into the document, and sorts them into headers and body."""

from collections.abc import Collection, Sequence
from html import escape
from itertools import accumulate
from typing import Literal, NamedTuple

from ...model import Cell, Table
from ...understand.units import row_text
from .document import Document, Located

Kind = Literal["tableHeader", "colHeader", "rowHeader", "bodyCell", "note"]
_RowKind = Literal["tableHeader", "colHeader", "rowHeader", "body", "note"]


class Placed(NamedTuple):
    id: str
    kind: Kind
    cell: Cell  # in the grid
    content: Located
    rows: range  # in the table as written
    columns: range

    def fields(self) -> dict[str, object]:
        return {
            "cell_id": self.id,
            **self.content.fields(),
            "row_index_begin": self.rows[0],
            "row_index_end": self.rows[-1],
            "column_index_begin": self.columns[0],
            "column_index_end": self.columns[-1],
        }


def label_columns(table: Table) -> list[int]:
    """The grid columns that name the rows. Rows under a section need a name of their own too."""
    is_nested = len(table.columns) > 1 and any(r.section_rows or r.parents for r in table.rows)
    count = table.row_header_columns or (1 if is_nested else 0)
    return [column.source for column in table.columns[:count]]


def write_cells(table: Table, number: int, document: Document) -> list[Placed]:
    """In reading order, without blank rows, spacers, and what the user has left out."""
    grid = table.grid
    row_kinds = _row_kinds(table)
    labels = set(label_columns(table))
    row_at = _positions(row_kinds, grid.height)
    column_at = _positions(_kept_columns(table), grid.width)
    height, width = row_at[-1], column_at[-1]
    digits = len(str(height * width))
    placed = []
    for row, row_kind in row_kinds.items():
        document.markup("<tr>")
        for cell in grid.cells_in(row):
            rows = range(row_at[cell.row], row_at[cell.row + cell.rows])
            columns = range(column_at[cell.column], column_at[cell.column + cell.columns])
            if not columns or rows[0] != row_at[row]:
                continue
            kind: Kind = "rowHeader" if cell.column in labels else "bodyCell"
            kind = kind if row_kind == "body" else row_kind
            # IBM's client puts rows and columns in the order of their headers' ids.
            down, across = columns[0] * height + rows[0], rows[0] * width + columns[0]
            cell_id = f"{kind}-{number}-{down if kind == 'colHeader' else across:0{digits}}"
            content = _write(cell, kind, len(rows), len(columns), document)
            placed.append(Placed(cell_id, kind, cell, content, rows, columns))
        document.markup("</tr>\n")
    return placed


def _row_kinds(table: Table) -> dict[int, _RowKind]:
    body = {row.source for row in table.rows}
    sections = {source for row in table.rows for source in row.section_rows}
    first_body_row = min(body, default=table.grid.height)
    kinds: dict[int, _RowKind] = {}
    for row, (role, _, _) in enumerate(table.verdicts):
        if row in body:
            kinds[row] = "body"
        elif row in sections or role == "section":
            kinds[row] = "rowHeader"
        elif role in ("header", "repeat"):
            kinds[row] = "colHeader"
        elif role == "unit" and row < first_body_row:
            of_table = row_text(table.grid, row) in table.unit
            kinds[row] = "tableHeader" if of_table else "colHeader"
        elif role in ("title", "unit"):
            kinds[row] = "tableHeader"
        elif role == "note":
            kinds[row] = "note"
    return kinds


def _kept_columns(table: Table) -> set[int]:
    """The table's own, and any that holds only the text of a title, a section or a note."""
    omitted = {source for source, chosen in table.overrides.columns.items() if chosen.omit}
    texts = zip(*(row.texts for row in table.grid.rows), strict=True)
    with_text = {source for source, column in enumerate(texts) if any(column)}
    return (with_text - omitted) | {column.source for column in table.columns}


def _positions(kept: Collection[int], length: int) -> Sequence[int]:
    """How many are kept before each position, up to the one past the end."""
    return list(accumulate((at in kept for at in range(length)), initial=0))


def _write(cell: Cell, kind: Kind, rows: int, columns: int, document: Document) -> Located:
    tag = "td" if kind in ("bodyCell", "note") else "th"
    spans = f' rowspan="{rows}"' * (rows > 1) + f' colspan="{columns}"' * (columns > 1)
    marks = "".join([f"<sup>{escape(mark)}</sup>" for mark in cell.marks.notes])
    return document.text(f"<{tag}{spans}>", cell.text, f"{marks}</{tag}>")
