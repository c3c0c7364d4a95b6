"""What a spreadsheet draws over its cells: filter buttons, and the frame round the chosen cell."""

from collections.abc import Iterator

import numpy as np

from ....model import Box
from ...layout.geometry import Index, centre, encloses, height, middle, padded, width
from ..patches import long_stretches, patches, stretches
from ..pixels import Mask, Pixels, commonest_tone, scaled, window
from .controls import is_triangle

# A screenshot has one tone over this share of it.
_FLAT_TONE = 0.2
# Of 255. A button is lighter than the first, and a frame darker than the second.
_BUTTON_TONE, _FRAME_TONE, _GRIDLINE_TONE = 215, 170, 220
# Of 255. A handle has a colour, and a blot or a junction in a drawing is darker than this.
_BLACK = 60
# In em: the sides of the handle at a frame's corner, and the gap that parts the two.
_HANDLE, _HANDLE_GAP = (0.3, 0.9), 0.25
# Handles are looked for at so many samples an em.
_SAMPLES = 12
# Of 255. A gridline is at least this much darker than the cells beside it.
_FAINTEST_LINE = 6
# In em. The sides of a higher frame are found as rules, and those of this one read as ones.
_ONE_ROW = 3


def is_flat(pixels: Pixels) -> bool:
    sample = pixels[::4, ::4]
    return bool(np.bincount(sample.ravel()).max() >= _FLAT_TONE * sample.size)


def without_overlays(pixels: Pixels, em: float) -> Pixels:
    if not is_flat(pixels):
        return pixels
    result = pixels.copy()
    for button in _filter_buttons(pixels > _BUTTON_TONE, em):
        before = Box(button.left - 2 * em, button.top, button.left - em / 5, button.bottom)
        beside = result[window(before)]
        result[window(padded(button, em / 8))] = commonest_tone(beside) if beside.size else 255
    for handle in _handles(pixels, em):
        for side in _sides_of_frame(pixels, handle, em):
            np.maximum(result[window(side)], _GRIDLINE_TONE, out=result[window(side)])
        result[window(padded(handle, em / 8))] = commonest_tone(pixels[window(padded(handle, em))])
    return result


def _filter_buttons(light: Mask, em: float) -> Iterator[Box]:
    """Light squares that hold a small triangle. A square cell has its like above or below it."""
    areas = [one for one in patches(light, em / 2) if em / 2 < width(one) < 2 * em]
    index = Index(areas)
    for one in (one for one in areas if abs(width(one) - height(one)) < em / 4):
        inner = ~light[window(padded(one, -height(one) / 8))]
        marks = patches(inner)
        if (
            len(marks) == 1
            and encloses(padded(Box(0, 0, *inner.shape[::-1]), -1), marks[0])
            and is_triangle(inner[window(marks[0])])
            and width(marks[0]) < width(one) * 0.7
        ):
            near = index.touching(one._replace(top=one.top - em / 3, bottom=one.bottom + em / 3))
            if sum(abs(width(other) - width(one)) < em / 8 for other in near) == 1:
                yield Box(*one[:4])


def _handles(pixels: Pixels, em: float) -> Iterator[Box]:
    """Solid squares or discs, from which one line leads up and one to the left."""
    step = max(int(em / _SAMPLES), 1)
    least = max(round(_HANDLE[0] * em / step), 2)
    dark = pixels[::step, ::step] < _FRAME_TONE
    solid = long_stretches(long_stretches(dark, least).T, least).T
    for one in (scaled(patch, step) for patch in patches(long_stretches(solid, least))):
        x, y = round(centre(one)), round(middle(one))
        if (
            max(width(one), height(one)) < _HANDLE[1] * em
            and abs(width(one) - height(one)) < em / 5
            and np.median(pixels[window(one)]) > _BLACK
            and _is_line(pixels, y, one.left - 2 * em, one.left - _HANDLE_GAP * em, em)
            and _is_line(pixels.T, x, one.top - 0.9 * em, one.top - _HANDLE_GAP * em, em)
            and _is_blank(pixels[window(Box(one.right, one.bottom, x + em, y + em))][step:, step:])
        ):
            yield one


def _is_blank(corner: Pixels) -> bool:
    """Text may begin a little further into the next cell."""
    near = corner[: len(corner) // 3, : len(corner) // 3]
    return not near.size or bool(near.min() > _FRAME_TONE)


def _is_line(pixels: Pixels, y: int, start: float, end: float, em: float) -> bool:
    """A thin and even level one, near this height."""
    band = pixels[window(Box(start, y - em / 4, end, y + em / 4))]
    if start < 0 or len(band) < 3:
        return False
    lightest, usual = band.max(axis=1), np.median(band, axis=1)
    return bool(int(lightest.min()) + _FAINTEST_LINE < min(usual[:2].max(), usual[-2:].max()))


def _sides_of_frame(pixels: Pixels, handle: Box, em: float) -> Iterator[Box]:
    """The plumb ones, if the frame is one row high."""
    x, y, gap = centre(handle), middle(handle), _HANDLE_GAP * em
    top, _, left, right = _line_before(pixels.T, x, handle.top, gap)
    start = _line_before(pixels, y, handle.left, gap)[0]
    if em / 2 < y - top < _ONE_ROW * em and x - start > em:
        thick = right - left
        yield Box(left - 1, top + thick, right + 1, y)
        yield Box(start - 1, top + thick, start + thick + 1, y - thick)


def _line_before(pixels: Pixels, y: float, x: float, gap: float) -> tuple[float, float, int, int]:
    """Start, end, top and bottom of the dark level line that ends just before a place."""
    rows, columns = window(Box(0, y - gap, x - gap, y + gap))
    dark = pixels[rows, columns] < _FRAME_TONE
    own = stretches(dark[:, -round(2 * gap) :].all(axis=1)) if dark.size else []
    if len(own) != 1:
        return x, x, 0, 0
    ((top, bottom),) = own
    start, end = stretches(dark[(top + bottom) // 2])[-1]
    return start, end, rows.start + top, rows.start + bottom
