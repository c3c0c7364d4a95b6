"""The symbols of a diagram in a ruled cell, which the model reads as a character or two."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf

import numpy as np

from ....model import DOUBTFUL, Box
from ....text.kinds import is_figure
from ...layout.geometry import Boxed, Index, around, centre, height, holds, middle, padded, width
from ...layout.page import Rule
from ..ink.darkness import INK, darkness_in
from ..ink.piece import Piece
from ..lettering.words import Word
from ..patches import patches
from ..pixels import Pixels, window

# In em. A table's floor is at least this long, and a cell with a diagram this large each way.
_SHORTEST_FLOOR, _SMALLEST_CELL = 15, 3.5
# Such a cell has at most this share of its floor. A wider one is a frame.
_WIDEST_CELL = 0.6
# A stroke of a diagram is longer than so many em, and a diagram has at least so many.
_SHORTEST_STROKE, _FEWEST_STROKES = 0.5, 3
# In em. A symbol at the end of a wire lies within the first of the strokes. No label is as long
# as the second.
_SYMBOL_REACH, _PROSE = 3, 7
# A diagram has a few labels. With more figures than this, the cell holds data.
_MOST_FIGURES = 8


def without_symbols(
    words: Sequence[Word], rules: Sequence[Rule], pixels: Pixels, em: float
) -> list[Word]:
    """The labels of a diagram stay, if they were read surely."""
    sure = {word.piece: word for word in words if _is_label(word)}
    labels, marks = Index(sure), Index(word.piece for word in words if word.piece not in sure)
    pieces, dropped = Index(word.piece for word in words), set[Piece]()
    for cell in set(_roomy_cells(marks.items, rules, em)):
        texts = labels.inside(cell)
        if sum(is_figure(sure[text].read.text) for text in texts) > _MOST_FIGURES:
            continue
        strokes = _strokes(pixels, padded(cell, -em / 2), pieces.touching(cell), em)
        if len(strokes) >= _FEWEST_STROKES:
            drawing = padded(around(strokes), _SYMBOL_REACH * em)
            symbols = (mark for mark in marks.inside(cell) if holds(drawing, mark))
            dropped.update(mark for mark in symbols if not _is_in_line(mark, texts, em))
    return [word for word in words if word.piece not in dropped]


def _is_label(word: Word) -> bool:
    text = word.read.text
    is_text = (is_figure(text) and any(map(str.isdigit, text))) or sum(map(str.isalnum, text)) > 1
    return is_text and word.piece.detected and word.confidence >= DOUBTFUL


def _roomy_cells(marks: Iterable[Piece], rules: Sequence[Rule], em: float) -> Iterator[Box]:
    floors = [rule for rule in rules if width(rule) >= _SHORTEST_FLOOR * em]
    grid = floors + [rule for rule in rules if height(rule) >= _SMALLEST_CELL * em]
    for cell in {cell_around(mark, grid) for mark in marks} if floors else ():
        if _SMALLEST_CELL * em <= min(width(cell), height(cell)) and height(cell) < inf:
            under = max(width(floor) for floor in floors if floor.top == cell.bottom)
            if width(cell) <= _WIDEST_CELL * under:
                yield cell


def cell_around(mark: Boxed, rules: Sequence[Rule]) -> Box:
    """Up to the nearest rule on each side, or else without end."""
    x, y = centre(mark), middle(mark)
    walls = [rule.left for rule in rules if rule.top < y < rule.bottom]
    floors = [rule.top for rule in rules if rule.left < x < rule.right]
    return Box(
        max((at for at in walls if at < x), default=-inf),
        max((at for at in floors if at < y), default=-inf),
        min((at for at in walls if at > x), default=inf),
        min((at for at in floors if at > y), default=inf),
    )


def _strokes(pixels: Pixels, cell: Box, texts: Sequence[Boxed], em: float) -> list[Box]:
    """The ink that is neither a rule nor a word."""
    ink = darkness_in(pixels, cell, cell) > INK
    x, y = np.floor(cell[:2]).tolist()
    for text in texts:
        own = Box(text.left - x, text.top - y, text.right - x, text.bottom - y)
        ink[window(padded(own, 1))] = False
    return [
        Box(x + one.left, y + one.top, x + one.right, y + one.bottom)
        for one in patches(ink, _SHORTEST_STROKE * em)
        if max(width(one), height(one)) > _SHORTEST_STROKE * em
    ]


def _is_in_line(mark: Boxed, texts: Sequence[Boxed], em: float) -> bool:
    """A long text is a line of prose, however unsure, and so is what stands close to one."""
    lines = (one for one in (mark, *texts) if width(one) > _PROSE * em)
    return any(
        holds(Box(one.left - 2 * em, one.top, one.right + 2 * em, one.bottom), mark)
        for one in lines
    )
