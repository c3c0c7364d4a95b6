"""Cuts the ink into pieces that are each read at once: text on one line, with no wide gap in it.

The detection model joins close cells, and overlooks lone digits and dashes. The ink sets it right.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from ....model import Box
from ...layout.geometry import (
    Index,
    area,
    around,
    centre,
    height,
    holds,
    middle,
    padded,
    shared_height,
    width,
)
from ...layout.page import Rule, Shade
from ..lines.paper import AROUND_LETTERS
from ..lines.shades import sides_of
from ..lines.stems import LONGEST_STEM
from ..patches import Patch, patches, stretches
from ..pixels import Mask, Numbers, Pixels, paper_tone, window
from .dirt import without_rests, without_specks

# A pixel is ink if it has this share of its text's contrast. Of 255, less than the second is noise.
INK, _FAINTEST_TEXT = 0.4, 24
# All in em. How far letters reach beyond their core: up or down, and along the line.
_BEYOND_CORE, _BEYOND_ENDS = 0.5, 0.6
# A sharp edge fades out over this much.
_BLUR = 0.08
# A dot or an accent is this near to its letter.
_ACCENT_GAP = 0.18
# An underscore ends no further below its line.
_LOWEST_UNDERSCORE = 0.33
# A wider gap than the first may be one between cells. In line with a wall, the second is enough.
_PIECE_GAP, _WALL_GAP = 0.75, 0.36
# The model loses its place in a longer line.
_LONGEST_PIECE = 45
# A mark that is lower than the first is a dot or a dash. One between the others may be a letter.
FLAT, _LOWEST_LETTER, _HIGHEST_LETTER = 0.26, 0.42, 1.4
# A typewriter's comma is as high as a small letter, and hangs mostly below its line.
_HIGHEST_COMMA = 0.62
# A core this high, and narrower than high, is turned text or a stack of short lines.
_TALL = 1.6
# A piece that is so large each way, and has more than so many cores on it, is no text.
_BACKDROP, _ON_IT = 6, 5
# Ink along this share of the zone round a core is no letter. Beside the core, the second is enough.
_THROUGH, _MOSTLY_THROUGH = 0.95, 0.8
# Of 255. The two sides of a rim differ by more than this.
_RIM = 64


class Piece(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    detected: bool = True  # else it is only ink, which may be a speck or a drawing
    sideways: bool = False


def darkness_in(pixels: Pixels, box: Box | Piece, sample: Box) -> Numbers:
    """From 0 for paper to 1 for the ink of the text in `sample`, whichever of them is lighter."""
    paper, contrast = paper_and_contrast(pixels[window(sample)])
    darkness: Numbers = (pixels[window(box)].astype(np.float32) - paper) / contrast
    return darkness.clip(0, 1)


def paper_and_contrast(pixels: Pixels) -> tuple[int, int]:
    """The contrast is negative for dark ink."""
    paper = paper_tone(pixels)
    dark, light = _extremes(pixels, paper)
    if light > -dark > _FAINTEST_TEXT:
        # Around dark print in a dark cell, the paper beyond the cell may show.
        rim = min(pixels.shape) // 4
        if rim and _extremes(pixels[rim:-rim, rim:-rim], paper)[1] < -dark / 2:
            return paper, dark
    return paper, min(dark, -_FAINTEST_TEXT) if -dark >= light else max(light, _FAINTEST_TEXT)


def _extremes(pixels: Pixels, paper: int) -> tuple[int, int]:
    ordered = np.sort(pixels, axis=None)
    extreme = ordered.size // 100
    return int(ordered[extreme]) - paper, int(ordered[-1 - extreme]) - paper


def without_blanks(cores: Sequence[Box], pixels: Pixels) -> list[Box]:
    """The model sees a line or two in the grain of empty paper. A page that is all faint stays."""
    zones = (pixels[window(padded(core, height(core) / 4))] for core in cores)
    printed = [
        core
        for core, zone in zip(cores, zones, strict=True)
        if abs(paper_and_contrast(zone)[1]) > _FAINTEST_TEXT
    ]
    return printed or list(cores)


def pieces_of(
    pixels: Pixels,
    ink: Mask,
    cores: Sequence[Box],
    rules: Sequence[Rule],
    shades: Sequence[Shade],
    em: float,
) -> list[Piece]:
    """`pixels` and `ink` are without rules and clutter. Dirt is wiped from `pixels`."""
    walls = [rule for rule in rules if height(rule)]
    sides = (side for shade in shades for side in sides_of(shade))
    bounds = Index(padded(line, _BLUR * em) for line in (*walls, *sides))
    found = [piece for core in cores for piece in _under(core, pixels, bounds, em)]
    texts = Index(cores)
    found = [one for one in found if not _is_backdrop(one, texts, em)]
    left_over = ink.copy()
    for piece in found:
        left_over[window(padded(piece, em / 12))] = False
    lines = Index(piece for piece in found if not piece.sideways and height(piece) > FLAT * em)
    marks = (one for one in patches(left_over, em / 5) if _is_print(one, lines, em))
    found += (Piece(*one[:4], False) for one in marks if not _is_rim(one, pixels, em))
    floors = Index(rule for rule in rules if width(rule))
    found = [one for one in found if not _is_rest_of_wall(one, walls, em)]
    found = [one for one in found if one.detected or not _is_rest_of_floor(one, floors, em)]
    places, joined = sorted(walls), _joined([one for one in found if not one.sideways], walls, em)
    joined = _with_turned(joined, [one for one in found if one.sideways], floors.items, em)
    whole = Index(part for one in joined for part in _cut_at_walls(one, pixels, places, em))
    kept = (one for one in whole.items if not _is_within_another(one, whole, em))
    beside = Index(padded(wall, em / 4) for wall in walls if height(wall) > LONGEST_STEM * em)
    clean = (_cleaned(one, pixels, beside, floors, em) for one in kept)
    return [part for one in clean for part in _shortened(one, ink, em)]


def _under(core: Box, pixels: Pixels, bounds: Index[Box], em: float) -> Iterator[Piece]:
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
    if len(ink) > _HIGHEST_LETTER * em:
        ink[:, _beyond(shares, core.left - x, core.right - x, em)] = False
    top, bottom = int(core.top - y), int(core.bottom - y)
    if is_tall:
        for box in _stacked(ink, int(core.left - x), int(core.right - x), em):
            moved = Box(x + box.left, y + box.top, x + box.right, y + box.bottom)
            yield Piece(*moved, sideways=height(box) > _HIGHEST_LETTER * em)
    elif line := _line(ink, top, bottom, em):
        for left, right in stretches(ink[slice(*line)].any(axis=0), FLAT * em):
            if own := _line(ink[:, left:right], top, bottom, em):
                yield Piece(x + left, y + own[0], x + right, y + own[1])


def _is_backdrop(piece: Piece, cores: Index[Box], em: float) -> bool:
    """A watermark, or the sheet itself. It would swallow the small marks that lie on it."""
    return min(width(piece), height(piece)) > _BACKDROP * em and len(cores.inside(piece)) > _ON_IT


def _beyond(shares: Numbers, start: float, end: float, em: float) -> Mask:
    """The columns that ink runs through, with all that such a column parts from the core."""
    found: Mask = shares > _THROUGH
    for at in np.flatnonzero(shares > _MOSTLY_THROUGH).tolist():
        if at < start:
            found[: at + 1 + round(_BLUR * em)] = True
        elif at > end:
            found[at - round(_BLUR * em) :] = True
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
        if any(end - start > _HIGHEST_LETTER * em for start, end in parts):
            parts = stretches(rows, _PIECE_GAP * em)
        for start, end in parts:
            own = stretches(ink[start:end, slice(*columns)].any(axis=0), np.inf)[0]
            yield Box(columns[0] + own[0], start, columns[0] + own[1], end)


def _is_print(mark: Patch, lines: Index[Piece], em: float) -> bool:
    """It has the size of a letter or a dash, and stands level with some text."""
    y = middle(mark)
    is_level = any(abs(middle(line) - y) < em / 3 for line in lines.between(y - em, y + em))
    if height(mark) < FLAT * em:
        return is_level and max(em / 5, 1.5 * height(mark)) <= width(mark) <= 2 * em
    is_letter = _LOWEST_LETTER * em <= height(mark) <= _HIGHEST_LETTER * em
    is_bar = height(mark) > max(em, 4 * width(mark))
    return is_level and is_letter and not is_bar and em / 12 < width(mark) < 4 * em


def _is_rim(mark: Patch, pixels: Pixels, em: float) -> bool:
    """Of a punched hole or a blot, whose inside passes for dark paper. A dash has one paper."""
    if height(mark) >= FLAT * em:
        return False
    tones = np.median(pixels[window(padded(mark, em / 6))], axis=1)
    return bool(abs(tones[0] - tones[-1]) > _RIM)


def _is_rest_of_floor(piece: Piece, floors: Index[Rule], em: float) -> bool:
    near = floors.between(piece.top - em / 5, piece.bottom + em / 5)
    return height(piece) < FLAT * em and any(
        floor.left - 2 * em < centre(piece) < floor.right + 2 * em for floor in near
    )


def _is_rest_of_wall(piece: Piece, walls: Sequence[Rule], em: float) -> bool:
    """A thick or double rule leaves slivers, and a typed one bars, which read as ones."""
    reach = 3 * em if height(piece) > em else 0
    is_thin = width(piece) < em / 3 < height(piece) or 4 * width(piece) < height(piece) <= em / 3
    return is_thin and any(
        abs(wall.left - centre(piece)) < em / 4
        and wall.top - reach < middle(piece) < wall.bottom + reach
        for wall in walls
    )


def _joined(parts: Sequence[Piece], walls: Sequence[Rule], em: float) -> list[Piece]:
    """Parts that follow closely on one line, with no rule between them, make one piece."""
    whole: list[Piece] = []
    growing: list[Piece] = []
    for part in sorted(parts):
        reach = part.left - _PIECE_GAP * em
        whole += (piece for piece in growing if piece.right < reach)
        growing = [piece for piece in growing if piece.right >= reach]
        last = next((piece for piece in growing if _goes_on(piece, part, walls, em)), None)
        if last:
            growing.remove(last)
            part = Piece(*around((last, part)), last.detected or part.detected)
        growing.append(part)
    # A lone dot is a speck, or stands for no value.
    kept = (piece for piece in whole + growing if max(width(piece), height(piece)) >= em / 5)
    return sorted(kept, key=middle)


def _with_turned(
    level: Sequence[Piece], turned: Sequence[Piece], floors: Sequence[Rule], em: float
) -> list[Piece]:
    """The parts of a turned line are joined likewise, and no part of it is read by itself."""
    walls = [Rule(*_mirrored(floor)) for floor in floors] if turned else []
    lines = _joined([Piece(*_mirrored(one)) for one in turned], walls, em)
    whole = Index(Piece(*_mirrored(one), sideways=True) for one in lines)
    apart = (one for one in level if not any(holds(line, one) for line in whole.touching(one)))
    return [*apart, *whole.items]


def _mirrored(box: Piece | Rule) -> Box:
    return Box(box.top, box.left, box.bottom, box.right)


def _goes_on(piece: Piece, part: Piece, walls: Sequence[Rule], em: float) -> bool:
    lower, higher = sorted((height(piece), height(part)))
    least = min(piece, part, key=height)
    is_comma = lower < _HIGHEST_COMMA * em and width(least) < _LOWEST_LETTER * em
    is_letter = lower > _LOWEST_LETTER * em and not (is_comma and shared_height(piece, part) > 0)
    is_level = shared_height(piece, part) >= (0.7 * lower if is_letter else -em / 6)
    if not is_level or (is_letter and higher > 2.2 * lower):
        return False
    y, slack = middle(part), em / 5
    return part.left < piece.right or not any(
        piece.right - slack < wall.left < part.left + slack and wall.top < y < wall.bottom
        for wall in walls
    )


def _is_within_another(piece: Piece, pieces: Index[Piece], em: float) -> bool:
    """A raised mark may have a core of its own, and is read with its line as well."""
    return any(
        holds(one, piece) and area(one) > 2 * area(piece) and height(one) < 2 * em
        for one in pieces.between(piece.top - em, piece.bottom + em)
    )


def _cut_at_walls(
    piece: Piece, pixels: Pixels, walls: Sequence[Rule], em: float
) -> Iterator[Piece]:
    """Also at a gap in line with a wall: a gridline may not show between close texts."""
    first, last = (bisect_left(walls, (x,)) for x in (piece.left + em / 4, piece.right - em / 4))
    if piece.sideways or first >= last:
        yield piece
        return
    ink = darkness_in(pixels, piece, padded(piece, em / 7)) > INK
    long = (wall for wall in walls[first:last] if height(wall) > LONGEST_STEM * em)
    drawn = [wall.left for wall in long if wall.top < middle(piece) < wall.bottom]
    for x in drawn:
        ink[:, window(padded(Box(x - piece.left, 0, x - piece.left, 0), _BLUR * em))[1]] = False
    inked = stretches(ink.any(axis=0))
    gaps = [
        (end, start)
        for (_, end), (start, _) in pairwise(inked)
        if any(end < x - piece.left < start for x in drawn)
        or (
            start - end > _WALL_GAP * em
            and any(end < wall.left - piece.left < start for wall in walls[first:last])
        )
    ]
    if not gaps:
        yield piece
        return
    edges = [inked[0][0], *chain(*gaps), inked[-1][1]]
    for left, right in zip(edges[::2], edges[1::2], strict=True):
        ((top, bottom),) = stretches(ink[:, left:right].any(axis=1), np.inf)
        x, y = piece[:2]
        yield Piece(x + left, y + top, x + right, y + bottom, piece.detected)


def _cleaned(
    piece: Piece, pixels: Pixels, walls: Index[Box], floors: Index[Rule], em: float
) -> Piece:
    if piece.sideways or height(piece) < FLAT * em:
        return piece
    rows, columns = window(padded(piece, 1))
    darkness = darkness_in(pixels, padded(piece, 1), padded(piece, em / 7))
    x, y = columns.start, rows.start
    ink = np.zeros(darkness.shape, bool)
    own = window(Box(piece.left - x, piece.top - y, piece.right - x, piece.bottom - y))
    ink[own] = darkness[own] > INK
    sides = [centre(wall) - x for wall in walls.touching(piece)]
    above = floors.between(piece.top - em / 4, piece.top + em / 8)
    tops = [floor.top - y for floor in above if floor.left < centre(piece) < floor.right]
    clean = without_rests(darkness, ink, sides, tops, em) if sides or tops else ink
    box = without_specks(darkness, clean, sides, em)
    if not box or np.count_nonzero(ink[window(box)]) == np.count_nonzero(ink):
        return piece
    outside = np.ones_like(ink)
    outside[window(padded(box, 1))] = False
    pixels[rows, columns][outside] = paper_tone(pixels[window(padded(piece, em / 7))])
    return Piece(x + box.left, y + box.top, x + box.right, y + box.bottom, piece.detected)


def _shortened(piece: Piece, ink: Mask, em: float) -> Iterator[Piece]:
    inked = stretches(ink[window(piece)].any(axis=0))
    third = width(piece) / 3
    gaps = [(b[0] - a[1], a[1], b[0]) for a, b in pairwise(inked) if third < a[1] < 2 * third]
    if width(piece) <= _LONGEST_PIECE * max(em, height(piece)) or not gaps:
        yield piece
        return
    _, end, start = max(gaps)
    yield from _shortened(piece._replace(right=piece.left + end), ink, em)
    yield from _shortened(piece._replace(left=piece.left + start), ink, em)
