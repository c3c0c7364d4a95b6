"""A table's columns: between its vertical rules, and between the gaps that run down its text."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..geometry import Interval, centre, middle
from ..lines import Line, Phrase
from ..rules import SNAP, Edge
from ..wording import CJK, LIST_MARKER, is_figure

# Headers may cross a gutter, but no more than this share of the texts in the column on each side.
_MOST_CROSSING = 0.5
# Where rules make the columns, a gap makes another only if this many lines, and this share of
# them, have it.
_GAP_LINES = 3
_GAP_SHARE = 0.6

Phrases = Sequence[Phrase]


class Columns:
    """One more edge than there are columns."""

    def __init__(self, edges: Sequence[Edge]) -> None:
        self.edges = edges
        self.count = len(edges) - 1
        self._places = [edge.at for edge in edges[1:-1]]
        self.centres = [(a.high + b.low) / 2 for a, b in pairwise(edges)]
        self.ruled = 2 * sum(bool(edge.drawn) for edge in edges[1:-1]) >= max(self.count - 1, 1)

    def at(self, x: float) -> int:
        return bisect_right(self._places, x)

    def reach(self, phrase: Phrase) -> tuple[int, int]:
        """The first and last column of a phrase."""
        slack = min(phrase.size / 2, (phrase.right - phrase.left) / 2)
        first, last = self.at(phrase.left + slack), self.at(phrase.right - slack)
        if first == last:
            return first, last
        for column in range(first, last):
            if self.edges[column + 1].is_drawn_at(middle(phrase)):
                return first, column  # text too long for its cell
        # Text that only leans into a gutter stays in its column.
        starts_late = phrase.left > self.edges[first + 1].low
        ends_early = phrase.right < self.edges[last].high
        if starts_late and ends_early and last == first + 1:
            return first, last
        return first + starts_late, last - ends_early


def find_columns(lines: Sequence[Line], walls: Sequence[Edge]) -> Columns:
    """`walls` are the vertical rules, the table's two sides included."""
    if len(walls) == 2:
        return Columns([walls[0], *gutters([line.phrases for line in lines]), walls[1]])
    edges = [walls[0]]
    for wall, texts in zip(walls[1:], _between(walls, lines), strict=True):
        edges += [gutter for gutter in gutters(texts) if _parts_ruled_column(gutter, texts)]
        edges.append(wall)
    return Columns(edges)


def gutters(lines: Sequence[Phrases]) -> list[Edge]:
    """The gaps that run down the lines, and that some line has text on both sides of."""
    split = [phrases for phrases in lines if len(phrases) > 1]
    found = list(_valleys([(p.left, p.right) for phrases in split for p in phrases]))
    places = [gutter.at for gutter in found]
    pairs = {
        (bisect_left(places, centre(a)), bisect_left(places, centre(b)))
        for phrases in split
        for a, b in pairwise(phrases)
    }
    return _separating(found, pairs)


def _valleys(texts: Sequence[Interval]) -> Iterator[Edge]:
    """Where the number of lines with text falls to a fraction of what it is on both sides."""
    steps = Counter[float]()
    for left, right in texts:
        steps[left] += 1
        steps[right] -= 1
    depth = peak = 0
    lowest: tuple[int, Edge] | None = None
    for x, next_x in pairwise(sorted(steps)):
        depth += steps[x]
        if lowest and depth > lowest[0] and lowest[0] <= _MOST_CROSSING * min(peak, depth):
            yield lowest[1]
            peak, lowest = depth, None
        elif depth >= peak:
            peak, lowest = depth, None
        elif not lowest or (depth, x - next_x) < (lowest[0], lowest[1].low - lowest[1].high):
            lowest = depth, Edge(x, next_x)


def _separating(found: Sequence[Edge], neighbours: set[tuple[int, int]]) -> list[Edge]:
    """A header set left and its numbers set right leave a gap, but never share a line."""
    nearest = {right: left for left, right in sorted(neighbours) if left < right}
    kept: list[Edge] = []
    start = 0
    for at in range(len(found)):
        if nearest.get(at + 1, -1) >= start:
            kept.append(found[at])
            start = at + 1
    return kept


def _between(walls: Sequence[Edge], lines: Sequence[Line]) -> list[list[Phrases]]:
    """For each ruled column, the phrases of each line that lie wholly in it."""
    places = [wall.at for wall in walls[1:-1]]
    columns: list[list[Phrases]] = [[] for _ in walls[1:]]
    for line in lines:
        inside: dict[int, list[Phrase]] = {}
        for phrase in line.phrases:
            column = bisect_right(places, phrase.left + SNAP)
            if column == bisect_right(places, phrase.right - SNAP):
                inside.setdefault(column, []).append(phrase)
        for column, phrases in inside.items():
            columns[column].append(phrases)
    return columns


def _parts_ruled_column(gutter: Edge, lines: Sequence[Phrases]) -> bool:
    pairs = [
        (a.text, b.text)
        for phrases in lines
        for a, b in pairwise(phrases)
        if centre(a) < gutter.at < centre(b) and not _is_lead_in(a.text)
    ]
    figures = sum(is_figure(after) for _, after in pairs)
    needed = _GAP_LINES - 1 if figures == len(pairs) else _GAP_LINES
    return len(pairs) >= max(needed, _GAP_SHARE * len(lines))


def _is_lead_in(text: str) -> bool:
    """A list's marker, a label, or the first character of a name that is spread out."""
    spread = len(text) == 1 and CJK.match(text)
    return bool(LIST_MARKER.fullmatch(text) or spread or text.endswith((":", "：")))
