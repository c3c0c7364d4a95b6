"""An open PDF: read a page at a time, and drawn for the viewer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from ctypes import POINTER, cast, create_string_buffer
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from ... import limits
from ...model import Context, Fragment, HeadrowError, LimitError, Markup, Message
from ..layout.flow.fragments import fragments_of
from ..layout.page import Page
from ..layout.reading import Reading, read_page
from ..layout.region import Region
from ..pdfium_lock import PDFIUM
from ..picture.formats import as_pdf
from ..picture.native import finished
from ..picture.scans import Scans
from ..picture.signatures import is_picture
from ..picture.tasks import Steps
from .annotations import flattened, has_additions
from .conventions import language_of, years_of_making
from .damage import damaged_pages, has_damage, is_cut_short
from .load import anchors_of, load_page

if TYPE_CHECKING:
    from ..picture.scan import Scan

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
_PAGES_UNREAD = Message(
    "pdfPagesUnread",
    "These pages are pictures that were not read, so any table on them is missing: {0}. {1}",
)
_PAGES_DAMAGED = Message(
    "pdfPagesDamaged",
    "These pages are damaged, so rows or digits may be missing: {0}. "
    "Download the PDF again, or ask for a new copy.",
)
_CUT_SHORT = Message(
    "pdfCutShort", "The end of this PDF is missing, so rows may be too. Download it again."
)

# A page's picture is at most this many pixels a side, whatever its shape.
_LARGEST_PICTURE = 4096


class Picture(NamedTuple):
    width: int
    height: int
    rgba: bytes


class PdfReader:
    """Pages count from 1. Each is read once, and again only when its regions change.

    A page without text is read from its pixels, and is from then on shown and measured as it was
    straightened. A caller that carries out the tasks of `recognition` itself says `natively=False`.
    """

    def __init__(
        self, data: bytes, source: str, password: str | None = None, *, natively: bool = True
    ) -> None:
        data = finished(as_pdf(data)) if is_picture(data) else data
        self.ocr = False  # whether pages that have text are read from their pixels too
        self._data, self._password, self._natively = data, password, natively
        self._copy: pypdfium2.PdfDocument | None = None  # in which annotations are flattened
        self._readings: dict[tuple[int, bool], tuple[list[Region], Reading]] = {}
        self._scans = Scans(self._page)
        self._textless: set[int] = set()
        with PDFIUM:
            self._document = _opened(data, password)
            self.page_count: int = len(self._document)
            language = _language(self._document)
            self._years = years_of_making(self._document)
            self._is_cut_short = is_cut_short(data, self._document)
        self._context = Context(source, language=language, markup=Markup("pdf"))

    def close(self) -> None:
        with PDFIUM:
            self._document.close()
            if self._copy is not None:
                self._copy.close()

    def page_size(self, number: int) -> tuple[float, float]:
        """Width and height in points, as the page is shown."""
        if scan := self._scan(number):
            return scan.page.box.right, scan.page.box.bottom
        with self._page(number) as page:
            width, height = page.get_size()
        return width, height

    def recognition(self, number: int, regions: Iterable[Region] = ()) -> Steps[None]:
        """No steps at all for a page that has its text."""
        if not self.ocr and number not in self._textless:
            self._reading(number, regions, None)
        if self._needs_pixels(number):
            yield from self._scans.recognise(number)

    def read_page(self, number: int, regions: Sequence[Region] = ()) -> Reading:
        """The slow part of `fragments`, for a caller that shows progress or may stop."""
        if self._natively:
            finished(self.recognition(number, regions))
        return self._reading(number, regions, self._scan(number))

    def page(self, number: int) -> Page:
        if (number, bool(self._scan(number))) not in self._readings:
            self.read_page(number)
        if scan := self._scan(number):
            return scan.page
        with self._page(number) as page:
            return load_page(page)

    def chosen(self, pages: Iterable[int] | None = None) -> Sequence[int]:
        return range(1, self.page_count + 1) if pages is None else sorted(set(pages))

    def has_text(self, pages: Iterable[int]) -> bool:
        """Whether any of the pages is not known to be a mere picture."""
        return not self._textless.issuperset(pages)

    def warnings(self, pages: Iterable[int]) -> list[Message]:
        """About those of the pages whose pixels could not be read."""
        refused = self._refused(pages)
        return [_PAGES_UNREAD.about(_listed(own), reason) for reason, own in refused.items()]

    def fragments(
        self, pages: Iterable[int] | None = None, regions: Sequence[Region] = ()
    ) -> list[Fragment]:
        readings = {number: self.read_page(number, regions) for number in self.chosen(pages)}
        damaged = sorted(self._damaged_pages & readings.keys())
        warnings = [_CUT_SHORT] if self._is_cut_short else []
        if damaged:
            warnings.append(_PAGES_DAMAGED.about(_listed(damaged)))
        context = self._context._replace(
            language=language_of(readings.values(), self._context.language),
            warnings=(*warnings, *self.warnings(readings)),
        )
        fragments = [_dated(one, self._years) for one in fragments_of(readings, context)]
        if not fragments and warnings:
            raise HeadrowError(_DAMAGED)
        is_unread = not fragments or (self.ocr and not any(map(self._scan, readings)))
        if is_unread and (refused := self._refused(readings)):
            raise HeadrowError(next(iter(refused)))
        return [_recognised(one, self._scan(one.page or 0)) for one in fragments]

    def render(self, number: int, width: int) -> Picture:
        with self._page(number) as page:
            scale = min(width / page.get_width(), _LARGEST_PICTURE / max(page.get_size()))
            bitmap = page.render(
                scale, rev_byteorder=True, force_bitmap_format=pdfium.FPDFBitmap_BGRA
            )
            with closing(bitmap):
                picture = Picture(bitmap.width, bitmap.height, bytes(bitmap.buffer))
        scan = self._scan(number)
        return Picture(*scan.pose.shown(*picture)) if scan else picture

    def _needs_pixels(self, number: int) -> bool:
        return self.ocr or number in self._textless

    def _scan(self, number: int) -> "Scan | None":
        return self._scans.read.get(number) if self._needs_pixels(number) else None

    def _refused(self, pages: Iterable[int]) -> dict[Message, list[int]]:
        refused = defaultdict(list)
        for number in filter(self._needs_pixels, pages):
            if reason := self._scans.refused.get(number):
                refused[reason].append(number)
        return refused

    def _reading(self, number: int, regions: Iterable[Region], scan: "Scan | None") -> Reading:
        own = [region for region in regions if region.page == number]
        known = self._readings.get((number, bool(scan)))
        if known and known[0] == own:
            return known[1]
        if scan:
            reading = scan.reading(number, own)
        else:
            page = self._loaded(number)
            reading = read_page(page, number, own)
            if not reading.has_text and (page.pictures or page.curves):
                self._textless.add(number)
        self._readings[number, bool(scan)] = own, reading
        return reading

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
        with PDFIUM:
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
            with PDFIUM, closing(self._document[number - 1]) as page:
                yield page
        except pypdfium2.PdfiumError as error:
            raise HeadrowError(_DAMAGED) from error


def _dated(fragment: Fragment, years: tuple[int, ...]) -> Fragment:
    """With the years of the file, if its text gives none."""
    context = fragment.grid.context
    if context.years or not years:
        return fragment
    return fragment._replace(grid=fragment.grid.with_context(context._replace(years=years)))


def _recognised(fragment: Fragment, scan: "Scan | None") -> Fragment:
    if not scan:
        return fragment
    warnings = (*fragment.grid.context.warnings, *scan.warnings)
    context = fragment.grid.context._replace(recognised=True, warnings=warnings)
    return fragment._replace(grid=fragment.grid.with_context(context))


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
