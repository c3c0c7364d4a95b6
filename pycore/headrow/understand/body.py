"""The texts of the body, by column, with merged cells written out."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model import UNMARKED, BodyRow, Grid, Marks, Role
from ..text.kinds import kind_of
from ..text.quantities import is_quantity


class BodyColumn(NamedTuple):
    texts: list[str]
    marks: dict[int, Marks]


def body_columns(
    grid: Grid, roles: Sequence[Role], rows: Sequence[BodyRow], *, repeat_merged: bool
) -> list[BodyColumn]:
    """One for each column of the grid."""
    sources = [row.source for row in rows]
    columns = [BodyColumn(_picked(texts, sources), {}) for texts in grid.column_texts]
    for at, source in enumerate(sources):
        if marked := grid.rows[source].marks:
            for column, marks in marked.items():
                columns[column].marks[at] = marks
    if grid.spans:
        _write_merged(grid, roles, rows, columns, repeat_merged)
    return columns


def _picked(texts: Sequence[str], places: Sequence[int]) -> list[str]:
    """`places` rise, and in most tables they have no gap."""
    if places and places[-1] - places[0] == len(places) - 1:
        return list(texts[places[0] : places[-1] + 1])
    return [texts[at] for at in places]


def _write_merged(
    grid: Grid,
    roles: Sequence[Role],
    rows: Sequence[BodyRow],
    columns: list[BodyColumn],
    repeat: bool,
) -> None:
    places = {row.source: at for at, row in enumerate(rows)}
    for span in grid.spans:
        cell = grid.cell(span.row, span.column)
        # A heading that reaches down into the body is not a value there.
        if not cell.text or roles[span.row] in ("header", "repeat"):
            continue
        down = [places[row] for row in range(cell.row, cell.row_end + 1) if row in places]
        # A number under several headings would be counted once for each.
        once = not repeat or kind_of(cell.text) == "number" or is_quantity(cell.text)
        for column in columns[cell.column : cell.column + (1 if once else cell.columns)]:
            for at in down if repeat else down[:1]:
                column.texts[at] = cell.text
                if cell.marks != UNMARKED:
                    column.marks[at] = cell.marks


def filled_down(column: BodyColumn, rows: Sequence[BodyRow]) -> BodyColumn:
    """Each blank takes the text above it, within its section. Totals neither give nor take."""
    texts, marks = list(column.texts), dict(column.marks)
    giver: int | None = None
    for at, row in enumerate(rows):
        if row.role == "total":
            continue
        if texts[at]:
            giver = at
        elif giver is not None and rows[giver].section_rows == row.section_rows:
            texts[at] = texts[giver]
            if giver in marks:
                marks[at] = marks[giver]
    return BodyColumn(texts, marks)
