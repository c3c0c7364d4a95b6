"""What a PDF's marked content says about its objects."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import POINTER, c_ubyte, c_ulong, cast, create_string_buffer
from typing import NamedTuple

import pypdfium2.raw as pdfium
from pypdfium2 import PdfPage

from .objects import Handle, PageObject, address

_STATED = b"ActualText"


class Span(NamedTuple):
    """The text that the glyphs of some objects stand for."""

    key: bytes
    text: str


class Marked(NamedTuple):
    in_layer: bool = False  # which may be switched off
    span: Span | None = None


_UNMARKED = Marked()


class Marks:
    def __init__(self, objects: list[PageObject]) -> None:
        self._by_order: dict[int, Marked] = {}
        self._spans: list[tuple[Handle, Handle]] = []
        known: dict[bytes, Marked] = {}
        for handle, kind, _, order, _ in objects:
            if kind != pdfium.FPDF_PAGEOBJ_TEXT:
                continue
            for at in range(pdfium.FPDFPageObj_CountMarks(handle)):
                mark = pdfium.FPDFPageObj_GetMark(handle, at)
                key = address(mark)
                own = known.get(key) or known.setdefault(key, self._meaning(handle, mark))
                if own != _UNMARKED:
                    outer = self._by_order.get(order, _UNMARKED)
                    marked = Marked(outer.in_layer or own.in_layer, outer.span or own.span)
                    self._by_order[order] = marked

    def of(self, drawn: PageObject) -> Marked:
        return self._by_order.get(drawn.order, _UNMARKED)

    @contextmanager
    def without_stated_texts(self, page: PdfPage) -> Iterator[None]:
        """PDFium would give them in place of the glyphs, and lose the glyphs' places."""
        taken = [(owner, mark, _bytes_of(mark)) for owner, mark in self._spans]
        for owner, mark, _ in taken:
            pdfium.FPDFPageObjMark_RemoveParam(owner, mark, _STATED)
        try:
            yield
        finally:
            for owner, mark, stated in taken:
                pdfium.FPDFPageObjMark_SetBlobParam(
                    page.pdf.raw, owner, mark, _STATED, stated, len(stated)
                )

    def _meaning(self, owner: Handle, mark: Handle) -> Marked:
        if not pdfium.FPDFPageObjMark_GetParamValueType(mark, _STATED):
            return Marked(in_layer=_name_of(mark) == "OC")
        self._spans.append((owner, mark))
        return Marked(span=Span(address(mark), _decoded(bytes(_bytes_of(mark)))))


def _bytes_of(mark: Handle) -> Handle:
    length = c_ulong()
    pdfium.FPDFPageObjMark_GetParamBlobValue(mark, _STATED, None, 0, length)
    stated = (c_ubyte * length.value)()
    pdfium.FPDFPageObjMark_GetParamBlobValue(mark, _STATED, stated, len(stated), length)
    return stated


def _decoded(stated: bytes) -> str:
    if stated.startswith((BOM_UTF16_BE, BOM_UTF16_LE)):
        return stated.decode("utf-16", "replace")
    return stated.decode("utf-8-sig" if stated.startswith(BOM_UTF8) else "latin-1", "replace")


def _name_of(mark: Handle) -> str:
    length = c_ulong()
    pdfium.FPDFPageObjMark_GetName(mark, None, 0, length)
    name = create_string_buffer(length.value)
    pdfium.FPDFPageObjMark_GetName(mark, cast(name, POINTER(pdfium.FPDF_WCHAR)), len(name), length)
    return name.raw.decode("utf-16-le", "replace").rstrip("\0")
