"""The first reading of all of a page's pieces."""

import re
from collections.abc import Sequence
from statistics import median

from ...model import DOUBTFUL
from ...text.joining import CJK
from ...text.kinds import is_figure
from ..layout.geometry import Index, height, padded, width
from .ink.darkness import paper_and_contrast
from .lettering.stacks import words_in
from .lettering.words import Word, legibility
from .pixels import window
from .printed import Print
from .stray.strays import fills_a_cell
from .tasks import Steps

# So many pieces, of at most so many em, are read both ways up.
_SAMPLES, _LONGEST_SAMPLE = 6, 12
# Ink that the detection model passed over, or of so many em, is text only if read this surely.
_HUGE, _SURE_OF_INK = 3, 0.8
# Likewise. A paler mark that cannot be read is a smudge.
_SMUDGE = 0.5
# On a page with no more than so many, a Chinese character stands only if read this surely.
_STRAY_IDEOGRAPHS, _SURE_IDEOGRAPH = 2, 0.97
# Accounts set a bracket up to so many em before its figure. The closing one vouches for it.
_BRACKETED, _OPENING, _UNOPENED = 10, ("(", "（"), re.compile(r"[^(（]+[)）]")


def is_upside_down(found: Print) -> Steps[bool]:
    short = (piece for piece in found.pieces if width(piece) < _LONGEST_SAMPLE * found.reader.em)
    lead = 0.0
    for piece in sorted(short, key=lambda piece: -width(piece))[:_SAMPLES]:
        lead += legibility((yield from found.reader.turned(piece, 2)))
        lead -= legibility((yield from found.reader.turned(piece, 0)))
        if abs(lead) > 2 * _LONGEST_SAMPLE:
            break
    return lead > 0


def words_of(found: Print) -> Steps[list[Word]]:
    words, unsure, em = [], [], found.reader.em
    contrasts = [
        abs(paper_and_contrast(found.reader.pixels[window(padded(piece, em / 7))])[1])
        for piece in found.pieces
    ]
    palest = _SMUDGE * median(contrasts or [0])
    texts = Index(piece for piece in found.pieces if piece.detected)
    turned = Index(piece for piece in found.pieces if piece.sideways)
    for piece, contrast in zip(found.pieces, contrasts, strict=True):
        for word in (yield from words_in(piece, found.reader, turned)):
            is_smudge = contrast < palest and len(word.read.text) < 3
            is_huge = min(width(word.piece), height(word.piece)) > _HUGE * em
            is_total = is_figure(word.read.text) and len(word.read.text) > 2
            is_doubted = (is_huge and not is_total) or not (
                piece.detected or fills_a_cell(piece, texts, em)
            )
            if word.confidence >= (_SURE_OF_INK if is_doubted else _SURE_OF_INK / 2 * is_smudge):
                words.append(word)
            elif word.read.text in _OPENING:
                unsure.append(word)
    placed = {word.piece: word for word in words}
    pieces = Index(placed)
    for word in unsure:
        after = pieces.touching(word.piece._replace(right=word.piece.right + _BRACKETED * em))
        if after and _UNOPENED.match(placed[min(after)].read.text):
            words.append(word)
    return words


def in_one_script(found: Print, words: Sequence[Word]) -> Steps[tuple[Print, list[Word]]]:
    """The model takes stars, ticks and blots for Chinese characters, even on a page with none."""
    wide = [word for word in words if any(map(_is_ideograph, word.read.text))]
    if not wide or any(
        word.read.confidence >= DOUBTFUL and len(word.read.text) > 1 for word in wide
    ):
        return found, list(words)
    alphabet = ["" if _is_ideograph(one) else one for one in found.reader.alphabet]
    found = found._replace(reader=found.reader._replace(alphabet=alphabet))
    again = {}
    for word in wide:
        if word.read.confidence < (DOUBTFUL if len(wide) > _STRAY_IDEOGRAPHS else _SURE_IDEOGRAPH):
            other = yield from found.reader.word(word.piece)
            again[word.piece] = other if other.read.characters else word
    return found, [again.get(word.piece, word) for word in words]


def _is_ideograph(text: str) -> bool:
    return text.isalpha() and bool(CJK.match(text))
