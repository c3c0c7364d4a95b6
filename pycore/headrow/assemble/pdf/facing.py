"""A table over two facing pages, whose right page has figures and no labels for them."""

from collections.abc import Sequence
from itertools import pairwise

from ...model import PLAIN, Fragment, Grid, Row, Span
from ...read.layout.geometry import Interval, turned
from ...text.kinds import is_figure
from .heads import Head, holds_values

# Fewer rows than this may line up by chance.
_FEWEST_ROWS = 6
# Of the left page's rows with figures, this share has some on the right page too.
_MOST = 0.9


def in_rows_of(left: Fragment, right: Fragment) -> Fragment | None:
    """`right` with a blank row beside each of the left page's headings, if the two are a spread."""
    if not _may_face(left, right):
        return None
    places = _places(_heights(left), _heights(right), left.grid)
    valued = {at for at, row in enumerate(left.grid.rows) if _has_figures(row)}
    if not places or len(valued.intersection(places)) < _MOST * max(len(valued), len(places) - 2):
        return None
    blank = Row(0, ("",) * right.grid.width, (PLAIN,) * right.grid.width)
    rows = dict(zip(places, right.grid.rows, strict=True))
    spans = [
        Span(places[row], column, places[row + down - 1] - places[row] + 1, across)
        for row, column, down, across in right.grid.spans
    ]
    grid = Grid([rows.get(at, blank) for at in range(left.grid.height)], spans, right.grid.context)
    return right._replace(grid=grid)


def _may_face(left: Fragment, right: Fragment) -> bool:
    is_next = right.page == (left.page or 0) + 1 and (right.follows_directly or right.at_page_break)
    if not is_next or not _FEWEST_ROWS <= right.grid.height <= left.grid.height:
        return False
    if holds_values(left.grid.rows[1:], 0) or not holds_values(right.grid.rows[1:], 0):
        return False
    return bool(Head(right.grid).names) and right.grid.context.caption in (
        "",
        left.grid.context.caption,
    )


def _heights(fragment: Fragment) -> list[Interval]:
    """From where to where each row goes. A cell that is merged down does not count."""
    heights = []
    for row in fragment.grid.rows:
        boxes = [turned(origin.box, -fragment.turns) for origin in row.origins.values()]
        heights.append(min(((box.top, box.bottom) for box in boxes), default=(0.0, 0.0)))
    return heights


def _places(left: Sequence[Interval], right: Sequence[Interval], grid: Grid) -> list[int]:
    """The left page's row beside each of the right page's; none unless each has its own."""
    places, start = [], 0
    for top, bottom in right:
        while start < len(left) and left[start][1] <= top:
            start += 1
        shares = {}
        for at in range(start, len(left)):
            if left[at][0] >= bottom:
                break
            shared = min(bottom, left[at][1]) - max(top, left[at][0])
            if 2 * shared > min(bottom - top, left[at][1] - left[at][0]):
                shares[at] = _has_figures(grid.rows[at]), shared
        if not shares:
            return []
        places.append(max(shares, key=shares.__getitem__))
    return places if all(a < b for a, b in pairwise(places)) else []


def _has_figures(row: Row) -> bool:
    return any(text and is_figure(text) for text in row.texts[1:])
