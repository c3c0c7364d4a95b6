"""Turns a table whose objects run down its columns, so that each is a row.

It starts from the understood table and not from its grid, so every correction holds: a column
that was left out, a new name, a row's role.
"""

from collections.abc import Sequence
from dataclasses import replace

from ..model import (
    SURE,
    BodyRow,
    Column,
    ColumnOverrides,
    Message,
    Orientation,
    PlacedNote,
    Table,
    Verdict,
)
from ..understand.headers import unique_names
from ..understand.transposing import transposed
from .columns import retyped, text_column

_TURNED = Verdict("data", Message("rowTurned", "It was a column of the table as displayed."))


def runs_down(table: Table) -> bool:
    """Whether each row is an attribute, so that a column's cells are of all kinds."""
    direction, confidence = table.orientation
    return table.key_value or (direction == "vertical" and confidence >= SURE)


def oriented(table: Table) -> Table:
    """With one object to a row."""
    labels = table.columns[: max(table.row_header_columns, 1)]
    objects = table.columns[len(labels) :]
    corrections = [table.overrides.columns.get(c.id, ColumnOverrides()) for c in objects]
    # Someone who gives one of several columns its own type is reading the columns as fields.
    typed_alike = len({correction.type for correction in corrections}) == 1
    if runs_down(table) and table.rows and typed_alike and not table.overrides.transpose:
        return _turned(table, labels, objects, _shared(corrections))
    return table


def _shared(corrections: Sequence[ColumnOverrides]) -> ColumnOverrides:
    """A convention that was settled for one object holds for the attributes of them all."""
    marks = {correction.decimal_mark for correction in corrections} - {None}
    orders = {correction.date_order for correction in corrections} - {None}
    return ColumnOverrides(
        type=corrections[0].type,
        decimal_mark=marks.pop() if len(marks) == 1 else None,
        date_order=orders.pop() if len(orders) == 1 else None,
    )


def _turned(
    table: Table, labels: Sequence[Column], objects: Sequence[Column], shared: ColumnOverrides
) -> Table:
    # "Property" and "Value" above an infobox say nothing about its object.
    headers = [] if table.key_value and len(objects) == 1 else _from_header(table, labels, objects)
    attributes = _from_rows(table, labels, objects)
    columns = [*headers, *attributes]
    names = unique_names([column.name for column in columns])
    grid = transposed(table.grid, range(table.grid.height))
    turned = replace(
        table,
        overrides=table.overrides._replace(transpose=True, roles={}, columns={}),
        grid=grid,
        verdicts=[_TURNED] * grid.height,
        columns=[column._replace(name=name) for column, name in zip(columns, names, strict=True)],
        rows=[BodyRow(c.source, "total" if c.sums else "data", covers=c.sums) for c in objects],
        notes=[PlacedNote(placed.note, placed.column, placed.row) for placed in table.notes],
        row_header_columns=len(headers),
        orientation=Orientation("horizontal"),
        key_value=False,
    )
    corrections = {column.id: ColumnOverrides() for column in headers}
    return retyped(turned, corrections | {column.id: shared for column in attributes})


def _from_header(table: Table, labels: Sequence[Column], objects: Sequence[Column]) -> list[Column]:
    """A column for each level of the header, named by the cell in the corner."""
    paths = [column.path for column in objects]
    depth = max(map(len, paths))
    # The corner's levels line up with the header's from the bottom.
    corner = (*[""] * depth, *labels[-1].path)[-depth:]
    sources = [at for at, verdict in enumerate(table.verdicts) if verdict.role == "header"] or [0]
    return [
        text_column(
            sources[min(level, len(sources) - 1)],
            (corner[level] or "Name",),
            [path[level] if level < len(path) else "" for path in paths],
        )
        for level in range(depth)
    ]


def _from_rows(table: Table, labels: Sequence[Column], objects: Sequence[Column]) -> list[Column]:
    """A column for each row. Its path has the sections and the rows that it stands under."""
    label_of = {
        row.source: [" ".join(label.texts[at].split()).rstrip(" :：") for label in labels]
        for at, row in enumerate(table.rows)
    }
    columns = []
    for at, row in enumerate(table.rows):
        above = (text for parent in row.parents for text in label_of.get(parent, ()))
        path = dict.fromkeys(filter(None, (*row.section, *above, *label_of[row.source])))
        texts = [column.texts[at] for column in objects]
        marks = {to: column.marks[at] for to, column in enumerate(objects) if at in column.marks}
        column = text_column(row.source, tuple(path), texts, marks)
        columns.append(column._replace(sums=tuple(row.covers)))
    return columns
