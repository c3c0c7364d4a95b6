"""Characters that differ in size or place more than in shape. The model neglects both."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median

from ...model import Box
from ..layout.geometry import centre, height, width
from .recognition import Character, Recognised

# A capital is this many times as high as an "a", and a "b" at most so many times as high as it.
_CAPITAL, _NEARLY = 1.2, 1.12
# In em. With no letter beside it to go by, it is higher than this.
_LONE_CAPITAL = 0.66
_SHORT, _TALL, _OF_TWO_CASES = "aemnr", "ABDEFGHKLMNRTYbdhk", "cosuvwxz"
# A tail hangs below the line by this share of a capital's height.
_TAIL = 0.16
_WITH_TAIL = {"H": "μ", "u": "μ", "v": "y", "P": "p"}
# A hyphen is a dash if it is so many em wide, and the model gives that this chance.
_DASH, _DASH_CHANCE = 0.38, 0.01
_MAY_BE_DASH = re.compile(r"(?<![\d-])\d+-(?=\d+(?![\d-]))|\S -(?= \S)")


def as_inked(read: Recognised, glyphs: Sequence[Box], em: float) -> Recognised:
    inks = [
        (at, read.characters[at].text, ink) for at, ink in _inks(read.characters, glyphs).items()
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
            and text.lower() in one.rivals
        ):
            is_short = height(ink) < _NEARLY * max(short)
            characters[at] = one._replace(text=text.lower() if is_short else text)
    return read._replace(characters=characters)


def with_dashes(
    characters: Sequence[Character], glyphs: Sequence[Box], em: float
) -> Sequence[Character]:
    """In a range or between words, where the model reads every dash as a hyphen."""
    text, mended = "".join(one.text for one in characters), list(characters)
    strokes = [one for one in glyphs if height(one) < em / 5 and width(one) > _DASH * em]
    for at in (found.end() - 1 for found in _MAY_BE_DASH.finditer(text)):
        one = characters[at]
        is_long = any(abs(centre(stroke) - one.x) < em / 2 for stroke in strokes)
        if is_long and one.rivals.get("–", 0) > _DASH_CHANCE:
            mended[at] = one._replace(text="–")
    return mended


def _inks(characters: Sequence[Character], glyphs: Sequence[Box]) -> dict[int, Box]:
    """Of the characters that touch no other, by their place."""
    places = [at for at, one in enumerate(characters) if one.text != " "]
    if len(places) == len(glyphs) or not glyphs:
        return dict(zip(places, glyphs, strict=False))
    nearest = {
        at: min(glyphs, key=lambda one: max(one.left - x, x - one.right))
        for at in places
        for x in [characters[at].x]
    }
    counts = Counter(nearest.values())
    is_in_step = len(counts) == len(glyphs)
    return {at: glyph for at, glyph in nearest.items() if is_in_step and counts[glyph] == 1}
