"""A PDFium page as a Page."""

from collections.abc import Iterator
from ctypes import byref, c_int, create_string_buffer

import pypdfium2.raw as pdfium
from pypdfium2 import PdfPage

from ....model import Box
from ..geometry import holds, overlap, padded
from ..page import Anchor, Page
from .characters import read_runs
from .drawings import read_drawings
from .objects import Matrix, objects_of, view_of


def load_page(page: PdfPage) -> Page:
    """Only what lies on the page as shown. This spoils `page` for rendering."""
    view = view_of(page)
    box = Box(0, 0, *page.get_size())
    objects = list(objects_of(page, view))
    rules, shades, curves, pictures = read_drawings(objects)
    return Page(
        box,
        [
            run
            for run in read_runs(page, objects, view)
            if run.text and run.size > 0 and holds(box, run)
        ],
        [rule for rule in rules if overlap(box, padded(rule, 1))],
        [shade for shade in shades if overlap(box, shade)],
        curves,
        pictures,
        list(_anchors(page, view)),
    )


def _anchors(page: PdfPage, view: Matrix) -> Iterator[Anchor]:
    position, link, area = c_int(), pdfium.FPDF_LINK(), pdfium.FS_RECTF()
    while pdfium.FPDFLink_Enumerate(page.raw, position, byref(link)):
        action = pdfium.FPDFLink_GetAction(link)
        length = pdfium.FPDFAction_GetURIPath(page.pdf.raw, action, None, 0)
        if length and pdfium.FPDFLink_GetAnnotRect(link, area):
            url = create_string_buffer(length)
            pdfium.FPDFAction_GetURIPath(page.pdf.raw, action, url, length)
            box = view.box(area.left, area.bottom, area.right, area.top)
            yield Anchor(*box, url.value.decode(errors="replace"))
