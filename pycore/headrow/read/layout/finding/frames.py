"""Areas where rules meet to form a grid."""

from bisect import bisect_left, bisect_right, insort
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ....model import Box
from ..geometry import area, around, clusters, encloses, height, padded, width
from ..page import Rule
from ..rules import SNAP, Ruling

# A vertical rule at least this far from both sides of a frame parts two columns.
_NARROWEST_COLUMN = 8.0
# Rules are of one frame within the first distance, and really touch within the second.
_REACH = 1.5 * SNAP
_TOUCHING = 0.5 * SNAP
# Rules that cross more often than this on one page are hatching or graph paper.
_MOST_CROSSINGS = 500_000


class Frame(NamedTuple):
    box: Box
    inked: bool  # else shading or loose rules make it, and it may be just a piece of a table


class _Group(NamedTuple):
    box: Box
    walls: Sequence[Rule]  # its vertical rules, but for those at its sides
    floors: Sequence[Rule]  # its level ones, but for those at its top and foot


def find_frames(ruling: Ruling) -> list[Frame]:
    """The smallest first, so that a table comes before a border that is drawn round it."""
    groups = [_group_of(_without_backdrop(rules)) for rules in _connected(ruling, _REACH)]
    tall = (group for group in groups if height(group.box) > _NARROWEST_COLUMN)
    frames = [
        frame
        for same_top in clusters(tall, lambda group: group.box.top, _REACH)
        for abreast in clusters(same_top, lambda group: group.box.bottom, _REACH)
        for frame in _frames_of(abreast)
    ]
    frames += _nested(ruling, [frame.box for frame in frames if frame.inked])
    return sorted(frames, key=lambda frame: area(frame.box))


def _nested(ruling: Ruling, frames: Sequence[Box]) -> Iterator[Frame]:
    """Grids that stand in a cell of another, with so little padding that they seem to touch it."""
    places = sorted({wall.left for wall in ruling.plumb if wall.inked})
    if not frames or not any(_TOUCHING < b - a <= _REACH for a, b in pairwise(places)):
        return
    for rules in _connected(ruling, _TOUCHING):
        box, walls, _ = _group_of(rules)
        sides = [rule for rule in rules if rule.inked and height(rule) > height(box) - _TOUCHING]
        floors = [rule for rule in rules if rule.inked and width(rule) > width(box) - _TOUCHING]
        is_grid = walls and len(sides) > 2 and len(floors) > 3
        if is_grid and any(
            encloses(frame, box)
            and min(width(frame) - width(box), height(frame) - height(box)) > 2 * _NARROWEST_COLUMN
            for frame in frames
        ):
            yield Frame(box, inked=True)


def _without_backdrop(rules: Sequence[Rule]) -> Sequence[Rule]:
    """Shading that reaches past a closed grid on every side, as a shadow does, is no part of it."""
    inked = [rule for rule in rules if rule.inked]
    if not 0 < len(inked) < len(rules):
        return rules
    grid = around(inked)
    if not encloses(around(rules), padded(grid, _NARROWEST_COLUMN)):
        return rules
    walls = sum(height(rule) > height(grid) - 2 * _REACH for rule in inked)
    floors = sum(width(rule) > width(grid) - 2 * _REACH for rule in inked)
    return inked if min(walls, floors) > 2 else rules


def _group_of(rules: Sequence[Rule]) -> _Group:
    box = around(rules)
    walls = [rule for rule in rules if not width(rule) and is_inner(rule, box)]
    top, bottom = box.top + 2 * _REACH, box.bottom - 2 * _REACH
    return _Group(box, walls, [rule for rule in rules if width(rule) and top < rule.top < bottom])


def _is_grid(group: _Group) -> bool:
    """Not so where rules only part the columns of a page, which have their own level ones."""
    inked = [wall for wall in group.walls if wall.inked]
    places = sorted(wall.left for wall in inked if 2 * height(wall) > height(group.box))
    is_crossed = any(
        bisect_right(places, floor.left + _REACH) < bisect_left(places, floor.right - _REACH)
        for floor in group.floors
    )
    return bool(inked) and (is_crossed or not places or not group.floors)


def _frames_of(abreast: Sequence[_Group]) -> list[Frame]:
    """A cell that is merged from above the page to below it cuts a grid into groups of one height.

    If it is a whole row, only the vertical rules are left.
    """
    grids = [Frame(group.box, _is_grid(group)) for group in abreast if group.walls]
    whole = around(group.box for group in abreast)
    if not grids:
        is_row = sum(not width(group.box) for group in abreast) > 2
        return [Frame(whole, inked=False)] if is_row else []
    is_cut = len(grids) == 1 and width(whole) < 2 * width(grids[0].box)
    return [grids[0]._replace(box=whole)] if is_cut else grids


def is_inner(wall: Rule, frame: Box) -> bool:
    return frame.left + _NARROWEST_COLUMN < wall.left < frame.right - _NARROWEST_COLUMN


def _connected(ruling: Ruling, reach: float) -> Iterator[list[Rule]]:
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
        while waiting and rules[waiting[-1]].top - reach <= level.top:
            insort(passing, (rules[waiting[-1]].left, waiting.pop()))
        first = bisect_left(passing, (level.left - reach, 0))
        last = bisect_right(passing, (level.right + reach, len(rules)))
        met = [
            plumb for plumb in passing[first:last] if rules[plumb[1]].bottom + reach >= level.top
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
