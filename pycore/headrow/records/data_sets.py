"""One table for each table type, for the formats that write rows and columns."""

import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, chain
from typing import cast

from ..model import (
    BodyRow,
    Column,
    Context,
    Grid,
    Message,
    Note,
    Orientation,
    Overrides,
    PlacedNote,
    Table,
    Value,
)
from ..naming import free_names
from .aligning import Aligned, data_sets
from .columns import NO_SOURCE, added_column
from .comments import with_comments
from .parts import Part, part_of
from .provenance import PROVENANCE, provenance_of
from .schema import Schema

_IN_TABLE = Message("dataSetWarning", "{0}, table {1}: {2}")
_UNITS_DIFFER = Message(
    "dataSetUnits", "These tables state different units, so each row has its own in a column."
)


def apply_schema(
    tables: Sequence[Table],
    schema: Schema | None = None,
    *,
    provenance: bool = False,
    comments: bool = False,
) -> list[Table]:
    """Tables of one type become one, where the first of them stood. The others keep their shape.

    A combined table is only for writing: its grid is empty. A column's `source` is the one that
    it has in the first table as displayed, or `NO_SOURCE`.
    """
    if schema is None and not (provenance or comments):
        return list(tables)
    parts = [part_of(table, schema, turn=False) for table in tables]
    if comments:
        parts = list(map(with_comments, parts))
    results = []
    for data_set in data_sets(parts):
        members = [aligned.part for aligned in data_set]
        table = members[0].table
        if members[0].match:
            table = combined(data_set)
            warnings = [warning for part in members for warning in _warnings(part)]
            table = replace(table, warnings=[*warnings, *table.warnings])
        if members[0].turned:
            columns = [column._replace(source=NO_SOURCE) for column in table.columns]
            table = replace(table, columns=columns)
        added = [*field_columns(members), *(_provenance_columns(members) if provenance else ())]
        results.append(_with_columns(table, added))
    return results


def combined(data_set: Sequence[Aligned]) -> Table:
    """Without the warnings of its tables."""
    parts = [aligned.part for aligned in data_set]
    tables = [part.table for part in parts]
    stacks = zip(*(aligned.columns for aligned in data_set), strict=True)
    columns = list(map(_stacked, stacks))
    warnings = []
    units = {table.unit for table in tables}
    if len(units) > 1:
        [name] = free_names(["Unit"], (column.name for column in columns))
        columns.append(added_column(name, [t.unit or None for t in tables for _ in t.rows]))
        warnings.append(_UNITS_DIFFER)
    rows = _renumbered(tables)
    grid = Grid([], context=_context(tables))
    return replace(
        tables[0],
        source_grid=grid,
        overrides=Overrides(),
        grid=grid,
        verdicts=[],
        columns=columns,
        rows=rows,
        title=parts[0].type_name,
        unit=units.pop() if len(units) == 1 else "",
        notes=[
            PlacedNote(note) for note in dict.fromkeys(chain.from_iterable(map(_notes, tables)))
        ],
        row_header_columns=_label_columns(columns),
        orientation=Orientation("horizontal"),
        key_value=False,
        layout=None,
        warnings=warnings,
        doubtful_cells=(),
    )


def _stacked(columns: Sequence[Column]) -> Column:
    typed = next((column for column in columns if column.type != "text"), columns[0])
    starts = accumulate((len(column.texts) for column in columns), initial=0)
    return typed._replace(
        source=columns[0].source,
        part=columns[0].part,
        path=(typed.name,),
        texts=list(chain.from_iterable(column.texts for column in columns)),
        values=list(chain.from_iterable(column.values for column in columns)),
        looks=list(chain.from_iterable(column.looks for column in columns)),
        marks={
            start + at: marks
            for column, start in zip(columns, starts, strict=False)
            for at, marks in column.marks.items()
        },
        doubt=next((column.doubt for column in columns if column.doubt), None),
        sums=next((column.sums for column in columns if column.sums), ()),
    )


def _renumbered(tables: Sequence[Table]) -> list[BodyRow]:
    """Counted from 0 through all the tables."""
    rows: list[BodyRow] = []
    for table in tables:
        moved = {row.source: to for to, row in enumerate(table.rows, len(rows))}
        rows += [
            BodyRow(
                moved[row.source],
                row.role,
                row.section,
                parents=tuple(moved[at] for at in row.parents if at in moved),
                covers=[moved[at] for at in row.covers if at in moved],
            )
            for row in table.rows
        ]
    return rows


def _label_columns(columns: Sequence[Column]) -> int:
    """The text columns in front of the first figures name the rows."""
    return next((at for at, column in enumerate(columns) if column.type != "text"), 0)


def _context(tables: Sequence[Table]) -> Context:
    contexts = [table.context for table in tables]
    sources = dict.fromkeys(context.source for context in contexts)
    return Context(
        source=", ".join(sources),
        document_title=contexts[0].document_title if len(sources) == 1 else "",
        partial=any(context.partial for context in contexts),
        recognised=any(context.recognised for context in contexts),
    )


def _notes(table: Table) -> list[Note]:
    """Its title too, which the combined table has no other place for."""
    titles = [Note("", f"{table.context.source}: {table.title}")] if table.title else []
    return [*titles, *(placed.note for placed in table.notes)]


def _warnings(part: Part) -> list[Message]:
    messages = [*part.table.warnings, *(problem.message for problem in part.problems)]
    return [in_table(part.table, message) for message in messages]


def in_table(table: Table, message: Message) -> Message:
    return _IN_TABLE.about(table.context.source, table.context.table_index + 1, message)


def field_columns(parts: Sequence[Part]) -> list[Column]:
    return [
        added_column(name, [part.fields[name] for part in parts for _ in part.table.rows])
        for name in parts[0].fields
    ]


def _provenance_columns(parts: Sequence[Part]) -> list[Column]:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    rows = [
        {**row, "raw_row": encode(row["raw_row"])} for part in parts for row in provenance_of(part)
    ]
    return [added_column(name, [cast(Value, row[name]) for row in rows]) for name in PROVENANCE]


def _with_columns(table: Table, added: Sequence[Column]) -> Table:
    """Programs rely on the added names, so a column of the table that has one gives way."""
    names = free_names((c.name for c in table.columns), (column.name for column in added))
    own = [
        column if name == column.name else column._replace(name=name, path=(name,))
        for column, name in zip(table.columns, names, strict=True)
    ]
    return replace(table, columns=[*own, *added])
