"""Ticks and tallies that someone has written beside printed figures."""

import re
from collections.abc import Mapping, Sequence
from math import inf
from statistics import median_high

from ....model import DOUBTFUL, Box
from ....text.kinds import is_figure
from ...layout.geometry import Index, around, height, shared_width, width
from ...layout.page import Rule
from ..ink.piece import Piece
from ..lettering.words import Word
from .diagrams import cell_around

# What they are read as. A unit, a bracket or a currency sign is as high, and must stay.
_STROKES, _TICKS = re.compile(r"[1Il/\\|✓√Vv]{1,3}"), frozenset("✓✔√Vv/")
_TALLY = re.compile(r"[+十†t][\dIl]{1,2}")
_UNSURE_TALLY = re.compile(r"\w\d{1,2}")
_LONGEST = 3
# As shares of the height of the figure's digits: a pen's mark is higher, and a rule's crumb lower.
_HIGHER, _HIGHER_IF_UNSURE, _LOWER = 1.2, 1.1, 0.75
# A stroke is at most this wide for its height.
_NARROW = 0.4
# In em. A mark that is this far from the figure is no sign or note of it.
_APART = 2
# In em. A mark that is nearer is part of the figure, as the 1 of a price with small cents is.
_CLOSE = 0.6
# In em. Print stands this exactly on the baseline of its line.
_ON_BASELINE = 0.05
# In em.
_WIDEST_CELL, _SHORTEST_WALL, _TWO_LINES = 15, 1.3, 1.6


def without_pen_marks(words: Sequence[Word], rules: Sequence[Rule], em: float) -> list[Word]:
    """Those that share a ruled cell with one figure, and ticks that stand under no heading."""
    # A pen's stroke may itself be taken for a short wall.
    rules = [rule for rule in rules if width(rule) or height(rule) > _SHORTEST_WALL * em]
    placed = {word.piece: word for word in words}
    pieces, dropped = Index(placed), set[Piece]()
    for word in words:
        if not _may_be_mark(word):
            continue
        if word.read.text in _TICKS and _is_ticked(word, pieces, placed, em):
            dropped.add(word.piece)
        cell = cell_around(word.piece, rules)
        if width(cell) > _WIDEST_CELL * em or height(cell) == inf:
            continue
        inside = [placed[piece] for piece in sorted(pieces.inside(cell))]
        for figure, marks in ((inside[-1], inside[:-1]), (inside[0], inside[1:])):
            if word in marks and _is_number(figure) and _are_written(marks, figure, em):
                dropped.update(mark.piece for mark in marks)
                break
    return [word for word in words if word.piece not in dropped]


def _is_ticked(tick: Word, pieces: Index[Piece], words: Mapping[Piece, Word], em: float) -> bool:
    box = tick.piece
    beside = pieces.touching(
        box._replace(left=box.left - _APART * em, right=box.right + _APART * em)
    )
    figures = (words[one] for one in beside if _is_number(words[one]))
    return any(_size(box, figure) > _HIGHER for figure in figures) and all(
        words[one].read.text in _TICKS or width(one) > _WIDEST_CELL * em
        for one in pieces.touching(box._replace(top=-inf, bottom=box.top))
    )


def _is_number(word: Word) -> bool:
    return is_figure(word.read.text) and any(map(str.isdigit, word.read.text))


def _digits(figure: Word) -> list[Box]:
    """Their ink on the page, without points and signs."""
    glyphs = [figure.placed(glyph) for glyph in figure.glyphs] or [around([figure.piece])]
    highest = max(map(height, glyphs))
    return [glyph for glyph in glyphs if 2 * height(glyph) > highest]


def _size(mark: Box | Piece, figure: Word) -> float:
    return height(mark) / median_high(map(height, _digits(figure)))


def _is_printed(marks: Sequence[Word], figure: Word, em: float) -> bool:
    base = min(digit.bottom for digit in _digits(figure))
    return all(
        mark.confidence >= DOUBTFUL and abs(mark.piece.bottom - base) < _ON_BASELINE * em
        for mark in marks
    )


def _may_be_mark(word: Word) -> bool:
    text = _text([word])
    is_known = _STROKES.fullmatch(text) or _TALLY.fullmatch(text) or text in {*_TICKS, "+", "十"}
    return bool(is_known) or (len(text) <= _LONGEST and word.confidence < DOUBTFUL)


def _are_written(marks: Sequence[Word], figure: Word, em: float) -> bool:
    box, text = around(mark.piece for mark in marks), _text(marks)
    size = _size(box, figure)
    gap = -shared_width(box, figure.piece) / em
    is_apart, is_two_lines = gap >= _APART, len(marks) > 1 and height(box) > _TWO_LINES * em
    if gap < _CLOSE or is_two_lines or _is_printed(marks, figure, em):
        return False
    if _STROKES.fullmatch(text):
        return size > _HIGHER or (size < _LOWER and is_apart and width(box) < em / 4)
    is_unsure = is_apart and min(mark.confidence for mark in marks) < DOUBTFUL
    is_stroke = width(box) < _NARROW * height(box) and (text.isalnum() or not text)
    if is_unsure and is_stroke:
        return size > _HIGHER_IF_UNSURE
    return size > _HIGHER and bool(
        _TALLY.fullmatch(text) or (is_unsure and _UNSURE_TALLY.fullmatch(text))
    )


def _text(words: Sequence[Word]) -> str:
    return "".join(word.read.text for word in words).replace(" ", "")
