"""The hidden text that recognition (OCR) adds to a scan. It stands for what the scan shows."""

from collections.abc import Sequence

import pypdfium2.raw as pdfium

from ...model import Box
from ..layout.geometry import area, common, width
from .area import Area
from .drawings import Paint
from .objects import PageObject, colour_of

# Pictures that cover this share of a page are a scan, under which its text may lie.
_SCANNED_SHARE = 0.7
# Fewer hidden texts than this touch a picture by chance.
_FEWEST_TEXTS = 3


def recognised(
    hidden: Sequence[PageObject], seen: Sequence[PageObject], paints: Sequence[Paint], page: Box
) -> list[PageObject]:
    """It lies over a picture without ink, or under a scanned page, and is most of the text there.

    Letters that were turned into outlines get such a layer too.
    """
    pictures = [paint for paint in paints if not paint.colour]
    is_scan = sum(area(common(one.box, page)) for one in pictures) >= _SCANNED_SHARE * area(page)
    last_under = max(pictures, key=lambda one: area(one.box)).order if is_scan else -1
    pictured, printed = Area(page), Area(page)
    for paint in paints:
        if not paint.colour or paint.is_curved:
            pictured.add(paint.box)
    layer = [
        (drawn, box)
        for drawn in hidden
        if (drawn.order < last_under or _has_no_ink(drawn))
        and pictured.touches(box := drawn.bounds())
    ]
    if len(layer) < _FEWEST_TEXTS:
        return []
    rivals = list(filter(pictured.touches, map(PageObject.bounds, seen)))
    if sum(width(box) for _, box in layer) <= sum(map(width, rivals)):
        return []
    for box in rivals:
        printed.add(box)
    return [drawn for drawn, box in layer if not printed.touches(box)]


def _has_no_ink(drawn: PageObject) -> bool:
    mode = pdfium.FPDFTextObj_GetTextRenderMode(drawn.handle)
    is_clear = not colour_of(pdfium.FPDFPageObj_GetFillColor, drawn.handle)
    return is_clear or mode == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE
