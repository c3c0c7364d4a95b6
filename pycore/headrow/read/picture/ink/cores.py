"""The ink that belongs to one core of the detection model, without the lines around it."""

from collections.abc import Iterator

import numpy as np

from ....model import Box
from ...layout.geometry import (
    Index,
    around,
    centre,
    height,
    middle,
    padded,
    width,
)
from ..lines.paper import AROUND_LETTERS
from ..patches import stretches
from ..pixels import Mask, Numbers, Pixels, window
from .darkness import INK, darkness_in
from .piece import BLUR, FLAT, HIGHEST_LETTER, PIECE_GAP, Piece

# All in em. How far letters reach beyond their core: up or down, and along the line.
_BEYOND_CORE, _BEYOND_ENDS = 0.5, 0.6
# A dot or an accent is this near to its letter.
_ACCENT_GAP = 0.18
# An underscore ends no further below its line.
_LOWEST_UNDERSCORE = 0.33
# A core this high, and narrower than high, is turned text or a stack of short lines.
_TALL = 1.6
# Ink along this share of the zone round a core is no letter. Beside the core, the second is enough.
_THROUGH, _MOSTLY_THROUGH = 0.95, 0.8


def pieces_under(core: Box, pixels: Pixels, bounds: Index[Box], em: float) -> Iterator[Piece]:
    is_tall = height(core) > max(_TALL * em, width(core))
    em = em if is_tall else max(em, height(core))
    across, along = (
        (_BEYOND_CORE * em, _BEYOND_CORE * em)
        if is_tall
        else (_BEYOND_ENDS * em, _BEYOND_CORE * em)
    )
    zone = Box(core.left - across, core.top - along, core.right + across, core.bottom + along)
    rows, columns = window(_within(zone, core, bounds))
    zone = Box(columns.start, rows.start, columns.stop, rows.stop)
    ink = darkness_in(pixels, zone, padded(core, AROUND_LETTERS * em)) > INK
    # What runs through the whole zone is a rule, or the paper beyond a shaded cell.
    beyond = ink.mean(axis=1) > _THROUGH
    if beyond.all():
        return
    ink[beyond] = False
    x, y = zone.left, zone.top
    shares = ink[~beyond].mean(axis=0)
    ink[~beyond] &= ~_around_badge(ink[~beyond])
    if len(ink) > HIGHEST_LETTER * em:
        ink[:, _beyond(shares, core.left - x, core.right - x, em)] = False
    top, bottom = int(core.top - y), int(core.bottom - y)
    if is_tall:
        for box in _stacked(ink, int(core.left - x), int(core.right - x), em):
            moved = Box(x + box.left, y + box.top, x + box.right, y + box.bottom)
            yield Piece(*moved, sideways=height(box) > HIGHEST_LETTER * em)
    elif line := _line(ink, top, bottom, em):
        for left, right in stretches(ink[slice(*line)].any(axis=0), FLAT * em):
            if own := _line(ink[:, left:right], top, bottom, em):
                yield Piece(x + left, y + own[0], x + right, y + own[1])


def _beyond(shares: Numbers, start: float, end: float, em: float) -> Mask:
    """The columns that ink runs through, with all that such a column parts from the core."""
    found: Mask = shares > _THROUGH
    for at in np.flatnonzero(shares > _MOSTLY_THROUGH).tolist():
        if at < start:
            found[: at + 1 + round(BLUR * em)] = True
        elif at > end:
            found[at - round(BLUR * em) :] = True
    return found


def _around_badge(ink: Mask) -> Mask:
    """The paper beyond the round ends of a badge comes in from above and from below at once."""
    from_top, from_bottom = (np.logical_and.accumulate(ink[::way]) for way in (1, -1))
    has_corners = ink[[0, 0, -1, -1], [0, -1, 0, -1]].all()
    found: Mask = (from_top | from_bottom[::-1]) & has_corners
    return found


def _within(zone: Box, core: Box, bounds: Index[Box]) -> Box:
    """The zone up to the walls and the sides of shades around its core: other paper lies beyond."""
    left, top, right, bottom = zone
    for bound in bounds.touching(zone):
        if bound.top < middle(core) < bound.bottom:
            left = max(left, bound.right) if centre(bound) < core.left else left
            right = min(right, bound.left) if centre(bound) > core.right else right
        elif bound.left < centre(core) < bound.right:
            top = max(top, bound.bottom) if middle(bound) < core.top else top
            bottom = min(bottom, bound.top) if middle(bound) > core.bottom else bottom
    return around([core, Box(left, top, right, bottom)])


def _line(ink: Mask, top: int, bottom: int, em: float) -> tuple[int, int] | None:
    """The rows of the text whose core has these, without the lines above and below."""
    counts = ink.sum(axis=1)
    inked = stretches(counts > 0)
    # A full stop may lie just under the core.
    own = [(start, end) for start, end in inked if start < bottom + em / 10 and end > top]
    if not own:
        return None
    first, last = own[0][0], own[-1][1]
    accents = (start for start, end in inked if start and first - _ACCENT_GAP * em <= end < first)
    first = min((start for start in accents if first - start < 2 * _ACCENT_GAP * em), default=first)
    # The tail of a "y" hangs on a hairline.
    tails = (
        end
        for start, end in inked
        if last < start and end < min(len(counts), last + _LOWEST_UNDERSCORE * em)
        if (start <= last + em / 8 and end - last < FLAT * em)
        or _is_underscore(ink[start:end], ink[first:last], em)
    )
    last = max(tails, default=last)
    if first == 0 < top:
        first = top - 1 - int(counts[:top][::-1].argmin())
    if last == len(counts) > bottom:
        last = bottom + int(counts[bottom:].argmin())
    return (first, last) if first < last else None


def _is_underscore(mark: Mask, line: Mask, em: float) -> bool:
    """It lies under a gap in the line, and an underline under its letters."""
    under, letters = mark.any(axis=0), line.any(axis=0)
    is_long = any(end - start > em / 3 for start, end in stretches(under))
    return is_long and len(mark) < em / 6 and bool(3 * np.sum(letters & under) < np.sum(under))


def _stacked(ink: Mask, left: int, right: int, em: float) -> Iterator[Box]:
    """Each line of a stack, or else the whole of a turned text."""
    if columns := _line(ink.T, left, right, em):
        rows = ink[:, slice(*columns)].any(axis=1)
        parts = [(a, b) for a, b in stretches(rows, _ACCENT_GAP * em) if a and b < len(ink)]
        if any(end - start > HIGHEST_LETTER * em for start, end in parts):
            parts = stretches(rows, PIECE_GAP * em)
        for start, end in parts:
            own = stretches(ink[start:end, slice(*columns)].any(axis=0), np.inf)[0]
            yield Box(columns[0] + own[0], start, columns[0] + own[1], end)
