"""The tables on a spreadsheet. Empty cells part them, and titles and notes stay outside them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise

from ....text.kinds import is_figure
from ...layout.geometry import around, centre, middle, united
from ...layout.lines import Line, lines_of
from ...layout.page import Run

# In em. Text reaches this far into a cell that it uses.
_INTO_CELL = 0.5


def blocks_of(
    runs: Sequence[Run], columns: Sequence[float], rows: Sequence[float]
) -> Iterator[tuple[Sequence[float], Sequence[float]]]:
    """The edges of each one's columns and rows."""
    for stacked in _stacked(lines_of(runs), rows):
        body = _runs(_without_captions(stacked, columns, rows))
        for block in _side_by_side(body, columns, rows) if body else ():
            own = _runs(_without_captions(lines_of(block), columns, rows)) or block
            box, slack = around(own), _INTO_CELL * own[0].size
            yield (
                _within(columns, box.left + slack, box.right - slack),
                _within(rows, box.top + slack, box.bottom - slack),
            )


def is_header(line: Line, below: Sequence[Line]) -> bool:
    """Names, with figures under them."""
    return len(line.phrases) > 1 and not _has_figure(line) and any(map(_has_figure, below[:2]))


def _has_figure(line: Line) -> bool:
    return any(is_figure(phrase.text) for phrase in line.phrases) or is_figure(
        line.phrases[0].runs[0].text
    )


def _runs(lines: Sequence[Line]) -> list[Run]:
    return [run for line in lines for phrase in line.phrases for run in phrase.runs]


def _skips_a_row(above: Line, below: Line, rows: Sequence[float]) -> bool:
    return bisect_left(rows, middle(below)) - bisect_left(rows, middle(above)) > 1


def _stacked(lines: Sequence[Line], rows: Sequence[float]) -> Iterator[Sequence[Line]]:
    """After figures and an empty row, a header starts another table. It may have a title."""
    start, has_figures = 0, False
    for at, (above, line) in enumerate(pairwise(lines), 1):
        has_figures |= len(above.phrases) > 1 and _has_figure(above)
        head, *below = lines[at + (len(line.phrases) == 1) : at + 4] or [line]
        if has_figures and _skips_a_row(above, line, rows) and is_header(head, below):
            yield lines[start:at]
            start, has_figures = at, False
    yield lines[start:]


def _without_captions(
    lines: Sequence[Line], columns: Sequence[float], rows: Sequence[float]
) -> Sequence[Line]:
    """Lone texts from the first column: those at the top, and those after an empty row."""
    wide = [line for line in lines if len(line.phrases) > 1]
    if not wide:
        return lines
    first = min(centre(line.phrases[0].runs[0]) for line in wide)
    second_column = columns[min(bisect_right(columns, first), len(columns) - 1)]

    def is_caption(line: Line) -> bool:
        return len(line.phrases) == 1 and line.left < second_column

    lines = list(dropwhile(is_caption, lines))
    foot = len(list(dropwhile(is_caption, lines[::-1])))
    ends = (at for at in range(foot, len(lines)) if _skips_a_row(lines[at - 1], lines[at], rows))
    return lines[: next(ends, None)]


def _side_by_side(
    runs: Sequence[Run], columns: Sequence[float], rows: Sequence[float]
) -> Iterator[Sequence[Run]]:
    """An empty column may also be a spacer within a table."""
    used = united((bisect_left(columns, centre(run)),) * 2 for run in runs)
    for (_, last), (first, _) in pairwise(united(used, 1)):
        x = columns[int(last + first) // 2]
        left, right = ([run for run in runs if (centre(run) < x) == side] for side in (True, False))
        if _stands_apart(lines_of(left), lines_of(right), rows):
            yield left
            runs = right
    yield runs


def _stands_apart(left: Sequence[Line], right: Sequence[Line], rows: Sequence[float]) -> bool:
    """The right part is a remark, or has labels and rows of its own."""
    if 2 * sum(len(line.phrases) > 1 for line in left) <= len(left):
        return False
    own, other = ([bisect_left(rows, middle(line)) for line in part] for part in (right, left))
    if own[0] > other[0] + 1 and 2 * len(own) < len(other):
        return True
    labelled = sum(len(line.phrases) > 1 and not is_figure(line.phrases[0].text) for line in right)
    return own[-1] != other[-1] and 2 * labelled > len(right) + 1


def _within(edges: Sequence[float], low: float, high: float) -> list[float]:
    """Those of the cells between two places."""
    cells = [
        cell for cell in pairwise(edges) if cell[1] > min(low, high) and cell[0] < max(low, high)
    ]
    return sorted({edge for cell in cells for edge in cell}) or list(edges)
