"""Where a page break or a stray rule cut through a record or a merged cell."""

import re
from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from ...model import Grid
from ...text.joining import ends_open, has_open_bracket
from ...text.kinds import is_figure
from .merged import blank_goes_on, text_goes_on, text_may_go_on
from .pairs import Pair, pairs_in
from .stacking import Breaks
from .usual_row import UsualRow, shape_of

_CLOSING = re.compile(r"[^(（]*?[)）]")
_UNTIL_CAPITAL = re.compile(r".*?(?=\s+[A-Z]|\n|$)")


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
    usual = UsualRow(grid, body, breaks)
    named: set[tuple[int, int]] = set()  # blank cells that go on from a cell with text
    for row in range(body + 1, grid.height):
        if row not in breaks:
            if _is_cut_by_rule(grid, row, usual):
                yield Seam(row, whole=True)
        elif any(grid.rows[row].texts) and any(grid.rows[row - 1].texts):
            pairs = pairs_in(grid, row)
            seam = _one_record(grid, row, pairs, usual) or _two_records(
                row, pairs, usual, breaks, named
            )
            named.update(
                below[:2]
                for above, below in pairs
                if (seam.whole or below.column in seam.merged)
                and (above.text or above[:2] in named)
            )
            yield seam


def _can_be_one(pairs: Sequence[Pair], usual: UsualRow) -> bool:
    return all(pair.lines_up and _can_follow(pair, usual) for pair in pairs if pair.below.text)


def _can_follow(pair: Pair, usual: UsualRow) -> bool:
    above, below = pair
    if not above.text:
        return True
    is_value = below.column in usual.numeric and (is_figure(above.text) or is_figure(below.text))
    # A cell may open with a line in bold.
    return above.style.bold >= below.style.bold and (not is_value or ends_open(above.text))


def _is_cut_by_rule(grid: Grid, row: int, usual: UsualRow) -> bool:
    """In mid-page a sparse row may be a child or a heading, so its words must show the cut."""
    texts = grid.rows[row].texts
    if texts[0] or not any(texts) or 0 in usual.parents or row in grid.spanned:
        return False
    pairs = [pair for pair in pairs_in(grid, row) if pair.below.text]
    is_sparse = 2 * len(pairs) <= grid.width and all(pair.above.text for pair in pairs)
    return is_sparse and _can_be_one(pairs, usual) and any(p.reads_on(usual) for p in pairs)


def _one_record(grid: Grid, row: int, pairs: Sequence[Pair], usual: UsualRow) -> Seam | None:
    if not _can_be_one(pairs, usual):
        return None
    reads_on = any(pair.reads_on(usual) for pair in pairs)
    has_labels = bool(grid.rows[row - 1].texts[0] and grid.rows[row].texts[0])
    if has_labels and usual.is_uncertain and not reads_on:
        return None
    for half in (row, row - 1):
        if _is_half(grid, half, usual, reads_on=reads_on):
            identifier = usual.required[0]
            lacks_number = identifier in usual.numeric and not grid.cell(half, identifier).text
            return Seam(row, whole=True, guessed=not (reads_on or lacks_number))
    return None


def _is_half(grid: Grid, row: int, usual: UsualRow, *, reads_on: bool) -> bool:
    """Whether a row lacks too much to be a record, and is no heading, child or total either."""
    missing = [at for at in usual.required if not grid.cell(row, at).text]
    if not missing or (missing[0] != usual.required[0] and 2 * len(missing) < len(usual.required)):
        return False
    if reads_on:
        return True
    filled = [cell for cell in grid.cells_in(row) if cell.text and cell.row == row]
    if len(filled) == 1 and not filled[0].column and filled[0].text.endswith((":", "：")):
        return False
    # A text that other rows hold too is whole, and most likely a record's own.
    is_known = len(missing) == 1 and any(cell.text in usual.texts[cell.column] for cell in filled)
    is_wide = any(cell.columns > 1 for cell in filled)
    return not (is_known or is_wide or shape_of(grid, row) in usual.shapes)


def _two_records(
    row: int, pairs: Sequence[Pair], usual: UsualRow, breaks: Breaks, named: Set[tuple[int, int]]
) -> Seam:
    """They may still share merged cells, and the second may start with the end of the first."""
    blank, cut, moved, doubtful = [], [], [], False
    for pair in (pair for pair in pairs if pair.lines_up):
        above, below = pair
        if not (below.text and (above.text or above[:2] in named)):
            if blank_goes_on(below, usual, breaks):
                blank.append(below.column)
        elif text_goes_on(pair, usual, breaks[row]):
            cut.append(below.column)
        elif length := _rest_in(pair, usual):
            moved.append((below.column, length))
        else:
            doubtful |= text_may_go_on(pair, breaks[row])
    guessed = bool(moved or cut)
    return Seam(row, merged=(*blank, *cut), moved=tuple(moved), guessed=guessed, doubtful=doubtful)


def _rest_in(pair: Pair, usual: UsualRow) -> int:
    """How much of a new record's cell is the end of the cell above."""
    above, below = pair
    if not ends_open(above.text) or is_figure(below.text):
        return 0
    if has_open_bracket(above.text):
        rest = _CLOSING.match(below.text)
    else:
        rest = _UNTIL_CAPITAL.match(below.text) if pair.starts_midway(usual) else None
    return rest.end() if rest else 0
