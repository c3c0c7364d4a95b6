"""A page's paths and images, sorted into rules, shading, curves and pictures."""

import math
from collections.abc import Iterator, Sequence
from ctypes import byref, c_float, c_int
from itertools import pairwise
from typing import NamedTuple

import pypdfium2.raw as pdfium

from ...model import Box
from ..layout.geometry import centre, common, height, holds, middle, padded, width
from ..layout.page import WHITE, Rule, Run, Shade
from .clipping import Windows
from .objects import Handle, Matrix, PageObject, Point, box_of, brightness, colour_of
from .ticks import mark_of

# A filled box up to this thick is a rule: word processors draw their borders so.
_THICKEST_RULE = 3.2
# A line drawn with a pen thicker than this is a band that text can stand on.
_THICKEST_STROKE = 7.0
# A line whose ends differ by less than this is level or plumb.
_MOST_SKEW = 1.0
# A shape that covers this share of its bounding box is a box, perhaps with round corners.
_BOXLIKE = 0.9
# Colours brighter than this are pale. Even so, a strip no thicker than a hairline is a rule.
_PALE = 0.7
_HAIRLINE = 1.0


class Paint(NamedTuple):
    """Something that can hide text, by lying over it or by having its colour."""

    order: int
    box: Box
    colour: str  # empty for a picture
    is_curved: bool = False


class Drawings(NamedTuple):
    rules: list[Rule]
    shades: list[Shade]
    curves: list[Box]
    pictures: list[Box]
    ticks: list[Run]
    paints: list[Paint]  # in the order of drawing


def read_drawings(objects: Sequence[PageObject], windows: Windows, last_own: float) -> Drawings:
    """Objects of an order past `last_own` are annotations, whose boxes are not the page's cells."""
    found = Drawings([], [], [], [], [], [])
    strips: list[Shade] = []
    for drawn in objects:
        if drawn.kind == pdfium.FPDF_PAGEOBJ_PATH:
            into = found if drawn.order <= last_own else found._replace(shades=[], curves=[])
            if drawn.order > last_own and pdfium.FPDFPath_CountSegments(drawn.handle) > 2:
                into = into._replace(rules=[])
            _add_path(drawn, windows.of(drawn).box, into, strips)
        elif drawn.kind in (pdfium.FPDF_PAGEOBJ_IMAGE, pdfium.FPDF_PAGEOBJ_SHADING):
            box = drawn.bounds()
            if _is_thin(box):
                found.rules.append(_rule_along(box))
            else:
                found.pictures.append(box)
                found.paints.append(Paint(drawn.order, box, ""))
    # A strip in the pale colour of the shading is a narrow cell or a cell's padding, not a rule.
    tints = {shade.colour for shade in found.shades if _is_pale(shade.colour)}
    for strip in strips:
        if strip.colour in tints and min(width(strip), height(strip)) > _HAIRLINE:
            found.shades.append(strip)
        else:
            found.rules.append(_rule_along(Box(*strip[:4]), strip.colour))
    if all(mark.text != "✓" for mark in found.ticks):
        # With no tick on the page, crosses are the points of a chart.
        found.curves.extend(Box(*mark[:4]) for mark in found.ticks)
        found.ticks.clear()
    return found


def _is_pale(colour: str) -> bool:
    return colour != WHITE and brightness(colour) > _PALE


def _add_path(path: PageObject, window: Box, found: Drawings, strips: list[Shade]) -> None:
    fills, strokes, pen = c_int(), c_int(), c_float()
    pdfium.FPDFPath_GetDrawMode(path.handle, byref(fills), byref(strokes))
    pdfium.FPDFPageObj_GetStrokeWidth(path.handle, byref(pen))
    fill = colour_of(pdfium.FPDFPageObj_GetFillColor, path.handle) if fills.value else ""
    stroke = colour_of(pdfium.FPDFPageObj_GetStrokeColor, path.handle) if strokes.value else ""
    if not (fill or stroke):
        return
    matrix = path.matrix()
    thickness = pen.value * math.sqrt(abs(matrix.determinant))
    outlines = list(_outlines(path.handle, matrix))
    boxes = list(map(box_of, outlines))
    if (mark := mark_of(outlines, boxes, bool(fill))) and holds(window, mark):
        found.ticks.append(mark)
        return
    # A rule on the very edge of its window shows by half its thickness.
    window = padded(window, thickness) if stroke else window
    for points, whole in zip(outlines, boxes, strict=True):
        box = common(whole, window)
        if width(box) < 0 or height(box) < 0:
            continue
        if not _is_thin(whole):
            is_curved = _add_shape(points, box, fill, stroke, found)
            if fill or thickness > _THICKEST_RULE:
                found.paints.append(Paint(path.order, box, fill or stroke, is_curved))
        elif stroke and thickness > _THICKEST_STROKE:
            found.shades.append(Shade(*_band_along(box, thickness), stroke))
            found.paints.append(Paint(path.order, _band_along(box, thickness), stroke))
        elif stroke:
            found.rules.append(_rule_along(box, stroke))
        else:
            strips.append(Shade(*box, fill))


def _add_shape(points: list[Point], shown: Box, fill: str, stroke: str, found: Drawings) -> bool:
    """Tells whether it is a curve."""
    box = box_of(points)
    boxlike = _area(points) >= _BOXLIKE * width(box) * height(box)
    if fill and boxlike:
        found.shades.append(Shade(*shown, fill))
    if boxlike and stroke in ("", fill):
        return False
    sides = [box_of(ends) for ends in pairwise(points)]
    straight = [side for side in sides if min(width(side), height(side)) < _MOST_SKEW]
    if not boxlike and (len(straight) < len(sides) or _is_plotted(straight)):
        found.curves.append(shown)
        return True
    parts = (common(side, shown) for side in straight)
    found.rules.extend(
        _rule_along(p, stroke or fill) for p in parts if min(width(p), height(p)) >= 0
    )
    return False


def _outlines(path: Handle, matrix: Matrix) -> Iterator[list[Point]]:
    """The points of each subpath. A curve's control points stand in for it."""
    a, b, c, d, e, f = matrix
    x, y = c_float(), c_float()
    points: list[Point] = []
    for at in range(pdfium.FPDFPath_CountSegments(path)):
        segment = pdfium.FPDFPath_GetPathSegment(path, at)
        if at and pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_MOVETO:
            if len(points) > 1:
                yield points
            points = []
        pdfium.FPDFPathSegment_GetPoint(segment, byref(x), byref(y))
        across, up = x.value, y.value
        points.append((a * across + c * up + e, b * across + d * up + f))
    if len(points) > 1:
        yield points


def _area(points: list[Point]) -> float:
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*points, points[0]]))) / 2


def _is_plotted(sides: list[Box]) -> bool:
    """A plotted line of many tiny steps, each of which would pass for level or plumb."""
    return all(max(width(side), height(side)) < _THICKEST_RULE for side in sides)


def _is_thin(box: Box) -> bool:
    return min(width(box), height(box)) <= _THICKEST_RULE


def _band_along(line: Box, thickness: float) -> Box:
    x, y = (0.0, thickness / 2) if width(line) > height(line) else (thickness / 2, 0.0)
    return Box(line.left - x, line.top - y, line.right + x, line.bottom + y)


def _rule_along(box: Box, colour: str = "") -> Rule:
    if width(box) >= height(box):
        return Rule(box.left, middle(box), box.right, middle(box), colour != WHITE)
    return Rule(centre(box), box.top, centre(box), box.bottom, colour != WHITE)
