"""The zones into which a page is cut where unrelated things stand side by side."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ....model import Box
from ..geometry import Index, Interval, around, centre, middle, shared_height, shared_width
from ..judging import Judge
from ..lines import Line, cut_at
from ..rules import Ruling, long_rules
from ..signals.texts import wording_of
from ..signals.zones import zone_signals

# A channel of white space is this many em wide, and has this many lines on each side.
_NARROWEST = 0.9
_FEWEST_LINES = 2
# A ragged line of prose may narrow it to this.
_PINCHED = 0.6
# It ends at a blank band of this many em, and at a rule that reaches as far past it on both sides.
_BARRIER = 2.0
# Where this share of the texts at its right are numbers beside others, it is a table's gutter.
_GUTTER = 0.7
# A page has few columns of text. This bounds the work on one that is made to have thousands.
_MOST_CUTS = 12
_MOST_CHANNELS = 40


class _Channel(NamedTuple):
    low: float
    high: float
    start: int
    end: int  # the line after its last

    @property
    def length(self) -> int:
        return self.end - self.start


def zones_of(
    lines: Sequence[Line], ruling: Ruling, curves: Index[Box], judge: Judge
) -> list[Sequence[Line]]:
    """From the top down, and from the left."""
    zones, pending, cuts = [], [lines] if lines else [], 0
    while pending:
        zone = pending.pop()
        channel = _best_channel(zone, ruling, curves, judge) if cuts < _MOST_CUTS else None
        if channel:
            low, high, start, end = channel
            parts = [zone[:start], *cut_at(zone[start:end], (low + high) / 2), zone[end:]]
            pending += [part for part in reversed(parts) if part]
            cuts += 1
        else:
            zones.append(zone)
    return zones


def parted_by(tables: Index[Box], zone: Sequence[Line]) -> Iterator[Sequence[Line]]:
    """What stands above a table has nothing to do with what stands below it."""
    box = around(zone)
    cuts = [
        at
        for at, (upper, lower) in enumerate(pairwise(zone), 1)
        if any(
            shared_width(one, box) > 0
            for one in tables.between(upper.bottom, lower.top)
            if upper.top < one.top and one.bottom < lower.bottom
        )
    ]
    return (zone[start:end] for start, end in pairwise([0, *cuts, len(zone)]))


def _best_channel(
    lines: Sequence[Line], ruling: Ruling, curves: Index[Box], judge: Judge
) -> _Channel | None:
    """The longest, since a short one would cut across all that stands beside it."""
    zone, best, best_odds = around(lines), None, 0.0
    channels = [one for one in dict.fromkeys(_channels(lines, ruling)) if _may_part(one, lines)]
    for channel in sorted(channels[:_MOST_CHANNELS], key=lambda one: -one.length):
        if best and channel.length < best.length:
            break
        beside = lines[channel.start : channel.end]
        box = Box(channel.low, beside[0].top, channel.high, beside[-1].bottom)
        if _is_ruled_apart(box, beside, ruling):
            return channel
        odds = judge.odds("zones", zone_signals(box, beside, zone, ruling, curves), box, box)
        if odds > best_odds:
            best, best_odds = channel, odds
    return best


def _is_ruled_apart(channel: Box, lines: Sequence[Line], ruling: Ruling) -> bool:
    """Whether each side has columns and rules of its own, and no rule joins the two."""
    top, bottom = channel.top - lines[0].size, channel.bottom + lines[0].size
    rules = ruling.level.between(top, bottom)
    if len(rules) < 4 or any(r.left < channel.left and channel.right < r.right for r in rules):
        return False
    return all(
        2 * sum(len(line.phrases) > 1 for line in side) > len(side)
        and len(long_rules(around(side), top, bottom, ruling.level)) > 1
        for side in cut_at(lines, centre(channel))
    )


def _may_part(channel: _Channel, lines: Sequence[Line]) -> bool:
    beside = lines[channel.start : channel.end]
    right = [line for line in beside if line.right > channel.high]
    if min(len(right), sum(line.left < channel.low for line in beside)) < _FEWEST_LINES:
        return False
    nearest = (
        next(phrase for phrase in line.phrases if phrase.right > channel.high)
        for line in right
        if line.left < channel.low
    )
    return sum(wording_of(phrase.text).numeric for phrase in nearest) < _GUTTER * len(right)


def _channels(lines: Sequence[Line], ruling: Ruling) -> Iterator[_Channel]:
    """Each gap within a line, or beside it, followed up and down as far as it stays white."""
    gaps = [_gaps(line) for line in lines]
    barriers = [_barriers(upper, lower, ruling) for upper, lower in pairwise(lines)]
    followed: list[_Channel] = []
    for at, own in enumerate(gaps):
        followed = [channel for channel in followed if channel.end > at]
        for gap in [*own[1:-1][:_MOST_CHANNELS], *_gap_to_next(lines[at : at + 2])]:
            if any(gap[0] <= one.low and one.high <= gap[1] for one in followed):
                continue
            start, end, least = at, at + 1, _PINCHED * lines[at].size
            while end < len(lines) and (rest := _through(gap, barriers[end - 1], gaps[end], least)):
                gap, end = rest, end + 1
            while start and (rest := _through(gap, barriers[start - 1], gaps[start - 1], least)):
                gap, start = rest, start - 1
            followed.append(_Channel(*gap, start, end))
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
