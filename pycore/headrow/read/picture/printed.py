"""Takes a page's rules, shades and clutter off it, and cuts what is left into pieces of text."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from ...model import Box
from ..layout.geometry import Boxed, Index, height, padded, width
from ..layout.page import Rule, Shade
from .ink.clutter import clutter_in
from .ink.darkness import INK, paper_and_contrast
from .ink.detection import em_of
from .ink.piece import Piece
from .ink.pieces import pieces_of
from .lettering.words import WordReader
from .lines.drawings import without_drawings
from .lines.mending import mended
from .lines.paper import Paper
from .lines.rules import rules_in
from .lines.shades import (
    even_seams,
    is_black_cell,
    reaching,
    seams_in,
    sharpened,
    without_lettering,
    without_shadows,
)
from .lines.stems import rejected, short_walls, without_stems
from .lines.typed import typed_grid
from .patches import sparsest_patches
from .pixels import Pixels, window
from .screens.controls import controls_in
from .screens.overlays import without_overlays

# The ink of an average line is this many em high.
_INK_HEIGHT = 0.8
# Of the contrast of text. Hairlines have this much, and hold the dots of a letter together.
_FAINT_INK, _SOLID_INK = 0.25, 0.55


class Print(NamedTuple):
    """What is found on a page before any of it is read, in pixels."""

    reader: WordReader
    pieces: list[Piece]
    rules: list[Rule]
    shades: list[Shade]
    has_black_cells: bool = False


def print_of(pixels: Pixels, cores: Sequence[Box], alphabet: Sequence[str]) -> Print:
    em = em_of(cores)
    pixels = without_overlays(pixels, em)
    paper, lines = Paper(pixels, cores, em), Index(cores)
    level, plumb, ruled = rules_in(pixels, paper, cores, em)
    text = pixels.copy()
    paper.wipe(text, ruled)
    contrast = median(abs(paper_and_contrast(text[window(padded(c, em / 7))])[1]) for c in cores)
    faint = paper.ink(text, round(_FAINT_INK * contrast))
    marks = sparsest_patches(faint, em)
    clutter = clutter_in(faint, paper.ink(text, round(_SOLID_INK * contrast)), marks, em)
    rules = mended(level + clutter.rules, plumb, pixels, lines, em)
    rules, stems = without_stems(rules, pixels, lines, em)
    rules = without_drawings([*rules, *short_walls(marks, rules, pixels, em)], em)
    for letter in map(window, _letters(stems, rejected(plumb, rules + stems, em), lines, em)):
        text[letter] = pixels[letter]
    areas = without_lettering(paper.shades(), lines)
    shades = sharpened(areas, rules, pixels, em)
    shades = without_shadows(shades, lines)
    rules = reaching(rules, shades, em)
    seams = [seam for shade in shades for seam in seams_in(shade, rules, pixels, em)]
    rules += seams
    typed = typed_grid(faint, [*marks, *plumb], rules, em)
    rules += typed.rules
    controls = controls_in(faint, marks, lines, em) + typed.boxes
    wiped = np.zeros_like(faint)
    for box in (*clutter.boxes, *controls, *even_seams(seams, pixels, em)):
        wiped[window(box)] = True
    paper.wipe(text, wiped)
    pieces = pieces_of(text, paper.ink(text, round(INK * contrast)), cores, rules, shades, em)
    heights = [height(piece) for piece in pieces if width(piece) > height(piece) > em / 3]
    em = median(heights) / _INK_HEIGHT if heights else em
    # Shade without print on it is a scanner's lid, a desk or a photograph.
    shades = list(filter(Index(pieces).inside, shades))
    has_black_cells = any(is_black_cell(area, rules, lines, em) for area in areas)
    return Print(WordReader(text, em, alphabet), pieces, rules, shades, has_black_cells)


def _letters(
    stems: Iterable[Rule], strokes: Iterable[Boxed], lines: Index[Box], em: float
) -> Iterator[Box]:
    """The places that were wiped as plumb rules, and turned out to be parts of letters."""
    for x, top, _, bottom, _ in stems:
        yield Box(x - em / 3, top + em / 6, x + em / 3, bottom - em / 6)
    boxes = (padded(one, em / 5) for one in strokes)
    yield from (box for box in boxes if lines.touching(padded(box, em / 7)))
