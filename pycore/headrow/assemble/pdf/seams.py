"""Where a page break or a stray rule cut through a record or a merged cell."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...model import Cell, Grid
from ...read.pdf.wording import ends_open, is_figure, starts_midway

# A column is required if this share of the rows away from any break fill it.
_REQUIRED = 0.9
# A column with this share of figures holds figures, which never wrap.
_MOSTLY = 0.8

_CLOSING = re.compile(r"[^(（]*?[)）]")
_UNTIL_CAPITAL = re.compile(r".*?(?=\s+[A-Z]|\n|$)")


class Seam(NamedTuple):
    """What of a row belongs to the row above it."""

    row: int
    whole: bool = False  # all of it: the two rows are one record
    merged: Sequence[int] = ()  # columns in which one merged cell runs through both rows
    moved: Sequence[tuple[int, int]] = ()  # columns whose first so many characters do
    guessed: bool = False


class _Habits:
    """What the rows of a table are like where no break disturbs them."""

    def __init__(self, grid: Grid, body: int, breaks: Sequence[int]) -> None:
        disturbed = {*breaks, *(row - 1 for row in breaks)}
        calm = [row for row in range(body, grid.height) if row not in disturbed]
        self.shapes = Counter(_shape(grid, row) for row in calm)
        records = [row for row in calm if len(_shape(grid, row)) > 1]
        # A short table has no calm rows, so its fullest must do.
        records = (
            records or sorted(range(body, grid.height), key=lambda row: len(_shape(grid, row)))[-1:]
        )
        self.parents = {span.column for span in grid.spans if span.rows > 1 and span.row >= body}
        texts = [
            [text for row in records if (text := grid.rows[row].texts[at])]
            for at in range(grid.width)
        ]
        self.required = [
            at
            for at in range(grid.width)
            if at not in self.parents and len(texts[at]) >= _REQUIRED * len(records) > 0
        ]
        self.numeric = {
            at
            for at, column in enumerate(texts)
            if sum(map(is_figure, column)) >= _MOSTLY * len(column) > 0
        }
        self.lower_case = {
            at
            for at, column in enumerate(texts)
            if 4 * sum(map(starts_midway, column)) > len(column)
        }
        at_break = {grid.cell(row, at)[:2] for row in disturbed for at in self.parents}
        self.never_blank = {
            at
            for at in self.parents
            if all((cell := grid.cell(row, at)).text or cell[:2] in at_break for row in records)
        }


def seams_of(grid: Grid, body: int, breaks: Sequence[int]) -> Iterator[Seam]:
    """`body` is the first row under the header; `breaks` are the first rows of later pages."""
    breaks = [row for row in breaks if row > body]
    habits = _Habits(grid, body, breaks)
    at_break = set(breaks)
    for row in range(body + 1, grid.height):
        if row in at_break:
            yield _at_break(grid, row, habits)
        elif _is_cut_by_rule(grid, row, habits):
            yield Seam(row, whole=True)


def _shape(grid: Grid, row: int) -> tuple[int, ...]:
    return tuple(at for at, text in enumerate(grid.rows[row].texts) if text)


def _pairs(grid: Grid, row: int) -> list[tuple[Cell, Cell]]:
    """Each cell that starts in a row, with the one above it."""
    return [
        (grid.cell(row - 1, cell.column), cell) for cell in grid.cells_in(row) if cell.row == row
    ]


def _line_up(above: Cell, below: Cell) -> bool:
    return (above.column, above.columns) == (below.column, below.columns)


def _reads_on(above: Cell, below: Cell, habits: _Habits) -> bool:
    midway = starts_midway(below.text) and below.column not in habits.lower_case
    return bool(above.text and below.text) and (midway or ends_open(above.text))


def _can_be_one(pairs: Sequence[tuple[Cell, Cell]], habits: _Habits) -> bool:
    for above, below in pairs:
        if below.text and not _line_up(above, below):
            return False
        if above.text and below.text:
            has_value = (
                below.column in habits.numeric
                and is_figure(above.text)
                and not ends_open(above.text)
            )
            if has_value or above.style.bold != below.style.bold:
                return False
    return True


def _is_cut_by_rule(grid: Grid, row: int, habits: _Habits) -> bool:
    """In mid-page a sparse row may be a child or a heading, so its words must show the cut."""
    texts = grid.rows[row].texts
    if texts[0] or not any(texts) or 0 in habits.parents or row in grid.spanned:
        return False
    pairs = [(above, below) for above, below in _pairs(grid, row) if below.text]
    is_sparse = 2 * len(pairs) <= grid.width and all(above.text for above, _ in pairs)
    return (
        is_sparse and _can_be_one(pairs, habits) and any(_reads_on(*pair, habits) for pair in pairs)
    )


def _at_break(grid: Grid, row: int, habits: _Habits) -> Seam:
    pairs = _pairs(grid, row)
    reads_on = any(_reads_on(*pair, habits) for pair in pairs)
    if _can_be_one(pairs, habits) and any(grid.rows[row].texts):
        for half in (row, row - 1):
            missing = [at for at in habits.required if not grid.cell(half, at).text]
            lacks_identifier = missing[:1] == habits.required[:1] != []
            is_usual = habits.shapes[_shape(grid, half)] > 0
            is_heading = any(cell.text and cell.columns > 1 for cell in grid.cells_in(half))
            is_part = lacks_identifier or 2 * len(missing) >= len(habits.required) > 0
            if (is_part or (is_usual and not grid.cell(half, 0).text and half == row)) and reads_on:
                return Seam(row, whole=True)
            if is_part and not is_usual and not is_heading:
                return Seam(
                    row, whole=True, guessed=not lacks_identifier or not _is_numbered(habits)
                )
    merged = [
        below.column
        for above, below in pairs
        if below.column in habits.never_blank
        and _line_up(above, below)
        and not (above.text and below.text)
        and _are_records(grid, row)
    ]
    moved = [
        (below.column, length)
        for above, below in pairs
        if _line_up(above, below) and (length := _rest_in(above, below, habits))
    ]
    return Seam(row, merged=merged, moved=moved, guessed=bool(moved))


def _is_numbered(habits: _Habits) -> bool:
    return habits.required[0] in habits.numeric


def _are_records(grid: Grid, row: int) -> bool:
    return bool(_shape(grid, row - 1) and _shape(grid, row))


def _rest_in(above: Cell, below: Cell, habits: _Habits) -> int:
    """How much of a new record's cell is the end of the cell above."""
    if not (above.text and ends_open(above.text)) or is_figure(below.text):
        return 0
    unclosed = len(re.findall("[(（]", above.text)) > len(re.findall("[)）]", above.text))
    if unclosed:
        rest = _CLOSING.match(below.text)
    else:
        midway = starts_midway(below.text) and below.column not in habits.lower_case
        rest = _UNTIL_CAPITAL.match(below.text) if midway else None
    return rest.end() if rest else 0
