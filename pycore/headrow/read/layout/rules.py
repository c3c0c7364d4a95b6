"""The lines that a reader sees: pieces of rule joined up, and the outlines of shading."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple

from ...model import Box
from .geometry import (
    Boxed,
    Index,
    Interval,
    clusters,
    encloses,
    height,
    holds,
    padded,
    united,
    width,
)
from .page import WHITE, Page, Rule, Shade

# Rules this close are one line, and a rule that stops this short of another meets it.
SNAP = 2.0
# Shorter marks are dots, ticks and the corners of borders.
_SHORTEST_RULE = 4.0
# Shaded boxes this close show no seam.
_SEAM = 0.3
# A rule along this share of a table's width runs the length of it.
_LONG = 0.8
# Higher shading lies behind more than a row.
_HIGHEST_ROW = 80.0


class Edge(NamedTuple):
    """A boundary between two columns or two rows: a gap, a rule, or in places each."""

    low: float
    high: float
    drawn: Sequence[Interval] = ()  # in order

    @property
    def at(self) -> float:
        return (self.low + self.high) / 2

    def is_drawn_at(self, along: float) -> bool:
        found = bisect_right(self.drawn, (along, float("inf")))
        return found > 0 and along <= self.drawn[found - 1][1]

    def drawn_length(self) -> float:
        return sum(end - start for start, end in self.drawn)


class Ruling:
    """A page's rules, each in one piece."""

    def __init__(self, page: Page) -> None:
        self.shades = [shade for shade in page.shades if shade.colour != WHITE]
        rules = [*page.rules, *_outlines(self.shades)]
        self.level = Index(_whole(rule for rule in rules if width(rule) >= height(rule)))
        plumb = _whole(flipped(rule) for rule in rules if width(rule) < height(rule))
        self._plumb = Index(plumb)
        self.plumb = [flipped(rule) for rule in self._plumb.items]

    def without(self, grids: Sequence[Box]) -> "Ruling":
        """Without the rules that lie wholly in one of the boxes."""
        if not grids:
            return self
        boxes, rest = [padded(grid, SNAP) for grid in grids], copy(self)
        level, rest.plumb = (
            [rule for rule in rules if not any(encloses(box, rule) for box in boxes)]
            for rules in (self.level.items, self.plumb)
        )
        rest.level, rest._plumb = Index(level), Index(map(flipped, rest.plumb))
        return rest

    def tone_behind(self, text: Boxed) -> float:
        """How dark the shading of its row is, from 0 for none to 1 for black."""
        behind = (shade for shade in self._row_shades.touching(text) if holds(shade, text))
        top = max(behind, key=lambda shade: shade.layer, default=None)
        return 1 - sum(bytes.fromhex(top.colour[1:])) / (3 * 255) if top else 0.0

    @cached_property
    def _row_shades(self) -> Index[Shade]:
        return Index(shade for shade in self.shades if height(shade) < _HIGHEST_ROW)

    def level_in(self, box: Box) -> list[Rule]:
        return _cut_to(self.level, box)

    def plumb_in(self, box: Box) -> list[Rule]:
        """Flipped, so that the same code makes edges of them as of level ones."""
        return _cut_to(self._plumb, Box(box.top, box.left, box.bottom, box.right))


def flipped(rule: Rule) -> Rule:
    return Rule(rule.top, rule.left, rule.bottom, rule.right, rule.inked)


def edges_of(rules: Iterable[Rule], reach: float) -> list[Edge]:
    """The edges that level rules draw. A double rule, within `reach`, is one edge."""
    return [
        Edge(group[0].top, group[-1].top, united((rule.left, rule.right) for rule in group))
        for group in clusters(rules, lambda rule: rule.top, reach)
    ]


def long_rules(box: Boxed, top: float, bottom: float, rules: Index[Rule]) -> list[Rule]:
    """The level rules between two heights that run along a box from its left side."""
    slack = (1 - _LONG) * width(box)
    return [
        rule
        for rule in rules.between(top, bottom)
        if rule.left < box.left + slack / 2 and rule.right > box.right - slack
    ]


def _cut_to(rules: Index[Rule], box: Box) -> list[Rule]:
    return [
        rule._replace(left=max(rule.left, box.left), right=min(rule.right, box.right))
        for rule in rules.between(box.top - SNAP, box.bottom + SNAP)
        if min(rule.right, box.right) - max(rule.left, box.left) >= _SHORTEST_RULE
    ]


def _whole(pieces: Iterable[Rule]) -> Iterator[Rule]:
    for group in clusters(pieces, lambda rule: rule.top, SNAP / 2):
        y = max(group, key=width).top
        for inked in (True, False):
            for left, right in united(((r.left, r.right) for r in group if r.inked == inked), SNAP):
                if right - left >= _SHORTEST_RULE:
                    yield Rule(left, y, right, y, inked)


def _outlines(shades: Sequence[Shade]) -> Iterator[Rule]:
    by_colour = defaultdict(list)
    for shade in _outermost(shades):
        by_colour[shade.colour].append(Box(*shade[:4]))
    for boxes in by_colour.values():
        yield from _open_sides(boxes)
        yield from map(flipped, _open_sides([Box(b.top, b.left, b.bottom, b.right) for b in boxes]))


def _outermost(shades: Sequence[Shade]) -> Iterator[Shade]:
    """Word processors shade a cell and then each of its lines again."""
    outer: dict[str, Shade] = {}
    for shade in shades:
        last = outer.get(shade.colour)
        if not last or not encloses(padded(last, _SEAM), shade):
            outer[shade.colour] = shade
            yield shade


def _open_sides(boxes: Sequence[Box]) -> Iterator[Rule]:
    """The tops and bottoms of boxes of one colour, except where one box goes on from another."""
    sides = [(box.top, 1, box) for box in boxes] + [(box.bottom, -1, box) for box in boxes]
    for group in clusters(sides, lambda side: side[0], _SEAM):
        y = group[0][0]
        steps = sorted(
            step
            for facing in (1, -1)
            for left, right in united((b.left, b.right) for _, way, b in group if way == facing)
            for step in ((left, facing), (right, -facing))
        )
        balance, start = 0, 0.0
        for x, step in steps:
            if balance and x - start > _SEAM:
                yield Rule(start, y, x, y, inked=False)
            balance, start = balance + step, x
