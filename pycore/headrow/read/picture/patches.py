"""The stretches of a line, and the connected patches of a mask."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .pixels import Mask, Numbers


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


def patches(mask: Mask) -> list[Patch]:
    """From the top down. Pixels that share a side are connected."""
    rows, starts, ends = _row_stretches(mask)
    if not rows.size:
        return []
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
    return list(map(Patch, *(measure.tolist() for measure in measures)))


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
