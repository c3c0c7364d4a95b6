"""A page's paths and images, sorted into rules, shading, curves and pictures."""

from collections.abc import Iterator, Sequence
from ctypes import c_float, c_int, c_uint
from itertools import pairwise
from typing import NamedTuple

import pypdfium2.raw as pdfium

from ....model import Box
from ..geometry import centre, height, middle, width
from ..page import Rule, Shade
from .objects import Handle, PageObject

# A filled box up to this thick is a rule: word processors draw their borders so.
_THICKEST_RULE = 3.2
# A line whose ends differ by less than this is level or plumb.
_MOST_SKEW = 1.0
# A shape that covers this share of its bounding box is a box, perhaps with round corners.
_BOXLIKE = 0.9

WHITE = "#ffffff"
Point = tuple[float, float]


class Drawings(NamedTuple):
    rules: list[Rule]
    shades: list[Shade]
    curves: list[Box]
    pictures: list[Box]


def read_drawings(objects: Sequence[PageObject]) -> Drawings:
    found = Drawings([], [], [], [])
    for drawn in objects:
        if drawn.kind == pdfium.FPDF_PAGEOBJ_PATH:
            _add_path(drawn, found)
        elif drawn.kind == pdfium.FPDF_PAGEOBJ_IMAGE:
            box = drawn.bounds()
            if _is_thin(box):
                found.rules.append(_rule_along(box))
            else:
                found.pictures.append(box)
    return found


def _add_path(path: PageObject, found: Drawings) -> None:
    fills, strokes = c_int(), c_int()
    pdfium.FPDFPath_GetDrawMode(path.handle, fills, strokes)
    fill = _colour(pdfium.FPDFPageObj_GetFillColor, path.handle) if fills.value else ""
    stroke = _colour(pdfium.FPDFPageObj_GetStrokeColor, path.handle) if strokes.value else ""
    for points in _outlines(path):
        xs, ys = zip(*points, strict=True)
        box = Box(min(xs), min(ys), max(xs), max(ys))
        if _is_thin(box):
            if fill or stroke:
                found.rules.append(_rule_along(box)._replace(inked=(stroke or fill) != WHITE))
            continue
        sides = [
            Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
            for (x0, y0), (x1, y1) in pairwise(points)
        ]
        straight = [side for side in sides if min(width(side), height(side)) < _MOST_SKEW]
        boxlike = _area(points) >= _BOXLIKE * width(box) * height(box)
        if fill and boxlike:
            found.shades.append(Shade(*box, fill))
        if not boxlike and (len(straight) < len(sides) or _is_plotted(straight)):
            found.curves.append(box)
        elif (stroke and not (boxlike and stroke == fill)) or (fill and not boxlike):
            inked = (stroke or fill) != WHITE
            found.rules.extend(_rule_along(side)._replace(inked=inked) for side in straight)


def _outlines(path: PageObject) -> Iterator[list[Point]]:
    """The points of each subpath. A curve's control points stand in for it."""
    matrix, x, y = path.matrix(), c_float(), c_float()
    points: list[Point] = []
    for at in range(pdfium.FPDFPath_CountSegments(path.handle)):
        segment = pdfium.FPDFPath_GetPathSegment(path.handle, at)
        if pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_MOVETO:
            if len(points) > 1:
                yield points
            points = []
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        points.append(matrix.point(x.value, y.value))
    if len(points) > 1:
        yield points


def _colour(getter: Handle, handle: Handle) -> str:
    """Empty when it is wholly transparent."""
    red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint(255)
    getter(handle, red, green, blue, alpha)
    return f"#{red.value:02x}{green.value:02x}{blue.value:02x}" if alpha.value else ""


def _area(points: list[Point]) -> float:
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*points, points[0]]))) / 2


def _is_plotted(sides: list[Box]) -> bool:
    """A plotted line of many tiny steps, each of which would pass for level or plumb."""
    return all(max(width(side), height(side)) < _THICKEST_RULE for side in sides)


def _is_thin(box: Box) -> bool:
    return min(width(box), height(box)) <= _THICKEST_RULE


def _rule_along(box: Box) -> Rule:
    if width(box) >= height(box):
        return Rule(box.left, middle(box), box.right, middle(box))
    return Rule(centre(box), box.top, centre(box), box.bottom)
