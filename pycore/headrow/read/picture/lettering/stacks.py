"""A high piece may be large type, turned text or a stack of short lines. Reading tells which."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ...layout.geometry import Index, height, padded, shared_height, width
from ..ink.darkness import INK, darkness_in
from ..ink.piece import Piece
from ..patches import stretches
from ..pixels import Mask
from ..tasks import Steps
from .words import Word, WordReader, legibility

# All in em. Two lines are at least this high.
_TWO_LINES = 1.45
# The ink of a line is between the first two in height, and lines follow no closer than the third.
_LOWEST_LINE, _HIGHEST_LINE, _CLOSEST_LINES = 0.45, 1.4, 0.75
# Between lines that touch, a row has at most this share of the ink of the fullest.
_VALLEY = 0.15
# A level piece that is read this surely is one line.
_SURE = 0.95
# Another way of reading must be this many times as legible. A turned letter is often read as some
# upright one, and the reverse.
_CLEARLY = 1.2
# A turned word is at least this many times as high as wide.
_NARROW = 1.25


def words_in(piece: Piece, reader: WordReader, turned: Index[Piece]) -> Steps[list[Word]]:
    """`turned` are the page's sideways pieces."""
    whole = yield from reader.word(piece)
    if not piece.sideways and _may_be_turned(piece, turned, reader.em):
        other = yield from reader.word(piece._replace(sideways=True))
        whole = other if legibility(other) > _CLEARLY * max(legibility(whole), 1) else whole
    if height(piece) < _TWO_LINES * reader.em or (whole.confidence >= _SURE and not whole.turns):
        return [whole]
    ink = darkness_in(reader.pixels, piece, padded(piece, reader.em / 7)) > INK
    lines = []
    for top, bottom in _lines(ink, reader.em):
        ((left, right),) = stretches(ink[top:bottom].any(axis=0), np.inf)
        x, y = piece[:2]
        line = Piece(x + left, y + top, x + right, y + bottom, piece.detected)
        lines.append((yield from reader.word(line)))
    stacked, lead = sum(map(legibility, lines)), 1 if whole.turns else _CLEARLY
    is_read = bool(lines) and all(line.read.characters for line in lines)
    return lines if is_read and stacked >= lead * legibility(whole) else [whole]


def _may_be_turned(piece: Piece, turned: Index[Piece], em: float) -> bool:
    """A short word among turned headings."""
    beside = turned.touching(piece._replace(left=-np.inf, right=np.inf))
    return height(piece) > max(em, _NARROW * width(piece)) and any(
        shared_height(one, piece) > height(piece) / 2 for one in beside
    )


def _lines(ink: Mask, em: float) -> Sequence[tuple[int, int]]:
    """Cut at the emptiest rows first. There are none unless the ink parts into several lines."""
    counts, least = ink.sum(axis=1), _LOWEST_LINE * em
    valleys = stretches(counts <= _VALLEY * counts.max())
    rows = (start + _emptiest(counts[start:end].tolist()) for start, end in valleys)
    cuts: list[int] = []
    for row in sorted(rows, key=counts.__getitem__):
        is_inside = least <= row <= len(ink) - least
        if is_inside and all(abs(row - cut) >= _CLOSEST_LINES * em for cut in cuts):
            cuts.append(row)
    lines = [
        (top + start, top + end)
        for top, bottom in pairwise([0, *sorted(cuts), len(ink)])
        for start, end in stretches(counts[top:bottom], np.inf)
    ]
    fits = all(least <= end - start <= _HIGHEST_LINE * em for start, end in lines)
    return lines if len(lines) > 1 and fits else ()


def _emptiest(counts: Sequence[int]) -> int:
    least = min(counts)
    ties = [at for at, count in enumerate(counts) if count == least]
    return ties[len(ties) // 2]
