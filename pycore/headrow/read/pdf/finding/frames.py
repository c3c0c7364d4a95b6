"""Areas where rules meet to form a grid."""

from bisect import bisect_left, bisect_right, insort
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ....model import Box
from ..geometry import around, height, width
from ..page import Rule
from ..rules import SNAP, Ruling

# A vertical rule at least this far from both sides of a frame parts two columns.
_NARROWEST_COLUMN = 8.0
_REACH = 1.5 * SNAP
# Rules that cross more often than this on one page are hatching or graph paper.
_MOST_CROSSINGS = 500_000


class Frame(NamedTuple):
    box: Box
    inked: bool  # else shading or loose rules make it, and it may be just a piece of a table


def find_frames(ruling: Ruling) -> list[Frame]:
    """The smallest first, so that a table comes before a border that is drawn round it."""
    frames = []
    loose = defaultdict(list)
    for rules in _connected(ruling):
        box = around(rules)
        if not width(box):
            loose[round(box.top / SNAP), round(box.bottom / SNAP)].append(box)
        if walls := [rule for rule in rules if not width(rule) and is_inner(rule, box)]:
            frames.append(Frame(box, any(wall.inked for wall in walls)))
    # A page that holds only the middle of a long row has nothing but its vertical rules.
    frames += (Frame(around(walls), inked=False) for walls in loose.values() if len(walls) > 2)
    return sorted(frames, key=lambda frame: width(frame.box) * height(frame.box))


def is_inner(wall: Rule, frame: Box) -> bool:
    return frame.left + _NARROWEST_COLUMN < wall.left < frame.right - _NARROWEST_COLUMN


def _connected(ruling: Ruling) -> Iterator[list[Rule]]:
    """Groups of rules that touch, found in one sweep down the page."""
    rules = [*ruling.plumb, *ruling.level.items]
    parents = list(range(len(rules)))

    def root(at: int) -> int:
        while parents[at] != at:
            parents[at] = parents[parents[at]]
            at = parents[at]
        return at

    crossings = 0
    waiting = sorted(range(len(ruling.plumb)), key=lambda at: -rules[at].top)
    passing: list[tuple[float, int]] = []  # the vertical rules at the sweep's height, from the left
    for at, level in enumerate(ruling.level.items, len(ruling.plumb)):
        while waiting and rules[waiting[-1]].top - _REACH <= level.top:
            insort(passing, (rules[waiting[-1]].left, waiting.pop()))
        first = bisect_left(passing, (level.left - _REACH, 0))
        last = bisect_right(passing, (level.right + _REACH, len(rules)))
        met = [
            plumb for plumb in passing[first:last] if rules[plumb[1]].bottom + _REACH >= level.top
        ]
        passing[first:last] = met
        crossings += len(met)
        if crossings > _MOST_CROSSINGS:
            return iter(())
        for _, other in met:
            parents[root(other)] = root(at)

    groups = defaultdict(list)
    for at, rule in enumerate(rules):
        groups[root(at)].append(rule)
    return iter(groups.values())
