"""Boxes, words and a picture, drawn by PDFium. Measures are in points from the top left corner."""

import struct
import zlib
from contextlib import closing
from ctypes import POINTER, cast, create_string_buffer

import pypdfium2
import pypdfium2.raw as pdfium

from ..model import Box
from ..read.pdf import Picture
from ..read.picture.formats import put_picture

Colour = tuple[int, int, int]

_TYPE_SIZE = 8
_DIGIT_WIDTH = 4.5
_TAG_HEIGHT = 9
_TINT = 55  # of 255
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)


class Canvas:
    def __init__(self, width: float, height: float) -> None:
        self._document = pypdfium2.PdfDocument.new()
        self._page, self._height = self._document.new_page(width, height), height
        self._tags: list[Box] = []

    def close(self) -> None:
        self._document.close()

    def picture(self, picture: Picture, box: Box) -> None:
        x, y, across, down = self._flipped(box)
        put_picture(self._page, *picture, pypdfium2.PdfMatrix(across, 0, 0, down, x, y))

    def frame(self, box: Box, colour: Colour, thickness: float) -> None:
        path = pdfium.FPDFPageObj_CreateNewRect(*self._flipped(box))
        pdfium.FPDFPageObj_SetStrokeColor(path, *colour, 255)
        pdfium.FPDFPageObj_SetStrokeWidth(path, thickness)
        pdfium.FPDFPath_SetDrawMode(path, pdfium.FPDF_FILLMODE_NONE, True)
        pdfium.FPDFPage_InsertObject(self._page.raw, path)

    def tint(self, box: Box, colour: Colour, opacity: int = _TINT) -> None:
        path = pdfium.FPDFPageObj_CreateNewRect(*self._flipped(box))
        pdfium.FPDFPageObj_SetFillColor(path, *colour, opacity)
        pdfium.FPDFPath_SetDrawMode(path, pdfium.FPDF_FILLMODE_WINDING, False)
        pdfium.FPDFPage_InsertObject(self._page.raw, path)

    def text(self, text: str, left: float, top: float, colour: Colour = _BLACK) -> None:
        """The font has only Western letters, and others are shown as question marks."""
        western = text.encode("cp1252", "replace").decode("cp1252")
        letters = create_string_buffer(f"{western}\0".encode("utf-16-le"))
        line = pdfium.FPDFPageObj_NewTextObj(self._document.raw, b"Helvetica", _TYPE_SIZE)
        pdfium.FPDFText_SetText(line, cast(letters, POINTER(pdfium.FPDF_WCHAR)))
        pdfium.FPDFPageObj_SetFillColor(line, *colour, 255)
        pdfium.FPDFPageObj_Transform(line, 1, 0, 0, 1, left, self._height - top - _TYPE_SIZE + 0.6)
        pdfium.FPDFPage_InsertObject(self._page.raw, line)

    def tag(self, number: str, beside: Box, colour: Colour) -> None:
        """At the box's top left corner, or as near under it as other tags leave room."""
        width = len(number) * _DIGIT_WIDTH + 3
        left, top = max(beside.left - width, 0), beside.top
        for other in sorted(self._tags, key=lambda tag: tag.top):
            is_in_line = other.left < left + width and left < other.right
            if is_in_line and abs(other.top - top) < _TAG_HEIGHT:
                top = other.bottom
        self._tags.append(Box(left, top, left + width, top + _TAG_HEIGHT))
        self.tint(self._tags[-1], colour, 255)
        self.text(number, left + 1.5, top, _WHITE)

    def png(self, scale: float) -> bytes:
        rgb = pdfium.FPDFBitmap_BGR
        with closing(self._page.render(scale, rev_byteorder=True, force_bitmap_format=rgb)) as shot:
            pixels, size, stride = bytes(shot.buffer), (shot.width, shot.height), shot.stride
        rows = (b"\0" + pixels[at : at + 3 * size[0]] for at in range(0, len(pixels), stride))
        header = struct.pack(">IIBBBBB", *size, 8, 2, 0, 0, 0)  # 8 bits each of red, green, blue
        chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(b"".join(rows)), b"IEND")
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
            for chunk in chunks
        )

    def _flipped(self, box: Box) -> tuple[float, float, float, float]:
        return box.left, self._height - box.bottom, box.right - box.left, box.bottom - box.top
