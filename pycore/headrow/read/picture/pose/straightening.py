"""Undoes the skew of a scan and the perspective of a photograph.

Lines of text, columns and rules are straight when their edges pile up in few rows and columns.
"""

from collections.abc import Iterable
from itertools import pairwise, product
from math import ceil, radians, tan
from typing import NamedTuple

import numpy as np

from ....model import Box
from ..pixels import Mask, Numbers, Pixels, commonest_tone, resized, scaled, transformed, window

# Skew is measured at about this many pixels in all, from so many of the edges.
_PIXELS = 1_500_000
_EDGES = 20_000
# Of 255. A smaller step between pixels is noise or shading.
_EDGE_STEP = 24
_SKEWS = [tan(radians(quarter / 4)) for quarter in range(-80, 81)]
# Letters are tried at every half degree. If they pile up this much better, the rest has misled.
_ANY_TURN, _MISLED = [tan(radians(half / 2)) for half in range(-90, 91)], 1.2
# How far the search for perspective reaches in slope and in convergence, and its steps each way.
_SLOPE_REACH, _CONVERGENCE_REACH, _STEPS = 0.04, 0.32, 5
# Resampling blurs, so edges must pile up this much better: for a turn, and for perspective.
_TURN_GAIN, _PERSPECTIVE_GAIN = 1.03, 1.25
# No turn makes a page this many times as large. A long strip with hatching would fill the memory.
_MOST_GROWTH = 2.5
# In pixels. Even doubled each way, so many fit.
_HARMLESS = 6_000_000
# PDFium draws no perspective, but a tile of this share of a picture is flat to half a pixel.
_TILES = 16
# In pixels of the shrunk picture: a square that holds about a letter. So many squares are near it.
_LETTER, _NEAR = 16, 2

Area = tuple[slice, slice]  # rows and columns


class Slant(NamedTuple):
    """How a picture's level and plumb lines run, around its centre and in its longer side."""

    level: float = 0.0
    level_convergence: float = 0.0
    plumb: float = 0.0
    plumb_convergence: float = 0.0

    def matrix(self) -> Numbers:
        last = [-self.level_convergence, -self.plumb_convergence, 1]
        return np.array([[1, -self.plumb, 0], [-self.level, 1, 0], last])


def shrunk(pixels: Pixels) -> Pixels:
    scale = min((_PIXELS / pixels.size) ** 0.5, 1)
    return resized(pixels, *(ceil(side * scale) for side in pixels.shape))


def edges_in(pixels: Pixels) -> Numbers:
    """1 where it turns lighter downwards, and -1 where darker."""
    steps = pixels[2:].astype(np.int16) - pixels[:-2]
    signs = np.zeros_like(pixels, np.int8)
    signs[1:-1] = (steps > _EDGE_STEP).view(np.int8) - (steps < -_EDGE_STEP).view(np.int8)
    return signs


def print_area(pixels: Pixels) -> Area:
    ys, xs = np.nonzero(_lettered(edges_in(pixels), edges_in(pixels.T).T))
    if not ys.size:
        return np.s_[:, :]
    box = Box(int(xs.min()), int(ys.min()), int(xs.max()) + 1, int(ys.max()) + 1)
    return window(scaled(box, _LETTER))


def _lettered(level: Numbers, plumb: Numbers) -> Mask:
    """The squares near letters. Their edges face all four ways, and a desk's grain does not."""
    rows, columns = (side // _LETTER for side in level.shape)
    found = np.ones((rows, columns), bool)
    for signs, way in product((level, plumb), (1, -1)):
        facing = signs[: rows * _LETTER, : columns * _LETTER] == way
        bands = facing.reshape(rows, _LETTER, columns * _LETTER).sum(1, np.uint8)
        found &= bands.reshape(rows, columns, _LETTER).sum(2) >= _LETTER
    near = np.zeros((rows + 2 * _NEAR + 1, columns + 2 * _NEAR + 1), bool)
    ys, xs = np.nonzero(found[:, 1:] & found[:, :-1])
    for down, across in product(range(2 * _NEAR + 1), range(2 * _NEAR + 2)):
        near[ys + down, xs + across] = True
    return near[_NEAR:-_NEAR, _NEAR:-_NEAR]


def slant_of(pixels: Pixels) -> Slant:
    slant = _likeliest(shrunk(pixels))
    _, (rows, columns) = _placed(pixels, slant, 1)
    return slant if rows * columns <= max(_MOST_GROWTH * pixels.size, _HARMLESS) else Slant()


def _likeliest(small: Pixels) -> Slant:
    """A sheet's sides show its perspective best, but a desk or a copier's frame may mislead."""
    downs, acrosses = edges_in(small), edges_in(small.T)
    slant = _slant(_Edges(downs), _Edges(acrosses), _SKEWS)
    near = _lettered(downs, acrosses.T).repeat(_LETTER, 0).repeat(_LETTER, 1)
    near = near[: len(downs), : len(acrosses)]
    level, plumb = _Edges(downs * near), _Edges(acrosses * near.T)
    turn = _best_turn(level, plumb, _ANY_TURN, 5)
    found = level.pile(*slant[:2], 5) + plumb.pile(*slant[2:], 5)
    if level.pile(turn, 0, 5) + plumb.pile(-turn, 0, 5) <= _MISLED * found:
        return slant
    return _slant(level, plumb, np.tan(np.arctan(turn) + np.radians(np.linspace(-1, 1, 9))))


def _slant(level: "_Edges", plumb: "_Edges", skews: Iterable[float]) -> Slant:
    rough = _best_turn(level, plumb, skews, 3)
    turn = _best_turn(level, plumb, rough + np.linspace(-1, 1, 21) * (_SKEWS[1] - _SKEWS[0]), 1)
    gain = level.pile(turn) + plumb.pile(-turn) - _TURN_GAIN * (level.pile(0) + plumb.pile(0))
    turn = float(turn) if gain > 0 else 0.0
    return Slant(*level.refined(turn), *plumb.refined(-turn))


def _best_turn(level: "_Edges", plumb: "_Edges", slopes: Iterable[float], coarseness: int) -> float:
    return max(slopes, key=lambda s: level.pile(s, 0, coarseness) + plumb.pile(-s, 0, coarseness))


def straightened(pixels: Pixels, slant: Slant, scale: float = 1.0) -> Pixels:
    """With nothing cut off. The result has the same proportions at any resolution."""
    rows, columns = pixels.shape[:2]
    if slant == Slant():
        return resized(pixels, round(rows * scale), round(columns * scale))
    matrix, size = _placed(pixels, slant, scale)
    paper = commonest_tone(pixels[::8, ::8, 1] if pixels.ndim == 3 else pixels[::8, ::8])
    result = np.empty((*size, *pixels.shape[2:]), np.uint8)
    tiles = _TILES if slant.level_convergence or slant.plumb_convergence else 1
    cuts = (pairwise(np.unique(np.linspace(0, n, tiles + 1, dtype=int)).tolist()) for n in size)
    for (top, bottom), (left, right) in product(*cuts):
        tile = Box(left, top, right, bottom)
        result[window(tile)] = _tile(pixels, matrix, tile, paper)
    return result


def _placed(pixels: Pixels, slant: Slant, scale: float) -> tuple[Numbers, tuple[int, int]]:
    """The matrix that straightens it, and the rows and columns that it then takes."""
    rows, columns = pixels.shape[:2]
    side = max(rows, columns)
    centred = np.array([[1, 0, -columns / 2], [0, 1, -rows / 2], [0, 0, side]])
    matrix = np.diag([side * scale, side * scale, 1]) @ slant.matrix() @ centred
    bounds = _around(_moved(matrix, _corners(Box(0, 0, columns, rows))))
    matrix = np.array([[1, 0, -bounds.left], [0, 1, -bounds.top], [0, 0, 1]]) @ matrix
    return matrix, (ceil(bounds.bottom - bounds.top), ceil(bounds.right - bounds.left))


def _tile(pixels: Pixels, matrix: Numbers, tile: Box, paper: int) -> Pixels:
    corners = _corners(tile)
    sources = _moved(np.linalg.inv(matrix), corners)
    left, top, right, bottom = _around(sources)
    rows, columns = window(Box(left - 4, top - 4, right + 4, bottom + 4))
    part = pixels[rows, columns]
    known = np.column_stack([sources - (columns.start, rows.start), np.ones(4)])
    flat = np.linalg.lstsq(known, corners - (tile.left, tile.top), rcond=None)[0].T
    size = round(tile.bottom - tile.top), round(tile.right - tile.left)
    blank = np.full((1, 1, *pixels.shape[2:]), paper, np.uint8)
    return transformed(part if part.size else blank, np.vstack([flat, (0, 0, 1)]), size, paper)


def _corners(box: Box) -> Numbers:
    return np.array(list(product((box.left, box.right), (box.top, box.bottom))), float)


def _moved(matrix: Numbers, points: Numbers) -> Numbers:
    moved: Numbers = np.column_stack([points, np.ones(len(points))]) @ matrix.T
    return moved[:, :2] / moved[:, 2:]


def _around(points: Numbers) -> Box:
    return Box(*points.min(axis=0).tolist(), *points.max(axis=0).tolist())


class _Edges:
    """A sample of the places where a picture turns darker or lighter downwards."""

    def __init__(self, edges: Numbers) -> None:
        signs = edges[1:-1]
        rows, columns = np.nonzero(signs)
        rows, columns = (each[:: rows.size // _EDGES + 1] for each in (rows, columns))
        self._rows, self._signs = rows, signs[rows, columns].astype(float)
        self._side = max(edges.shape)
        # Whole rows of pixels would pile up by themselves, and favour no turn at all.
        jitter = np.arange(rows.size) * 0.618034 % 1
        self._x = (columns - edges.shape[1] / 2) / self._side
        self._y = (rows + jitter - edges.shape[0] / 2) / self._side

    def pile(self, slope: float, convergence: float = 0.0, coarseness: int = 1) -> float:
        heights = (self._y - slope * self._x) / (1 - convergence * self._x)
        rows = ((heights + 2) * (self._side / coarseness)).astype(np.intp)
        if not slope and not convergence and coarseness == 1:
            rows = self._rows  # else a screen's sharp edge may be shared between two
        return float(np.square(np.bincount(rows, self._signs)).sum())

    def refined(self, slope: float) -> tuple[float, float]:
        """The slope and the convergence of its lines, if they differ clearly from a plain turn."""
        best, steps = (slope, 0.0), np.linspace(-1, 1, 2 * _STEPS + 1)
        # Paper that is seen at an angle is sheared as well, by more than one search reaches.
        first = np.linspace(-3, 3, 6 * _STEPS + 1) if slope else steps
        for reach, coarseness in ((1, 5), (1 / 4, 2), (1 / 16, 1)):
            slopes = (best[0] + (first if reach == 1 else steps) * reach * _SLOPE_REACH).tolist()
            convergences = (best[1] + steps * reach * _CONVERGENCE_REACH).tolist()
            piles = {one: self.pile(*one, coarseness) for one in product(slopes, convergences)}
            best = max(piles, key=piles.__getitem__)
        return best if self.pile(*best) > _PERSPECTIVE_GAIN * self.pile(slope) else (slope, 0.0)
