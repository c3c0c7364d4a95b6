"""A sheet of halves printed side by side, with one record to a row, as long form needs."""

from collections.abc import Sequence
from dataclasses import replace

from ..model import Look, Value
from .flat import Sheet, SheetColumn

Place = tuple[int, int]  # of a record: its half and its row


def with_one_record_a_row(sheet: Sheet) -> Sheet:
    """Otherwise the right half's values would stand under the left half's labels."""
    twins: dict[object, dict[int, SheetColumn]] = {}
    filled: set[Place] = set()
    for at, column in enumerate(sheet.columns):
        number = column.half.number if column.half else 0
        twins.setdefault(column.half[1:] if column.half else at, {})[number] = column
        if column.purpose in ("label", "value"):
            filled.update((number, row) for row, v in enumerate(column.values) if v is not None)
    if not any(number for number, _ in filled):
        return sheet
    places = sorted(filled)
    columns = [_gathered(halves, places) for halves in twins.values()]
    return replace(sheet, columns=columns, rows=[sheet.rows[row] for _, row in places])


def _gathered(halves: dict[int, SheetColumn], places: Sequence[Place]) -> SheetColumn:
    """A column that is in no half, such as Section, holds for them all."""
    first = halves[min(halves)]
    absent = first._replace(values=[None] * len(first.values), looks=(), marks={}, source=None)
    cells = [(halves.get(n, absent) if first.half else first, row) for n, row in places]
    values: list[Value] = [column.values[row] for column, row in cells]
    looks: list[Look | None] = [one.looks[row] if one.looks else None for one, row in cells]
    types = {column.type for column in halves.values()}
    return first._replace(
        type=types.pop() if len(types) == 1 else "text",
        values=values,
        looks=looks,
        marks={at: one.marks[row] for at, (one, row) in enumerate(cells) if row in one.marks},
        sources=[column.source for column, _ in cells],
    )
