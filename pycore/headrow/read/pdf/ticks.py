"""Ticks and crosses that are drawn as paths, not typed."""

from collections.abc import Sequence

from ...model import Box
from ..layout.geometry import around, height, middle, width
from ..layout.page import Run
from .objects import Point, box_of

# In points: from that of small print to that of a heading.
_SIDES = (3.5, 20.0)
# Across a tick's box, from 0 to 1: where its foot stands, and how near a corner its long arm ends.
_FOOT = (0.15, 0.55)
_CORNER = 0.25
# How far down its short arm starts: a chevron's is higher, and a leaf has none.
_SHORT_ARM = (0.25, 0.75)
# Its points lie no further than this from its two arms.
_THICKNESS = 0.3
# A mark is about as high as a capital letter, which is this many em.
_CAPITAL = 0.75
# In points. Taken for larger type, a bold mark would make its row a heading.
_LARGEST_TYPE = 10.0


def mark_of(
    outlines: Sequence[Sequence[Point]], boxes: Sequence[Box], is_filled: bool
) -> Run | None:
    """The tick or cross that a path is, if it is one. `boxes` are those of its outlines."""
    if not 0 < len(outlines) <= 2 or sum(map(len, outlines)) < 3:
        return None
    box = around(boxes) if boxes[1:] else boxes[0]
    if not _SIDES[0] < min(width(box), height(box)) <= max(width(box), height(box)) < _SIDES[1]:
        return None
    shapes = [[_within(box, point) for point in points] for points in outlines]
    if (
        len(shapes) == 1
        and (is_filled or shapes[0][0] != shapes[0][-1])
        and _is_tick(shapes[0], is_filled)
    ):
        return _typed("✓", box)
    return _typed("✗", box) if _is_cross(shapes) else None


def _within(box: Box, point: Point) -> Point:
    return (point[0] - box.left) / width(box), (point[1] - box.top) / height(box)


def _is_tick(points: Sequence[Point], is_filled: bool) -> bool:
    start, foot = min(points), max(points, key=lambda point: point[1])
    tip = min(points, key=lambda point: point[1])
    has_arms = _SHORT_ARM[0] < start[1] < _SHORT_ARM[1] and tip[0] > 1 - _CORNER
    if not (has_arms and _FOOT[0] < foot[0] < _FOOT[1]):
        return False
    # A filled triangle has the same three corners, but no notch above its foot.
    has_notch = any(abs(x - foot[0]) < _CORNER and start[1] < y < foot[1] for x, y in points)
    return (has_notch or not is_filled) and all(
        min(_distance(point, start, foot), _distance(point, foot, tip)) < _THICKNESS
        for point in points
    )


def _is_cross(shapes: Sequence[Sequence[Point]]) -> bool:
    """Two strokes from corner to corner, or the outline of such, which is pinched at its centre."""
    points = [point for shape in shapes for point in shape]
    corners = {(x > 0.5, y > 0.5) for x, y in points if min(abs(x - 0.5), abs(y - 0.5)) > _CORNER}
    if len(corners) < 4 or any(abs(abs(x - 0.5) - abs(y - 0.5)) > _CORNER for x, y in points):
        return False
    if len(shapes) == 1:
        return sum(max(abs(x - 0.5), abs(y - 0.5)) < _CORNER for x, y in points) >= 4
    return all(len(s) == 2 and min(width(box_of(s)), height(box_of(s))) > 0.5 for s in shapes)


def _distance(point: Point, start: Point, end: Point) -> float:
    """From the line through `start` and `end`."""
    along, to = complex(*end) - complex(*start), complex(*point) - complex(*start)
    return abs((to / along).imag) * abs(along)


def _typed(text: str, box: Box) -> Run:
    size = min(height(box) / _CAPITAL, _LARGEST_TYPE)
    return Run(box.left, middle(box) - size / 2, box.right, middle(box) + size / 2, text, size)
