"""Where a piece of ink has marks, such as points and dashes, by their shape and place alone.

A small network slides along the line. It knows no words, and `training.marks` makes it.
"""

import json
import pkgutil
from base64 import b64decode
from collections.abc import Mapping
from functools import cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..pixels import Numbers

# What the network tells apart. The first stands for paper, specks and all other characters.
NOTHING = " "
MARKS = NOTHING + ".,:;、-–—~一_/°$()[]{}"
# Marks that are taken for each other.
FAMILIES = ".,:;、", "-–—~一", "_", "/", "°", "$", "([{", ")]}"
_FAMILY = np.array([[mark in one for one in FAMILIES].index(True) for mark in MARKS[1:]])
# A lower chance of a mark is none.
_GLIMPSE = 0.02
# The network is shown so many rows above a line's capitals, beside them, and below the baseline.
_ABOVE, _BESIDE, _BELOW = 2, 14, 5
ROWS = _ABOVE + _BESIDE + _BELOW
# It answers for every so many columns, and first looks at three such frames.
FRAME = 3
# Each layer looks at a frame, and at those so far to each side. In all that is about an em.
REACHES = 1, 2, 4, 0
# Of the edges in a line's busiest row: its top row has the first, and its baseline the second.
_AT_TOP, _AT_BASELINE = 0.12, 0.4
# In em. Lower ink is small letters or marks, and is not enlarged to the height of capitals.
_LOWEST_CAPITAL = 0.5

Layer = tuple[Numbers, Numbers]  # weights and biases


class Strip(NamedTuple):
    frames: Numbers  # the darkness of each
    step: float  # from one to the next, in the piece's pixels

    @property
    def places(self) -> Numbers:
        """Of the frames' centres. The first and the last lie outside the piece."""
        return (np.arange(len(self.frames)) - 0.5) * self.step


class Spot(NamedTuple):
    x: float  # in the piece's pixels
    chances: Mapping[str, float]  # of each of MARKS

    @property
    def mark(self) -> str:
        return max(MARKS[1:], key=self.chances.__getitem__)


def spots_in(darkness: Numbers, em: float, fringe: float) -> tuple[list[Spot], float]:
    """From the left, with the height of the line's capitals."""
    strip = strip_of(darkness, em)
    signals = strip.frames
    for (weights, biases), reach in zip(_network(), REACHES, strict=True):
        sums = with_neighbours(signals, reach) @ weights + biases
        signals = np.maximum(sums, 0)
    chances = as_chances(sums)
    seen = 1 - chances[:, 0]
    families = np.where(seen > _GLIMPSE, _FAMILY[chances[:, 1:].argmax(axis=1)], -1).tolist()
    spots = []
    for family, lasting in groupby(range(len(seen)), families.__getitem__):
        if family >= 0:
            own = list(lasting)
            x = float(strip.places[own] @ seen[own] / seen[own].sum()) - fringe
            clearest = chances[own[seen[own].argmax()]].tolist()
            spots.append(Spot(x, dict(zip(MARKS, clearest, strict=True))))
    return spots, strip.step / FRAME * _BESIDE


def strip_of(darkness: Numbers, em: float) -> Strip:
    """With its baseline and its capitals at fixed heights. A rule has no edges along a row."""
    edges = np.abs(np.diff(darkness.clip(0.2, 0.8), axis=1, prepend=0.2, append=0.2)).sum(axis=1)
    top = int(np.argmax(edges >= _AT_TOP * edges.max()))
    baseline = len(edges) - int(np.argmax(edges[::-1] >= _AT_BASELINE * edges.max()))
    pixel = max(baseline - top, _LOWEST_CAPITAL * em) / _BESIDE
    count = int(darkness.shape[1] / pixel / FRAME) + 3
    rows = _averaged(darkness, baseline + pixel * np.arange(-_ABOVE - _BESIDE, _BELOW + 1))
    columns = _averaged(rows.T, pixel * np.arange(-FRAME, (count - 1) * FRAME + 1))
    return Strip(columns.reshape(count, FRAME * ROWS), FRAME * pixel)


def with_neighbours(signals: Numbers, reach: int) -> Numbers:
    if not reach:
        return signals
    wide = np.zeros((len(signals), 3, signals.shape[1]), signals.dtype)
    wide[reach:, 0], wide[:, 1], wide[:-reach, 2] = signals[:-reach], signals, signals[reach:]
    return wide.reshape(len(signals), -1)


def as_chances(sums: Numbers) -> Numbers:
    odds = np.exp(sums - sums.max(axis=1, keepdims=True))
    chances: Numbers = odds / odds.sum(axis=1, keepdims=True)
    return chances


def _averaged(darkness: Numbers, bounds: Numbers) -> Numbers:
    """The mean row between each two bounds. Outside the ink there is paper."""
    inside = bounds.clip(0, len(darkness))
    rows = np.minimum(inside.astype(int), len(darkness) - 1)
    beyond = (rows + 1 - inside).astype(np.float32)[:, None]
    sums = darkness.cumsum(axis=0, dtype=np.float32)[rows] - beyond * darkness[rows]
    means: Numbers = (sums[1:] - sums[:-1]) / np.float32(bounds[1] - bounds[0])
    return means


@cache
def _network() -> list[Layer]:
    return [
        (
            np.frombuffer(b64decode(layer["weights"]), np.int8).reshape(-1, len(layer["biases"]))
            * np.float32(layer["scale"]),
            np.array(layer["biases"], np.float32),
        )
        for layer in json.loads(pkgutil.get_data("headrow.learned", "marks.json") or b"")
    ]
