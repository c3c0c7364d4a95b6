"""Characters that differ in size or place more than in shape. The model neglects both."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median

from ....model import Box
from ...layout.geometry import height
from .recognition import Character, Recognised

# A capital is this many times as high as an "a", and a "b" at most so many times as high as it.
_CAPITAL, _NEARLY = 1.2, 1.12
# In em. With no letter beside it to go by, it is higher than this.
_LONE_CAPITAL = 0.66
_SHORT, _TALL, _OF_TWO_CASES = "aemnr", "ABDEFGHKLMNRTYbdhk", "cosuvwxz"
# A capital after a small letter, as in "kWh", stands unless the model gives the other this chance.
_MAY_BE_SMALL = 0.1
# A capital amid small letters is more likely to be a speck above one of them.
_WORD = re.compile(r"[^\W\d_]{2,}")
# A tail hangs below the line by this share of a capital's height.
_TAIL = 0.16
_WITH_TAIL = {"H": "μ", "u": "μ", "v": "y", "P": "p"}


def as_inked(read: Recognised, glyphs: Sequence[Box], em: float) -> Recognised:
    inks = [
        (at, read.characters[at].text, ink) for at, ink in inks_of(read.characters, glyphs).items()
    ]
    short = [height(ink) for _, text, ink in inks if text in _SHORT]
    tall = [height(ink) for _, text, ink in inks if text in _TALL]
    if short or tall:
        least = _CAPITAL * max(short) if short else max(tall) / _NEARLY
    elif len(read.text) == 1 and read.text.upper() in read.characters[0].rivals:
        least = _LONE_CAPITAL * em
    else:
        return read
    characters = list(read.characters)
    for at, text, ink in inks:
        one, before = characters[at], characters[at - 1].text if at else " "
        feet = [b.bottom for other, t, b in inks if t in _SHORT + _TALL and 0 < abs(other - at) < 4]
        has_tail = bool(feet) and ink.bottom - median(feet) > _TAIL * least
        if has_tail and _WITH_TAIL.get(text) in one.rivals:
            characters[at] = one._replace(text=_WITH_TAIL[text])
        elif text in _OF_TWO_CASES and height(ink) > least and (at == 0 or not short):
            characters[at] = one._replace(text=text.upper())
        elif (
            text.lower() in _OF_TWO_CASES
            and short
            and before.islower()
            and one.rivals.get(text.lower(), 0) > _MAY_BE_SMALL
        ):
            is_short = height(ink) < _NEARLY * max(short)
            characters[at] = one._replace(text=text.lower() if is_short else text)
    for word in _WORD.finditer("".join(one.text for one in characters)):
        if not word[0].isupper():
            for at in range(word.start() + 1, word.end()):
                if characters[at].text.isupper():
                    characters[at] = read.characters[at]
    return read._replace(characters=characters)


def _is_on(character: Character, glyph: Box) -> bool:
    """Two letters that touch and one that is broken leave the count right, and the rest astray."""
    return max(glyph.left - character.x, character.x - glyph.right) < height(glyph) / 2 + 2


def inks_of(characters: Sequence[Character], glyphs: Sequence[Box]) -> dict[int, Box]:
    """Of the characters that touch no other, by their place."""
    places = [at for at, one in enumerate(characters) if one.text != " "]
    if not glyphs or (
        len(places) == len(glyphs)
        and all(_is_on(characters[at], glyph) for at, glyph in zip(places, glyphs, strict=True))
    ):
        return dict(zip(places, glyphs, strict=False))
    nearest = {
        at: min(glyphs, key=lambda one: max(one.left - x, x - one.right))
        for at in places
        for x in [characters[at].x]
    }
    counts = Counter(nearest.values())
    is_in_step = len(counts) == len(glyphs)
    return {at: glyph for at, glyph in nearest.items() if is_in_step and counts[glyph] == 1}
