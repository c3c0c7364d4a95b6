"""Which character a glyph looks like, by a small network that has seen many fonts."""

import json
import pkgutil
from base64 import b64decode
from collections.abc import Sequence
from functools import cache
from math import exp, log
from operator import itemgetter, mul
from struct import pack, unpack
from typing import NamedTuple

# A glyph's ink is stretched over a square of this many cells a side.
CELLS = 12
# Each cell is the mean of this many pixels a side.
SAMPLES = 4
_STRETCHED = CELLS * SAMPLES
# What the network calls all characters that it has no name for.
OTHER = ""
# A layer's sums are added up side by side in one integer, each in this many bits.
_LANE = 64


class Shape(NamedTuple):
    cells: Sequence[int]  # row by row from the top, each from 0 for blank to 255 for inked
    top: float  # of its ink, in em above the baseline
    bottom: float
    width: float


def cells_of(rows: Sequence[Sequence[int]]) -> list[int]:
    """Of a picture that is cropped to its ink."""
    across, down = (
        itemgetter(*(int((at + 0.5) * count / _STRETCHED) for at in range(_STRETCHED)))
        for count in (len(rows[0]), len(rows))
    )
    stretched, cells = down([across(row) for row in rows]), []
    for top in range(0, _STRETCHED, SAMPLES):
        band = list(map(sum, zip(*stretched[top : top + SAMPLES], strict=True)))
        cells += [sum(band[x : x + SAMPLES]) // SAMPLES**2 for x in range(0, _STRETCHED, SAMPLES)]
    return cells


def signals_of(shape: Shape) -> list[int]:
    """The four measures get a wider range than a cell has, or the many cells would drown them."""
    _, top, bottom, width = shape
    height = top - bottom
    measures = 4 * top, 6 * bottom, 3 * height, 2 * log(width / height)
    return [*shape.cells, *(round(255 * measure) for measure in measures)]


def likenesses(shape: Shape) -> dict[str, float]:
    """The chance of each character."""
    names, layers = _network()
    values = signals_of(shape)
    for layer in layers[:-1]:
        values = [max(round(value), 0) for value in layer.applied(values)]
    scores = layers[-1].applied(values)
    best = max(scores)
    odds = [exp((score - best) / 255) for score in scores]
    total = sum(odds)
    return {name: own / total for name, own in zip(names, odds, strict=True)}


class _Layer:
    """Python multiplies one long integer a hundred times faster than a list of short ones."""

    def __init__(self, weights: str, scale: float, biases: list[float]) -> None:
        count, stored = len(biases), b64decode(weights)
        self._scale, self._biases = scale, biases
        self._zero = self._packed([1 << (_LANE - 1)] * count)
        unsigned = self._packed([128] * count)
        rows = (stored[at : at + count] for at in range(0, len(stored), count))
        self._rows = [self._packed(row) - unsigned for row in rows]

    @staticmethod
    def _packed(values: Sequence[int]) -> int:
        return int.from_bytes(pack(f"<{len(values)}Q", *values), "little")

    def applied(self, values: Sequence[int]) -> list[float]:
        count = len(self._biases)
        lanes = sum(map(mul, values, self._rows), self._zero) ^ self._zero
        sums = unpack(f"<{count}q", lanes.to_bytes(count * _LANE // 8, "little"))
        return [own * self._scale + bias for own, bias in zip(sums, self._biases, strict=True)]


@cache
def _network() -> tuple[list[str], list[_Layer]]:
    stored = json.loads(pkgutil.get_data("headrow.learned", "glyphs.json") or b"")
    return stored["names"], [_Layer(**layer) for layer in stored["layers"]]
