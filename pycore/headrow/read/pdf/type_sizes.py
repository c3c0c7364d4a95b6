"""The size of Type 3 fonts made of bitmaps, as TeX's are. The size that they state is a sham."""

from collections.abc import Collection
from typing import NamedTuple

# In em: how far capitals, digits and tall letters rise.
_TALL_LETTER = 0.7
# With fewer glyphs than this a font may have no tall one. If it then seems smaller than this
# share of the text before it, as no index is, it holds points and the like in that text's size.
_FEW_GLYPHS = 8
_SMALLEST_INDEX = 0.6


class Extent(NamedTuple):
    rise: float
    width: float


def em_of(glyphs: Collection[Extent], before: float) -> float:
    """`before` is the size of the text before the font's first use."""
    rises = sorted(glyph.rise for glyph in glyphs)
    if len(glyphs) >= _FEW_GLYPHS:
        # Brackets and accented capitals rise higher.
        return rises[len(rises) * 4 // 5] / _TALL_LETTER
    em = max(rises[-1] / _TALL_LETTER, *(glyph.width for glyph in glyphs))
    return before if em < _SMALLEST_INDEX * before else em
