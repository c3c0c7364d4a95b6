"""The stretches of a line, and the connected patches of a mask."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .pixels import Mask, Numbers

# A full page of small print has half as many. More are grain, and take minutes to go through.
_MOST_PATCHES = 40_000
# In a square of so many em, even dot-matrix print has half as many as the second.
_SQUARE, _GRAINY = 2, 200


class Patch(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    area: int  # how many of the pixels in that box are its own


def stretches(line: ArrayLike, gap: float = 0) -> list[tuple[int, int]]:
    """From where to where it is true, across gaps of at most `gap`."""
    at = np.flatnonzero(line)
    if not at.size:
        return []
    breaks = np.flatnonzero(np.diff(at) > gap + 1)
    starts, ends = at[np.append(0, breaks + 1)], at[np.append(breaks, -1)] + 1
    return list(zip(starts.tolist(), ends.tolist(), strict=True))


def long_stretches(mask: Mask, shortest: int) -> Mask:
    """Only the stretches of each row that are at least so long."""
    rows, starts, ends = _row_stretches(mask)
    kept = ends - starts >= shortest
    steps = np.zeros((mask.shape[0], mask.shape[1] + 1), np.int8)
    steps[rows[kept], starts[kept]], steps[rows[kept], ends[kept]] = 1, -1
    return np.cumsum(steps, axis=1, dtype=np.int8)[:, :-1].astype(bool)


def patches(mask: Mask, least: float = 0) -> list[Patch]:
    """From the top down, if they are at `least` so wide or high. Corners do not connect pixels."""
    found = patch_table(mask)
    if least:
        found = found[longer_sides(found) >= least]
    return list(map(Patch, *found.T.tolist()))


def sparsest_patches(mask: Mask, em: float) -> list[Patch]:
    """All those of a page of print. Of a grainy one, those that have the fewest around them."""
    found = patch_table(mask)
    columns, rows = (found[:, :2] // (_SQUARE * em)).astype(np.intp).T
    squares = rows * (columns.max(initial=0) + 1) + columns
    crowds = np.bincount(squares)[squares]
    limit = np.sort(crowds)[_MOST_PATCHES:].min(initial=_GRAINY)
    return list(map(Patch, *found[crowds < limit].T.tolist()))


def longer_sides(table: Numbers) -> Numbers:
    sides: Numbers = np.maximum(table[:, 2] - table[:, 0], table[:, 3] - table[:, 1])
    return sides


def patch_table(mask: Mask) -> Numbers:
    """A row for each, with the fields of a Patch. A dithered picture has millions."""
    rows, starts, ends = _row_stretches(mask)
    if not rows.size:
        return np.zeros((0, len(Patch._fields)), np.intp)
    owners = _owners(rows * (mask.shape[1] + 1), starts, ends, mask.shape[1] + 1)
    order = np.argsort(owners, kind="stable")
    firsts = np.flatnonzero(np.diff(owners[order], prepend=-1))
    measures = (
        np.minimum.reduceat(starts[order], firsts),
        np.minimum.reduceat(rows[order], firsts),
        np.maximum.reduceat(ends[order], firsts),
        np.maximum.reduceat(rows[order], firsts) + 1,
        np.add.reduceat((ends - starts)[order], firsts),
    )
    return np.array(measures).T


def stroke_of(ink: Mask, mass: float) -> float:
    """How thick its strokes are: twice the area of the ink over the length of its outline."""
    outline = np.count_nonzero(np.diff(ink, axis=0)) + np.count_nonzero(np.diff(ink, axis=1))
    return 2 * mass / max(int(outline), 1)


def _row_stretches(mask: Mask) -> tuple[Numbers, Numbers, Numbers]:
    rows, places = np.nonzero(np.diff(mask, axis=1, prepend=False, append=False))
    return rows[::2], places[::2], places[1::2]


def _owners(offsets: Numbers, starts: Numbers, ends: Numbers, stride: int) -> Numbers:
    """For each stretch, the first one of its patch."""
    starts, ends = offsets + starts, offsets + ends
    first = np.searchsorted(ends, starts + stride, "right")
    counts = np.maximum(np.searchsorted(starts, ends + stride, "left") - first, 0)
    upper = np.repeat(np.arange(starts.size), counts)
    lower = np.arange(upper.size) + np.repeat(first - (np.cumsum(counts) - counts), counts)
    owners = np.arange(starts.size)
    while (owners[upper] != owners[lower]).any():
        pairs = owners[upper], owners[lower]
        np.minimum.at(owners, np.maximum(*pairs), np.minimum(*pairs))
        while (owners[owners] != owners).any():
            owners = owners[owners]
    return owners
