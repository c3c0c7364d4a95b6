"""Shading that is printed or scanned as dots, made an even tone again, with its print kept."""

from math import ceil, sqrt

import numpy as np

from ...layout.geometry import padded
from ..patches import longer_sides, patch_table, patches
from ..pixels import Mask, Numbers, Pixels, scaled, window

# The size of the type is not known yet. A step is this share of a page's length: about a point.
_STEP, _LEAST_STEP = 1 / 800, 3
# In steps: the largest dot, the gaps that letters leave among the dots, and the smallest shade.
_DOT, _GAPS, _SMALLEST = 2, (9, 41), (7, 25)
# In steps. The outermost dots lie this far beyond the area that is found.
_MARGIN = 2
# In steps. Where no print is, each square of the first size holds a dot, over all of the second.
_SQUARE, _CLEAR = (3, 3), (5, 17)
# So it is in this share of a shade. The crumbs of worn letters lie less evenly.
_CLEAR_SHARE = 0.25
# Dot-matrix print leaves more than this share of places bare that have room for four dots.
_BARE = 0.04
# Of 255. With more such tones than this share of the rarer extreme, dots are noise or small print.
_GREYS, _GREY_SHARE = (80, 176), 0.5
# Dots that cover less than this share lie apart.
_SPARSE = 0.2
# A full stop is this many times as large as nine dots in ten, and has so many square steps.
_LARGER, _LEAST_STOP = 1.3, 0.4
# Print differs from its shade by this many times as much as the evenest quarter of the shade does.
_UNEVEN = 7
# Or else by this share of solid ink.
_GRAINIEST = 0.2
# Of 255: too pale to be taken for ink.
_TINT = 220


def without_halftones(pixels: Pixels) -> Pixels:
    if _is_grey(pixels[::3, ::3]):
        return pixels
    step = max(round(_STEP * max(pixels.shape)), _LEAST_STEP)
    counts = np.zeros([ceil(side / step) for side in pixels.shape], np.int32)
    for mask in (pixels < 128, pixels >= 128):
        left, top, right, bottom, _ = _dots_in(mask, step).T
        np.add.at(counts, ((top + bottom) // (2 * step), (left + right) // (2 * step)), 1)
    clear = _grown(_shrunk(_grown(counts > 0, _SQUARE), _CLEAR), _CLEAR)
    if not clear.any():
        return pixels
    closed = _shrunk(_grown(counts > 0, _GAPS), _GAPS) | (counts > 0)
    dotted, even = _grown(_shrunk(closed, _SMALLEST), _SMALLEST), pixels.copy()
    for area in patches(dotted):
        zone = padded(area, _MARGIN)
        own, place = dotted[window(zone)], even[window(scaled(zone, step))]
        if clear[window(zone)][own].mean() > _CLEAR_SHARE and not _is_grey(place):
            inside = own.repeat(step, 0).repeat(step, 1)[: place.shape[0], : place.shape[1]]
            pitch = step * sqrt(own.sum() / max(counts[window(zone)][own].sum(), 1))
            _even_out(place, inside, max(round(pitch), step), step)
    return even


def _is_grey(pixels: Pixels) -> bool:
    dark, light = np.sum(pixels <= _GREYS[0]), np.sum(pixels >= _GREYS[1])
    return bool(pixels.size - dark - light > _GREY_SHARE * min(dark, light))


def _dots_in(mask: Mask, step: int) -> Numbers:
    """A row for each, with the fields of a Patch."""
    marks = patch_table(mask)
    dots: Numbers = marks[longer_sides(marks) <= _DOT * step]
    return dots


def _even_out(pixels: Pixels, inside: Mask, pitch: int, step: int) -> None:
    ink, margin = pixels < 128, (2 * _MARGIN * step + 1,) * 2
    covers = _means(ink, (2 * pitch, 2 * pitch))[_shrunk(inside, margin)]
    cover = np.median(covers)
    if _SPARSE < cover < 1 - _SPARSE:
        pixels[inside] = _blurred(ink, inside, pitch)
    elif cover > _SPARSE or np.mean(covers == 0) < _BARE:
        marks, paper, tint = (~ink, 0, 255 - _TINT) if cover > _SPARSE else (ink, 255, _TINT)
        kept = _without_dots(marks, step)
        pixels[marks & ~kept & _grown(inside, margin)] = paper
        pixels[inside & ~kept] = tint


def _without_dots(marks: Mask, step: int) -> Mask:
    dots, kept = _dots_in(marks, step), marks.copy()
    largest = max(_LARGER * np.percentile(np.append(dots[:, 4], 0), 90), _LEAST_STOP * step**2)
    left, top, right, bottom, _ = dots[dots[:, 4] <= largest].T
    for down in range((bottom - top).max(initial=0)):
        for across in range((right - left).max()):
            kept[np.minimum(top + down, bottom - 1), np.minimum(left + across, right - 1)] = False
    return kept


def _blurred(ink: Mask, inside: Mask, pitch: int) -> Numbers:
    """The tones inside, where dots run together. The print may be darker or lighter."""
    square = (pitch, pitch)
    covers = _means(_means(ink, square)[::-1, ::-1], square)[::-1, ::-1][inside]
    usual = np.median(covers)
    leads = covers - usual
    grain = min(_UNEVEN * np.percentile(np.abs(leads), 25), _GRAINIEST)
    # Blur pales a thin stroke, so what stands out is doubled.
    tones: Numbers = 255 * (1 - usual - 2 * (leads - leads.clip(-grain, grain))).clip(0, 1)
    return tones


def _grown(mask: Mask, size: tuple[int, int]) -> Mask:
    return _means(mask, size) > 0


def _shrunk(mask: Mask, size: tuple[int, int]) -> Mask:
    whole: Mask = _means(mask, size) == 1
    return whole


def _means(values: Numbers, size: tuple[int, int]) -> Numbers:
    """Over so many rows and columns around each one."""
    sums = values.astype(np.float32)
    for side in size:
        running = np.pad(sums, ((side // 2 + 1, (side - 1) // 2), (0, 0))).cumsum(0)
        sums = (running[side:] - running[:-side]).T
    return sums / (size[0] * size[1])
