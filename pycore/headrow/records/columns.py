"""Columns that records and schemas make or change."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..model import Column, ColumnOverrides, Marks, Message, Table, Value
from ..understand.values import ColumnText, type_columns

_ADDED = Message("columnAdded", "Headrow added this column.")

# The `source` of a column that stands nowhere in the grid.
NO_SOURCE = -1


def text_column(
    source: int, path: tuple[str, ...], texts: Sequence[str], marks: Mapping[int, Marks] = {}
) -> Column:
    values = [text or None for text in texts]
    looks = [None] * len(texts)
    return Column(source, path, " ".join(path), "text", _ADDED, texts, values, looks, marks)


def added_column(name: str, values: Sequence[Value]) -> Column:
    texts = ["" if value is None else str(value) for value in values]
    column = text_column(NO_SOURCE, (name,), texts)
    if {type(value) for value in values} - {type(None)} in ({int}, {float}):
        return column._replace(type="number", values=values)
    return column


def as_text(column: Column) -> Column:
    plain = text_column(column.source, column.path, column.texts)
    return column._replace(type="text", values=plain.values, looks=plain.looks)


def retyped(table: Table) -> Table:
    """With values read anew from the columns' texts, under the table's overrides."""
    if table.overrides.as_displayed:
        return replace(table, columns=list(map(as_text, table.columns)))
    totals = {at for at, row in enumerate(table.rows) if row.role == "total"}
    corrections = table.overrides.columns
    texts = [
        ColumnText(c.path, c.texts, c.marks, totals, corrections.get(c.source, ColumnOverrides()))
        for c in table.columns
    ]
    labels = table.columns[0].texts if table.columns and table.row_header_columns else ()
    typed = type_columns(texts, table.context, f"{table.title} {table.unit}", row_labels=labels)
    columns = [
        column._replace(**found._asdict())
        for column, found in zip(table.columns, typed, strict=True)
    ]
    return replace(table, columns=columns)


def is_blank(table: Table, at: int, column: Column) -> bool:
    """A slot under a merged cell is not a blank, even where the cell's text is not repeated."""
    row = table.rows[at].source
    return not column.texts[at] and not table.grid.cell(row, column.source).text
