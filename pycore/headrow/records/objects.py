"""A table's rows as objects, each complete without the others."""

from collections.abc import Iterator, Sequence
from typing import Literal

from ..model import Table, Value
from .aligning import Aligned, data_sets
from .fields import FieldValue
from .parts import Part, part_of
from .provenance import Provenance, provenance_of
from .schema import Schema

# Of more notes on the whole table than this, only its first row has a copy.
_MOST_REPEATED_NOTES = 100


class Record(Provenance):
    """The table's own names stand only inside `values`, so they never clash with these."""

    kind: Literal["record", "aggregate"]
    values: dict[str, Value]
    table_sections: list[str]  # the section rows above it, outermost first
    parents: list[str]  # the rows that it is indented under, outermost first
    row: int  # as displayed, from 1; of a table that was turned, the column
    covers: list[int]  # of an aggregate: the `row` of each record that it adds up
    document: dict[str, FieldValue]
    title: str | None
    unit: str | None
    notes: list[str]  # its own, then those of the whole table


def records_of(tables: Sequence[Table], schema: Schema | None = None) -> list[Record]:
    """Table by table: its records, then its aggregates."""
    parts = [part_of(table, schema, turn=True) for table in tables]
    aligned = {each.part: each for data_set in data_sets(parts) for each in data_set}
    return [
        record
        for part in parts
        for record in sorted(_records(aligned[part]), key=lambda r: r["kind"] == "aggregate")
    ]


def _records(aligned: Aligned) -> Iterator[Record]:
    part, columns = aligned
    table = part.table
    names = [column.name for column in columns]
    values = zip(*(column.values for column in columns), strict=True)
    sources = {row.source for row in table.rows}
    notes = _notes(part, sources)
    label = next((column.source for column in table.columns if not column.added), 0)
    general = list(notes.get(None, ()))
    for row, provenance in zip(table.rows, provenance_of(part), strict=True):
        yield {
            "kind": "aggregate" if row.role == "total" else "record",
            "values": dict(zip(names, next(values, ()), strict=True)),
            "table_sections": list(row.section),
            "parents": [table.grid.cell(parent, label).text for parent in row.parents],
            "row": row.source + 1,
            "covers": [source + 1 for source in row.covers if source in sources],
            "document": dict(part.fields),
            "title": table.title or None,
            "unit": table.unit or None,
            "notes": [*notes.get(row.source, ()), *general],
            **provenance,
        }
        if len(general) > _MOST_REPEATED_NOTES:
            general = []


def _notes(part: Part, sources: set[int]) -> dict[int | None, dict[str, None]]:
    """By the grid row of their record, each once. Under None are those of the whole table."""
    first_rows = {at: first for first, rows in part.joined.items() for at in rows}
    notes: dict[int | None, dict[str, None]] = {}
    for note, row, _ in part.table.notes:
        owner = None if row is None else first_rows.get(row, row)
        notes.setdefault(owner if owner in sources else None, {})[" ".join(note).strip()] = None
    return notes
