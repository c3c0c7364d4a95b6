"""A PDFium page as a Page."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from ctypes import byref, c_int, create_string_buffer
from math import inf

import pypdfium2.raw as pdfium
from pypdfium2 import PdfPage

from ...model import Box
from ..layout.geometry import Boxed, common, encloses, height, overlap, padded, united, width
from ..layout.page import WHITE, Anchor, Page, Run
from ..layout.rules import SNAP
from .characters import is_slanted, read_runs
from .clipping import Windows
from .drawings import read_drawings
from .marks import Marks
from .objects import objects_of, view_of
from .pictured import with_pictured_signs
from .slanted import slanted_names
from .spans import with_stated_texts
from .visibility import shown_texts

# Text can be read if this many em of its height show.
_LEGIBLE = 0.3
# In points. Smaller type is a speck on the page.
_SMALLEST_TYPE = 0.75
# In points. Slanted text that takes less room each way is the label of a chart.
_SMALLEST_STAMP = 60


def load_page(page: PdfPage, original: PdfPage | None = None) -> Page:
    """Only what shows on the page, without its links. This spoils `page` for rendering.

    If its annotations were made part of it, `original` is the page as it was.
    """
    view = view_of(page)
    box = Box(0, 0, *page.get_size())
    objects, windows = list(objects_of(page, view)), Windows(box)
    last_own = max((d.order for d in objects_of(original, view)), default=-1) if original else inf
    rules, shades, curves, pictures, ticks, paints = read_drawings(objects, windows, last_own)
    marks = Marks(objects)
    texts = shown_texts(page, objects, paints, marks, windows)
    behind_rules = _Bands(shade for shade in shades if shade.colour != WHITE)
    rules = [rule for rule in rules if rule.inked or behind_rules.touch(rule)]
    walls = sorted(rule.left for rule in rules if not width(rule))
    runs: list[Run] = []
    with marks.without_stated_texts(page):
        read = read_runs(page, texts, view, walls)
    for owner, own in with_stated_texts(read, marks):
        window = windows.of(owner).box
        runs += (run for run in own if _shows(run, window))
    runs = with_pictured_signs(page, objects, runs)
    slanted = [owner for owner, own in read if not own and is_slanted(owner)]
    runs += slanted_names(page, slanted)
    stamps = [owner.bounds() for owner in slanted]
    stamps = [stamp for stamp in stamps if min(width(stamp), height(stamp)) > _SMALLEST_STAMP]
    curves = [curve for curve in curves if not any(_frames(curve, stamp) for stamp in stamps)]
    return Page(box, runs + ticks, rules, shades, curves, pictures)


def _frames(curve: Box, stamp: Box) -> bool:
    """The border of a slanted stamp would else make the table under it a chart."""
    surroundings = padded(stamp, max(width(stamp), height(stamp)) / 2)
    return overlap(curve, stamp) and encloses(surroundings, curve)


def _shows(run: Run, window: Box) -> bool:
    """A line that is cut off at its end is kept whole. One that is cut lengthwise is not read."""
    if not run.text or run.size < _SMALLEST_TYPE:
        return False
    if window.left < run.left < window.right and window.top < run.top < run.bottom < window.bottom:
        return True
    seen = common(run, window)
    along, across = (height(seen), width(seen)) if run.turns % 2 else (width(seen), height(seen))
    return along >= 0 and across >= _LEGIBLE * run.size


class _Bands:
    """The heights of a page at which some box lies."""

    def __init__(self, boxes: Iterable[Boxed]) -> None:
        self._bands = united((box.top - SNAP, box.bottom + SNAP) for box in boxes)

    def touch(self, box: Boxed) -> bool:
        above = bisect_right(self._bands, (box.bottom, box.bottom))
        return above > 0 and box.top <= self._bands[above - 1][1]


def anchors_of(page: PdfPage) -> Iterator[Anchor]:
    view = view_of(page)
    position, link, area = c_int(), pdfium.FPDF_LINK(), pdfium.FS_RECTF()
    while pdfium.FPDFLink_Enumerate(page.raw, position, byref(link)):
        action = pdfium.FPDFLink_GetAction(link)
        length = pdfium.FPDFAction_GetURIPath(page.pdf.raw, action, None, 0)
        if length and pdfium.FPDFLink_GetAnnotRect(link, area):
            url = create_string_buffer(length)
            pdfium.FPDFAction_GetURIPath(page.pdf.raw, action, url, length)
            box = view.box(area.left, area.bottom, area.right, area.top)
            yield Anchor(*box, url.value.decode(errors="replace"))
