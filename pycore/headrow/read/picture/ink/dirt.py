"""Specks and slivers of a rule at the ends of a text, which would be read as stops and ones."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np

from ....model import Box
from ...layout.geometry import around, centre, height, middle, padded, shared_width, width
from ..patches import stretches, stroke_of
from ..pixels import Mask, Numbers, window

# All in em. A mark is no larger than the first each way, and a letter is higher than the second.
_MARK, _LETTER = 0.3, 0.4
# The side of a square with the ink of a grain, and with that of a speck. A bullet has more.
_GRAIN, _SPECK = 0.06, 0.11
# The same, in squares of the text's stroke. A stop has about two.
_GRAIN_STROKES, _SPECK_STROKES = 0.35, 1.3
# What is nearer to a letter than the first may be part of it. No stop is as far as the second.
_ATTACHED, _APART = 0.07, 0.5
# The middle of a stop or a comma is at most so far above the baseline, and so far below it.
_ABOVE_BASE, _BELOW_BASE = 0.2, 0.1
_LOWEST_QUOTE = 0.17
# A sliver is no wider than the first, and no further than the second from its wall.
_SLIVER, _AT_WALL = 0.13, 0.2
# Even in a tight cell, some of every letter is further than this from the rule.
_ALONG_RULE = 0.16
# As shares of the text's: the most stroke that a sliver has, and the least contrast of a stem.
_SLIVER_STROKE, _SOLID = 0.65, 0.7
# A hairline has this share of the text's contrast.
_HAIRLINE = 0.2
# So many letters show where the baseline is.
_NEIGHBOURS = 4


class _Glyph(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    mass: float  # how many pixels of solid ink it would make


def without_rests(
    darkness: Numbers, ink: Mask, walls: Sequence[float], ceilings: Sequence[float], em: float
) -> Mask:
    """Along a rule, what is pale or stands out from the line is left over from that rule."""
    kept, strip = ink.copy(), np.zeros(ink.shape[1], bool)
    for y in ceilings:
        # A letter's own edge is pale too.
        first_solid = int(np.argmax(darkness.max(axis=1) > _SOLID))
        kept[: max(min(round(y + _ALONG_RULE * em), first_solid - 1), 0)] = False
    for x in walls:
        strip[window(padded(Box(x, 0, x, 0), _ALONG_RULE * em))[1]] = True
    rows = np.flatnonzero(kept[:, ~strip].any(axis=1))
    if not rows.size:
        return ink
    kept[: rows[0]] = kept[rows[-1] + 1 :] = False
    for left, right in stretches(kept.any(axis=0)) if walls else ():
        if strip[left:right].all() and darkness[rows, left:right].max() < _SOLID:
            kept[:, left:right] = False
    return kept


def without_specks(darkness: Numbers, ink: Mask, walls: Sequence[float], em: float) -> Box | None:
    """The box of the text, if there is any ink. `walls` are the places of those near."""
    columns = stretches(ink.any(axis=0))
    if not columns:
        return None
    if len(columns) < 2 or all(
        end - start > _MARK * em for start, end in (columns[0], columns[-1])
    ):
        rows = np.flatnonzero(ink.any(axis=1))
        return Box(columns[0][0], int(rows[0]), columns[-1][1], int(rows[-1]) + 1)
    tops, bottoms = ink.argmax(axis=0), len(ink) - ink[::-1].argmax(axis=0)
    glyphs = []
    for left, right in columns:
        top, bottom = int(tops[left:right].min()), int(bottoms[left:right].max())
        own = darkness[max(top - 1, 0) : bottom + 1, max(left - 1, 0) : right + 1]
        glyphs.append(_Glyph(left, top, right, bottom, float(own.sum())))
    stroke = stroke_of(ink, float(darkness.sum()))
    for _ in ("end", "start"):
        glyphs.reverse()
        while len(glyphs) > 1 and (
            _is_sliver(glyphs[0], walls, stroke, em)
            or (_is_speck(glyphs[0], glyphs[1:], stroke, em) and _is_loose(darkness, *glyphs[:2]))
        ):
            glyphs.pop(0)
    return around(glyphs)


def _is_loose(darkness: Numbers, mark: _Glyph, letter: _Glyph) -> bool:
    """Else it is the tip of a letter, and hangs on a hairline."""
    gap = Box(
        min(mark.right, letter.right), mark.top - 1, max(mark.left, letter.left), mark.bottom + 1
    )
    return bool(darkness[window(gap)].max(axis=0).min() < _HAIRLINE)


def _is_sliver(glyph: _Glyph, walls: Sequence[float], stroke: float, em: float) -> bool:
    is_thin = width(glyph) <= _SLIVER * em and glyph.mass < _SLIVER_STROKE * stroke * height(glyph)
    return is_thin and any(abs(x - centre(glyph)) < _AT_WALL * em for x in walls)


def _is_speck(mark: _Glyph, rest: Sequence[_Glyph], stroke: float, em: float) -> bool:
    """It is far too small for a sign, or it is small and stands where no sign does."""
    letters = [glyph for glyph in rest if height(glyph) > _LETTER * em][:_NEIGHBOURS]
    side, strokes = sqrt(mark.mass) / em, mark.mass / stroke**2
    if not letters or max(width(mark), height(mark)) > _MARK * em:
        return False
    if side < _GRAIN and strokes < _GRAIN_STROKES:
        return True
    gap = -shared_width(mark, rest[0]) / em
    feet = [letter.bottom for letter in letters]
    if side < _SPECK and mark.top >= max(feet):
        return True
    if side >= _SPECK or strokes >= _SPECK_STROKES:
        return False
    if min(feet) - _ABOVE_BASE * em <= middle(mark) <= max(feet) + _BELOW_BASE * em:
        return gap > _APART
    is_quote = height(mark) >= _LOWEST_QUOTE * em and middle(mark) < middle(letters[0])
    # Even a little of a worn minus sign is kept.
    is_dash = width(mark) > height(mark) and around(letters).top < middle(mark) < min(feet)
    return gap >= _ATTACHED and not is_quote and not is_dash
