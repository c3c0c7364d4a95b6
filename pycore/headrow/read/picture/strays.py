"""Pen marks, stamps and dirt, which the model reads as a character or two."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from math import inf

from ...model import DOUBTFUL, Box
from ...text.kinds import is_figure
from ..layout.geometry import Index, around, centre, height, middle, shared_width, width
from ..layout.page import Rule
from .pieces import Piece
from .words import Word

_LONGEST = 2
# In em. A mark belongs to a text that is this near.
_NEAR = 1.0
_FEWEST_IN_COLUMN = 2
# What is left of the corners of a typed grid.
_CORNERS = frozenset("+十†-")
_DASHES = frozenset("-–—")
_STROKES = frozenset(":.⋮/\\|_~`'\"^")
# What a tick or a tally is read as. It is so many times as high as a figure.
_TALLY, _PEN_MARK = re.compile(r"[1Il/\\|✓√]{1,3}|\+\d"), 1.2
# In em.
_LOWEST_PEN_MARK, _WIDEST_CELL, _SIGN_REACH = 0.9, 15, 4


def without_strays(words: Sequence[Word], rules: Sequence[Rule], em: float) -> list[Word]:
    """A mark that could not be read is kept, to be warned of, wherever a cell might stand."""
    texts = Index(word.piece for word in words if not set(word.read.text) <= _STROKES)
    floors = Index(rule for rule in rules if width(rule))

    figures = Index(word.piece for word in words if is_figure(word.read.text))
    dashes = {word.piece for word in words if word.read.text in _DASHES}

    def is_stray(word: Word) -> bool:
        text = word.read.text.replace(" ", "")
        if _TALLY.fullmatch(text) and _is_pen_mark(word.piece, figures, rules, em):
            return True
        if (
            word.piece in dashes
            and not word.piece.detected
            and _is_speck(word.piece, dashes, figures, em)
        ):
            return True
        if text in _CORNERS and _is_on_rule(word.piece, floors, em):
            return True
        if len(text) <= _LONGEST and _is_stacked(word.piece, texts, em):
            return True
        if len(text) > _LONGEST or _is_beside(word.piece, texts, _NEAR * em, any):
            return False
        if set(text) <= _STROKES:
            return not _is_in_column(word.piece, texts, em)
        return word.confidence < DOUBTFUL and not (
            _is_beside(word.piece, texts, inf, all) or _is_in_column(word.piece, texts, em)
        )

    return [word for word in words if not is_stray(word)]


def _is_pen_mark(mark: Piece, figures: Index[Piece], rules: Sequence[Rule], em: float) -> bool:
    """It shares a ruled cell with one figure, and is higher than any print."""
    if height(mark) < _LOWEST_PEN_MARK * em:
        return False
    x, y = centre(mark), middle(mark)
    walls = [rule.left for rule in rules if rule.top < y < rule.bottom]
    floors = [rule.top for rule in rules if rule.left < x < rule.right]
    cell = Box(
        max((at for at in walls if at < x), default=-inf),
        max((at for at in floors if at < y), default=-inf),
        min((at for at in walls if at > x), default=inf),
        min((at for at in floors if at > y), default=inf),
    )
    if width(cell) > _WIDEST_CELL * em or height(cell) == inf:
        return False
    others = [one for one in figures.inside(cell) if one != mark]
    return len(others) == 1 and height(mark) > _PEN_MARK * height(others[0])


def _is_speck(dash: Piece, dashes: Collection[Piece], figures: Index[Piece], em: float) -> bool:
    """A table that has one dash for no value has others like it. A minus sign has its figure."""
    after = Box(dash.right, dash.top, dash.right + _SIGN_REACH * em, dash.bottom)
    alike = (one for one in dashes if one != dash and abs(width(one) - width(dash)) < em / 10)
    return width(dash) < em / 3 and not figures.touching(after) and not any(alike)


def _is_stacked(mark: Piece, texts: Index[Piece], em: float) -> bool:
    """A character of a page number that lies on its side, in the margin of a turned table."""
    if not height(mark) < width(mark) < em or _is_beside(mark, texts, inf, all):
        return False
    column = [one for one in texts.items if shared_width(one, mark) > -_NEAR * em]
    is_short = len(column) > 1 and height(around(column)) < em * (len(column) + 1)
    return is_short and all(width(one) < em for one in column)


def _is_on_rule(mark: Piece, floors: Index[Rule], em: float) -> bool:
    level = floors.between(middle(mark) - em / 4, middle(mark) + em / 4)
    return any(floor.left - 2 * em < centre(mark) < floor.right + 2 * em for floor in level)


def _is_beside(
    mark: Piece, texts: Index[Piece], reach: float, sides: Callable[[Iterable[bool]], bool]
) -> bool:
    """Whether `any` or `all` of its sides have a text within reach."""
    line = texts.touching(Box(mark.left - reach, mark.top, mark.right + reach, mark.bottom))
    return sides(any((centre(one) - centre(mark)) * side > 0 for one in line) for side in (-1, 1))


def _is_in_column(mark: Piece, texts: Index[Piece], em: float) -> bool:
    """A word or a figure stands over it or under it, or else several other marks do."""
    column = [one for one in texts.items if one != mark and shared_width(one, mark) > -_NEAR * em]
    # The characters of a page number that lies on its side stand close over each other.
    far = sum(abs(middle(one) - middle(mark)) > 3 * em for one in column)
    return far >= _FEWEST_IN_COLUMN or any(width(one) > 1.5 * em for one in column)
