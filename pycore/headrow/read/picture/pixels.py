"""Pictures as arrays. PDFium resamples them: Pyodide has no other image library."""

from contextlib import closing
from ctypes import c_ubyte
from math import ceil, floor, sqrt
from typing import Any

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
from numpy.typing import NDArray

from ... import limits
from ...model import Box
from ..layout.geometry import Boxed
from ..pdfium_lock import PDFIUM
from .formats import MOST_PIXELS

Pixels = NDArray[np.uint8]  # rows of greys, or of four channels
Mask = NDArray[np.bool_]
Numbers = NDArray[Any]

# In pixels a point, for a page that is not one picture: 200 dpi.
_USUAL_SCALE = 200 / 72
# A picture over this share of a page sets the resolution. Less is a logo or a stamp.
_MAIN_PICTURE = 0.2
# Of 255: the least by which ink differs from its paper.
_OTHER_TONE = 64


def rendered(page: pypdfium2.PdfPage) -> Pixels:
    """In grey, with as many pixels as its scan has."""
    width, height = page.get_size()
    scales = []
    for image in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE], max_depth=1):
        columns, rows = image.get_px_size()
        limits.check_pixels(columns, rows)
        left, bottom, right, top = image.get_bounds()
        if (area := (right - left) * (top - bottom)) >= _MAIN_PICTURE * width * height:
            scales.append(sqrt(columns * rows / area))
    # Letters that are drawn over a coarse background are sharper than it.
    if not scales or pdfium.FPDFPage_CountObjects(page) > len(scales):
        scales.append(_USUAL_SCALE)
    scale = min(max(scales), sqrt(MOST_PIXELS / (width * height)))
    return _drawn(page, (max(round(height * scale), 1), max(round(width * scale), 1)), 255)


def transformed(pixels: Pixels, matrix: Numbers, size: tuple[int, int], paper: int) -> Pixels:
    """`matrix` takes (x, y, 1) to its place in the result. `size` is rows and columns."""
    rows, columns = pixels.shape[:2]
    # In a PDF, a picture is a unit square, and y grows upwards.
    from_square = np.array([[columns, 0, 0], [0, -rows, rows], [0, 0, 1]])
    to_page = np.array([[1, 0, 0], [0, -1, size[0]]])
    placed = (to_page @ matrix @ from_square).T.ravel().tolist()
    with PDFIUM, closing(pypdfium2.PdfDocument.new()) as document:
        image, page = pypdfium2.PdfImage.new(document), document.new_page(size[1], size[0])
        with closing(_bitmap_over(pixels.copy())) as bitmap:
            image.set_bitmap(bitmap)
        image.set_matrix(pypdfium2.PdfMatrix(*placed))
        page.insert_obj(image)
        return _drawn(page, (*size, *pixels.shape[2:]), paper)


def resized(pixels: Pixels, rows: int, columns: int) -> Pixels:
    scaling = np.diag([columns / pixels.shape[1], rows / pixels.shape[0], 1])
    return transformed(pixels, scaling, (rows, columns), 255)


def scaled(box: Boxed, by: float) -> Box:
    return Box(box.left * by, box.top * by, box.right * by, box.bottom * by)


def window(box: Boxed) -> tuple[slice, slice]:
    """Indexes the pixels that a box touches."""
    return (
        slice(max(floor(box.top), 0), max(ceil(box.bottom), 0)),
        slice(max(floor(box.left), 0), max(ceil(box.right), 0)),
    )


def commonest_tone(pixels: Pixels) -> int:
    """That of the paper. Noise spreads it over its neighbours."""
    counts = np.convolve(np.bincount(pixels.ravel(), minlength=256), np.hanning(17), "same")
    return int(counts.argmax())


def paper_tone(pixels: Pixels) -> int:
    """Around a text. Heavy type covers more than its paper, which still shows on all four sides."""
    commonest = commonest_tone(pixels)
    if not pixels.size or abs(int(pixels[0, 0]) - commonest) < _OTHER_TONE:
        return commonest
    sides = [int(np.median(side)) for side in (pixels[0], pixels[-1], pixels.T[0], pixels.T[-1])]
    is_framed = (
        max(sides) - min(sides) < _OTHER_TONE / 3 and abs(sides[0] - commonest) > _OTHER_TONE
    )
    return sides[0] if is_framed else commonest


def as_tensor(pixels: Pixels) -> tuple[tuple[int, ...], bytes]:
    """As both models take a picture: three channels, from -1 to 1."""
    channel = pixels.astype(np.float32) / np.float32(127.5) - np.float32(1)
    return (1, 3, *pixels.shape), channel.tobytes() * 3


def _drawn(page: pypdfium2.PdfPage, shape: tuple[int, ...], paper: int) -> Pixels:
    pixels = np.full(shape, paper, np.uint8)
    if pixels.ndim == 3:
        pixels[..., 3] = 255  # opaque
    with closing(_bitmap_over(pixels)) as bitmap:
        pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, shape[1], shape[0], 0, pdfium.FPDF_ANNOT)
    return pixels


def _bitmap_over(pixels: Pixels) -> pypdfium2.PdfBitmap:
    kind = pdfium.FPDFBitmap_Gray if pixels.ndim == 2 else pdfium.FPDFBitmap_BGRx
    buffer = (c_ubyte * pixels.size).from_buffer(pixels.data)
    return pypdfium2.PdfBitmap.new_native(pixels.shape[1], pixels.shape[0], kind, buffer=buffer)
