"""Rows that give units, for the whole table or for each column."""

from ...model import Verdict
from ...text.units import is_unit, is_unit_line, labels_units
from . import reasons
from .line import Line
from .lines import Lines
from .signals.position import like_lone_rows_below

_OF_TABLE = Verdict("unit", reasons.UNIT_LINE)
_OF_COLUMNS = Verdict("unit", reasons.UNITS)


def unit_verdict(role: str, line: Line, lines: Lines) -> Verdict | None:
    """`role` is what the model took the row for."""
    if role not in ("title", "header") and line.place >= lines.first_numbers:
        return None
    first, above = line.cells[0], lines.near(line, -1)
    is_apart = role == "title" or not first.column or line.place < lines.full[0]
    if line.is_lone and is_apart and is_unit_line(first.text):
        return _OF_TABLE
    if above and role == "data" and len(line.cells) > 1 and labels_units(first.text):
        known = [is_unit(cell.text) for cell in line.cells[1:]]
        is_wordy = set(line.values) <= {"text", "placeholder"}
        is_first = is_wordy and line.place + 1 == lines.first_numbers
        return _OF_COLUMNS if all(known) or (is_first and any(known)) else None
    if not all(is_unit(cell.text) or is_unit_line(cell.text) for cell in line.cells):
        return None
    if len(line.cells) == 1 and first.columns > 1 and 2 * first.columns >= lines.width:
        # If other units follow further down, each holds only for its own rows, as a section does.
        is_named = above is not None or is_unit_line(first.text)
        return _OF_TABLE if is_named and not like_lone_rows_below(line, lines) else None
    if above is None or not first.column:
        return None
    # Units that tell apart the columns under one heading are their names.
    names = [lines.grid.cell(above.at, cell.column) for cell in line.cells]
    is_each_named = all(name.text for name in names) and len(set(names)) == len(names)
    return _OF_COLUMNS if is_each_named or role == "data" else None
