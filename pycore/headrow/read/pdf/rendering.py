"""Pictures of a part of a page, to compare with one another."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import cycle
from math import ceil, floor, sqrt
from operator import sub
from typing import NamedTuple

import pypdfium2.raw as pdfium
from pypdfium2 import PdfBitmap, PdfPage

from ...model import Box
from ..layout.geometry import area, height, width
from .objects import PageObject

# Letters this many pixels high leave a clear trace. Smaller type is enlarged, up to a point.
_LETTER_PIXELS = 6
_LARGEST_SCALE = 3.0
_MOST_PIXELS = 2_000_000
# Of 255. Colours that differ by no more than this look the same.
_UNSEEN = 6
# A decimal point or a minus, under this many pixels across, fills no pixel: any trace of it counts.
_SPECK = 2.5
_NO_TRACE = 1
_CHANNELS = 3


class Rendering(NamedTuple):
    frame: Box
    scale: float
    columns: int
    rows: int
    rgb: bytes

    def differs(self, other: "Rendering", box: Box) -> bool:
        is_speck = min(width(box), height(box)) * self.scale < _SPECK
        unseen = _NO_TRACE if is_speck else _UNSEEN
        for line in self._lines(box):
            ours, theirs = self.rgb[line], other.rgb[line]
            if ours != theirs and any(map(unseen.__lt__, map(abs, map(sub, ours, theirs)))):
                return True
        return False

    def contrasts(self, colour: str, box: Box) -> bool:
        ink = bytes.fromhex(colour[1:])
        return any(
            max(map(abs, map(sub, self.rgb[line], cycle(ink))), default=0) > _UNSEEN
            for line in self._lines(box)
        )

    def _lines(self, box: Box) -> Iterator[slice]:
        x, y, scale = self.frame.left, self.frame.top, self.scale
        across = _pixels((box.left - x) * scale, (box.right - x) * scale, self.columns)
        for row in _pixels((box.top - y) * scale, (box.bottom - y) * scale, self.rows):
            start = row * self.columns
            yield slice((start + across.start) * _CHANNELS, (start + across.stop) * _CHANNELS)


def _pixels(start: float, end: float, count: int) -> range:
    """Those wholly inside, which no neighbour's ink reaches; for a thin stroke, all around it."""
    first, stop = ceil(start), floor(end)
    if stop - first < 2:
        first, stop = floor(start - 0.5), ceil(end + 0.5)
    return range(min(max(first, 0), count), min(max(stop, 0), count))


def rendered(page: PdfPage, frame: Box, letter_height: float) -> Rendering:
    scale = min(max(_LETTER_PIXELS / letter_height, 1.0), _LARGEST_SCALE)
    scale = min(scale, sqrt(_MOST_PIXELS / area(frame)))
    columns, rows = ceil(width(frame) * scale), ceil(height(frame) * scale)
    matrix = pdfium.FS_MATRIX(scale, 0, 0, scale, -frame.left * scale, -frame.top * scale)
    with closing(PdfBitmap.new_native(columns, rows, pdfium.FPDFBitmap_BGR)) as bitmap:
        pdfium.FPDFBitmap_FillRect(bitmap.raw, 0, 0, columns, rows, 0xFFFFFFFF)
        whole = pdfium.FS_RECTF(0, 0, columns, rows)
        flags = pdfium.FPDF_REVERSE_BYTE_ORDER
        pdfium.FPDF_RenderPageBitmapWithMatrix(bitmap.raw, page.raw, matrix, whole, flags)
        return Rendering(frame, scale, columns, rows, bytes(bitmap.buffer))


def switch(objects: Iterable[PageObject], *, on: bool) -> None:
    """What is off is neither drawn nor read."""
    for drawn in objects:
        pdfium.FPDFPageObj_SetIsActive(drawn.handle, on)
