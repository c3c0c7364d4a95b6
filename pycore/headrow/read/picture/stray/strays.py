"""Stamps and dirt, which the model reads as a character or two."""

from collections.abc import Callable, Collection, Iterable, Sequence
from math import inf

from ....model import DOUBTFUL, Box
from ....text.kinds import is_figure
from ...layout.geometry import Index, around, centre, height, middle, shared_width, width
from ...layout.page import Rule
from ..ink.piece import Piece
from ..lettering.words import Word
from ..screens.controls import offset
from .diagrams import cell_around
from .pen import without_pen_marks

_LONGEST = 2
# In em. A mark belongs to a text that is this near.
_NEAR = 1.0
_FEWEST_IN_COLUMN = 2
# What is left of the corners of a typed grid.
_CORNERS = frozenset("+十†-")
_DASHES = frozenset("-–—")
_STROKES = frozenset(":.⋮/\\|_~`'\"^")
# In em: how far a sign is from its figure, a text out of line, and a row from the next few.
_SIGN_REACH, _ALIGNED, _NEAR_ROWS = 4, 0.15, 5
# In em. Alone in a ruled cell, a smaller mark may still be dirt.
_SMALLEST_SIGN = 0.3


def without_strays(words: Sequence[Word], rules: Sequence[Rule], em: float) -> list[Word]:
    """A mark that could not be read is kept, to be warned of, wherever a cell might stand."""
    words = without_pen_marks(words, rules, em)
    texts = Index(word.piece for word in words if not set(word.read.text) <= _STROKES)
    floors = Index(rule for rule in rules if width(rule))

    figures = Index(word.piece for word in words if is_figure(word.read.text))
    dashes = {word.piece for word in words if word.read.text in _DASHES}

    def is_stray(word: Word) -> bool:
        text = word.read.text.replace(" ", "")
        if word.piece in dashes and _is_speck(word.piece, dashes, figures, texts, em):
            return True
        if text in _CORNERS and _is_on_rule(word.piece, floors, em):
            return True
        if len(text) <= _LONGEST and _is_stacked(word.piece, texts, em):
            return True
        if len(text) > _LONGEST or _is_beside(word.piece, texts, _NEAR * em, any):
            return False
        if set(text) <= _STROKES and not (text == "/" and word.confidence >= DOUBTFUL):
            return not _is_in_column(word.piece, texts, em)
        return word.confidence < DOUBTFUL and not (
            _is_beside(word.piece, texts, inf, all)
            or _is_in_column(word.piece, texts, em)
            or _has_own_cell(word.piece, rules, texts, em)
        )

    return [word for word in words if not is_stray(word)]


def _is_speck(
    dash: Piece, dashes: Collection[Piece], figures: Index[Piece], texts: Index[Piece], em: float
) -> bool:
    """A table that has one dash for no value has others like it. A minus sign has its figure."""
    after = Box(dash.right, dash.top, dash.right + _SIGN_REACH * em, dash.bottom)
    alike = (one for one in dashes if one != dash and abs(width(one) - width(dash)) < em / 10)
    is_level = len(texts.between(middle(dash) - em / 4, middle(dash) + em / 4)) > 1
    is_odd = (width(dash) < em / 3 and not dash.detected) or (width(dash) < em / 2 and not is_level)
    return is_odd and not figures.touching(after) and not any(alike)


def fills_a_cell(mark: Piece, texts: Index[Piece], em: float) -> bool:
    """It is as high as a text on its line, and is aligned with others over or under it."""
    slack = _ALIGNED * em
    near = texts.between(mark.top - _NEAR_ROWS * em, mark.bottom + _NEAR_ROWS * em)
    row = [
        one for one in near if max(abs(one.top - mark.top), abs(one.bottom - mark.bottom)) < slack
    ]
    column = [one for one in near if offset(one, mark) < slack]
    return height(mark) > em / 2 and bool(row) and len(column) >= _FEWEST_IN_COLUMN


def _has_own_cell(mark: Piece, rules: Sequence[Rule], texts: Index[Piece], em: float) -> bool:
    cell = cell_around(mark, rules)
    is_sign = min(width(mark), height(mark)) > _SMALLEST_SIGN * em
    return is_sign and max(width(cell), height(cell)) < inf and texts.inside(cell) == [mark]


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
