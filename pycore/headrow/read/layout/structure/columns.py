"""A table's columns: between its vertical rules, and between the gaps that run down its text."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from operator import attrgetter

from ....text.joining import CJK, LIST_MARKER
from ....text.kinds import is_figure
from ..geometry import Interval, centre, middle
from ..lines import Line, Phrase, line_of, phrase_of
from ..page import Run
from ..rules import SNAP, Edge

# Texts may cross a gutter, but no more than this share of those in the column on each side.
_MOST_CROSSING = 0.3
# Headers of groups are looked for among this many lines at the top.
_HEADER_LINES = 8
# Where rules make the columns, a gap makes another only if this many lines, and this share of
# them, have it.
_GAP_LINES = 3
_GAP_SHARE = 0.6
# In a gutter, a gap of this many em parts two cells: it is wider than a space.
_TIGHT_GAP = 0.36
# Text within this many points of its column's side is flush with it.
_FLUSH = 0.5

Phrases = Sequence[Phrase]
_LEFT, _RIGHT = attrgetter("left"), attrgetter("right")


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
            cuts = [at for at in range(1, len(runs)) if self._parts(phrase, runs[at - 1], runs[at])]
            ends = pairwise([0, *cuts, len(runs)])
            phrases += [phrase_of(runs[start:end]) for start, end in ends] if cuts else [phrase]
        return line_of(phrases)

    def _parts(self, phrase: Phrase, before: Run, after: Run) -> bool:
        column = self.at(after.left + after.size / 2)
        if column == 0 or self.at(centre(before)) != column - 1:
            return False
        left, edge, right = self.edges[column - 1 : column + 2]
        gap = (after.left - before.right) / after.size
        if gap > _TIGHT_GAP and not before.monospaced:
            return before.right <= edge.high and edge.low <= after.left
        # Two texts that each start, or each end, just where their columns do.
        starts = abs(after.left - edge.high) < _FLUSH and abs(phrase.left - left.high) < _FLUSH
        ends = abs(before.right - edge.low) < _FLUSH
        ends &= abs(phrase.right - right.low) < _FLUSH or (
            is_figure(before.text) and gap > _TIGHT_GAP / 2
        )
        return starts or ends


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
    """The gaps that run down the lines, and that some row has text on both sides of."""
    split = _without_group_headers([phrases for phrases in _abreast(lines) if len(phrases) > 1])
    found = list(_valleys([(p.left, p.right) for phrases in split for p in phrases]))
    places = [gutter.at for gutter in found]
    columns = [[bisect_left(places, centre(phrase)) for phrase in phrases] for phrases in split]
    return _separating(found, {pair for line in columns for pair in pairwise(line)})


def _abreast(lines: Sequence[Phrases]) -> Iterator[Phrases]:
    """Each line, with the texts of the next that stand half a line lower between its own."""
    for line, below in zip_longest(lines, lines[1:]):
        if below and below[0].top < line[0].bottom - line[0].size / 4:
            yield sorted([*line, *(phrase for phrase in below if not _count_under(phrase, line))])
        else:
            yield line


def _without_group_headers(lines: Sequence[Phrases]) -> list[Phrases]:
    """They stand over the gutters: above the first full line, or over two texts of a later one."""
    half = max(map(len, lines), default=0) / 2
    first = next((at for at, line in enumerate(lines[:_HEADER_LINES]) if len(line) > half), 0)
    kept = list(lines[first:])
    for at, line in enumerate(kept[:_HEADER_LINES]):
        below = kept[at + 1 : at + _HEADER_LINES]
        kept[at] = [p for p in line if all(_count_under(p, other) < 2 for other in below)]
    return kept


def _count_under(phrase: Phrase, line: Phrases) -> int:
    first = bisect_right(line, phrase.left, key=_RIGHT)
    return bisect_left(line, phrase.right, first, key=_LEFT) - first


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
