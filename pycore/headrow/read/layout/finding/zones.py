"""The zones into which a page is cut where unrelated things stand side by side."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ....model import Box
from ..geometry import Index, around, centre, shared_width
from ..judging import Judge
from ..lines import Line, cut_at, is_wordy
from ..rules import Ruling, long_rules
from ..signals.texts import wording_of
from ..signals.zones import zone_signals
from .channels import MOST_CHANNELS, Channel, channels_of

# A channel has this many lines on each side, unless rules show it.
_FEWEST_LINES = 2
# So many lines past each of its ends show whether it is a piece of a gutter.
_BEYOND = 3
# Where this share of the texts at its right are numbers beside others, it is a table's gutter.
_GUTTER = 0.7
# Prose has at least so many full lines, and they are this share of its lines.
_FEWEST_PROSE_LINES, _PROSE = 3, 0.6
# A page has few columns of text. This bounds the work on one that is made to have thousands.
_MOST_CUTS = 12


def zones_of(
    lines: Sequence[Line], ruling: Ruling, curves: Index[Box], judge: Judge
) -> list[Sequence[Line]]:
    """From the top down, and from the left."""
    zones, pending, cuts = [], [lines] if lines else [], 0
    while pending:
        zone = pending.pop()
        channel = _best_channel(zone, ruling, curves, judge) if cuts < _MOST_CUTS else None
        if channel:
            low, high, start, end, _ = channel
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
) -> Channel | None:
    """The longest, since a short one would cut across all that stands beside it."""
    zone, best, best_odds = around(lines), None, 0.0
    channels = [one for one in channels_of(lines, ruling) if _may_part(one, lines)]
    for channel in sorted(channels[:MOST_CHANNELS], key=lambda one: -one.length):
        if best and channel.length < best.length:
            break
        beside = lines[channel.start : channel.end]
        box = Box(channel.low, beside[0].top, channel.high, beside[-1].bottom)
        if _is_ruled_apart(box, beside, ruling):
            return channel
        above, below = lines[: channel.start][-_BEYOND:], lines[channel.end :][:_BEYOND]
        signals = zone_signals(box, beside, [*above, *below], zone, ruling, curves)
        odds = judge.odds("zones", signals, box, box)
        if odds > best_odds:
            best, best_odds = channel, odds
    return best


def _is_ruled_apart(channel: Box, lines: Sequence[Line], ruling: Ruling) -> bool:
    """Whether no rule joins its sides, and each has columns and rules of its own, or is prose."""
    # Past the headings and the notes, the rules may be those of another table.
    if not (rows := [line for line in lines if len(line.phrases) > 2]):
        return False
    top, bottom = rows[0].top - rows[0].size, rows[-1].bottom + rows[-1].size
    rules = ruling.level.between(top, bottom)
    if len(rules) < 2 or any(r.left < channel.left and channel.right < r.right for r in rules):
        return False
    sides = cut_at(lines, centre(channel))
    others = [
        side
        for side in sides
        if 2 * sum(len(line.phrases) > 1 for line in side) <= len(side)
        or len(long_rules(around(side), top, bottom, ruling.level)) < 2
    ]
    return len(others) < len(sides) and all(map(_is_prose, others))


def _is_prose(lines: Sequence[Line]) -> bool:
    wordy = sum(len(line.phrases) == 1 and is_wordy(line.phrases[0]) for line in lines)
    return wordy >= max(_PROSE * len(lines), _FEWEST_PROSE_LINES)


def _may_part(channel: Channel, lines: Sequence[Line]) -> bool:
    beside = lines[channel.start : channel.end]
    right = [line for line in beside if line.right > channel.high]
    fewer = min(len(right), sum(line.left < channel.low for line in beside))
    if fewer < (1 if channel.by_rules else _FEWEST_LINES):
        return False
    nearest = (
        next(phrase for phrase in line.phrases if phrase.right > channel.high)
        for line in right
        if line.left < channel.low
    )
    return sum(wording_of(phrase.text).numeric for phrase in nearest) < _GUTTER * len(right)
