"""The walls of a grid that is typed with bars, as in a terminal. The model reads them as ones."""

from collections.abc import Sequence
from itertools import pairwise

from ..layout.geometry import around, centre, clusters, height, padded, width
from ..layout.page import Rule
from .clutter import Clutter
from .patches import Patch
from .pixels import Mask, window

# In em. A bar is higher than a letter, and has a space on each side.
_BAR_HEIGHT, _WIDEST_BAR, _SPACE = (0.8, 1.6), 0.22, 0.3
# Of its height. Bars leave at most this between lines, and a column of ones leaves more.
_LINE_GAP, _FEWEST_GAPS = 0.5, 2
# In em. A wall goes on across a typed rule, and across bars that were taken for rules.
_LONGEST_GAP = 4


def typed_walls(ink: Mask, marks: Sequence[Patch], em: float) -> Clutter:
    """`marks` are the patches of the ink."""
    found = Clutter([], [])
    for column in clusters((one for one in marks if _is_stroke(one, ink, em)), centre, em / 8):
        stacks: list[list[Patch]] = []
        for bar in sorted(column, key=lambda bar: bar.top):
            if not stacks or bar.top - stacks[-1][-1].bottom > _LONGEST_GAP * em:
                stacks.append([])
            stacks[-1].append(bar)
        for stack in (stack for stack in stacks if _is_wall(stack, em)):
            box = around(stack)
            found.rules.append(Rule(centre(box), box.top, centre(box), box.bottom))
            found.boxes.extend(padded(bar, em / 12) for bar in stack)
    return found


def _is_stroke(mark: Patch, ink: Mask, em: float) -> bool:
    if width(mark) > _WIDEST_BAR * em or not em / 2 < height(mark) < _BAR_HEIGHT[1] * em:
        return False
    zone = mark._replace(left=mark.left - _SPACE * em, right=mark.right + _SPACE * em)
    return bool(ink[window(zone)].sum() == ink[window(mark)].sum())


def _is_wall(stack: Sequence[Patch], em: float) -> bool:
    bars = [one for one in stack if height(one) > _BAR_HEIGHT[0] * em]
    close = sum(b.top - a.bottom < _LINE_GAP * height(a) for a, b in pairwise(bars))
    return close >= _FEWEST_GAPS
