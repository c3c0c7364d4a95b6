"""The model also reads turned text, so alone "(V)" may be a 3 to it, and "←" a T.

Between two copies of an upright word, it has no such choice.
"""

from collections.abc import Sequence

from ....text.joining import CJK
from ...layout.geometry import height, width
from ..tasks import Steps
from .recognition import folded
from .words import Word, WordReader

# A text of so many characters may be mistaken, if it is at most so many times as wide as high.
_SHORT, _SQUAT = 4, 2
# It is not if read this surely. A figure is seldom anything else, and has other checks.
_SURE, _SURE_FIGURE = 0.995, 0.8
# The new reading stands if it is surer than the old, or this sure.
_SURE_ENOUGH = 0.95
# Between letters a digit is read as one of these, so they prove nothing.
_LIKE_DIGITS = frozenset("OoDQIli|SsBZzgqb0123456789.,")
# The upright word has between so many letters, and is set so many em apart.
_FEWEST_LETTERS, _MOST_LETTERS, _SPACE = 3, 5, 0.12
# For each page, since each takes as long as a few words.
_MOST_TRIES = 16


def read_upright(words: Sequence[Word], reader: WordReader) -> Steps[list[Word]]:
    anchors = [word for word in words if _is_anchor(word)]
    doubted = [word for word in words if _may_be_mistaken(word, reader.em)]
    doubted.sort(key=lambda word: word.confidence)
    mended = {}
    for word in doubted[:_MOST_TRIES] if anchors else ():
        anchor = min(anchors, key=lambda one: abs(one.piece.top - word.piece.top))
        left, _, right, *_ = anchor.piece
        space = min(round(_SPACE * reader.em), left)
        spaced = anchor._replace(
            piece=anchor.piece._replace(left=left - space, right=right + space)
        )
        other = yield from reader.between(word, spaced)
        if other and _is_better(other, word):
            mended[word.piece] = other
    return [mended.get(word.piece, word) for word in words]


def _is_anchor(word: Word) -> bool:
    text = word.read.text
    is_word = text.isascii() and text.isalpha() and _FEWEST_LETTERS <= len(text) <= _MOST_LETTERS
    return is_word and not word.turns and word.confidence >= _SURE_ENOUGH


def _may_be_mistaken(word: Word, em: float) -> bool:
    text = word.read.text
    if word.turns or not 0 < len(text) <= _SHORT or CJK.search(text):
        return False
    if text.isdecimal():
        return len(text) == 1 and word.confidence < _SURE_FIGURE
    return word.confidence < _SURE and width(word.piece) <= _SQUAT * max(height(word.piece), em / 2)


def _is_better(other: Word, word: Word) -> bool:
    text = other.read.text
    if word.read.text.isdecimal() and len(text) == 1 and text.isalnum():
        return False
    is_new = folded(text) != folded(word.read.text) and not set(text) <= _LIKE_DIGITS
    return is_new and other.confidence >= min(word.confidence, _SURE_ENOUGH)
