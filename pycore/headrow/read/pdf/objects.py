"""The objects of a PDFium page, and where they land on the page as it is shown."""

from collections.abc import Callable, Iterator, Sequence
from ctypes import byref, c_float, c_uint
from functools import lru_cache
from itertools import count
from struct import unpack
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium
from pypdfium2 import PdfPage

from ...model import Box

Handle = Any  # a ctypes pointer to something of PDFium's
Point = tuple[float, float]


class Matrix(NamedTuple):
    a: float
    b: float
    c: float
    d: float
    e: float
    f: float

    def point(self, x: float, y: float) -> Point:
        a, b, c, d, e, f = self
        return a * x + c * y + e, b * x + d * y + f

    def box(self, x0: float, y0: float, x1: float, y1: float) -> Box:
        a, b, c, d, e, f = self
        left, right = a * x0 + c * y0 + e, a * x1 + c * y1 + e
        top, bottom = b * x0 + d * y0 + f, b * x1 + d * y1 + f
        if left > right:
            left, right = right, left
        return Box(left, top, right, bottom) if top < bottom else Box(left, bottom, right, top)

    def after(self, inner: Handle) -> "Matrix":
        """The matrix that applies `inner`, one of PDFium's, and then this one."""
        a, b, c, d, e, f = self
        p, q, r, s, x, y = unpack("6f", inner)
        return Matrix(
            a * p + c * q,
            b * p + d * q,
            a * r + c * s,
            b * r + d * s,
            a * x + c * y + e,
            b * x + d * y + f,
        )

    @property
    def determinant(self) -> float:
        return self.a * self.d - self.b * self.c

    def inverse(self) -> "Matrix":
        a, b, c, d, e, f = self
        entries = d, -b, -c, a, c * f - d * e, b * e - a * f
        return Matrix(*(entry / self.determinant for entry in entries))

    def turned_back(self, quarters: int) -> "Matrix":
        """This matrix, followed by anticlockwise quarter turns."""
        a, b, c, d, e, f = self
        for _ in range(quarters):
            a, b, c, d, e, f = b, -a, d, -c, f, -e
        return Matrix(a, b, c, d, e, f)


class PageObject(NamedTuple):
    handle: Handle
    kind: int
    to_page: Matrix  # from the space of the page or form that holds it
    order: int  # a higher one is drawn later
    form: "PageObject | None"  # the one that holds it

    def bounds(self) -> Box:
        return self.to_page.box(*self.own_bounds())

    def own_bounds(self) -> Box:
        """In the space of the page or form that holds it, where the lower y is the `top`."""
        left, bottom, right, top = c_float(), c_float(), c_float(), c_float()
        pdfium.FPDFPageObj_GetBounds(
            self.handle, byref(left), byref(bottom), byref(right), byref(top)
        )
        return Box(left.value, bottom.value, right.value, top.value)

    def matrix(self) -> Matrix:
        """From the object's own space to the page."""
        own = pdfium.FS_MATRIX()
        pdfium.FPDFPageObj_GetMatrix(self.handle, byref(own))
        return self.to_page.after(own)


# The same for any two pointers to one thing.
address: Callable[[Handle], bytes] = bytes


def point_of(segment: Handle, matrix: Matrix) -> Point:
    x, y = c_float(), c_float()
    pdfium.FPDFPathSegment_GetPoint(segment, x, y)
    return matrix.point(x.value, y.value)


def box_of(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def colour_of(getter: Handle, handle: Handle) -> str:
    """Empty when it is wholly transparent."""
    red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint(255)
    getter(handle, byref(red), byref(green), byref(blue), byref(alpha))
    return "#" + bytes((red.value, green.value, blue.value)).hex() if alpha.value else ""


@lru_cache(maxsize=256)
def brightness(colour: str) -> float:
    """From 0 for black to 1 for white."""
    return sum(bytes.fromhex(colour[1:])) / (3 * 255)


def view_of(page: PdfPage) -> Matrix:
    """From PDF space to the page as shown: cropped, rotated, and measured from the top left."""
    left, bottom, right, top = page.get_bbox()
    return {
        0: Matrix(1, 0, 0, -1, -left, top),
        90: Matrix(0, 1, 1, 0, -bottom, -left),
        180: Matrix(-1, 0, 0, 1, right, -bottom),
        270: Matrix(0, -1, -1, 0, top, right),
    }[page.get_rotation()]


def objects_of(page: PdfPage, view: Matrix) -> Iterator[PageObject]:
    """In the order of drawing, those inside forms included."""
    orders = count()

    def opened(handle: Handle, to_page: Matrix, form: PageObject | None) -> Iterator[PageObject]:
        found = PageObject(handle, pdfium.FPDFPageObj_GetType(handle), to_page, next(orders), form)
        if found.kind != pdfium.FPDF_PAGEOBJ_FORM:
            yield found
            return
        inside = found.matrix()
        for at in range(pdfium.FPDFFormObj_CountObjects(handle)):
            yield from opened(pdfium.FPDFFormObj_GetObject(handle, at), inside, found)

    for at in range(pdfium.FPDFPage_CountObjects(page.raw)):
        yield from opened(pdfium.FPDFPage_GetObject(page.raw, at), view, None)
