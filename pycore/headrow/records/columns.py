"""Columns that records and schemas make or change."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..model import Column, ColumnId, ColumnOverrides, Marks, Message, Table, Value
from ..understand.table import with_warnings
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
    column = text_column(NO_SOURCE, (name,), texts)._replace(added=True)
    if {type(value) for value in values} - {type(None)} in ({int}, {float}):
        return column._replace(type="number", values=values)
    return column


def as_text(column: Column) -> Column:
    plain = text_column(column.source, column.path, column.texts)
    return column._replace(type="text", values=plain.values, looks=plain.looks, unit="")


def retyped(table: Table, corrections: Mapping[ColumnId, ColumnOverrides]) -> Table:
    """Reads anew the values of the columns that are named in `corrections`."""
    if not corrections or table.overrides.as_displayed:
        return table
    overrides = {**table.overrides.columns, **corrections}
    totals = {at for at, row in enumerate(table.rows) if row.role == "total"}
    # The other columns go along as evidence of how the table writes its figures.
    texts = [
        ColumnText(c.path, c.texts, c.marks, totals, overrides.get(c.id, ColumnOverrides()))
        for c in table.columns
    ]
    wording = "\n".join([table.title, table.unit, *{n.note.text: None for n in table.notes}])
    typed = type_columns(texts, table.context, wording, row_labels=table.columns[0].texts)
    columns = [
        column._replace(**found._asdict()) if column.id in corrections else column
        for column, found in zip(table.columns, typed, strict=True)
    ]
    corrected = table.overrides._replace(columns=overrides)
    return with_warnings(replace(table, overrides=corrected, columns=columns))


def taken(column: Column, positions: Sequence[int]) -> Column:
    """With the cell from each of these positions, in their order."""
    return column._replace(
        texts=[column.texts[at] for at in positions],
        values=[column.values[at] for at in positions],
        looks=[column.looks[at] for at in positions],
        marks={to: column.marks[at] for to, at in enumerate(positions) if at in column.marks},
    )


def is_blank(table: Table, at: int, column: Column) -> bool:
    """A slot under a merged cell is not a blank, even where the cell's text is not repeated."""
    row = table.rows[at].source
    return not column.texts[at] and not table.grid.cell(row, column.source).text
