"""The Chinese numerals 一, 二 and 三. Alone in a cell, their strokes are found as dashes."""

import re
from collections.abc import Sequence

from ....model import DOUBTFUL
from ....text.joining import CJK
from ...layout.geometry import Index, around, height, width
from ..ink.piece import Piece
from ..tasks import Steps
from .recognition import Character, Recognised
from .words import Word, WordReader

_STROKES = re.compile("[-–—一二]")
# In em. A stroke is between the first two in width, and a numeral no higher than the third.
_NARROWEST, _WIDEST, _HIGHEST = 0.45, 1.2, 0.95
# The lowest strokes of all three are as wide as each other, within this share.
_SAME_WIDTH = 0.12


def with_numerals(words: Sequence[Word], reader: WordReader) -> Steps[list[Word]]:
    if not any(len(CJK.findall(word.read.text)) > 1 for word in words):
        return list(words)
    em, by_piece = reader.em, {word.piece: word for word in words}
    strokes = Index(
        word.piece
        for word in words
        if _STROKES.fullmatch(word.read.text) and _NARROWEST < width(word.piece) / em < _WIDEST
    )
    for first in strokes.items:
        own = strokes.inside(first._replace(bottom=first.top + _HIGHEST * em))
        if len(own) > 1 and all(one in by_piece for one in own):
            whole = yield from reader.word(Piece(*around(own)))
            if whole.read.text in ("二", "三"):
                for one in own:
                    del by_piece[one]
                by_piece[whole.piece] = whole
    others = [piece for piece, word in by_piece.items() if word.read.text in ("二", "三")]
    for piece in strokes.items:
        if piece in by_piece and piece not in others:
            by_piece[piece] = _as_one(by_piece[piece], others)
    return list(by_piece.values())


def _as_one(dash: Word, numerals: Sequence[Piece]) -> Word:
    """Above all the other numerals it starts their count. Below one, it may be a dash after all."""
    left, top, right, *_ = dash.piece
    slack = _SAME_WIDTH * width(dash.piece)
    alike = [one for one in numerals if abs(one.left - left) + abs(one.right - right) < 2 * slack]
    if not alike or height(dash.piece) > width(dash.piece) / 2:
        return dash
    confidence = 1.0 if all(top < one.top for one in alike) else DOUBTFUL / 2
    return dash.saying(Recognised([Character("一", width(dash.piece) / 2, confidence)], confidence))
