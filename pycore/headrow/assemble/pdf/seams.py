"""Where a page break or a stray rule cut through a record or a merged cell."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ...model import Cell, Grid
from ...read.pdf.wording import ends_open, is_figure, starts_midway

# A column is required if this share of the rows away from any break fill it.
_REQUIRED = 0.9
# A column with this share of figures holds figures, which never wrap.
_MOSTLY = 0.8
# Where this share of a column's texts start in lower case, that is no sign of a cut.
_OFTEN = 0.25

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
        shapes = {row: _shape(grid, row) for row in range(body, grid.height)}
        calm = [row for row in shapes if row not in disturbed]
        # A short table has no calm rows, so its fullest must do.
        records = [row for row in calm if len(shapes[row]) > 1] or sorted(
            shapes, key=lambda row: len(shapes[row])
        )[-1:]
        columns = [
            [text for row in records if (text := grid.rows[row].texts[at])]
            for at in range(grid.width)
        ]

        def where(test: Callable[[str], bool], share: float) -> set[int]:
            return {
                at
                for at, texts in enumerate(columns)
                if sum(map(test, texts)) >= share * len(texts) > 0
            }

        self.shapes = {shapes[row] for row in calm}
        self.texts = [set(texts) for texts in columns]
        self.numeric = where(lambda text: is_figure(text) and "\n" not in text, _MOSTLY)
        self.lower_case = where(starts_midway, _OFTEN)
        self.parents = {span.column for span in grid.spans if span.rows > 1 and span.row >= body}
        self.required = [
            at
            for at, texts in enumerate(columns)
            if at not in self.parents and len(texts) >= _REQUIRED * len(records) > 0
        ]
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
    named: set[tuple[int, int]] = set()  # blank cells that go on from a cell with text
    for row in range(body + 1, grid.height):
        if row in at_break:
            yield _at_break(grid, row, habits, named)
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


def _at_break(grid: Grid, row: int, habits: _Habits, named: set[tuple[int, int]]) -> Seam:
    pairs = _pairs(grid, row)
    named.update(b[:2] for a, b in pairs if not b.text and (a.text or a[:2] in named))
    if not any(grid.rows[row].texts) or not any(grid.rows[row - 1].texts):
        return Seam(row)
    if _can_be_one(pairs, habits):
        reads_on = any(_reads_on(*pair, habits) for pair in pairs)
        for half in (row, row - 1):
            if _is_half(grid, half, habits, reads_on=reads_on):
                numbered = habits.required[0] in habits.numeric
                is_sure = reads_on or (numbered and not grid.cell(half, habits.required[0]).text)
                return Seam(row, whole=True, guessed=not is_sure)
    pairs = [pair for pair in pairs if _line_up(*pair)]
    merged = [
        below.column
        for above, below in pairs
        if below.column in habits.never_blank
        and not (below.text and (above.text or above[:2] in named))
    ]
    moved = [(pair[1].column, length) for pair in pairs if (length := _rest_in(*pair, habits))]
    return Seam(row, merged=merged, moved=moved, guessed=bool(moved))


def _is_half(grid: Grid, row: int, habits: _Habits, *, reads_on: bool) -> bool:
    """Whether a row lacks too much to be a record, and is no heading, child or total either."""
    missing = [at for at in habits.required if not grid.cell(row, at).text]
    if not missing or (
        missing[0] != habits.required[0] and 2 * len(missing) < len(habits.required)
    ):
        return False
    if reads_on:
        return True
    filled = [cell for cell in grid.cells_in(row) if cell.text and cell.row == row]
    # A text that other rows hold too is whole, and most likely a record's own.
    is_known = len(missing) == 1 and any(cell.text in habits.texts[cell.column] for cell in filled)
    is_wide = any(cell.columns > 1 for cell in filled)
    return not (is_known or is_wide or _shape(grid, row) in habits.shapes)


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
