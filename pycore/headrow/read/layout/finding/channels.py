"""The channels of white space that run down a page, along which it might be cut."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from ..geometry import Interval, around, centre, middle, padded, shared_height, united, width
from ..lines import Line, Phrase
from ..rules import SNAP, Ruling

# A channel is this many em wide. A ragged line of prose may narrow it to the second.
_NARROWEST = 0.9
_PINCHED = 0.6
# It ends at a blank band of this many em, and at a rule that reaches as far past it on both sides.
_BARRIER = 2.0
# A table's rules are this many em long. Beyond them, its lines are less than the second apart.
_TABLE_RULE = 12
_ROW_GAP = 0.9
# This bounds the work on a page that is made to have thousands.
MOST_CHANNELS = 40


class Channel(NamedTuple):
    low: float
    high: float
    start: int
    end: int  # the line after its last
    by_rules: bool = False  # a table's rules end at it

    @property
    def length(self) -> int:
        return self.end - self.start


class _End(NamedTuple):
    x: int
    inwards: int  # 1 if the rules go to the right from it, else -1


def channels_of(lines: Sequence[Line], ruling: Ruling) -> list[Channel]:
    gaps = [_gaps(line) for line in lines]
    barriers = [_barriers(upper, lower, ruling) for upper, lower in pairwise(lines)]
    found: dict[tuple[float, ...], Channel] = {}
    ruled = (_beside_rules(*end, lines, gaps, barriers) for end in _rule_ends(lines, ruling))
    for one in chain(*ruled, _from_gaps(lines, gaps, barriers)):
        found.setdefault(one[:4], one)
    return list(found.values())


def _rule_ends(lines: Sequence[Line], ruling: Ruling) -> list[tuple[_End, list[int]]]:
    """Those within the zone, each with the lines that such rules stand over."""
    em, zone, middles = lines[0].size, around(lines), list(map(middle, lines))
    ends = defaultdict(list)
    for rule in ruling.level_in(padded(zone, em)):
        for x, inwards in ((rule.left, 1), (rule.right, -1)):
            if width(rule) > _TABLE_RULE * em and zone.left + em < x < zone.right - em:
                ends[_End(round(x), inwards)].append(bisect_left(middles, rule.top))
    return list(ends.items())[:MOST_CHANNELS]


def _beside_rules(
    rule_end: _End,
    places: Sequence[int],
    lines: Sequence[Line],
    gaps: Sequence[Sequence[Interval]],
    barriers: Sequence[Sequence[Interval]],
) -> Iterator[Channel]:
    """It is as long as their table. Followed further, it might run into the gutter of another."""
    x, inwards = rule_end
    white = [next((g for g in own if g[0] - SNAP <= x <= g[1] + SNAP), None) for own in gaps]
    # Whether it passes from each line to the next.
    passes = [
        bool(upper and lower) and not any(start < x < end for start, end in own)
        for (upper, lower), own in zip(pairwise(white), barriers, strict=True)
    ]

    def texts(at: int) -> list[Phrase]:
        return [one for one in lines[at].phrases if (centre(one) - x) * inwards > 0]

    def is_near(at: int) -> bool:
        return passes[at] and lines[at + 1].top - lines[at].bottom < _ROW_GAP * lines[at].size

    ruled = united((a, b) for a, b in pairwise(places) if a < b and all(passes[a : b - 1]))
    for first, after in ruled or [(places[0], places[0] + 1)]:
        start, end = int(first), int(after)
        if end > len(lines) or not all(white[start:end]):
            continue
        # One text alone is the table's heading, or that of the next.
        while start and is_near(start - 1) and (start == first or len(texts(start)) != 1):
            start -= 1
        while end < len(lines) and is_near(end - 1) and [t.bold for t in texts(end)] != [True]:
            end += 1
        lows, highs = zip(*filter(None, white[start:end]), strict=True)
        if end - start > 2 and _PINCHED * lines[start].size <= min(highs) - max(lows) < math.inf:
            yield Channel(max(lows), min(highs), start, end, by_rules=True)


def _from_gaps(
    lines: Sequence[Line],
    gaps: Sequence[Sequence[Interval]],
    barriers: Sequence[Sequence[Interval]],
) -> Iterator[Channel]:
    """Each gap within a line, or beside it, followed up and down as far as it stays white."""
    followed: list[Channel] = []
    for at, own in enumerate(gaps):
        followed = [channel for channel in followed if channel.end > at]
        for gap in [*own[1:-1][:MOST_CHANNELS], *_gap_to_next(lines[at : at + 2])]:
            if any(gap[0] <= one.low and one.high <= gap[1] for one in followed):
                continue
            start, end, least = at, at + 1, _PINCHED * lines[at].size
            while end < len(lines) and (rest := _through(gap, barriers[end - 1], gaps[end], least)):
                gap, end = rest, end + 1
            while start and (rest := _through(gap, barriers[start - 1], gaps[start - 1], least)):
                gap, start = rest, start - 1
            followed.append(Channel(*gap, start, end))
            yield followed[-1]


def _gaps(line: Line) -> list[Interval]:
    inner = ((a.right, b.left) for a, b in pairwise(line.phrases))
    wide = (gap for gap in inner if gap[1] - gap[0] >= _NARROWEST * line.size)
    return [(-math.inf, line.left), *wide, (line.right, math.inf)]


def _gap_to_next(pair: Sequence[Line]) -> list[Interval]:
    """Text in the margin need not be level with the lines beside it."""
    left, right = min(pair), max(pair)
    is_beside = shared_height(left, right) > 0 and right.left - left.right >= _NARROWEST * left.size
    is_split = max(len(line.phrases) for line in pair) > 1
    return [(left.right, right.left)] if is_beside and is_split else []


def _barriers(upper: Line, lower: Line, ruling: Ruling) -> list[Interval]:
    reach = _BARRIER * upper.size
    if lower.top - upper.bottom > reach:
        return [(-math.inf, math.inf)]
    rules = ruling.level.between(middle(upper), middle(lower))
    return [(rule.left + reach, rule.right - reach) for rule in rules]


def _through(
    gap: Interval, barriers: Sequence[Interval], gaps: Sequence[Interval], least: float
) -> Interval | None:
    """The widest part of a gap that goes on through the next line."""
    low, high = gap
    if any(start < low and high < end for start, end in barriers):
        return None
    parts = [(max(low, start), min(high, end)) for start, end in gaps if start < high and low < end]
    widest = max(parts, key=lambda part: part[1] - part[0], default=None)
    return widest if widest and widest[1] - widest[0] >= least else None
