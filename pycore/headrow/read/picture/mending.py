"""Rules made whole, where the print, the light or a curved page broke them."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ...model import Box
from ..layout.geometry import Index, around, centre, height, middle, padded, shared_width, width
from ..layout.page import Rule
from ..layout.rules import flipped
from .patches import stretches
from .pixels import Pixels, window

# In em. Pieces of one rule lie this near to one line.
_WAVER = 0.3
# In em. No line of text fits in a gap this short. Level rules under headings are as close.
_PLUMB_BREAK, _LEVEL_BREAK = 0.8, 0.2
# Of 255. Along the whole of a gap, this much shows that a rule goes on.
_TRACE = 3.0
# In em: the most that the crumbs of a rule lie apart on average.
_CRUMBS_APART = 1.5
# A worn rule is inked along less than the first share. Ink has the second of its paper's light.
_WORN, _CRUMB = 0.45, 0.7
# In em: the longest gap in one, and in a rule of a grid that is otherwise whole.
_WORN_BREAK, _GRID_BREAK = 5, 2
# A rule that is inked along more than this share ends where it was meant to.
_WHOLE = 0.9
# In em: how far off the next rules of a grid are looked for.
_NEIGHBOURS = 6
# In em. A grid has two rows at least.
_SHORTEST_OF_GRID = 2.5
# In em. A straightened page ends this near to the side of its picture.
_EDGE = 2
_LONGEST_STRAY, _LONGEST_TICK = 5, 2.2
# The two lines of a double rule are more nearly of one length than this.
_ECHO = 0.9


def mended(
    level: Sequence[Rule], plumb: Sequence[Rule], pixels: Pixels, cores: Index[Box], em: float
) -> list[Rule]:
    def is_level_break(last: Rule, following: Rule) -> bool:
        gap = _gap(last, following)
        is_short = width(gap) < _LEVEL_BREAK * em
        return is_short or (not cores.touching(padded(gap, 1)) and _has_trace(gap, pixels, em))

    lying = _restored([*_joined(level, is_level_break, em)], plumb, _WORN_BREAK, pixels, cores, em)
    creases = Index(rule for rule in lying if _is_crease(rule, pixels.shape[1], cores, em))
    lying = [one for one in lying if not creases.between(one.top - em / 3, one.top + em / 3)]
    floors = Index(_without_echoes(lying, em))

    def is_plumb_break(last: Rule, following: Rule) -> bool:
        gap = _gap(last, following)
        if width(gap) >= _PLUMB_BREAK * em:
            is_clear = not cores.touching(Box(gap.top - 1, gap.left, gap.bottom + 1, gap.right))
            return is_clear and _has_trace(gap, pixels.T, em)
        # Between two rules it parts two tables.
        near = floors.between(gap.left - em / 3, gap.right + em / 3)
        ends = [one.top for one in near if one.left - em < middle(gap) < one.right + em]
        return not ends or ends[-1] - ends[0] < em / 3

    joined = [*_joined([*map(flipped, plumb)], is_plumb_break, em)]
    across = Index(Box(core.top, core.left, core.bottom, core.right) for core in cores.items)
    joined = _restored(joined, [*map(flipped, floors.items)], _GRID_BREAK, pixels.T, across, em)
    walls = list(map(flipped, _without_echoes(joined, em)))
    walls = [wall for wall in walls if not _is_stray(wall, walls, floors, em)]
    upright = _meeting([*map(flipped, walls)], [*map(flipped, floors.items)], _PLUMB_BREAK * em, em)
    lying = [_completed(floor, floors, walls, pixels, cores, em) for floor in floors.items]
    return [
        *_meeting(_without_echoes([*dict.fromkeys(lying)], em), walls, em / 2, em),
        *map(flipped, upright),
    ]


def spans(wall: Rule, rule: Rule, em: float) -> bool:
    return wall.top - em / 2 < middle(rule) < wall.bottom + em / 2


def _restored(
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
        gap, is_worn = _gap(last, following), last in worn or following in worn
        in_grid = [is_met(one.left, one.right, one.top) for one in (last, following)]
        # A rule may well end at another, and a drawing or the next table begin near it.
        at_walls = sum(is_met(x, x, gap.top) for x in (gap.left, gap.right))
        return (
            width(gap) < (longest if is_worn else _GRID_BREAK) * em
            and (is_worn or any(in_grid))
            and (not at_walls or (at_walls == 1 and all(in_grid) and width(gap) < _GRID_BREAK * em))
            and not cores.touching(padded(gap, 1))
        )

    # A few crumbs alone are no rule.
    joined = _joined(rules, is_break, em)
    return [one for one in joined if width(one) > longest * em or not _is_worn(one, pixels, em)]


def _completed(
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
            for other in index.between(rule.top - _WAVER * em, rule.top + _WAVER * em)
        )
    ]


def _is_stray(wall: Rule, walls: Sequence[Rule], floors: Index[Rule], em: float) -> bool:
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
    return sum(wall.top - em / 5 < one.top < wall.bottom + em / 5 for one in met) < 2


def _joined(
    pieces: Sequence[Rule], is_break: Callable[[Rule, Rule], bool], em: float
) -> Iterator[Rule]:
    """Each level piece with those that go on from it."""
    index, taken = Index(pieces), set[Rule]()
    for first in sorted(pieces):
        if first in taken:
            continue
        own = [first]
        while following := _following(own[-1], index, taken, em):
            if not is_break(own[-1], following):
                break
            own.append(following)
            taken.add(following)
        y = sum(one.top * width(one) for one in own) / sum(map(width, own))
        yield Rule(first.left, y, own[-1].right, y, any(one.inked for one in own))


def _gap(last: Rule, following: Rule) -> Box:
    top, bottom = sorted((last.top, following.top))
    return Box(last.right, top, following.left, bottom)


def _following(last: Rule, pieces: Index[Rule], taken: set[Rule], em: float) -> Rule | None:
    near = pieces.between(last.top - _WAVER * em, last.top + _WAVER * em)
    ahead = (
        one for one in near if one.left > max(last.right - em, last.left) and one.right > last.right
    )
    return min((one for one in ahead if one not in taken), default=None)


def _has_trace(gap: Box, pixels: Pixels, em: float) -> bool:
    """Of a line that is too faint to be found by itself. Text is darker, but not all along."""
    reach = max(round(_WAVER * em), 2)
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
