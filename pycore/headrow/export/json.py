"""Tables with their meaning, as one JSON document."""

import json
from collections.abc import Iterable, Sequence
from operator import methodcaller

from ..model import Table
from .options import ExportOptions

encode = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, default=methodcaller("isoformat")
).encode


def write(tables: Sequence[Table], options: ExportOptions) -> bytes:
    return document(map(_described, tables))


def document(tables: Iterable[object]) -> bytes:
    """A line for each table: `indent` would switch off the encoder that is written in C."""
    lines = ",".join(f"\n{encode(table)}" for table in tables)
    return f'{{"tables": [{lines}\n]}}\n'.encode(errors="replace")


def _described(table: Table) -> dict[str, object]:
    values = zip(*(column.values for column in table.columns), strict=True)
    return {
        "source": table.context.source,
        "title": table.title,
        "unit": table.unit,
        "layout": table.layout is not None,
        "recognised": table.context.recognised,
        "orientation": table.orientation.direction,
        "row_header_columns": table.row_header_columns,
        "row_roles": [verdict.role for verdict in table.verdicts],
        "columns": [
            {"path": column.path, "name": column.name, "type": column.type}
            | ({"unit": column.unit} if column.unit else {})
            for column in table.columns
        ],
        "rows": [
            {"role": row.role, "section": row.section, "values": next(values, ())}
            for row in table.rows
        ],
        "notes": _notes(table),
        "warnings": list(map(str, table.warnings)),
    }


def _notes(table: Table) -> list[dict[str, object]]:
    """One for each mark, with its place in `rows` and `columns`."""
    rows: dict[int | None, int] = {row.source: at for at, row in enumerate(table.rows)}
    columns: dict[int | None, int] = {column.source: at for at, column in enumerate(table.columns)}
    return [
        {**note._asdict(), "row": rows.get(row), "column": columns.get(column)}
        for note, row, column in table.notes
    ]
