"""A grid that is typed with bars and dashes, as in a terminal. The model reads a bar as a one."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median, median_low

from ....model import Box
from ...layout.geometry import (
    Boxed,
    Index,
    around,
    centre,
    clusters,
    height,
    middle,
    padded,
    shared_height,
    shared_width,
    width,
)
from ...layout.page import Rule
from ..ink.clutter import Clutter
from ..pixels import Mask, window

# In em. A bar is higher than a letter, and has a space on each side.
_BAR_HEIGHT, _WIDEST_BAR, _SPACE = (0.8, 1.6), 0.22, 0.3
# Of its height: what a bar leaves between lines. A column of ones may leave the second.
_LINE_GAP, _WIDE_LINE_GAP = 0.5, 0.75
_FEWEST_BARS, _FEWEST_GAPS = 3, 2
# In em. Round letters dip this far below the baseline.
_ON_BASELINE = 0.06
# In em. A wall goes on across a typed rule, whose line is so high and so far from a bar.
_LONGEST_GAP, _RULE_LINE, _NEXT_LINE = 4, 0.8, 1.4


def typed_grid(ink: Mask, marks: Sequence[Boxed], floors: Sequence[Rule], em: float) -> Clutter:
    """`marks` are the patches of the ink, and the plumb strokes that were wiped from it."""
    strokes = [around([one]) for one in marks if _is_stroke(one, ink, em)]
    stacks = [stack for stack in _stacks(strokes, em) if _is_wall(stack, _WIDE_LINE_GAP, em)]
    found, crossed, index = Clutter([], []), set(), Index(marks if stacks else ())
    stacks = [stack for stack in stacks if not _are_letters(stack, index, em)]
    walls = [around(stack) for stack in stacks]
    for wall, stack in zip(walls, stacks, strict=True):
        beside = [one for one in walls if shared_height(one, wall) > height(wall) / 2]
        if len(beside) > 1 or _is_wall(stack, _LINE_GAP, em):
            x, grid = centre(wall), around(beside)
            own = [one for one in floors if _is_typed_across(one, grid, index, em)]
            crossed |= {around([one, Box(grid.left, one.top, grid.right, one.top)]) for one in own}
            heights = [wall.top, wall.bottom, *(floor.top for floor in own)]
            found.rules.append(Rule(x, min(heights), x, max(heights)))
            found.boxes.extend(padded(bar, em / 7) for bar in stack)
    found.rules.extend(Rule(*floor) for floor in sorted(crossed))
    found.boxes.extend(padded(floor, _RULE_LINE * em / 2) for floor in crossed)
    return found


def _is_stroke(mark: Boxed, ink: Mask, em: float) -> bool:
    if width(mark) > _WIDEST_BAR * em or height(mark) < em / 2:
        return False
    near, far = (
        Box(centre(mark) - reach * em, mark.top, centre(mark) + reach * em, mark.bottom)
        for reach in (_WIDEST_BAR / 2, _WIDEST_BAR / 2 + _SPACE)
    )
    beside = ink[window(far)].sum(axis=1) > ink[window(near)].sum(axis=1)
    return bool(beside.sum() < em / 4)  # a typed rule may cross it


def _stacks(strokes: Sequence[Box], em: float) -> Iterator[list[Box]]:
    for column in clusters(strokes, centre, em / 8):
        stack: list[Box] = []
        for stroke in sorted(column, key=lambda stroke: stroke.top):
            if stack and stroke.top - stack[-1].bottom > _LONGEST_GAP * em:
                yield stack
                stack = []
            stack.append(stroke)
        yield stack


def _is_wall(stack: Sequence[Box], gap: float, em: float) -> bool:
    """Some bars may have been joined. The parts of a worn rule have no one height."""
    bars = _bars(stack, em)
    if len(bars) < _FEWEST_BARS:
        return False
    usual = median(map(height, bars))
    alike = sum(abs(height(bar) - usual) < usual / 12 for bar in bars)
    long = [one for one in stack if height(one) > _BAR_HEIGHT[0] * em]
    close = sum(0 < b.top - a.bottom < gap * usual for a, b in pairwise(long))
    return alike >= max(_FEWEST_BARS, len(stack) / 3) and close >= _FEWEST_GAPS


def _are_letters(stack: Sequence[Box], marks: Index[Boxed], em: float) -> bool:
    """An I, an l or a 1 stands on the baseline, and a bar hangs below it."""
    bars, standing = _bars(stack, em), 0
    for bar in bars:
        line = marks.between(bar.top, bar.bottom)
        feet = [one.bottom for one in line if min(width(one), height(one)) > _WIDEST_BAR * em]
        standing += bool(feet) and abs(median_low(feet) - bar.bottom) < _ON_BASELINE * em
    return 2 * standing > len(bars)


def _bars(stack: Sequence[Box], em: float) -> list[Box]:
    return [one for one in stack if _BAR_HEIGHT[0] < height(one) / em < _BAR_HEIGHT[1]]


def _is_typed_across(floor: Rule, grid: Box, marks: Index[Boxed], em: float) -> bool:
    """It has a line to itself, with nothing in it but the signs where it crosses the walls."""
    if (
        shared_height(floor, grid) < -_NEXT_LINE * em
        or shared_width(floor, grid) <= width(grid) / 2
    ):
        return False
    line = padded(floor, _RULE_LINE * em / 2)
    high = (one for one in marks.touching(line) if width(one) and height(one) > em / 4)
    return width(floor) > 0 and all(abs(middle(one) - floor.top) < em / 4 for one in high)
