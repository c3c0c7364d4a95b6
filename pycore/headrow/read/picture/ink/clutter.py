"""Specks, and rows of dots or dashes: the model would read them as part of a text."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from ....model import Box
from ...layout.geometry import Index, around, height, middle, padded, width
from ...layout.page import Rule
from ..patches import Patch, stroke_of
from ..pixels import Mask, window
from .piece import FLAT

# In em: the side of a square with a speck's area, and with that of one beside a letter.
_SPECK, _GRIT = 0.09, 0.07
# A leader has at least this many dots or dashes, no further apart than this many em.
_LEADER_DOTS, _LEADER_GAP = 4, 1.1
# In em. A typewriter's stop may be higher than a dash, but is smaller than this each way.
_HEAVY_DOT = 0.34
# In em. A row with no text this near to its ends leads nowhere, and is a rule.
_LEADS_FROM = 1.5
# In em. A point or a minus sign is this near to its digit, and a point this near to the baseline.
_BEFORE_DIGIT, _ON_BASELINE = 0.35, 0.06
# In em. After a leader, such a sign has a gap before it that is so much wider than the others.
_SPACE = 0.15
# In squares of its digit's stroke. A round point that is one stroke across has 0.79.
_LEAST_POINT = 0.6


class Clutter(NamedTuple):
    boxes: list[Box]
    rules: list[Rule]  # those that are typed or dotted


def clutter_in(ink: Mask, solid: Mask, marks: Sequence[Patch], em: float) -> Clutter:
    """`marks` are the patches of the ink, and `solid` is its darker part."""
    dots = [one for one in marks if height(one) < FLAT * em and width(one) < em]
    letters = Index(one for one in marks if height(one) >= FLAT * em)
    specks = (dot for dot in dots if _is_speck(dot, ink, solid, em))
    found = Clutter([padded(dot, 1) for dot in specks if not _is_point(dot, letters, ink, em)], [])
    heavy = [one for one in letters.items if _is_heavy_dot(one, ink, em)]
    for row in _rows(dots + heavy, letters, ink, em):
        y = middle(row)
        ends = letters.touching(
            Box(row.left - _LEADS_FROM * em, y - em / 8, row.right + _LEADS_FROM * em, y)
        )
        corners = [one for one in ends if _is_plus(ink[window(one)])]
        if len(corners) == len(ends):
            row = around([row, *corners])
            found.rules.append(Rule(row.left, y, row.right, y))
        found.boxes.append(padded(row, em / 12))
    return found


def _rows(dots: Sequence[Patch], letters: Index[Patch], ink: Mask, em: float) -> Iterator[Box]:
    index, taken = Index(dots), set()
    for dot in sorted(dots):
        row: list[Patch] = []
        following: Patch | None = dot
        while following and following not in taken:
            taken.add(following)
            row.append(following)
            following = _next_dot(following, index, ink, em)
        if len(row) >= _LEADER_DOTS:
            *gaps, last = (b.left - a.right for a, b in pairwise(row))
            is_sign = last > median(gaps) + _SPACE * em and _letter_after(row[-1], letters, em)
            yield around(row[:-1] if is_sign else row)


def _is_heavy_dot(mark: Patch, ink: Mask, em: float) -> bool:
    """Stars and small letters are as small, but stand closer together."""
    is_small = max(width(mark), height(mark)) < _HEAVY_DOT * em
    return is_small and bool(ink[window(padded(mark, width(mark)))].sum() == mark.area)


def _letter_after(dot: Patch, letters: Index[Patch], em: float) -> Patch | None:
    ahead = Box(dot.right, dot.top - em / 4, dot.right + _BEFORE_DIGIT * em, dot.bottom)
    return min((one for one in letters.touching(ahead) if one.left >= dot.right), default=None)


def _is_point(dot: Patch, letters: Index[Patch], ink: Mask, em: float) -> bool:
    """In light type it is as small as a speck, but about as thick as the strokes of its digit."""
    digit = _letter_after(dot, letters, em)
    if not digit or abs(digit.bottom - dot.bottom) > _ON_BASELINE * em:
        return False
    return dot.area >= _LEAST_POINT * stroke_of(np.pad(ink[window(digit)], 1), digit.area) ** 2


def _is_plus(ink: Mask) -> bool:
    """The corner of a typed grid."""
    high, wide = (max(side // 4, 1) for side in ink.shape)
    return not any(
        ink[rows, columns].any()
        for rows in (slice(high), slice(-high, None))
        for columns in (slice(wide), slice(-wide, None))
    )


def _is_speck(dot: Patch, ink: Mask, solid: Mask, em: float) -> bool:
    """Far smaller than a full stop, and no part of a letter. A stop that blur shrank is pale."""
    if dot.area >= (_SPECK * em) ** 2:
        return False
    is_grit = dot.area < (_GRIT * em) ** 2 and solid[window(dot)].any()
    return bool(ink[window(padded(dot, em / 20 if is_grit else em / 4))].sum() == dot.area)


def _next_dot(dot: Patch, dots: Index[Patch], ink: Mask, em: float) -> Patch | None:
    y = middle(dot)
    ahead = dots.inside(Box(dot.right, y - em / 8, dot.right + _LEADER_GAP * em, y + em / 8))
    nearest = min(ahead, default=None)
    if not nearest:
        return None
    above = Box(dot.right, y - em / 2, nearest.right, min(dot.top, nearest.top))
    below = above._replace(top=max(dot.bottom, nearest.bottom), bottom=y + em / 4)
    return None if ink[window(above)].any() or ink[window(below)].any() else nearest
