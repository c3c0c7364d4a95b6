"""Which column of a table each column of a later fragment is: by place, never by order alone."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from ...model import Fragment
from ...read.layout.geometry import Interval

# Edges this many points apart are the same edge.
_SAME_EDGE = 3.0


Placing = Sequence[tuple[int, int]]  # for each column, the table's first and last that it covers


def in_order(fragment: Fragment) -> Placing:
    return [(at, at) for at in range(fragment.grid.width)]


def by_place(fragment: Fragment, model: Fragment) -> Placing | None:
    """None unless each column lines up with its own columns of `model`."""
    for shift in _shifts(fragment, model):
        texts = [(left + shift, right + shift) for left, right in fragment.column_texts]
        edges = [edge + shift for edge in fragment.column_edges]
        placing = _by_edges(edges, texts, model) or _by_texts(texts, model)
        if placing and all(a[1] < b[0] for a, b in pairwise(placing)):
            return placing
    return None


def _shifts(fragment: Fragment, model: Fragment) -> list[float]:
    """Facing pages, and the columns of one page, set the same table further to the side."""
    shift = model.column_edges[0] - fragment.column_edges[0]
    if abs(model.column_edges[-1] - fragment.column_edges[-1] - shift) < _SAME_EDGE:
        return [shift, 0.0]
    return [0.0, shift] if fragment.grid.width == model.grid.width else [0.0]


def nearest(fragment: Fragment, model: Fragment) -> Placing:
    """For columns that do not line up: each as near to its place as their order allows."""
    spare = model.grid.width - fragment.grid.width
    columns: list[int] = []
    for at, text in enumerate(fragment.column_texts):
        free = range(columns[-1] + 1 if columns else 0, at + spare + 1)
        columns.append(max(free, key=lambda column: _shared(text, model.column_texts[column])))
    return [(column, column) for column in columns]


def _by_edges(edges: Sequence[float], texts: Sequence[Interval], model: Fragment) -> Placing | None:
    """Rules stand at the same places on every page; where one is missing, a cell is merged."""
    known = model.column_edges
    places = [bisect_left(known, edge - _SAME_EDGE) for edge in edges]
    if len(set(places)) < len(places) or places[-1] == len(known):
        return None
    if any(known[at] > edge + _SAME_EDGE for at, edge in zip(places, edges, strict=True)):
        return None
    placing = [(start, end - 1) for start, end in pairwise(places)]
    fills = all(
        first == last or min(_shared(text, model.column_texts[at]) for at in (first, last)) > 0
        for (first, last), text in zip(placing, texts, strict=True)
    )
    return placing if fills else None


def _by_texts(texts: Sequence[Interval], model: Fragment) -> Placing | None:
    placing = []
    for text in texts:
        shares = [_shared(text, known) for known in model.column_texts]
        column = shares.index(max(shares))
        room = model.column_edges[column], model.column_edges[column + 1]
        if sum(share > _SAME_EDGE for share in shares) > 1 or _shared(text, room) <= 0:
            return None
        placing.append((column, column))
    return placing


def _shared(a: Interval, b: Interval) -> float:
    return min(a[1], b[1]) - max(a[0], b[0])
