"""Where the detection model sees text. It marks the core of each line: about its middle half."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil

import numpy as np

from ....model import Box
from ...layout.geometry import height, width
from ..patches import patches
from ..pixels import Numbers, Pixels, as_tensor, commonest_tone, resized, scaled, window
from ..tasks import Steps, Task

# The model takes sides that are multiples of this.
_STRIDE = 32
# Its memory grows with the picture, so it sees a tile at a time, with a margin for context.
_TILE, _MARGIN = 1024, 32
# Its makers' thresholds: for a pixel to be text, and for a patch of such pixels on average.
_TEXT_PIXEL, _TEXT_PATCH = 0.3, 0.45
_THINNEST_CORE = 2
# A line's core is about this many em thick.
_CORE = 0.58


def cores_in(pixels: Pixels, scale: float) -> Steps[list[Box]]:
    """Looks at the picture at `scale`, and answers in its own pixels."""
    rows, columns = (max(round(side * scale), 1) for side in pixels.shape)
    seen = resized(pixels, rows, columns)
    paper = commonest_tone(seen[::4, ::4])
    framed = np.pad(seen, (_MARGIN, _MARGIN + _STRIDE), constant_values=paper)
    chances = np.zeros(framed.shape, np.float32)
    for (top, bottom), (left, right) in product(_tiles(rows), _tiles(columns)):
        tile = framed[top : bottom + 2 * _MARGIN, left : right + 2 * _MARGIN]
        if tile.min() < tile.max():
            _, data = yield Task("detect", *as_tensor(tile))
            found = np.frombuffer(data, np.float32).reshape(tile.shape)
            chances[top:bottom, left:right] = found[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN]
    return [scaled(core, 1 / scale) for core in _cores(chances[:rows, :columns])]


def em_of(cores: Sequence[Box]) -> float:
    """The usual size of their type, whichever way it runs. Long lines count for more."""
    thicknesses = sorted(sorted((width(core), height(core))) for core in cores)
    lengths = np.cumsum([length / thickness for thickness, length in thicknesses])
    return thicknesses[int(np.searchsorted(lengths, lengths[-1] / 2))][0] / _CORE


def _tiles(length: int) -> list[tuple[int, int]]:
    step = ceil(length / ceil(length / _TILE) / _STRIDE) * _STRIDE
    end = ceil(length / _STRIDE) * _STRIDE
    return [(start, min(start + step, end)) for start in range(0, length, step)]


def _cores(chances: Numbers) -> Iterator[Box]:
    for patch in patches(chances > _TEXT_PIXEL):
        own = chances[window(patch)]
        is_thick = min(width(patch), height(patch)) >= _THINNEST_CORE
        if is_thick and own[own > _TEXT_PIXEL].mean() >= _TEXT_PATCH:
            yield Box(*patch[:4])
