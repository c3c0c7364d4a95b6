"""Where a page break or a stray rule cut through a record or a merged cell."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from ...model import Cell, Grid
from ...read.pdf.wording import ends_open, is_figure, starts_midway
from .habits import Habits, shape_of
from .stacking import Break

_CLOSING = re.compile(r"[^(（]*?[)）]")
_UNTIL_CAPITAL = re.compile(r".*?(?=\s+[A-Z]|\n|$)")


Pair = tuple[Cell, Cell]  # one above the other
Breaks = Mapping[int, Break]  # by the first row after each


class Seam(NamedTuple):
    """What of a row belongs to the row above it."""

    row: int
    whole: bool = False  # all of it: the two rows are one record
    merged: Sequence[int] = ()  # columns in which one merged cell runs through both rows
    moved: Sequence[tuple[int, int]] = ()  # columns whose first so many characters do
    guessed: bool = False
    doubtful: bool = False  # a merged cell was left as two, though its text may go on


def seams_of(grid: Grid, body: int, breaks: Breaks) -> Iterator[Seam]:
    """`body` is the first row under the header."""
    breaks = {row: found for row, found in breaks.items() if row > body}
    habits = Habits(grid, body, breaks)
    named: set[tuple[int, int]] = set()  # blank cells that go on from a cell with text
    for row in range(body + 1, grid.height):
        if row not in breaks:
            if _is_cut_by_rule(grid, row, habits):
                yield Seam(row, whole=True)
        elif any(grid.rows[row].texts) and any(grid.rows[row - 1].texts):
            pairs = _pairs(grid, row)
            seam = _one_record(grid, row, pairs, habits) or _two_records(
                row, pairs, habits, breaks, named
            )
            named.update(
                below[:2]
                for above, below in pairs
                if (seam.whole or below.column in seam.merged)
                and (above.text or above[:2] in named)
            )
            yield seam


def _pairs(grid: Grid, row: int) -> list[Pair]:
    """Each cell that starts in a row, with the one above it."""
    return [
        (grid.cell(row - 1, cell.column), cell) for cell in grid.cells_in(row) if cell.row == row
    ]


def _line_up(above: Cell, below: Cell) -> bool:
    return (above.column, above.columns) == (below.column, below.columns)


def _reads_on(above: Cell, below: Cell, habits: Habits) -> bool:
    midway = starts_midway(below.text) and below.column not in habits.lower_case
    return bool(above.text and below.text) and (midway or ends_open(above.text))


def _can_be_one(pairs: Sequence[Pair], habits: Habits) -> bool:
    return all(not below.text or _can_follow(above, below, habits) for above, below in pairs)


def _can_follow(above: Cell, below: Cell, habits: Habits) -> bool:
    if not _line_up(above, below) or not above.text:
        return _line_up(above, below)
    is_value = below.column in habits.numeric and (is_figure(above.text) or is_figure(below.text))
    return above.style.bold == below.style.bold and (not is_value or ends_open(above.text))


def _is_cut_by_rule(grid: Grid, row: int, habits: Habits) -> bool:
    """In mid-page a sparse row may be a child or a heading, so its words must show the cut."""
    texts = grid.rows[row].texts
    if texts[0] or not any(texts) or 0 in habits.parents or row in grid.spanned:
        return False
    pairs = [(above, below) for above, below in _pairs(grid, row) if below.text]
    is_sparse = 2 * len(pairs) <= grid.width and all(above.text for above, _ in pairs)
    return (
        is_sparse and _can_be_one(pairs, habits) and any(_reads_on(*pair, habits) for pair in pairs)
    )


def _one_record(grid: Grid, row: int, pairs: Sequence[Pair], habits: Habits) -> Seam | None:
    if not _can_be_one(pairs, habits):
        return None
    reads_on = any(_reads_on(*pair, habits) for pair in pairs)
    for half in (row, row - 1):
        if _is_half(grid, half, habits, reads_on=reads_on):
            identifier = habits.required[0]
            lacks_number = identifier in habits.numeric and not grid.cell(half, identifier).text
            return Seam(row, whole=True, guessed=not (reads_on or lacks_number))
    return None


def _two_records(
    row: int, pairs: Sequence[Pair], habits: Habits, breaks: Breaks, named: Set[tuple[int, int]]
) -> Seam:
    """They may still share merged cells, and the second may start with the end of the first."""
    merged, moved, cut, doubtful = [], [], [], False
    for above, below in pairs:
        if not _line_up(above, below):
            continue
        if not (below.text and (above.text or above[:2] in named)):
            merged += [below.column] if _blank_goes_on(below, habits, breaks) else []
        elif _is_merged_text_cut(above, below, habits, breaks[row]):
            cut.append(below.column)
        elif length := _rest_in(above, below, habits):
            moved.append((below.column, length))
        else:
            doubtful |= _may_be_halves(above, below) and _texts_meet(below.column, breaks[row])
    guessed = bool(moved or cut)
    return Seam(row, merged=(*merged, *cut), moved=tuple(moved), guessed=guessed, doubtful=doubtful)


def _blank_goes_on(below: Cell, habits: Habits, breaks: Breaks) -> bool:
    """Whether two cells, of which one at most has text, are one merged cell."""
    column, following = below.column, breaks.get(below.row_end + 1)
    # A blank cell that is closed above and open below has its text on the next page.
    starts_here = not below.text and following and column in following.left_open
    return column in breaks[below.row].left_open or (
        column in habits.never_blank and not starts_here
    )


def _may_be_halves(above: Cell, below: Cell) -> bool:
    """Of one merged cell's text. A text that is printed again is whole."""
    texts = above.text, below.text
    is_merged = max(above.rows, below.rows) > 1
    return is_merged and all(texts) and texts[0] != texts[1] and not all(map(is_figure, texts))


def _texts_meet(column: int, at: Break) -> bool:
    """Whether the text above runs down to the break, and the one below starts right at it."""
    starts_at_once = at.below.get(column, "top") in ("top", "full")
    return at.above.get(column) in ("bottom", "full") and starts_at_once


def _is_merged_text_cut(above: Cell, below: Cell, habits: Habits, at: Break) -> bool:
    column = below.column
    # A text that is centred in the whole cell leaves both of its halves off centre.
    was_centred = (at.above.get(column), at.below.get(column)) == ("bottom", "top")
    is_open = column in at.left_open and _texts_meet(column, at)
    return _may_be_halves(above, below) and (
        was_centred or is_open or _reads_on(above, below, habits)
    )


def _is_half(grid: Grid, row: int, habits: Habits, *, reads_on: bool) -> bool:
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
    return not (is_known or is_wide or shape_of(grid, row) in habits.shapes)


def _rest_in(above: Cell, below: Cell, habits: Habits) -> int:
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
