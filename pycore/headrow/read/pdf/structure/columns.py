"""A table's columns: between its vertical rules, and between the gaps that run down its text."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...joining import CJK
from ..geometry import Interval, centre, middle
from ..lines import Line, Phrase, line_of, phrase_of
from ..page import Run
from ..rules import SNAP, Edge
from ..wording import LIST_MARKER, is_figure

# Texts may cross a gutter, but no more than this share of those in the column on each side.
_MOST_CROSSING = 0.3
# Headers of groups are looked for among this many lines at the top.
_HEADER_LINES = 8
# Where rules make the columns, a gap makes another only if this many lines, and this share of
# them, have it.
_GAP_LINES = 3
_GAP_SHARE = 0.6
# In a gutter, a gap of this many em parts two cells: it is wider than a space. So does any space
# after a number that ends within this many points of where its column does.
_TIGHT_GAP = 0.36
_FLUSH = 0.5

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

    def parted(self, line: Line) -> Line:
        """The line with its phrases cut where two tight cells ran together over a gutter."""
        phrases = []
        for phrase in line.phrases:
            runs = phrase.runs
            cuts = [at for at in range(1, len(runs)) if self._parts(runs[at - 1], runs[at])]
            ends = pairwise([0, *cuts, len(runs)])
            phrases += [phrase_of(runs[start:end]) for start, end in ends] if cuts else [phrase]
        return line_of(phrases)

    def _parts(self, before: Run, after: Run) -> bool:
        column = self.at(after.left + after.size / 2)
        if column == 0 or self.at(before.right - before.size / 2) != column - 1:
            return False
        edge, gap = self.edges[column], after.left - before.right
        flush = min(abs(before.right - edge.low), abs(after.left - edge.high)) < _FLUSH
        wide = gap > _TIGHT_GAP * after.size and not before.monospaced
        return (wide and before.right <= edge.high and edge.low <= after.left) or (
            flush and gap > after.size / 5 and is_figure(before.text)
        )


def find_columns(lines: Sequence[Line], walls: Sequence[Edge]) -> Columns:
    """`walls` are the vertical rules, the table's two sides included."""
    if len(walls) == 2:
        return Columns([walls[0], *gutters([line.phrases for line in lines]), walls[1]])
    between = [(texts, gutters(texts)) for texts in _between(walls, lines)]
    # With many more gutters than rules, the rules only set off groups of columns.
    clear = sum(_parts_column(gap, texts, _GAP_SHARE) for texts, gaps in between for gap in gaps)
    share = 0.0 if clear >= len(walls) - 2 else _GAP_SHARE
    edges = [walls[0]]
    for wall, (texts, gaps) in zip(walls[1:], between, strict=True):
        edges += [*(gap for gap in gaps if _parts_column(gap, texts, share)), wall]
    return Columns(edges)


def gutters(lines: Sequence[Phrases]) -> list[Edge]:
    """The gaps that run down the lines, and that some line has text on both sides of."""
    split = [phrases for phrases in lines if len(phrases) > 1]
    # Above the first full line there are only headers of groups, which stand over the gutters.
    half = max(map(len, split), default=0) / 2
    first = next((at for at, phrases in enumerate(split[:_HEADER_LINES]) if len(phrases) > half), 0)
    split = split[first:]
    split = [
        [
            p
            for p in phrases
            if at >= _HEADER_LINES or not _spans(p, split[at + 1 : at + _HEADER_LINES])
        ]
        for at, phrases in enumerate(split)
    ]
    found = list(_valleys([(p.left, p.right) for phrases in split for p in phrases]))
    places = [gutter.at for gutter in found]
    pairs = {
        (bisect_left(places, centre(a)), bisect_left(places, centre(b)))
        for phrases in split
        for a, b in pairwise(phrases)
    }
    return _separating(found, pairs)


def _spans(phrase: Phrase, below: Sequence[Phrases]) -> bool:
    """Whether it stands over two texts of some line, as the header of a group does."""
    for phrases in below:
        second = bisect_right(phrases, phrase.left, key=lambda other: other.right) + 1
        if second < len(phrases) and phrases[second].left < phrase.right:
            return True
    return False


def _valleys(texts: Sequence[Interval]) -> Iterator[Edge]:
    """Where the number of lines with text falls to a fraction of what it is on both sides."""
    steps = Counter[float]()
    for left, right in texts:
        steps[left] += 1
        steps[right] -= 1
    depth = peak = floor = 0
    valley: Edge | None = None  # the lowest stretch since the peak, and the widest of those
    for x, next_x in pairwise(sorted(steps)):
        depth += steps[x]
        is_past_valley = depth > floor and floor <= _MOST_CROSSING * min(peak, depth)
        if valley and is_past_valley:
            yield valley
        if (valley and is_past_valley) or depth >= peak:
            peak, valley = depth, None
        elif not valley or (depth, x - next_x) < (floor, valley.low - valley.high):
            floor, valley = depth, Edge(x, next_x)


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


def _parts_column(gutter: Edge, lines: Sequence[Phrases], share: float) -> bool:
    pairs = [
        (a.text, b.text)
        for phrases in lines
        for a, b in pairwise(phrases)
        if centre(a) < gutter.at < centre(b)
        and (not _is_lead_in(a.text) or (is_figure(a.text) and is_figure(b.text)))
    ]
    figures = sum(is_figure(after) for _, after in pairs)
    needed = _GAP_LINES - 1 if figures == len(pairs) else _GAP_LINES
    return len(pairs) >= max(needed, share * len(lines))


def _is_lead_in(text: str) -> bool:
    """A list's marker, a label, or the first character of a name that is spread out."""
    spread = len(text) == 1 and CJK.match(text)
    return bool(LIST_MARKER.fullmatch(text) or spread or text.endswith((":", "：")))
