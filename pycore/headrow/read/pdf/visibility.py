"""Which of a page's text a person sees. The rendering is the judge: text shows if drawing it
changes the page. Only dark, opaque text in the open is spared that test, which takes time.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import cache
from typing import NamedTuple

import pypdfium2.raw as pdfium
from pypdfium2 import PdfBitmap, PdfPage

from ...model import Box
from ..layout.geometry import area, around, common, height, overlap, padded, width
from .area import Area
from .clipping import Windows
from .drawings import Paint
from .marks import Marks
from .objects import PageObject, address, brightness, colour_of
from .recognised import recognised
from .rendering import Rendering, rendered, switch

# Text darker than the first stands out on any fill that is brighter than the second.
_DARK, _LIGHT = 0.55, 0.7
# More texts than this on one spot are judged together, so that the renderings stay few.
_MOST_ROUNDS = 6
_UNPAINTED = pdfium.FPDF_TEXTRENDERMODE_INVISIBLE


class Shown(NamedTuple):
    drawn: PageObject
    # For text that is partly painted over: whether the character in a box shows.
    shows_at: Callable[[Box], bool] | None = None


class _Text:
    def __init__(self, drawn: PageObject, later: Area) -> None:
        self.drawn = drawn
        self.mode: int = pdfium.FPDFTextObj_GetTextRenderMode(drawn.handle)
        self._box: Box | None = None
        self.is_under_paint = bool(later) and later.touches(self.box)

    @property
    def box(self) -> Box:
        self._box = self._box or self.drawn.bounds()  # functools.cached_property takes a lock
        return self._box


def shown_texts(
    page: PdfPage,
    objects: Sequence[PageObject],
    paints: Sequence[Paint],
    marks: Marks,
    windows: Windows,
) -> list[Shown]:
    """In the order of drawing. The text that does not show is switched off."""
    box = Box(0, 0, *page.get_size())
    texts = list(_texts(objects, paints, box))[::-1]
    plain = set(_plain(texts, paints, marks, windows, box))
    doubtful = [t for t in texts if t.drawn.order not in plain and t.mode != _UNPAINTED]
    shown = {text.drawn.order: Shown(text.drawn) for text in texts if text.drawn.order in plain}
    if doubtful:
        lacks_glyphs = _glyph_test(page, texts, windows)
        switch((text.drawn for text in texts), on=False)
        shown |= {one.drawn.order: one for one in _tested(page, doubtful, box, lacks_glyphs)}
        switch((text.drawn for text in texts), on=True)
    if hidden := [text.drawn for text in texts if text.drawn.order not in shown]:
        seen = [one.drawn for one in shown.values()]
        shown |= {drawn.order: Shown(drawn) for drawn in recognised(hidden, seen, paints, box)}
        switch((drawn for drawn in hidden if drawn.order not in shown), on=False)
    return [shown[order] for order in sorted(shown)]


def _texts(objects: Sequence[PageObject], paints: Sequence[Paint], page: Box) -> Iterator[_Text]:
    """From the last drawn to the first."""
    later, left = Area(page), list(paints)
    for drawn in reversed(objects):
        if drawn.kind == pdfium.FPDF_PAGEOBJ_TEXT:
            while left and left[-1].order > drawn.order:
                later.add(left.pop().box)
            yield _Text(drawn, later)


def _plain(
    texts: Sequence[_Text], paints: Sequence[Paint], marks: Marks, windows: Windows, page: Box
) -> Iterator[int]:
    dim = Area(page)
    for paint in paints:
        if not paint.colour or brightness(paint.colour) < _LIGHT:
            dim.add(paint.box)
    for text in texts:
        drawn = text.drawn
        is_in_the_open = (
            text.mode == pdfium.FPDF_TEXTRENDERMODE_FILL
            and not (text.is_under_paint or drawn.form or marks.of(drawn).in_layer)
            and not pdfium.FPDFPageObj_HasTransparency(drawn.handle)
            and brightness(colour_of(pdfium.FPDFPageObj_GetFillColor, drawn.handle)) < _DARK
            and not windows.of(drawn).is_shaped
            and not (dim and dim.touches(text.box))
        )
        # Text that clips shows through what is painted after it. A space has no ink to test.
        if is_in_the_open or text.mode > _UNPAINTED or not area(text.box):
            yield drawn.order


def _tested(
    page: PdfPage, texts: Sequence[_Text], box: Box, lacks_glyphs: Callable[[PageObject], bool]
) -> Iterator[Shown]:
    """All text is switched off, and is so again afterwards."""
    texts = [text for text in texts if overlap(text.box, box)]
    if not texts:
        return
    frame = common(padded(around(text.box for text in texts), 1), box)
    sizes = sorted(min(width(text.box), height(text.box)) for text in texts)
    usual = sizes[len(sizes) // 2]
    bare = rendered(page, frame, usual)
    for group in _apart(texts, box):
        switch((text.drawn for text in group), on=True)
        inked = rendered(page, frame, usual)
        for text in group:
            if inked.differs(bare, text.box):
                yield Shown(text.drawn, _judge(inked, bare) if text.is_under_paint else None)
            elif _stands_out(text, bare) and lacks_glyphs(text.drawn):
                yield Shown(text.drawn)
        switch((text.drawn for text in group), on=False)


def _judge(inked: Rendering, bare: Rendering) -> Callable[[Box], bool]:
    return lambda box: not area(box) or inked.differs(bare, box)


def _apart(texts: Sequence[_Text], page: Box) -> list[list[_Text]]:
    """Groups in which no text overlaps another, so that any ink in its box is its own."""
    groups: list[tuple[Area, list[_Text]]] = [(Area(page), []) for _ in range(_MOST_ROUNDS)]
    for text in texts:
        taken, group = next((g for g in groups if not g[0].touches(text.box)), groups[-1])
        taken.add(text.box)
        group.append(text)
    return [group for _, group in groups if group]


def _glyph_test(
    page: PdfPage, texts: Sequence[_Text], windows: Windows
) -> Callable[[PageObject], bool]:
    """A font that is neither in the file nor on this machine draws nothing, but only here."""

    @cache
    def unclipped() -> dict[bytes, PageObject]:
        return {
            address(pdfium.FPDFTextObj_GetFont(t.drawn.handle)): t.drawn
            for t in texts
            if not windows.of(t.drawn).is_shaped
        }

    def lacks_glyphs(drawn: PageObject) -> bool:
        font = pdfium.FPDFTextObj_GetFont(drawn.handle)
        if pdfium.FPDFFont_GetIsEmbedded(font):
            return False
        sample = unclipped().get(address(font), drawn) if windows.of(drawn).is_shaped else drawn
        return _is_blank(page, sample)

    return lacks_glyphs


def _is_blank(page: PdfPage, drawn: PageObject) -> bool:
    alone = pdfium.FPDFTextObj_GetRenderedBitmap(page.pdf.raw, page.raw, drawn.handle, 1)
    if not alone:
        return False
    with closing(PdfBitmap.from_raw(alone)) as bitmap:
        bitmap.warn_on_close = False  # its buffer is not kept
        return not any(bytes(bitmap.buffer)[3::4])


def _stands_out(text: _Text, bare: Rendering) -> bool:
    colour = colour_of(pdfium.FPDFPageObj_GetFillColor, text.drawn.handle)
    is_opaque = not pdfium.FPDFPageObj_HasTransparency(text.drawn.handle)
    return is_opaque and bare.contrasts(colour, text.box)
