"""Sorts out what each row of units applies to: the table, its columns, or the rows below it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model import Grid, Role
from ..text.units import unit_phrase
from .headers import one_line


class Units(NamedTuple):
    of_table: str
    of_columns: list[int]  # rows that are a level of the header
    of_rows: list[int]  # rows that hold until the next of them, like a section


def sort_units(grid: Grid, roles: Sequence[Role], first_body_row: int) -> Units:
    rows = [row for row, role in enumerate(roles) if role == "unit"]
    if not rows:
        return Units(_unit_nearby(grid), [], [])
    first_header = roles.index("header") if "header" in roles else first_body_row
    leading = [row for row in rows if row < first_body_row]
    of_columns = [row for row in leading if row > first_header and _is_per_column(grid, row)]
    stated = {row_text(grid, row) for row in leading}
    if any(row_text(grid, row) not in stated for row in rows):
        # The unit changes on the way down, so none under the header holds for a whole column.
        of_columns, of_rows = [], [row for row in rows if row > first_header]
    else:
        of_rows = []
    whole = [row for row in leading if row not in of_columns and row not in of_rows]
    return Units("; ".join(row_text(grid, row) for row in whole), of_columns, of_rows)


def row_text(grid: Grid, row: int) -> str:
    """What a title, section, unit or note row says, as one line."""
    return one_line(" ".join(dict.fromkeys(filter(None, grid.rows[row].texts))))


def _is_per_column(grid: Grid, row: int) -> bool:
    cells = [cell for cell in grid.cells_in(row) if cell.text and cell.row == row]
    if len(cells) != 1:
        return True
    return cells[0].column > 0 and (cells[0].columns == 1 or cells[0].columns < grid.width - 1)


def _unit_nearby(grid: Grid) -> str:
    """A unit stated in the caption or just above the table, such as "(in millions)"."""
    texts = (grid.context.caption, *reversed(grid.context.before))
    return next(filter(None, map(unit_phrase, texts)), "")
