"""Rules made whole, where the print, the light or a curved page broke them."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ...model import Box
from ..layout.geometry import Index, centre, height, middle, padded, shared_width, width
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
_LONGEST_STRAY = 5
# The two lines of a double rule are more nearly of one length than this.
_ECHO = 0.9


def mended(
    level: Sequence[Rule], plumb: Sequence[Rule], pixels: Pixels, cores: Index[Box], em: float
) -> list[Rule]:
    def is_level_break(gap: Box) -> bool:
        is_short = width(gap) < _LEVEL_BREAK * em
        return is_short or (not cores.touching(padded(gap, 1)) and _has_trace(gap, pixels, em))

    floors = Index(_without_echoes([*_joined(level, is_level_break, em)], em))

    def is_plumb_break(gap: Box) -> bool:
        if width(gap) >= _PLUMB_BREAK * em:
            is_clear = not cores.touching(Box(gap.top - 1, gap.left, gap.bottom + 1, gap.right))
            return is_clear and _has_trace(gap, pixels.T, em)
        # Between two rules it parts two tables.
        near = floors.between(gap.left - em / 3, gap.right + em / 3)
        ends = [one.top for one in near if one.left - em < middle(gap) < one.right + em]
        return not ends or ends[-1] - ends[0] < em / 3

    joined = _joined([*map(flipped, plumb)], is_plumb_break, em)
    walls = list(map(flipped, _without_echoes([*joined], em)))
    walls = [wall for wall in walls if not _is_stray(wall, walls, floors, em)]
    upright = _meeting([*map(flipped, walls)], [*map(flipped, floors.items)], _PLUMB_BREAK * em, em)
    return [*_meeting(floors.items, walls, em / 2, em), *map(flipped, upright)]


def spans(wall: Rule, rule: Rule, em: float) -> bool:
    return wall.top - em / 2 < middle(rule) < wall.bottom + em / 2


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
    """A short line in a drawing. A column's rule meets a level one, or has a twin."""
    if height(wall) > _LONGEST_STRAY * em or not wall.inked:
        return False
    near = floors.between(wall.top - em / 2, wall.bottom + em / 2)
    long = (floor for floor in near if width(floor) > _LONGEST_STRAY * em)
    return not any(one.left - em / 2 < wall.left < one.right + em / 2 for one in long) and not any(
        max(abs(one.top - wall.top), abs(one.bottom - wall.bottom)) < em / 2
        for one in walls
        if one is not wall
    )


def _joined(pieces: Sequence[Rule], is_break: Callable[[Box], bool], em: float) -> Iterator[Rule]:
    """Each level piece with those that go on from it."""
    index, taken = Index(pieces), set[Rule]()
    for first in sorted(pieces):
        if first in taken:
            continue
        own = [first]
        while following := _following(own[-1], index, taken, em):
            top, bottom = sorted((own[-1].top, following.top))
            if not is_break(Box(own[-1].right, top, following.left, bottom)):
                break
            own.append(following)
            taken.add(following)
        y = sum(one.top * width(one) for one in own) / sum(map(width, own))
        yield Rule(first.left, y, own[-1].right, y, any(one.inked for one in own))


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
