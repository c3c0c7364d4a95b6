"""The window through which an object shows.

Spreadsheets draw all of a cell's text and lines, even those that belong to the next row or page,
and let a clipping path hide what is too much.
"""

from functools import lru_cache
from typing import NamedTuple

import pypdfium2.raw as pdfium

from ...model import Box
from ..layout.geometry import common
from .objects import Handle, Matrix, PageObject, address, box_of, point_of


class Window(NamedTuple):
    box: Box
    is_shaped: bool = False  # not all of its box is open


@lru_cache(maxsize=64)
def _through_both(one: Window, other: Window) -> Window:
    return Window(common(one.box, other.box), one.is_shaped or other.is_shaped)


class Windows:
    def __init__(self, page: Box) -> None:
        self._page = Window(page)
        self._paths: dict[tuple[bytes, Matrix], Window] = {}
        self._objects: dict[int, Window] = {}

    def of(self, drawn: PageObject) -> Window:
        if known := self._objects.get(drawn.order):
            return known
        window = self.of(drawn.form) if drawn.form else self._page
        clip = pdfium.FPDFPageObj_GetClipPath(drawn.handle)
        for path in range(pdfium.FPDFClipPath_CountPaths(clip)):
            # Objects under one path share its points.
            key = address(pdfium.FPDFClipPath_GetPathSegment(clip, path, 0)), drawn.to_page
            own = self._paths.get(key) or self._paths.setdefault(key, self._of(clip, path, drawn))
            window = _through_both(window, own)
        self._objects[drawn.order] = window
        return window

    def _of(self, clip: Handle, path: int, drawn: PageObject) -> Window:
        points = [
            point_of(pdfium.FPDFClipPath_GetPathSegment(clip, path, at), drawn.to_page)
            for at in range(pdfium.FPDFClipPath_CountPathSegments(clip, path))
        ]
        if not points:
            return self._page
        corners = {(round(x), round(y)) for x, y in points}
        xs, ys = map(set, zip(*corners, strict=True))
        return Window(box_of(points), not len(corners) == len(xs) * len(ys) <= 4)
