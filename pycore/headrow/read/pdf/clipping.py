"""The window through which an object shows.

Spreadsheets draw all of a cell's text and lines, even those that belong to the next row or page,
and let a clipping path hide what is too much.
"""

import pypdfium2.raw as pdfium

from ...model import Box
from ..layout.geometry import common
from .objects import Handle, Matrix, PageObject, address, box_of, point_of


class Windows:
    def __init__(self, page: Box) -> None:
        self._page = page
        self._known: dict[tuple[bytes, Matrix], Box] = {}

    def of(self, drawn: PageObject) -> Box:
        window = self.of(drawn.form) if drawn.form else self._page
        clip = pdfium.FPDFPageObj_GetClipPath(drawn.handle)
        for path in range(pdfium.FPDFClipPath_CountPaths(clip)):
            # Objects under one path share its points.
            key = address(pdfium.FPDFClipPath_GetPathSegment(clip, path, 0)), drawn.to_page
            if key not in self._known:
                self._known[key] = self._around(clip, path, drawn)
            window = common(window, self._known[key])
        return window

    def _around(self, clip: Handle, path: int, drawn: PageObject) -> Box:
        points = [
            point_of(pdfium.FPDFClipPath_GetPathSegment(clip, path, at), drawn.to_page)
            for at in range(pdfium.FPDFClipPath_CountPathSegments(clip, path))
        ]
        return box_of(points) if points else self._page
