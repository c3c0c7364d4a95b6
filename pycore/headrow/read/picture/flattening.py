"""Undoes the rise and fall of lines on paper that was curled or creased.

Upright strips of the page are moved, one after another, until their edges go on from those before.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from .pixels import Numbers, Pixels
from .straightening import Edges, shrunk

_STRIPS = 32
# A line climbs by at most this slope, and by at most so many pixels across blank paper.
_STEEPEST, _FURTHEST = 0.07, 6
# A strip with fewer edges is blank.
_FEWEST_EDGES = 20
# So much of the strips before is remembered at each step.
_MEMORY = 0.6
# A move must match this much better for each of its pixels, or noise would lead the strips astray.
_INERTIA = 0.015
# Edges must pile up this much better, and some must move by so many pixels.
_GAIN, _LEAST_MOVE = 1.25, 2.5
# So many columns of pixels move together.
_BLOCK = 4


class Bend(NamedTuple):
    """How far each strip has sunk at the picture's top and at its bottom, in its height."""

    tops: tuple[float, ...] = ()
    bottoms: tuple[float, ...] = ()

    def at(self, places: Numbers) -> tuple[Numbers, Numbers]:
        """`places` go from 0 at the left to 1 at the right."""
        centres = (np.arange(_STRIPS) + 0.5) / _STRIPS
        return np.interp(places, centres, self.tops), np.interp(places, centres, self.bottoms)


def bend_of(pixels: Pixels) -> Bend:
    small = shrunk(pixels)
    (rows, columns), edges = small.shape, Edges(small)
    strips = [edges.columns * _STRIPS // columns == at for at in range(_STRIPS)]
    printed = [at for at, own in enumerate(strips) if own.sum() >= _FEWEST_EDGES]
    if len(printed) < 2:
        return Bend()
    start, moves = printed[len(printed) // 2], {}
    for order in (
        [at for at in printed[::-1] if at <= start],
        [at for at in printed if at >= start],
    ):
        known, move, last = np.zeros(3 * rows), np.zeros(2), start
        for at in order:
            ys, signs = edges.rows[strips[at]], edges.signs[strips[at]]
            reach = min(_STEEPEST * abs(at - last) * columns / _STRIPS, _FURTHEST)
            move = _best_move(ys, signs, known, move, reach)
            known = _MEMORY * known + _profile(_raised(ys, move[0], move[1], rows), signs, rows)
            moves[at], last = move, at
    ends = (
        np.interp(range(_STRIPS), printed, [moves[at][end] for at in printed]) for end in (0, 1)
    )
    smooth = (np.convolve(np.pad(one, 1, "edge"), (0.25, 0.5, 0.25), "valid") for one in ends)
    bend = Bend(*(tuple((one / rows).tolist()) for one in smooth))
    tops, bottoms = bend.at(edges.columns / columns)
    flat = _raised(edges.rows, tops * rows, bottoms * rows, rows)
    before, after = (np.square(_profile(ys, edges.signs, rows)).sum() for ys in (edges.rows, flat))
    is_bent = after > _GAIN * before and np.ptp(flat - edges.rows) > _LEAST_MOVE
    return bend if is_bent else Bend()


def flattened(pixels: Pixels, bend: Bend) -> Pixels:
    if bend == Bend():
        return pixels
    rows, columns = pixels.shape[:2]
    result, ys, lefts = np.empty_like(pixels), np.arange(rows), np.arange(0, columns, _BLOCK)
    for left, top, bottom in zip(lefts, *bend.at((lefts + _BLOCK / 2) / columns), strict=True):
        sources = np.rint(ys + top * (rows - ys) + bottom * ys).astype(np.intp).clip(0, rows - 1)
        result[:, left : left + _BLOCK] = pixels[sources, left : left + _BLOCK]
    return result


def _best_move(ys: Numbers, signs: Numbers, known: Numbers, last: Numbers, reach: float) -> Numbers:
    rows = len(known) // 3
    steps = np.array(list(product(np.linspace(-reach, reach, 13), repeat=2)))
    moved = _raised(ys, last[0] + steps[:, :1], last[1] + steps[:, 1:], rows)
    matches = np.interp(moved + rows, np.arange(len(known)), known) @ signs
    scale = np.abs(known).max() * np.sqrt(len(ys))
    costs = np.abs(steps).mean(axis=1) + np.abs(steps[:, 0] - steps[:, 1])
    best: Numbers = last + steps[np.argmax(matches - _INERTIA * max(matches.max(), scale) * costs)]
    return best


def _raised(ys: Numbers, top: Numbers, bottom: Numbers, rows: int) -> Numbers:
    raised: Numbers = ys - top - (bottom - top) * ys / rows
    return raised


def _profile(ys: Numbers, signs: Numbers, rows: int) -> Numbers:
    """The edges in each row, blurred, with room above and below."""
    places = np.rint(ys + rows).astype(np.intp).clip(0, 3 * rows - 1)
    return np.convolve(np.bincount(places, signs, 3 * rows), (0.25, 0.5, 0.25), "same")
