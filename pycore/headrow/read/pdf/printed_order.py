"""Undoes PDFium's reordering of lines that hold Hebrew or Arabic, which scatters their numbers."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import combining

_ALEFS = "اأإآ"
_MIRRORED = re.compile(r"^\)([^()]+)\($")


class Glyph(NamedTuple):
    centre: float
    letter: str
    at: int


def from_the_left(glyphs: Sequence[Glyph]) -> list[int]:
    """A mark stands left of its letter, so that it follows it when the line is read."""
    centres = [glyph.centre for glyph in glyphs if not combining(glyph.letter)]

    def place(glyph: Glyph) -> tuple[float, int]:
        if combining(glyph.letter) and centres:
            return min(centres, key=lambda centre: abs(centre - glyph.centre)), 0
        # The letters of a ligature share one place. An alef always ends it.
        return glyph.centre, 1 if glyph.letter in _ALEFS else 2

    return [glyph.at for glyph in sorted(glyphs, key=place)]


def unmirrored(text: str) -> str:
    return _MIRRORED.sub(r"(\1)", text)
