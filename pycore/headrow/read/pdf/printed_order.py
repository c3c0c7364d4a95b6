"""Undoes PDFium's reordering of lines that hold Hebrew or Arabic, which scatters their numbers."""

from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import combining

from ..layout.direction import RIGHT_TO_LEFT
from ..layout.tidy.letters import SYLLABIC

_ALEFS = "اأإآ"


class Glyph(NamedTuple):
    centre: float
    letter: str
    at: int


def from_the_left(glyphs: Sequence[Glyph]) -> list[int]:
    """A mark stands on the side of its letter on which it follows it when the line is read."""
    if any(SYLLABIC.match(glyph.letter) for glyph in glyphs):
        return [glyph.at for glyph in glyphs]  # they are drawn in the order of their spelling
    centres = [glyph.centre for glyph in glyphs if not combining(glyph.letter)]

    def place(glyph: Glyph) -> tuple[float, int]:
        if combining(glyph.letter) and centres:
            letter = min(centres, key=lambda centre: abs(centre - glyph.centre))
            return letter, 0 if RIGHT_TO_LEFT.match(glyph.letter) else 3
        # The letters of a ligature share one place. An alef always ends it.
        return glyph.centre, 1 if glyph.letter in _ALEFS else 2

    return [glyph.at for glyph in sorted(glyphs, key=place)]
