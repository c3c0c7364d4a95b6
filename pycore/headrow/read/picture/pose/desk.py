"""Cuts a photographed sheet out of its desk, whose grain would pass for rules."""

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ....model import Box
from ...layout.geometry import around, padded
from ..patches import stretches
from ..pixels import Mask, Pixels, scaled, window

WHOLE = Box(0, 0, 1, 1)

# In em. A square of this side shows some paper, whatever is printed on it.
_SAMPLE = 0.5
# Of 255. Over three samples, light falls off by less than this. A desk is darker by more.
_OTHER_TONE = 24
# A row or column is on the sheet if it has this share of the paper that the fullest has.
_ON_SHEET = 0.5
# In em. So much is kept around the text in any case.
_MARGIN = 1.0
# In samples. Unlike a bar, a desk is dark for most of this depth, if the picture shows so much.
_DEPTH = 8
# In samples. A sheet's side is not quite straight, so this much of it goes as well.
_RIM = 1


def without_desk(pixels: Pixels, cores: Sequence[Box], em: float) -> tuple[Pixels, list[Box], Box]:
    """What is left, the cores on it, and where it lay, in shares of the picture."""
    rows, columns = pixels.shape
    left, top, right, bottom = _sheet(pixels, cores, em)
    shares = Box(left / columns, top / rows, right / columns, bottom / rows)
    moved = [Box(c.left - left, c.top - top, c.right - left, c.bottom - top) for c in cores]
    return np.ascontiguousarray(cropped(pixels, shares)), moved, shares


def cropped(pixels: Pixels, shares: Box) -> Pixels:
    rows, columns = pixels.shape[:2]
    left, top, right, bottom = np.rint(np.multiply(shares, (columns, rows) * 2)).astype(int)
    return pixels[top : max(bottom, top + 1), left : max(right, left + 1)]


def _sheet(pixels: Pixels, cores: Sequence[Box], em: float) -> Box:
    step = min(max(round(_SAMPLE * em), 1), *pixels.shape)
    rows, columns = (side // step for side in pixels.shape)
    bands = pixels[: rows * step, : columns * step].reshape(rows, step, -1).max(axis=1)
    tones = bands.reshape(rows, columns, step).max(axis=2)
    near = sliding_window_view(np.pad(tones, 1, "edge"), tones.shape).reshape(9, rows, columns)
    is_even, paper = np.ptp(near, axis=0) < _OTHER_TONE, np.zeros(tones.shape, bool)
    for core in cores:
        paper[window(scaled(padded(core, step), 1 / step))] = True
    for _ in range(2):
        paper = _flooded(_flooded(paper, is_even).T, is_even.T).T
    if not paper.any():
        return Box(0, 0, pixels.shape[1], pixels.shape[0])
    down, across = window(scaled(padded(around(cores), _MARGIN * em), 1 / step))
    (top, bottom), (left, right) = _ends(paper, tones, down), _ends(paper.T, tones.T, across)
    return Box(
        left * step,
        top * step,
        right * step if right < columns else pixels.shape[1],
        bottom * step if bottom < rows else pixels.shape[0],
    )


def _flooded(seeds: Mask, is_open: Mask) -> Mask:
    """The open stretches of each row that hold a seed."""
    starts = ~is_open
    starts[:, 0] = True
    owners = np.cumsum(starts).reshape(starts.shape)
    is_seeded = np.zeros(owners.max() + 1, bool)
    is_seeded[owners[seeds & is_open]] = True
    flooded: Mask = is_seeded[owners] & is_open
    return flooded


def _ends(paper: Mask, tones: Pixels, text: slice) -> tuple[int, int]:
    """The sheet's first row, and that after its last."""
    rows = len(tones)
    return rows - _end(paper[::-1], tones[::-1], rows - text.start), _end(paper, tones, text.stop)


def _end(paper: Mask, tones: Pixels, text: int) -> int:
    """Where the desk begins, below the text. What is lighter than the sheet may be more paper."""
    counts = paper.sum(axis=1)
    for start, end in stretches(counts < _ON_SHEET * counts.max()):
        first = max(start, text - _DEPTH // 2)
        if start and end > text:
            own = paper[start - 1]
            beyond = np.median(tones[first : min(end, first + _DEPTH), own], axis=1)
            dark = np.count_nonzero(beyond < np.median(tones[start - 1, own]) - _OTHER_TONE)
            if dark > (_DEPTH // 2 if start + 2 * _DEPTH < len(tones) else 0):
                return max(start - _RIM, text)
    return len(tones)
