"""What a PDF's marked content says about an object."""

from ctypes import POINTER, c_ulong, cast, create_string_buffer
from typing import NamedTuple

import pypdfium2.raw as pdfium

from .objects import Handle, PageObject, address

# Bytes enough for the names that matter here, in UTF-16.
_LONGEST_NAME = 32


class Marked(NamedTuple):
    in_layer: bool = False  # which may be switched off
    span: bytes = b""  # equal for the objects whose glyphs one stated text stands for
    is_watermark: bool = False


_UNMARKED = Marked()


class Marks:
    def __init__(self) -> None:
        self._known: dict[bytes, Marked] = {}

    def of(self, drawn: PageObject) -> Marked:
        marked = _UNMARKED
        for at in range(pdfium.FPDFPageObj_CountMarks(drawn.handle)):
            mark = pdfium.FPDFPageObj_GetMark(drawn.handle, at)
            key = address(mark)
            own = self._known.get(key) or self._known.setdefault(key, _meaning(mark))
            if own != _UNMARKED:
                marked = Marked(
                    own.in_layer or marked.in_layer,
                    own.span or marked.span,
                    own.is_watermark or marked.is_watermark,
                )
        return marked


def _meaning(mark: Handle) -> Marked:
    name = _text(pdfium.FPDFPageObjMark_GetName, mark)
    kind = name == "Artifact" and _text(pdfium.FPDFPageObjMark_GetParamStringValue, mark, b"Subtype")
    is_span = pdfium.FPDFPageObjMark_GetParamValueType(mark, b"ActualText")
    return Marked(name == "OC", address(mark) if is_span else b"", kind == "Watermark")


def _text(getter: Handle, *arguments: Handle) -> str:
    buffer = create_string_buffer(_LONGEST_NAME)
    getter(*arguments, cast(buffer, POINTER(pdfium.FPDF_WCHAR)), len(buffer), c_ulong())
    return buffer.raw.decode("utf-16-le", "replace").rstrip("\0")
