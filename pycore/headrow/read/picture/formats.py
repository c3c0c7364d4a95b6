"""A PNG, JPEG or WebP file as a PDF of one page, so that all that takes a PDF takes it too."""

import io
import struct
from contextlib import closing
from ctypes import c_ubyte

import pypdfium2

from ... import limits
from ...model import HeadrowError, Message
from ..pdfium_lock import PDFIUM
from .signatures import stated_size
from .tasks import LOAD, Steps, Task

_DAMAGED = Message(
    "pictureDamaged",
    "This picture is damaged or incomplete. Download it again, or save a new copy.",
)

# Print is sharp long before this, and a camera's further pixels would only fill the memory.
MOST_PIXELS = 12_000_000
_POINTS_A_PIXEL = 0.75  # as on a screen


def as_pdf(data: bytes) -> Steps[bytes]:
    try:
        width, height = stated_size(data)
    except (struct.error, IndexError):
        raise HeadrowError(_DAMAGED) from None
    limits.check_pixels(width, height)
    yield LOAD
    shape, rgba = yield Task("decode", (MOST_PIXELS,), data)
    if not shape:
        raise HeadrowError(_DAMAGED)
    return _pdf_of(rgba, shape[1], shape[0])


def put_picture(
    page: pypdfium2.PdfPage, width: int, height: int, rgba: bytes, matrix: pypdfium2.PdfMatrix
) -> None:
    """`matrix` takes a square of one point to its place. Its alpha is ignored."""
    bgrx = bytearray(rgba)
    bgrx[0::4], bgrx[2::4] = rgba[2::4], rgba[0::4]
    buffer = (c_ubyte * len(bgrx)).from_buffer(bgrx)
    image, kind = pypdfium2.PdfImage.new(page.pdf), pypdfium2.raw.FPDFBitmap_BGRx
    with closing(pypdfium2.PdfBitmap.new_native(width, height, kind, buffer=buffer)) as bitmap:
        image.set_bitmap(bitmap)
    image.set_matrix(matrix)
    page.insert_obj(image)


def _pdf_of(rgba: bytes, width: int, height: int) -> bytes:
    size = width * _POINTS_A_PIXEL, height * _POINTS_A_PIXEL
    with PDFIUM, closing(pypdfium2.PdfDocument.new()) as document:
        page = document.new_page(*size)
        put_picture(page, width, height, rgba, pypdfium2.PdfMatrix().scale(*size))
        page.gen_content()
        document.save(file := io.BytesIO())
    return file.getvalue()
