"""Rules made whole, where the print, the light or a curved page broke them."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ....model import Box
from ...layout.geometry import Index, around, centre, height, middle, padded, shared_width, width
from ...layout.page import Rule
from ...layout.rules import flipped
from ..patches import stretches
from ..pixels import Pixels, window
from .chains import WAVER, gap_between, joined, spans
from .wear import GRID_BREAK, WORN_BREAK, completed, restored

# In em. No line of text fits in a gap this short. Level rules under headings are as close.
_PLUMB_BREAK, _LEVEL_BREAK = 0.8, 0.2
# Of 255. Along the whole of a gap, this much shows that a rule goes on.
_TRACE = 3.0
# In em: the most that the crumbs of a rule lie apart on average.
_CRUMBS_APART = 1.5
# In em. A straightened page ends this near to the side of its picture.
_EDGE = 2
_LONGEST_STRAY, _LONGEST_TICK, _NARROW_CELL = 5, 2.2, 2.5
# A streak runs down this share of a picture, and so many em beyond the first and the last rule.
_WHOLE_PAGE, _MARGIN = 0.9, 4
# A gap between tables is lower than so many em. Of 255, a wall across it shows by the second.
_BETWEEN_TABLES, _DRAWN = 2, 30
# The two lines of a double rule are more nearly of one length than this.
_ECHO = 0.9


def mended(
    level: Sequence[Rule], plumb: Sequence[Rule], pixels: Pixels, cores: Index[Box], em: float
) -> list[Rule]:
    def is_level_break(last: Rule, following: Rule) -> bool:
        gap = gap_between(last, following)
        is_short = width(gap) < _LEVEL_BREAK * em
        return is_short or (not cores.touching(padded(gap, 1)) and _has_trace(gap, pixels, em))

    lying = restored([*joined(level, is_level_break, em)], plumb, WORN_BREAK, pixels, cores, em)
    creases = Index(rule for rule in lying if _is_crease(rule, pixels.shape[1], cores, em))
    lying = [one for one in lying if not creases.between(one.top - em / 3, one.top + em / 3)]
    floors = Index(_without_echoes(lying, em))

    def is_plumb_break(last: Rule, following: Rule) -> bool:
        gap = gap_between(last, following)
        if width(gap) >= _PLUMB_BREAK * em:
            is_clear = not cores.touching(Box(gap.top - 1, gap.left, gap.bottom + 1, gap.right))
            return is_clear and _has_trace(gap, pixels.T, em)
        # Between two rules it parts two tables.
        near = floors.between(gap.left - em / 3, gap.right + em / 3)
        ends = [one.top for one in near if one.left - em < middle(gap) < one.right + em]
        return not ends or ends[-1] - ends[0] < em / 3

    standing = [*joined([*map(flipped, plumb)], is_plumb_break, em)]
    across = Index(Box(core.top, core.left, core.bottom, core.right) for core in cores.items)
    standing = restored(standing, [*map(flipped, floors.items)], GRID_BREAK, pixels.T, across, em)
    walls = list(map(flipped, _without_echoes(standing, em)))
    walls = [wall for wall in walls if not _is_streak(wall, walls, len(pixels), floors, em)]
    walls = [wall for wall in walls if not _is_stray(wall, walls, floors, cores, em)]
    walls = _within_tables(walls, floors, pixels, cores, em)
    upright = _meeting([*map(flipped, walls)], [*map(flipped, floors.items)], _PLUMB_BREAK * em, em)
    lying = [completed(floor, floors, walls, pixels, cores, em) for floor in floors.items]
    return [
        *_meeting(_without_echoes([*dict.fromkeys(lying)], em), walls, em / 2, em),
        *map(flipped, upright),
    ]


def _within_tables(
    walls: Sequence[Rule], floors: Index[Rule], pixels: Pixels, cores: Index[Box], em: float
) -> list[Rule]:
    """Most walls end at the narrow gap between two tables. One goes on only if it is drawn."""
    for upper, lower in pairwise(floors.items):
        gap = around([upper, lower])
        if em / 3 < height(gap) < _BETWEEN_TABLES * em and not cores.inside(gap):
            near = [one for one in walls if spans(one, upper, em) and shared_width(one, gap) > -em]
            through = [one for one in near if one.top < middle(gap) < one.bottom]
            if len(near) > 2 * len(through):
                cut = [one for one in through if not _is_drawn(one.left, middle(gap), pixels, em)]
                parts = [one._replace(bottom=gap.top) for one in cut]
                parts += [one._replace(top=gap.bottom) for one in cut]
                walls = [one for one in walls if one not in cut]
                walls += [one for one in parts if height(one) > em / 2]
    return list(walls)


def _is_drawn(x: float, y: float, pixels: Pixels, em: float) -> bool:
    tones = pixels[window(Box(x - em / 2, y - 1, x + em / 2, y + 1))]
    return bool(np.ptp(tones, axis=1).min() > _DRAWN)


def _is_crease(rule: Rule, columns: int, cores: Index[Box], em: float) -> bool:
    """It comes in from the paper's edge, and runs into a line of text."""
    return min(rule.left, columns - rule.right) < _EDGE * em and any(
        abs(middle(core) - rule.top) < height(core) / 2.5
        for core in cores.touching(padded(rule, 1))
    )


def _without_echoes(rules: Sequence[Rule], em: float) -> list[Rule]:
    """A thick rule's edge, or a JPEG's ringing, shows as pieces of a second rule beside it."""
    index = Index(rules)
    return [
        rule
        for rule in rules
        if not any(
            width(rule) < _ECHO * width(other) and shared_width(rule, other) > width(rule) - em
            for other in index.between(rule.top - WAVER * em, rule.top + WAVER * em)
        )
    ]


def _is_streak(
    wall: Rule, walls: Sequence[Rule], rows: int, floors: Index[Rule], em: float
) -> bool:
    """Dust in a scanner draws it down the whole page. No rule crosses the side of a pane."""
    if height(wall) < _LONGEST_STRAY * em:
        return False
    parts = [one for one in walls if abs(one.left - wall.left) < em / 2]
    if sum(map(height, parts)) < _WHOLE_PAGE * rows:
        return False
    line = around(parts)
    met = [one for one in floors.items if shared_width(one, line) > -em]
    return (
        any(one.left + em < wall.left < one.right - em for one in met)
        and min(met[0].top - line.top, line.bottom - met[-1].top) > _MARGIN * em
    )


def _is_stray(
    wall: Rule, walls: Sequence[Rule], floors: Index[Rule], cores: Index[Box], em: float
) -> bool:
    """A line in a drawing, or a pen's stroke. A column's rule meets level ones, or has a twin."""
    if height(wall) > _LONGEST_STRAY * em or not wall.inked:
        return False
    others = [one for one in walls if one is not wall]
    if any(max(abs(one.top - wall.top), abs(one.bottom - wall.bottom)) < em / 2 for one in others):
        return False
    met = [
        one
        for one in floors.between(wall.top - em / 2, wall.bottom + em / 2)
        if width(one) > _LONGEST_STRAY * em and shared_width(one, wall) > -em / 2
    ]
    if height(wall) > _LONGEST_TICK * em or any(
        abs(one.left - wall.left) < em / 4 for one in others
    ):
        return not met
    is_closed = sum(wall.top - em / 5 < one.top < wall.bottom + em / 5 for one in met) > 1
    return not is_closed or any(_is_just_beside(wall, one, cores, em) for one in others)


def _is_just_beside(tick: Rule, wall: Rule, cores: Index[Box], em: float) -> bool:
    """The cell between the two would be narrow and empty, and the only one of its column."""
    left, right = sorted((tick.left, wall.left))
    return (
        right - left < _NARROW_CELL * em
        and wall.top < middle(tick) < wall.bottom
        and not cores.inside(Box(left, tick.top, right, tick.bottom))
    )


def _has_trace(gap: Box, pixels: Pixels, em: float) -> bool:
    """Of a line that is too faint to be found by itself. Text is darker, but not all along."""
    reach = max(round(WAVER * em), 2)
    zone = pixels[window(Box(gap.left, gap.top - reach, gap.right, gap.bottom + reach))]
    if not zone.size:
        return True
    parts = np.array_split(zone, max(round(width(gap) / em), 1), axis=1)
    tones = np.array([np.median(part, axis=1) for part in parts])
    depths = np.minimum(tones[:, 0], tones[:, -1]) - tones.min(axis=1)
    return bool(np.mean(depths > _TRACE) > 0.8) or _has_crumbs(zone, em)


def _has_crumbs(zone: Pixels, em: float) -> bool:
    """A scan in black and white leaves only these of a hairline."""
    ink = zone < np.median(zone) / 2
    reach = len(zone) // 4
    line, length = ink[reach:-reach].any(axis=0), zone.shape[1]
    crumbs = [one for one in stretches(line) if one[0] and one[1] < length]
    is_alone = not ink[0].any() and not ink[-1].any()
    return is_alone and len(crumbs) >= max(length / em / _CRUMBS_APART, 2)


def _meeting(rules: Sequence[Rule], walls: Sequence[Rule], short: float, em: float) -> list[Rule]:
    """Ends are known only roughly, so one that stops this `short` of a rule is moved onto it."""

    def met(rule: Rule, end: float, way: int) -> float:
        near = (
            centre(one)
            for one in walls
            if -em / 2 < (one.left - end) * way < short and spans(one, rule, em)
        )
        return min(near, key=lambda x: abs(x - end), default=end)

    return [
        rule._replace(left=met(rule, rule.left, -1), right=met(rule, rule.right, 1))
        for rule in rules
    ]
