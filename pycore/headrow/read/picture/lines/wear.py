"""Rules that are worn away in places, and are made whole from their crumbs and their grid."""

from collections.abc import Sequence

import numpy as np

from ....model import Box
from ...layout.geometry import Index, around, height, padded, shared_width, width
from ...layout.page import Rule
from ...layout.rules import flipped
from ..pixels import Pixels, window
from .chains import gap_between, joined, spans

# A worn rule is inked along less than the first share. Ink has the second of its paper's light.
_WORN, _CRUMB = 0.45, 0.7
# In em: the longest gap in one, and in a rule of a grid that is otherwise whole.
WORN_BREAK, GRID_BREAK = 5, 2
# A rule that is inked along more than this share ends where it was meant to.
_WHOLE = 0.9
# In em: how far off the next rules of a grid are looked for.
_NEIGHBOURS = 6
# In em. A grid has two rows at least.
_SHORTEST_OF_GRID = 2.5


def restored(
    rules: Sequence[Rule],
    walls: Sequence[Rule],
    longest: float,
    pixels: Pixels,
    cores: Index[Box],
    em: float,
) -> list[Rule]:
    """Across gaps that hold no trace: in a worn hairline, or in the middle of a grid's cell."""
    worn = {rule for rule in rules if _is_worn(rule, pixels, em)}
    index = Index(flipped(wall) for wall in walls if height(wall) > _SHORTEST_OF_GRID * em)

    def is_met(left: float, right: float, y: float) -> bool:
        near = index.between(left - em / 2, right + em / 2)
        return any(one.left - em / 2 < y < one.right + em / 2 for one in near)

    def is_break(last: Rule, following: Rule) -> bool:
        gap, is_worn = gap_between(last, following), last in worn or following in worn
        in_grid = [is_met(one.left, one.right, one.top) for one in (last, following)]
        # A rule may well end at another, and a drawing or the next table begin near it.
        at_walls = sum(is_met(x, x, gap.top) for x in (gap.left, gap.right))
        return (
            width(gap) < (longest if is_worn else GRID_BREAK) * em
            and (is_worn or any(in_grid))
            and (not at_walls or (at_walls == 1 and all(in_grid) and width(gap) < GRID_BREAK * em))
            and not cores.touching(padded(gap, 1))
        )

    # A few crumbs alone are no rule.
    whole = joined(rules, is_break, em)
    return [one for one in whole if width(one) > longest * em or not _is_worn(one, pixels, em)]


def completed(
    floor: Rule,
    floors: Index[Rule],
    walls: Sequence[Rule],
    pixels: Pixels,
    cores: Index[Box],
    em: float,
) -> Rule:
    """A grid's rule that fades out in the middle of a cell goes on as far as its neighbours do."""
    xs = sorted(wall.left for wall in walls if spans(wall, floor, em))
    if (
        not any(floor.left + em < x < floor.right - em for x in xs)
        or not 0 < _inked(floor, pixels, em) < _WHOLE
    ):
        return floor
    near = floors.between(floor.top - _NEIGHBOURS * em, floor.top + _NEIGHBOURS * em)
    grid = around([floor, *(one for one in near if shared_width(one, floor) > width(floor) - em)])

    def reached(end: float, limit: float, way: int) -> float:
        if all(abs(x - end) > em / 2 for x in xs):
            for x in [x for x in xs[::way] if 0 < (x - end) * way < (limit - end) * way + em]:
                if cores.touching(Box(min(x, end), floor.top - 1, max(x, end), floor.top + 1)):
                    break
                end = x
        return end

    return floor._replace(
        left=reached(floor.left, grid.left, -1), right=reached(floor.right, grid.right, 1)
    )


def _is_worn(rule: Rule, pixels: Pixels, em: float) -> bool:
    return 0 < _inked(rule, pixels, em) < _WORN


def _inked(rule: Rule, pixels: Pixels, em: float) -> float:
    """The share of its length."""
    zone = pixels[window(padded(rule, em / 6))]
    return float((zone < _CRUMB * np.median(zone)).any(axis=0).mean())
