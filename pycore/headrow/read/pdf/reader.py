"""An open PDF: read a page at a time, and drawn for the viewer."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from ctypes import POINTER, cast, create_string_buffer
from functools import cached_property
from itertools import groupby
from threading import RLock
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from ... import limits
from ...model import Context, Fragment, HeadrowError, LimitError, Markup, Message
from ..layout.flow.fragments import fragments_of
from ..layout.page import Page
from ..layout.reading import Reading, read_page
from ..layout.region import Region
from .annotations import flattened, has_additions
from .damage import damaged_pages, has_damage, is_cut_short
from .load import anchors_of, load_page

PASSWORD_NEEDED = Message("pdfPasswordNeeded", "This PDF is protected. Give its password.")
WRONG_PASSWORD = Message("pdfPasswordWrong", "That password does not open this PDF. Try another.")
_LOCKED = Message(
    "pdfLocked",
    "This PDF is locked with a certificate or by rights management. Ask for an unlocked copy.",
)
_DAMAGED = Message(
    "pdfDamaged", "This PDF is damaged or incomplete. Download it again, or save a new copy."
)
_TOO_LARGE = Message(
    "limitPdfBytes", "This PDF is larger than {0} MB, which is the limit. Split it into parts."
)
_TOO_LONG = Message(
    "limitPdfPages", "This PDF has more than {0} pages, which is the limit. Split it into parts."
)
_NO_SUCH_PAGE = Message("pdfNoSuchPage", "There is no page {0}: this PDF ends at page {1}.")
_SCANNED = Message(
    "pdfScanned",
    "These pages hold no text, only pictures: they were probably scanned. "
    "Run the PDF through text recognition (OCR), then open the result.",
)
_PARTLY_SCANNED = Message(
    "pdfPartlyScanned",
    "These pages gave no text, so any table on them is missing: {0}. "
    "If they were scanned, run the PDF through text recognition (OCR).",
)
_PAGES_DAMAGED = Message(
    "pdfPagesDamaged",
    "These pages are damaged, so rows or digits may be missing: {0}. "
    "Download the PDF again, or ask for a new copy.",
)
_CUT_SHORT = Message(
    "pdfCutShort", "The end of this PDF is missing, so rows may be too. Download it again."
)

# PDFium must not be in use by two threads at once, even for different documents.
_PDFIUM = RLock()
# A page's picture is at most this many pixels a side, whatever its shape.
_LARGEST_PICTURE = 4096


class Picture(NamedTuple):
    width: int
    height: int
    rgba: bytes


class PdfReader:
    """Pages count from 1. Each is read once, and again only when its regions change."""

    def __init__(self, data: bytes, source: str, password: str | None = None) -> None:
        self._data, self._password = data, password
        self._copy: pypdfium2.PdfDocument | None = None  # in which annotations are flattened
        self._readings: dict[int, tuple[list[Region], Reading]] = {}
        with _PDFIUM:
            self._document = _opened(data, password)
            self.page_count: int = len(self._document)
            language = _language(self._document)
            self._is_cut_short = is_cut_short(data, self._document)
        self._context = Context(source, language=language, markup=Markup("pdf"))

    def close(self) -> None:
        with _PDFIUM:
            self._document.close()
            if self._copy is not None:
                self._copy.close()

    def page_size(self, number: int) -> tuple[float, float]:
        """Width and height in points, as the page is shown."""
        with self._page(number) as page:
            width, height = page.get_size()
        return width, height

    def read_page(self, number: int, regions: Iterable[Region] = ()) -> Reading:
        """The slow part of `fragments`, for a caller that shows progress or may stop."""
        own = [region for region in regions if region.page == number]
        known = self._readings.get(number)
        if not known or known[0] != own:
            known = self._readings[number] = own, read_page(self._loaded(number), number, own)
        return known[1]

    def page(self, number: int) -> Page:
        with self._page(number) as page:
            return load_page(page)

    def chosen(self, pages: Iterable[int] | None = None) -> Sequence[int]:
        return range(1, self.page_count + 1) if pages is None else sorted(set(pages))

    def pages_without_text(self) -> list[int]:
        """Of those read so far."""
        return sorted(n for n, (_, reading) in self._readings.items() if not reading.has_text)

    def fragments(
        self, pages: Iterable[int] | None = None, regions: Sequence[Region] = ()
    ) -> list[Fragment]:
        readings = {number: self.read_page(number, regions) for number in self.chosen(pages)}
        damaged = sorted(self._damaged_pages & readings.keys())
        textless = [n for n, reading in readings.items() if not (reading.has_text or n in damaged)]
        warnings = [_CUT_SHORT] if self._is_cut_short else []
        if damaged:
            warnings.append(_PAGES_DAMAGED.about(_listed(damaged)))
        is_whole = not warnings
        if textless:
            warnings.append(_PARTLY_SCANNED.about(_listed(textless)))
        fragments = fragments_of(readings, self._context._replace(warnings=tuple(warnings)))
        if not fragments and not is_whole:
            raise HeadrowError(_DAMAGED)
        if textless and len(textless) == len(readings):
            raise HeadrowError(_SCANNED)
        return fragments

    def render(self, number: int, width: int) -> Picture:
        with self._page(number) as page:
            scale = min(width / page.get_width(), _LARGEST_PICTURE / max(page.get_size()))
            bitmap = page.render(
                scale, rev_byteorder=True, force_bitmap_format=pdfium.FPDFBitmap_BGRA
            )
            with closing(bitmap):
                return Picture(bitmap.width, bitmap.height, bytes(bitmap.buffer))

    def _loaded(self, number: int) -> Page:
        with self._page(number) as page:
            anchors = list(anchors_of(page))
            if not has_additions(page):
                return load_page(page)._replace(anchors=anchors)
            if self._copy is None:
                self._copy = _opened(self._data, self._password)
                self._copy.init_forms()  # draws the fields that hold only their values
            with closing(flattened(self._copy, number - 1)) as whole:
                return load_page(whole, page)._replace(anchors=anchors)

    @cached_property
    def _damaged_pages(self) -> set[int]:
        with _PDFIUM:
            try:
                pages = self.chosen() if has_damage(self._data, self._document) else ()
                return set(damaged_pages(self._document, pages))
            except pypdfium2.PdfiumError as error:
                raise HeadrowError(_DAMAGED) from error

    @contextmanager
    def _page(self, number: int) -> Iterator[pypdfium2.PdfPage]:
        if not 1 <= number <= self.page_count:
            raise HeadrowError(_NO_SUCH_PAGE.about(number, self.page_count))
        try:
            with _PDFIUM, closing(self._document[number - 1]) as page:
                yield page
        except pypdfium2.PdfiumError as error:
            raise HeadrowError(_DAMAGED) from error


def _opened(data: bytes, password: str | None) -> pypdfium2.PdfDocument:
    if len(data) > limits.PDF_BYTES:
        raise LimitError(_TOO_LARGE.about(limits.PDF_BYTES // 1_000_000))
    try:
        document = pypdfium2.PdfDocument(data, password or None)
    except pypdfium2.PdfiumError as error:
        causes = {
            pdfium.FPDF_ERR_PASSWORD: WRONG_PASSWORD if password else PASSWORD_NEEDED,
            pdfium.FPDF_ERR_SECURITY: _LOCKED,
        }
        raise HeadrowError(causes.get(error.err_code, _DAMAGED)) from error
    if len(document) > limits.PDF_PAGES:
        document.close()
        raise LimitError(_TOO_LONG.about(f"{limits.PDF_PAGES:,}"))
    return document


def _language(document: pypdfium2.PdfDocument) -> str:
    buffer = create_string_buffer(pdfium.FPDFCatalog_GetLanguage(document.raw, None, 0))
    pdfium.FPDFCatalog_GetLanguage(
        document.raw, cast(buffer, POINTER(pdfium.FPDF_WCHAR)), len(buffer)
    )
    return buffer.raw.decode("utf-16-le", "replace").rstrip("\0")


def _listed(numbers: Sequence[int]) -> str:
    """Such as "2, 5–7"."""
    stretches = [
        [n for _, n in group] for _, group in groupby(enumerate(numbers), lambda p: p[1] - p[0])
    ]
    return ", ".join(f"{s[0]}–{s[-1]}" if len(s) > 1 else str(s[0]) for s in stretches)
