"""Undoes the bends of lines and columns on paper that was curled, folded or creased.

The page is cut into upright strips. Where the edges in one go on higher or lower in the next, the
paper rises or falls, and one smooth mesh is fitted to all such steps. Then likewise for columns.
"""

from math import inf
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..pixels import Numbers, Pixels
from .straightening import Area, edges_in, print_area, shrunk

Mesh = tuple[tuple[float, ...], ...]

# Along the picture's longer side, a mesh has so many strips, and so many knots down each.
_STRIPS, _KNOTS = 36, 14
# Round by round, a strip is matched with the first, second or a further one that has print.
_ROUNDS = ((1,), (1, 2), (1, 2, 3), (1, 2, 5), (1, 3, 8))
# In pixels of the shrunk picture. A line's edges are looked for this far up and down.
_REACH = 7
# Edges go on if they correlate this well. A match must be this much better for each pixel away.
_ALIKE, _INERTIA = 0.35, 0.03
# In squared shares of a strip, summed over rows: less is dust, and a short word has the second.
_BLANK, _INKED = 0.15, 1.0
# In pixels. A step that the mesh misses by this much counts half: it may be a centred cell.
_ASTRAY = 1.3
# What a mesh pays, beside 1 for missing a step, by the order of its differences down and along.
_COSTS = {
    (0, 0): 1e-5,  # for moving at all
    (0, 1): 0.001,  # sloping
    (0, 2): 0.1,  # bending
    (1, 1): 0.05,  # twisting
    (2, 0): 0.004,  # stretching unevenly
}
# Edges must pile up better by this share. Print that moves fewer pixels on average is flat.
_GAIN, _LEAST_MOVE = 0.08, 0.45
# That share times those pixels must reach this. A column bears more of a bend than a line does.
_LEAST_SAG, _LEAST_DRIFT = 0.17, 0.55
# Of 255. On paper between these tones, fine print has no edges until it is lit as the last.
_DIM, _LIT = (80, 160), 215
# So many lines of pixels move together.
_BLOCK = 4


class Bend(NamedTuple):
    """Meshes from corner to corner of a picture, in shares of its height and of its width."""

    sags: Mesh = ()  # how far the paper has sunk, row by row
    drifts: Mesh = ()  # how far it has then gone to the right, column by column


def bend_of(pixels: Pixels) -> Bend:
    small = shrunk(pixels)
    area = print_area(small)
    if _DIM[0] < (tone := int(np.median(small[area]))) < _DIM[1]:
        small = (np.arange(256) * _LIT // tone).clip(0, 255).astype(np.uint8)[small]
        area = print_area(small)
    sags = _sags(small, area, _LEAST_SAG)
    return Bend(sags, _sags(flattened(small, Bend(sags)).T, area[::-1], _LEAST_DRIFT))


def flattened(pixels: Pixels, bend: Bend) -> Pixels:
    if bend.sags:
        pixels = _shifted(pixels.swapaxes(0, 1), bend.sags).swapaxes(0, 1)
    return _shifted(pixels, bend.drifts) if bend.drifts else np.ascontiguousarray(pixels)


def _shifted(pixels: Pixels, mesh: Mesh) -> Pixels:
    """Along its rows. Tones are blended, or a hairline could drop out."""
    rows, columns = pixels.shape[:2]
    pixels, tops = np.ascontiguousarray(pixels), np.arange(0, rows, _BLOCK)
    result, xs = np.empty_like(pixels), np.arange(columns)
    knots = np.linspace(0, columns, len(mesh))
    moves = _spread(np.array(mesh) * columns, (tops + _BLOCK / 2) / rows)
    for top, move in zip(tops.tolist(), moves.T, strict=True):
        sources = (256 * np.interp(xs, knots, knots + move)).astype(np.int32)
        share = (sources & 255).astype(np.uint16).reshape(-1, *[1] * (pixels.ndim - 2))
        block = pixels[top : top + _BLOCK]
        before, after = (block.take((sources >> 8) + at, 1, mode="clip") for at in (0, 1))
        result[top : top + _BLOCK] = (before * (256 - share) + after * share) >> 8
    return result


def _spread(values: Numbers, places: Numbers) -> Numbers:
    """Each row's values at `places`, which go from 0 at its first to 1 at its last."""
    return np.array([np.interp(places, np.linspace(0, 1, len(row)), row) for row in values])


def _sags(pixels: Pixels, area: Area, least: float) -> Mesh:
    rows, columns = pixels.shape
    strips = round(_STRIPS * columns / max(rows, columns)) + 1
    knots = round(_KNOTS * rows / max(rows, columns)) + 1
    if min(strips, knots) < 3 or columns < strips or rows < knots:
        return ()
    before = after = _profiles(pixels, area, strips)
    if not before.any():
        return ()
    ys, mesh = np.arange(rows), np.zeros((knots, strips))
    stiffness = _stiffness(knots, strips)
    for partners in _ROUNDS:
        mesh = _fitted(mesh, _steps(after, knots, partners), stiffness)
        moves = _spread(mesh.T, ys / rows)
        after = np.array(
            [np.interp(ys + move, ys, one) for move, one in zip(moves, before, strict=True)]
        )
        moved = np.sqrt(np.average(moves**2, weights=before**2))
        if len(partners) > 1 and moved < _LEAST_MOVE:
            return ()
    gain = _pile(after) / (_pile(before) or inf) - 1
    is_bent = gain > _GAIN and gain * moved > least
    return tuple(map(tuple, (mesh / rows).tolist())) if is_bent else ()


def _profiles(pixels: Pixels, area: Area, strips: int) -> Numbers:
    """For each strip and row, the share of it that turns lighter downwards, less that darker."""
    signs = np.zeros(pixels.shape, np.int8)
    signs[area] = edges_in(pixels[area])
    wide = pixels.shape[1] / (strips - 1)
    starts = ((np.arange(strips) - 0.5) * wide).clip(0).astype(np.intp)
    sums = np.pad(np.add.reduceat(signs, starts, 1, np.int16).T / wide, ((0, 0), (1, 1)))
    blurred: Numbers = (sums[:, :-2] + 2 * sums[:, 1:-1] + sums[:, 2:]) / 4
    return blurred


def _pile(profiles: Numbers) -> float:
    return float(np.square(profiles.sum(axis=0)).sum())


class _Steps(NamedTuple):
    """From knots to others at their height. Knots are counted row by row."""

    starts: Numbers
    ends: Numbers
    falls: Numbers  # in pixels
    weights: Numbers


def _steps(profiles: Numbers, knots: int, partners: tuple[int, ...]) -> _Steps:
    strips, rows = profiles.shape
    half = round(rows / (knots - 1))
    framed = np.pad(profiles.astype(np.float32), ((0, 0), (half + _REACH,) * 2))
    tops = np.linspace(0, rows, knots).astype(np.intp)
    around = sliding_window_view(framed, 2 * (half + _REACH), 1)[:, tops].swapaxes(0, 1)
    around = around.reshape(knots * strips, -1)
    taper = 1 - np.abs(np.linspace(-1, 1, 2 * half, dtype=np.float32))
    inks = np.einsum("kly,y->kl", sliding_window_view(around**2, 2 * half, 1), taper)
    printed = np.flatnonzero(inks[:, _REACH] > _BLANK)
    starts = np.concatenate([printed[:-n] for n in partners])
    ends = np.concatenate([printed[n:] for n in partners])
    is_level = starts // strips == ends // strips
    starts, ends = starts[is_level], ends[is_level]
    own = around[starts, _REACH:-_REACH] * taper
    matches = np.einsum("kly,ky->kl", sliding_window_view(around[ends], 2 * half, 1), own)
    matches /= np.sqrt(inks[starts, _REACH, None] * inks[ends].clip(_BLANK))
    lags = np.arange(1 - _REACH, _REACH)
    best = (matches[:, 1:-1] - _INERTIA * np.abs(lags)).argmax(axis=1)
    above, match, below = (matches[np.arange(len(best)), best + at] for at in range(3))
    between = (below - above) / (2 * (2 * match - above - below).clip(1e-3))
    weights = ((match - _ALIKE) / (1 - _ALIKE)).clip(0) / np.sqrt(ends - starts)
    ink = np.minimum(inks[starts, _REACH], inks[ends, _REACH])
    return _Steps(starts, ends, lags[best] + between.clip(-1, 1), weights * ink / (ink + _INKED))


def _stiffness(knots: int, strips: int) -> Numbers:
    """What a mesh's unevenness costs, as a quadratic form."""

    def form(size: int, order: int) -> Numbers:
        differences = np.diff(np.eye(size), order, axis=0)
        squared: Numbers = differences.T @ differences
        return squared

    total = np.zeros((knots * strips,) * 2)
    for (down, along), cost in _COSTS.items():
        total += np.kron(cost * form(knots, down), form(strips, along))
    return total


def _fitted(mesh: Numbers, steps: _Steps, stiffness: Numbers) -> Numbers:
    """By least squares, and again with less weight on the steps that were missed."""
    starts, ends, falls, weights = steps
    sags = mesh.ravel()
    wanted = sags[ends] - sags[starts] + falls
    for astray in (3 * _ASTRAY, _ASTRAY):
        trusted = weights / (1 + ((sags[ends] - sags[starts] - wanted) / astray) ** 2)
        system, pulls = stiffness.copy(), np.zeros(mesh.size)
        for one, other, sign in ((starts, ends, -1), (ends, starts, 1)):
            np.add.at(system, (one, one), trusted)
            np.add.at(system, (one, other), -trusted)
            np.add.at(pulls, one, sign * trusted * wanted)
        sags = np.linalg.solve(system, pulls)
    return sags.reshape(mesh.shape)
