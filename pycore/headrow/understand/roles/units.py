"""Rows that give units, for the whole table or for each column."""

from ...model import Verdict
from . import reasons, words
from .signals.position import like_lone_rows_below
from .survey import Line, Survey

_OF_TABLE = Verdict("unit", reasons.UNIT_LINE)
_OF_COLUMNS = Verdict("unit", reasons.UNITS)


def unit_verdict(role: str, line: Line, survey: Survey) -> Verdict | None:
    """`role` is what the model took the row for."""
    if role not in ("title", "header") and line.place >= survey.first_numbers:
        return None
    first, above = line.cells[0], survey.near(line, -1)
    is_apart = role == "title" or not first.column or line.place < survey.full[0]
    if line.is_lone and is_apart and words.is_unit_line(first.text):
        return _OF_TABLE
    if above and role == "data" and len(line.cells) > 1 and words.labels_units(first.text):
        return _OF_COLUMNS if all(words.is_unit(cell.text) for cell in line.cells[1:]) else None
    if not all(words.is_unit(cell.text) or words.is_unit_line(cell.text) for cell in line.cells):
        return None
    if len(line.cells) == 1 and first.columns > 1 and 2 * first.columns >= survey.width:
        # If other units follow further down, each holds only for its own rows, as a section does.
        is_named = above is not None or words.is_unit_line(first.text)
        return _OF_TABLE if is_named and not like_lone_rows_below(line, survey) else None
    if above is None or not first.column:
        return None
    # Units that tell apart the columns under one heading are their names.
    names = [survey.grid.cell(above.at, cell.column) for cell in line.cells]
    is_each_named = all(name.text for name in names) and len(set(names)) == len(names)
    return _OF_COLUMNS if is_each_named or role == "data" else None
