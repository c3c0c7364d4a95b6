"""Which column of a table each column of a later fragment is: by place, never by order alone."""

from collections.abc import Sequence
from itertools import pairwise

from ...model import Fragment

# Edges this many points apart are the same edge.
_SAME_EDGE = 3.0

Interval = tuple[float, float]
Placing = Sequence[tuple[int, int]]  # for each column, the table's first and last that it covers


def in_order(fragment: Fragment) -> Placing:
    return [(at, at) for at in range(fragment.grid.width)]


def by_place(fragment: Fragment, model: Fragment) -> Placing | None:
    """None unless each column lines up with its own columns of `model`."""
    # Facing pages, and the columns of one page, set the same table further to the side.
    shift = model.column_edges[0] - fragment.column_edges[0]
    same_width = abs(model.column_edges[-1] - fragment.column_edges[-1] - shift) < _SAME_EDGE
    shifts = (
        [shift, 0.0]
        if same_width
        else [0.0, shift]
        if fragment.grid.width == model.grid.width
        else [0.0]
    )
    for by in shifts:
        placing = _by_edges(fragment, model, by) or _by_texts(fragment, model, by)
        if placing and all(a[1] < b[0] for a, b in pairwise(placing)):
            return placing
    return None


def nearest(fragment: Fragment, model: Fragment) -> Placing:
    """For columns that do not line up: each as near to its place as their order allows."""
    spare = model.grid.width - fragment.grid.width
    columns: list[int] = []
    for at, text in enumerate(fragment.column_texts):
        free = range(columns[-1] + 1 if columns else 0, at + spare + 1)
        columns.append(max(free, key=lambda column: _shared(text, model.column_texts[column])))
    return [(column, column) for column in columns]


def _by_edges(fragment: Fragment, model: Fragment, shift: float) -> Placing | None:
    """Rules stand at the same places on every page; where one is missing, a cell is merged."""
    edges = [
        next(
            (
                at
                for at, known in enumerate(model.column_edges)
                if abs(known - edge - shift) < _SAME_EDGE
            ),
            -1,
        )
        for edge in fragment.column_edges
    ]
    if -1 in edges or len(set(edges)) < len(edges):
        return None
    placing = [(start, end - 1) for start, end in pairwise(edges)]
    fills = all(
        first == last
        or (
            text[0] + shift < model.column_texts[first][1]
            and text[1] + shift > model.column_texts[last][0]
        )
        for (first, last), text in zip(placing, fragment.column_texts, strict=True)
    )
    return placing if fills else None


def _by_texts(fragment: Fragment, model: Fragment, shift: float) -> Placing | None:
    placing = []
    for left, right in fragment.column_texts:
        text = left + shift, right + shift
        shares = [_shared(text, known) for known in model.column_texts]
        column = max(range(len(shares)), key=shares.__getitem__)
        if (
            sum(share > _SAME_EDGE for share in shares) > 1
            or _shared(text, (model.column_edges[column], model.column_edges[column + 1])) <= 0
        ):
            return None
        placing.append((column, column))
    return placing


def _shared(a: Interval, b: Interval) -> float:
    return min(a[1], b[1]) - max(a[0], b[0])
