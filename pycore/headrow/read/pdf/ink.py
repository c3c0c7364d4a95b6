"""What one glyph on a page looks like."""

from contextlib import closing
from math import ceil, floor, sqrt
from typing import NamedTuple

import pypdfium2.raw as pdfium
from pypdfium2 import PdfBitmap, PdfPage

from ...model import Box
from ..layout.geometry import area, height, width
from ..layout.tidy.signs import STROKE_RISE
from .objects import PageObject
from .shapes import Shape, cells_of

# A glyph this many em wide, and thinner than the last, is a bar.
_BAR_WIDTH = (0.25, 1.05)
_BAR_THICKNESS = 0.12
# PDFium gives even a blank glyph a box, but one thinner than this many em.
_HAIRLINE = 0.015
# A digit lower than this many em is a small one. It is raised if its foot stands higher than the
# second, and lowered if it hangs lower than the third, with its top under the fourth.
_SMALL_DIGIT = 0.5
_RAISED_FOOT, _LOWERED_FOOT, _LOWERED_TOP = 0.22, -0.05, 0.38

_EM_PIXELS = 48
_MOST_PIXELS = 2_000_000
# Of 255. Fainter pixels are the blur around the ink.
_INKED = 64


class Ink(NamedTuple):
    page: PdfPage
    drawn: PageObject
    turns: int
    box: Box  # this and the baseline are in the view in which the glyph is upright
    baseline: float
    em: float

    @property
    def top(self) -> float:
        """In em above the baseline."""
        return (self.baseline - self.box.top) / self.em

    @property
    def bottom(self) -> float:
        return (self.baseline - self.box.bottom) / self.em

    def is_blank(self) -> bool:
        return min(width(self.box), height(self.box)) < _HAIRLINE * self.em

    def is_bar(self) -> bool:
        return (
            0 < height(self.box) < _BAR_THICKNESS * self.em
            and _BAR_WIDTH[0] < width(self.box) / self.em < _BAR_WIDTH[1]
            and STROKE_RISE[0] < (self.top + self.bottom) / 2 < STROKE_RISE[1]
        )

    def is_raised(self) -> bool:
        return self._is_small() and self.bottom > _RAISED_FOOT

    def is_lowered(self) -> bool:
        return self._is_small() and self.bottom < _LOWERED_FOOT and self.top < _LOWERED_TOP

    def _is_small(self) -> bool:
        return _SMALL_DIGIT / 2 < height(self.box) / self.em < _SMALL_DIGIT

    def shape(self) -> Shape | None:
        """None if drawing it leaves no trace."""
        rows = self._pixels()
        down = [at for at, row in enumerate(rows) if max(row, default=0) >= _INKED]
        if not down:
            return None
        across = [at for at, column in enumerate(zip(*rows, strict=True)) if max(column) >= _INKED]
        cells = cells_of([row[across[0] : across[-1] + 1] for row in rows[down[0] : down[-1] + 1]])
        # A Type 3 glyph may state a box that is larger than its ink.
        tall, wide = (self.top - self.bottom) / len(rows), width(self.box) / self.em / len(rows[0])
        top, bottom = self.top - down[0] * tall, self.top - (down[-1] + 1) * tall
        return Shape(cells, top, bottom, (across[-1] + 1 - across[0]) * wide)

    def _pixels(self) -> list[bytes]:
        """Upright. PDFium draws a whole text object, as it lies in the form that holds it."""
        to_upright = self.drawn.to_page.turned_back(self.turns)
        whole = self.drawn.own_bounds()
        if not (area(self.box) and area(whole) and to_upright.determinant):
            return []
        own = to_upright.inverse().box(*self.box)
        scale = _EM_PIXELS / self.em * sqrt(abs(to_upright.determinant))
        scale = min(scale, sqrt(_MOST_PIXELS / area(whole)))
        raw = pdfium.FPDFTextObj_GetRenderedBitmap(
            self.page.pdf.raw, self.page.raw, self.drawn.handle, scale
        )
        if not raw:
            return []
        with closing(PdfBitmap.from_raw(raw)) as bitmap:
            bitmap.warn_on_close = False  # its buffer is not kept
            opacity, columns, lines = bytes(bitmap.buffer)[3::4], bitmap.width, bitmap.height
        # The space of a form has its y upwards, so a box's bottom is the bitmap's top.
        left, right = ((x - whole.left) * scale for x in (own.left, own.right))
        top, bottom = ((whole.bottom - y) * scale for y in (own.bottom, own.top))
        start, stop = max(floor(left), 0), min(ceil(right), columns)
        rows = [
            opacity[line * columns + start : line * columns + stop]
            for line in range(max(floor(top), 0), min(ceil(bottom), lines))
        ]
        a, b, c, d, _, _ = to_upright
        if abs(b) > abs(a):
            rows, a, d = list(map(bytes, zip(*rows, strict=True))), -c, -b
        return [row[:: 1 if a > 0 else -1] for row in rows[:: 1 if d < 0 else -1]]
