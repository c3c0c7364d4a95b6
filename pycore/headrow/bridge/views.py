"""What the popup shows of one table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from ..export import ExportOptions
from ..export.flat import header_levels, runs
from ..export.sheet import Sheet
from ..model import (
    SURE,
    UNMARKED,
    Cell,
    Column,
    ColumnId,
    Doubt,
    Message,
    Table,
    Timed,
    Value,
    source_and_part,
)
from ..understand.recognition import DOUBTS
from . import shapes
from .cells import edited_in
from .tables import OpenTable
from .wire import message_json, overrides_json

# A screenful comes with the view, or fewer rows of a very wide table.
_FIRST_ROWS = 40
_FIRST_CELLS = 6_000
# No screen shows more of one cell, and a message to the popup has a limited size.
_LONGEST_TEXT = 2_000
# Nobody steps through more than this many of them.
_MOST_FINDINGS = 200

_LEFT_OUT = Message("columnLeftOut", "You left this column out.")


def view_of(
    opened: OpenTable, table: Table, options: ExportOptions, *, draft: bool
) -> shapes.TableView:
    sheet = opened.sheet(table, options)
    typed, table_type = _under_schema(table, options)
    grid = table.grid
    unread = opened.grid.height - grid.height if draft else 0
    first = max(1, min(_FIRST_ROWS, _FIRST_CELLS // max(1, grid.width)))
    verdicts = table.verdicts
    roles = [verdict.role for verdict in verdicts]
    doubtful = [row for row, verdict in enumerate(verdicts) if verdict.confidence < SURE]
    notes = dict.fromkeys(placed.note for placed in table.notes)
    return {
        "id": opened.id,
        "draft": draft,
        "title": table.title,
        "unit": table.unit,
        "notes": [note._asdict() for note in notes],
        "warnings": [message_json(warning) for warning in typed.warnings],
        "offerTranspose": table.orientation.direction == "vertical"
        and not table.overrides.transpose,
        "hasHalves": table.has_halves,
        "headerRows": [row for row, role in enumerate(roles) if role == "header"],
        "doubtfulRows": doubtful[:_MOST_FINDINGS],
        "recognised": table.context.recognised,
        "doubtfulCells": [
            {"position": {"row": row, "column": column}, "reason": message_json(reason)}
            for row, column, reason in table.doubtful_cells[:_MOST_FINDINGS]
        ],
        "rowHeaderColumns": table.row_header_columns,
        "scale": table.scale,
        "unscaled": list(map(_clipped, table.unscaled[:_MOST_FINDINGS])),
        "splittable": _splittable(table),
        "hasTotals": "total" in roles,
        "hasMergedCells": any(roles[span.row] in ("data", "total") for span in grid.spans),
        "columns": _columns(typed),
        "tableType": table_type,
        "source": {
            "height": grid.height + unread,
            "width": grid.width,
            "first": source_rows(table, 0, first),
        },
        "preview": {
            "height": len(sheet.rows) + unread,
            "hasHeader": any(column.path for column in table.columns),
            "columns": [
                {"name": column.name, "path": path, "id": column.id}
                for column, path in zip(sheet.columns, header_levels(sheet.columns), strict=True)
            ],
            "indented": sheet.indented,
            "first": preview_rows(sheet, 0, first),
        },
    }


def source_rows(table: Table, start: int, stop: int) -> list[shapes.SourceRow]:
    return [
        {
            "index": row,
            "role": verdict.role,
            "reason": message_json(verdict.reason),
            "confidence": verdict.confidence,
            "page": table.grid.rows[row].page,
            "cells": [_source_cell(cell, row) for cell in table.grid.cells_in(row)],
        }
        for row, verdict in enumerate(table.verdicts[start:stop], start)
    ]


def preview_rows(sheet: Sheet, start: int, stop: int) -> list[shapes.PreviewRow]:
    values = zip(*(column.values[start:stop] for column in sheet.columns), strict=True)
    # Not strict: a sheet whose columns were all left out has rows and no cells.
    rows = zip(sheet.rows[start:stop], sheet.shown(start, stop), values, strict=False)
    return [
        {
            "cells": [_clipped(text) for text in texts],
            "kinds": "".join(map(_kind_letter, row_values)),
            "total": row.role == "total",
            "indent": len(row.parents),
            "struck": _struck_cells(sheet, at, texts),
            "doubtful": _doubtful_cells(sheet, at),
            "edited": edited_in(sheet, at),
        }
        for at, (row, texts, row_values) in enumerate(rows, start)
    ]


def checks_of(table: Table, options: ExportOptions) -> list[shapes.Check]:
    from ..records import check
    from ..records.data_sets import in_table
    from ..records.parts import StackedTable

    if isinstance(table, StackedTable):  # its rows are numbered as in their own tables
        parts = (member.part for member in table.members)
        found = [(part.table, one) for part in parts for one in part.problems][:_MOST_FINDINGS]
        return [
            {"message": message_json(in_table(own, one.message)), "row": one.row}
            for own, one in found
        ]
    problems = check([table], options.schema)[:_MOST_FINDINGS]
    return [{"message": message_json(one.message), "row": one.row} for one in problems]


def _struck_cells(
    sheet: Sheet, row: int, texts: Sequence[str]
) -> Mapping[int, Sequence[tuple[str, bool]]]:
    return {
        at: runs(_clipped(text), marks.struck)
        for at, (column, text) in enumerate(zip(sheet.columns, texts, strict=True))
        if (marks := column.marks.get(row)) and marks.struck
    }


def _doubtful_cells(sheet: Sheet, row: int) -> Mapping[int, shapes.Message]:
    return {
        at: message_json(comment)
        for at, column in enumerate(sheet.columns)
        for comment in column.marks.get(row, UNMARKED).comments
        if comment in DOUBTS
    }


def _source_cell(cell: Cell, row: int) -> shapes.SourceCell:
    continued = cell.row < row
    return {
        "column": cell.column,
        "text": "" if continued else _clipped(cell.text),
        "columns": cell.columns,
        "rows": cell.row_end - row + 1,
        "continued": continued,
    }


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"


def _kind_letter(value: Value) -> str:
    if isinstance(value, Timed):
        return "d"
    if value is None or isinstance(value, str):
        return "t"
    return "d" if isinstance(value, date) else "n"


def _columns(table: Table) -> list[shapes.ColumnView]:
    omitted = [
        _absent_column(table, id)
        for id, chosen in table.overrides.columns.items()
        if chosen.omit and source_and_part(id)[0] < table.grid.width
    ]
    return [
        {
            "id": column.id,
            "name": column.name,
            "path": column.path,
            "type": column.type,
            "reason": message_json(column.reason),
            "doubt": _doubt(column.doubt) if column.doubt else None,
            "offer": _doubt(column.offer) if column.offer and not _splits(column.offer) else None,
            "omitted": column.reason is _LEFT_OUT,
        }
        for column in sorted([*table.columns, *omitted], key=lambda column: column.source)
        if not column.added
    ]


def _splittable(table: Table) -> list[shapes.Splittable]:
    wholes = {
        column.source: _absent_column(table, column.source) if column.part else column
        for column in table.columns
        if column.part or (column.offer and _splits(column.offer))
    }
    return [{"id": source, "name": whole.name} for source, whole in wholes.items()]


def _splits(offer: Doubt) -> bool:
    return any(overrides.split for _, overrides in offer.choices)


def _absent_column(table: Table, id: ColumnId) -> Column:
    """One that is left out or split: just enough for the user to recognise it."""
    source, part = source_and_part(id)
    header = (row for row, verdict in enumerate(table.verdicts) if verdict.role == "header")
    path = tuple(dict.fromkeys(filter(None, (table.grid.cell(row, source).text for row in header))))
    chosen = table.overrides.columns[id]
    return Column(
        source=source,
        part=part,
        path=path,
        name=chosen.name or " ".join([*path, part]).strip() or f"Column {source + 1}",
        type=chosen.type or "text",
        reason=_LEFT_OUT,
        texts=(),
        values=(),
        looks=(),
        marks={},
    )


def _doubt(doubt: Doubt) -> shapes.Doubt:
    choices: list[shapes.Choice] = [
        {"label": message_json(label), "overrides": overrides_json(overrides)}
        for label, overrides in doubt.choices
    ]
    return {"message": message_json(doubt.message), "choices": choices}


def _under_schema(table: Table, options: ExportOptions) -> tuple[Table, str | None]:
    """With the types, doubts and warnings that the schema leaves it, and the name of its type."""
    if options.schema is None:
        return table, None
    from ..records import part_of

    part = part_of(table, options.schema, turn=False)
    if part.turned:
        is_settled = not any(column.doubt for column in part.table.columns)
        columns = [one._replace(doubt=None) if is_settled else one for one in table.columns]
    else:
        pairs = zip(table.columns, part.table.columns, strict=True)
        columns = [typed._replace(name=own.name, path=own.path) for own, typed in pairs]
    return replace(table, columns=columns, warnings=part.table.warnings), part.type_name
