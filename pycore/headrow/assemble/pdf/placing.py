"""Which column of a table each column of a later fragment is: by place, or else by its texts."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from ...model import Fragment
from ...read.layout.flow.fitting import Column, columns_of, fitted, have_same_forms, holds_records
from ...read.layout.geometry import Interval

# Edges this many points apart are the same edge.
_SAME_EDGE = 3.0
# Fewer columns than this may line up with another table's by chance.
_FEWEST_IN_LINE = 3
# Of a part that has its table's widths, this share of the columns does.
_MOST_IN_LINE = 0.7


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


def is_in_line(fragment: Fragment, model: Fragment) -> bool:
    """Whether its columns stand where the model's do. With new widths they may only overlap."""
    width = fragment.grid.width
    centres, own = ([(sum(t) / 2, sum(t) / 2) for t in f.column_texts] for f in (model, fragment))
    counts = (
        sum(
            bool(_in_line([text], model.column_texts, shift) or _in_line([centre], centres, shift))
            for text, centre in zip(fragment.column_texts, own, strict=True)
        )
        for shift in _shifts(fragment, model)
    )
    return max(counts) >= max(min(width, _FEWEST_IN_LINE), _MOST_IN_LINE * width)


def _shifts(fragment: Fragment, model: Fragment) -> list[float]:
    """Facing pages, and the columns of one page, set the same table further to the side."""
    shift = model.column_edges[0] - fragment.column_edges[0]
    if abs(model.column_edges[-1] - fragment.column_edges[-1] - shift) < _SAME_EDGE:
        shifts = [shift, 0.0]
    else:
        shifts = [0.0, shift] if fragment.grid.width == model.grid.width else [0.0]
    # Without rules, the edges of the texts are all that stays the same.
    texts, known = fragment.column_texts, model.column_texts
    for shift in (known[0][0] - texts[0][0], known[-1][1] - texts[-1][1]):
        count = _in_line(texts, known, shift)
        is_plain = count >= max(len(texts) - 1, _FEWEST_IN_LINE)
        if is_plain and all(count > _in_line(texts, known, other) for other in shifts):
            shifts.insert(0, shift)
    return shifts


def _in_line(texts: Sequence[Interval], known: Sequence[Interval], shift: float) -> int:
    """How many of the columns start or end where a known one does."""
    return sum(
        any(min(abs(left + shift - a), abs(right + shift - b)) < _SAME_EDGE for a, b in known)
        for left, right in texts
    )


def across(fragment: Fragment, model: Fragment) -> Placing | None:
    """As `by_place`, but a few of its columns may each hold several of the model's."""
    placing = covered_columns(fragment, model)
    if not placing or fragment.row_edges or any(a[1] >= b[0] for a, b in pairwise(placing)):
        return None
    return placing if 3 * sum(first < last for first, last in placing) <= len(placing) else None


def covered_columns(fragment: Fragment, model: Fragment) -> Placing | None:
    """For each column, those of the model that its text reaches. Two may reach the same."""
    for shift in _shifts(fragment, model):
        texts = [(left + shift, right + shift) for left, right in fragment.column_texts]
        if placing := _reached(texts, model):
            return placing
    return None


def likeliest(fragment: Fragment, model: Fragment) -> Placing:
    """For columns that do not line up: in their order, each near its place and with its like."""
    return [(at, at) for at in fitted(_columns(fragment), _columns(model))]


def suits(fragment: Fragment, model: Fragment, placing: Placing) -> bool:
    """Whether its texts are like those of the columns that it was given."""
    own, known = _columns(fragment), _columns(model)
    plain = [(one, known[a]) for one, (a, b) in zip(own, placing, strict=True) if a == b]
    return have_same_forms([one for one, _ in plain], [other for _, other in plain])


def has_records_of(fragment: Fragment, model: Fragment) -> bool:
    return holds_records(_columns(fragment), _columns(model))


def _columns(fragment: Fragment) -> list[Column]:
    """Without the first of several rows, which may name them."""
    return columns_of(fragment.grid, fragment.column_texts, int(fragment.grid.height > 2))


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
    placing = _reached(texts, model)
    return placing if placing and all(first == last for first, last in placing) else None


def _reached(texts: Sequence[Interval], model: Fragment) -> Placing | None:
    placing = []
    for text in texts:
        shares = [_shared(text, known) for known in model.column_texts]
        column = shares.index(max(shares))
        if _shared(text, (model.column_edges[column], model.column_edges[column + 1])) <= 0:
            return None
        reached = [at for at, share in enumerate(shares) if share > _SAME_EDGE] or [column]
        placing.append((reached[0], reached[-1]))
    return placing


def _shared(a: Interval, b: Interval) -> float:
    return min(a[1], b[1]) - max(a[0], b[0])
