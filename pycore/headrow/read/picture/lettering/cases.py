"""Words such as "csv", whose letters have one shape in both cases. The model reads capitals."""

import re
from collections.abc import Callable, Sequence

from ...layout.geometry import Index, centre, height, padded
from ..setting.sizes import lettering_of
from .words import Word

# A lone O is more often a ring or a bullet.
_OF_TWO_CASES = re.compile(r"[COSUVWXZcosuvwxz]{2,}\d*|[CSUVWXZ]")
_OF_KNOWN_SIZE = re.compile("[ABDEFGHKLMNRTYabdehkmnr0-9]")
# As capitals, small letters would be of less than this share of the size of the type around them.
_SMALL = 0.83
# Letters within this share of one height are of one case.
_EVEN = 0.9
# So many of the nearest words show that size. They are on the line, or within so many em of it.
_FEWEST, _MOST, _NEAR = 2, 5, 2.5
# In em. Small letters this near to another word may be its subscript.
_ATTACHED = 0.2


def in_printed_case(words: Sequence[Word], em: float) -> list[Word]:
    known = {
        word.piece: word
        for word in words
        if word.glyphs and not word.turns and _OF_KNOWN_SIZE.search(word.read.text)
    }
    index, pieces = Index(known), Index(word.piece for word in words)

    def is_small(word: Word) -> bool:
        own = word.piece
        if len(pieces.touching(padded(own, _ATTACHED * em))) > 1:
            return False
        line = index.between(own.top - height(own) / 2, own.bottom)
        column = index.touching(
            own._replace(top=own.top - _NEAR * em, bottom=own.bottom + _NEAR * em)
        )
        near = sorted({*line, *column}, key=lambda one: (abs(centre(one) - centre(own)), one))
        sizes = [_size(known[one]) for one in near[:_MOST]]
        return len(sizes) >= _FEWEST and _size(word) < _SMALL * min(sizes)

    def in_case(word: Word) -> Word:
        text = word.read.text
        if word.turns or not word.glyphs or text.islower() or not _OF_TWO_CASES.fullmatch(text):
            return word
        if _has_small_rest(word):
            first, *rest = _respelled(word, str.lower).read.characters
            characters = [first._replace(text=text[0]), *rest]
            return word.saying(word.read._replace(characters=characters))
        if is_small(word):
            return _respelled(word, str.lower)
        return _respelled(word, str.upper) if _is_even(word) else word

    return list(map(in_case, words))


def _has_small_rest(word: Word) -> bool:
    """Such as the letters after the V of "Vcc", if they were read in both cases."""
    first, *rest = map(height, word.glyphs)
    letters = word.read.text[1:]
    is_mixed = letters not in (letters.lower(), letters.upper())
    return is_mixed and len(rest) == len(letters) and max(rest) < _SMALL * first


def _is_even(word: Word) -> bool:
    heights = list(map(height, word.glyphs))
    return len(heights) == len(word.read.text) and min(heights) > _EVEN * max(heights)


def _size(word: Word) -> float:
    lettering = lettering_of(word.read.characters, word.glyphs)
    return max((letter.size for letter in lettering.letters), default=0.0)


def _respelled(word: Word, case: Callable[[str], str]) -> Word:
    characters = [one._replace(text=case(one.text)) for one in word.read.characters]
    return word.saying(word.read._replace(characters=characters))
