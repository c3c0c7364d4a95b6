"""Cuts a page's ink into pieces.

The detection model joins close cells, and overlooks lone digits and dashes. The ink sets it right.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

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
from ...layout.rules import flipped
from ..lines.shades import sides_of
from ..lines.stems import LONGEST_STEM
from ..patches import Patch, patches, stretches
from ..pixels import Mask, Pixels, paper_tone, window
from .cores import pieces_under
from .darkness import INK, darkness_in
from .dirt import without_rests, without_specks
from .piece import BLUR, FLAT, HIGHEST_LETTER, LOWEST_LETTER, PIECE_GAP, Piece

# In em. In line with a wall, this gap parts two cells.
_WALL_GAP = 0.36
# In em. The model loses its place in a longer line.
_LONGEST_PIECE = 45
# In em. A typewriter's comma is as high as a small letter, and hangs mostly below its line.
_HIGHEST_COMMA = 0.62
# A piece of so many em each way, with more than so many cores on it, is no text.
_BACKDROP, _ON_IT = 6, 5
# Of 255. The two sides of a rim differ by more than this.
_RIM = 64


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
    bounds = Index(padded(line, BLUR * em) for line in (*walls, *sides))
    found = [piece for core in cores for piece in pieces_under(core, pixels, bounds, em)]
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


def _is_backdrop(piece: Piece, cores: Index[Box], em: float) -> bool:
    """A watermark, or the sheet itself. It would swallow the small marks that lie on it."""
    return min(width(piece), height(piece)) > _BACKDROP * em and len(cores.inside(piece)) > _ON_IT


def _is_print(mark: Patch, lines: Index[Piece], em: float) -> bool:
    """It has the size of a letter or a dash, and stands level with some text."""
    y = middle(mark)
    is_level = any(abs(middle(line) - y) < em / 3 for line in lines.between(y - em, y + em))
    if height(mark) < FLAT * em:
        return is_level and max(em / 5, 1.5 * height(mark)) <= width(mark) <= 2 * em
    is_letter = LOWEST_LETTER * em <= height(mark) <= HIGHEST_LETTER * em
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
        reach = part.left - PIECE_GAP * em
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
    walls = list(map(flipped, floors)) if turned else []
    lines = _joined([Piece(*_mirrored(one)) for one in turned], walls, em)
    whole = Index(Piece(*_mirrored(one), sideways=True) for one in lines)
    apart = (one for one in level if not any(holds(line, one) for line in whole.touching(one)))
    return [*apart, *whole.items]


def _mirrored(box: Piece) -> Box:
    return Box(box.top, box.left, box.bottom, box.right)


def _goes_on(piece: Piece, part: Piece, walls: Sequence[Rule], em: float) -> bool:
    lower, higher = sorted((height(piece), height(part)))
    least = min(piece, part, key=height)
    is_comma = lower < _HIGHEST_COMMA * em and width(least) < LOWEST_LETTER * em
    is_letter = lower > LOWEST_LETTER * em and not (is_comma and shared_height(piece, part) > 0)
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
        ink[:, window(padded(Box(x - piece.left, 0, x - piece.left, 0), BLUR * em))[1]] = False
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
