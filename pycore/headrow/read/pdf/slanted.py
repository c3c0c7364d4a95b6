"""Names of columns that are set at a slant. Other slanted text is a watermark or a label."""

import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from ctypes import c_float, c_ushort, sizeof

import pypdfium2.raw as pdfium
from pypdfium2 import PdfPage

from ..layout.geometry import clusters
from ..layout.page import Run
from .objects import Handle, PageObject

# Names rise to the right from one line, to within this many points. A chart's labels end on one.
_LEVEL = 2.0
_FEWEST_NAMES = 3
# A further line of a name starts at most so many points higher.
_HIGHEST_START = 24.0
# Larger type, in points, is a watermark that is printed several times.
_LARGEST = 14.0
# In em above the baseline.
_MIDDLE = 0.3


def slanted_names(page: PdfPage, slanted: Sequence[PageObject]) -> Iterator[Run]:
    """Each as if it stood on end where it starts."""
    rising = [drawn for drawn in slanted if drawn.matrix().a > 0 > drawn.matrix().b]
    lines = clusters(rising, lambda drawn: drawn.matrix().f, _LEVEL)
    feet = [line[0].matrix().f for line in lines if len(line) >= _FEWEST_NAMES]
    # The lines of a name may be centred on each other, so that only its longest starts at the foot.
    names = {
        drawn.order: (drawn, foot)
        for foot in sorted(feet)
        for drawn in rising
        if -_LEVEL <= foot - drawn.matrix().f <= _HIGHEST_START
    }
    if not names:
        return
    for drawn, _ in names.values():
        pdfium.FPDFPageObj_SetIsActive(drawn.handle, True)
    with closing(page.get_textpage()) as text_page:
        for drawn, foot in names.values():
            a, b, c, d, x, y = drawn.matrix()
            stated = c_float()
            pdfium.FPDFTextObj_GetFontSize(drawn.handle, stated)
            em, text = stated.value * math.hypot(c, d), _text_of(drawn.handle, text_page.raw)
            # Where the middle of its letters would meet the foot.
            x += ((foot - y) * a + _MIDDLE * em * math.hypot(a, b)) / b
            if text and 0 < em <= _LARGEST:
                yield Run(x - em / 2, drawn.bounds().top, x + em / 2, foot, text, em, turns=3)


def _text_of(handle: Handle, text_page: Handle) -> str:
    length = pdfium.FPDFTextObj_GetText(handle, text_page, None, 0)
    letters = (c_ushort * (length // sizeof(c_ushort)))()
    pdfium.FPDFTextObj_GetText(handle, text_page, letters, length)
    text = bytes(letters).decode("utf-16-le", "replace").strip("\0 \r\n")
    return text.replace("\x02", "-")  # PDFium's code for a hyphen at the end of a line
