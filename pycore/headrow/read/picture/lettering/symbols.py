"""Reads a word's small letters again at full size: subscripts, small capitals and raised marks.

Beside a full letter the model takes a small C for a c, a small B for an 8, and passes over an I.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from ....model import DOUBTFUL, Box
from ...layout.geometry import around, centre, height, padded, width
from ..checks.vocabulary import is_known
from ..ink.darkness import INK, darkness_in
from ..pixels import Numbers, resized
from ..setting.scripts import Part, is_bar, parts_of
from ..setting.sizes import starts_of
from ..tasks import Steps
from .recognition import Character, Recognised, folded, recognised
from .words import Word, WordReader

# A symbol's letter, as it may have been read, and a few more.
_SYMBOL = re.compile(r"(?<![^\W\d])(?:[A-Zlhv]|1(?![\d.,]{2}))[A-Za-z\d₀-₉]{0,6}(?![^\W\d])")
_HOST = re.compile("[A-Zlh1]|[A-Z]V")
# Only on a page with so many sure small capitals may Vcc and Ie be such symbols too.
_FEWEST_CAPITALS, _USUAL_SYMBOL = 2, re.compile(r"(?:B?V|I)\w{1,3}|l[co]\w?|[PT]cc?")
_BARS, _OF_TWO_CASES = "Il1|", "cosuvwxz"
_ONLY_CAPITAL = re.compile("[ABDEFGHKLMNPQRTY]")
# Under this share of a capital's height, a p has no tail and a t no tip: they are small capitals.
_OUTREACHING, _STUNTED = re.compile("[pt]"), 0.72
# These are so seldom printed in small letters that they are capitals from this share.
_SUPPLY, _LOWERED_SUPPLY = re.compile("[VI](?:cc|ss|sc|c)", re.IGNORECASE), 0.5
# Shares of the height of the letter before them. Small capitals are between the first two. A
# lowered letter is a capital from the third. A letter's ink is at its top within the fourth.
_SMALL_CAPITALS, _LOWERED_CAPITAL, _AT_TOP = (0.55, 0.88), 0.58, 0.12
# Likewise. What stands beside a letter is at least this wide.
_NARROWEST = 0.14
# For its height, no zero is this wide.
_RING = 0.82
# In characters: the longest subscript in small capitals, and how many are read with one.
_LONGEST, _CONTEXT = 5, 3
# In em. What broke off a letter is smaller than this, and nearer to it.
_CHIP = 0.17
_MOST_ENLARGED = 1.6
_SURE = 0.9


class _Small(NamedTuple):
    """Small letters, with those before them."""

    host: Part
    own: Part  # small capitals are on the line, and have no script

    @property
    def capital(self) -> float:
        return max(map(height, self.host.glyphs))


def with_scripts_read(words: Sequence[Word], reader: WordReader) -> Steps[list[Word]]:
    parted = [_with_letters_apart(word, reader) for word in words]
    found = [list(_smalls(word)) for word in parted]
    capitals = sum(_sure_capitals(one) for each in found for one in each)
    result = list(words)
    for at, (word, smalls) in enumerate(zip(parted, found, strict=True)):
        for small in smalls:
            is_likely = capitals >= _FEWEST_CAPITALS and _USUAL_SYMBOL.fullmatch(
                small.host.text + small.own.text
            )
            if small.own.script or is_likely or _sure_capitals(small):
                result[at] = word = yield from _mended(word, small, reader)
    return result


def _sure_capitals(small: _Small) -> int:
    """How many of the small letters on the line can only be capitals."""
    own = small.own
    is_stunted = max(map(height, own.glyphs)) < _STUNTED * small.capital
    count = len(_ONLY_CAPITAL.findall(own.text)) + is_stunted * len(_OUTREACHING.findall(own.text))
    return 0 if own.script else count


def _with_letters_apart(word: Word, reader: WordReader) -> Word:
    """A small letter often touches the one before it. Their tops make a step."""
    characters, glyphs = word.read.characters, word.glyphs
    if word.turns or not glyphs or not characters:
        return word
    if len(characters) == 1 and len(glyphs) == 2 and is_bar(glyphs[0]):
        # The model passed over an I, or over its subscript.
        is_second = word.read.text.isalpha() and characters[0].x > glyphs[1].left
        second = "I" if is_bar(glyphs[1]) else word.read.text * is_second
        bars = [
            Character(text, centre(glyph), word.read.confidence)
            for text, glyph in zip(("I", second), glyphs, strict=True)
        ]
        if second and parts_of(bars, glyphs)[-1].script == "lowered":
            return word.saying(word.read.with_characters(bars))
    firsts = {found.start() for found in _SYMBOL.finditer(word.read.text) if not is_known(found[0])}
    parted: list[Box] = []
    for glyph, (start, end) in zip(glyphs, pairwise(starts_of(glyphs, characters)), strict=True):
        is_signless = all(one.text.isalpha() for one in characters[start:end])
        if firsts and parted and is_signless and _is_chip(glyph, parted[-1], reader.em):
            parted[-1] = around([parted[-1], glyph])
            continue
        is_shared = start in firsts and end > start + 1 and characters[start + 1].text.isalnum()
        parted += _at_step(glyph, _darkness(word, glyph, reader) > INK) if is_shared else [glyph]
    return word._replace(glyphs=parted)


def _is_chip(glyph: Box, letter: Box, em: float) -> bool:
    """The thin arc of a small C breaks, and leaves its tip apart."""
    is_level = abs(glyph.top - letter.top) <= 1
    return is_level and max(glyph.left - letter.right, width(glyph), height(glyph)) < _CHIP * em


def _at_step(glyph: Box, ink: Numbers) -> list[Box]:
    tops = np.flatnonzero(ink[: max(round(_AT_TOP * len(ink)), 1)].any(axis=0))
    step = int(tops[-1]) + 1 if tops.size else ink.shape[1]
    left, right = (
        np.flatnonzero(one.any(axis=1)) for one in (ink[:, : step - 1], ink[:, step + 1 :])
    )
    if ink.shape[1] - step < _NARROWEST * len(ink) or not left.size or not right.size:
        return [glyph]
    # The small letter may reach under the other's arm.
    foot = np.flatnonzero(ink[:, : max(2 * step // 3, 1)].any(axis=1))
    x, y = glyph.left + step, glyph.top
    return [
        Box(glyph.left, y, x, y + int((foot if foot.size else left)[-1]) + 1),
        Box(x, y + int(right[0]), glyph.right, y + int(right[-1]) + 1),
    ]


def _smalls(word: Word) -> Iterator[_Small]:
    if word.turns or not word.glyphs or not word.read.characters:
        return
    parts = parts_of(word.read.characters, word.glyphs)
    for before, part in pairwise(parts):
        if part.script and not before.script:
            letters = _letters(before)
            start = max(len(letters) - _CONTEXT, 0)
            start = max(
                [start, *(at + 1 for at, one in enumerate(letters) if not one.text.isalnum())]
            )
            if letters[start:]:
                yield _Small(_joined(letters[start:]), part)
    if len(parts) == 1 and _SYMBOL.search(word.read.text):
        yield from _small_capitals(_letters(parts[0]))


def _letters(part: Part) -> list[Part]:
    starts = starts_of(part.glyphs, part.characters)
    return [
        Part(part.characters[start:end], [glyph])
        for glyph, (start, end) in zip(part.glyphs, pairwise(starts), strict=True)
    ]


def _joined(letters: Sequence[Part]) -> Part:
    characters = [one for letter in letters for one in letter.characters if one.text != " "]
    return Part(characters, [letter.glyphs[0] for letter in letters])


def _small_capitals(letters: Sequence[Part]) -> Iterator[_Small]:
    """Words that are a capital and then lower letters of one height."""
    words: list[list[Part]] = [[]]
    for letter in letters:
        if letter.text.strip().isalnum():
            words[-1].append(letter)
        if not letter.text.isalnum():
            words.append([])
    for word in (one for one in words if len(one) > 1):
        least, most = (share * height(word[0].glyphs[0]) for share in _SMALL_CAPITALS)
        count = 1 + (height(word[1].glyphs[0]) > most)
        host, own = _joined(word[:count]), _joined(word[count:])
        if (
            _HOST.fullmatch(host.text)
            and 0 < len(own.text) <= _LONGEST
            and all(least < height(glyph) <= most for glyph in own.glyphs)
            and not (host.text + own.text).isdecimal()
            and not (own.text.islower() and "p" not in own.text and is_known(host.text + own.text))
        ):
            yield _Small(host, own)


def _mended(word: Word, small: _Small, reader: WordReader) -> Steps[Word]:
    host, own = small
    if own.script == "raised" and _may_be_worn_digit(small):
        return word.saying(word.read._replace(confidence=min(word.read.confidence, DOUBTFUL / 2)))
    if own.script == "raised" and all(one.confidence >= _SURE for one in own.characters):
        return word
    letters = own.characters if own.script == "raised" else _as_capitals(small)
    is_whole = len(letters) >= len(own.glyphs) and all(one.confidence >= _SURE for one in letters)
    is_capitals = Part(letters, ()).text.isupper()
    if not (is_whole and is_capitals):
        again = yield from _read_enlarged(word, small, reader)
        if again and (own.script or Part(again, ()).text.isupper()):
            letters = again
        elif not own.script:
            return word
    if own.script == "raised":
        return _replaced(word, small, [*host.characters, *letters])
    *start, last = host.characters
    is_current = not start and last.text in _BARS and is_bar(host.glyphs[0]) and letters
    if is_current:
        last = _as(last, "I", _BARS)
    elif last.text == "v" and max(map(height, own.glyphs)) < _SMALL_CAPITALS[1] * small.capital:
        last = last._replace(text="V")
    return _replaced(word, small, [*start, last, *letters])


def _may_be_worn_digit(small: _Small) -> bool:
    """One that has lost its foot stands no higher than the others."""
    host, own = small
    is_figure = host.text[-1].isdecimal() and own.text.isdecimal()
    return is_figure and around(own.glyphs).top >= host.glyphs[-1].top


def _read_enlarged(word: Word, small: _Small, reader: WordReader) -> Steps[list[Character]]:
    """Nothing, unless the letters before them are read as they were, and they more surely."""
    host, own = small
    read = yield from recognised(
        _levelled(word, small, reader), 1.3 * small.capital, reader.alphabet
    )
    printed = [one for one in read.characters if one.text != " "]
    first, rest = Part(printed[: len(host.characters)], ()), printed[len(host.characters) :]
    are_bars = first.text in _BARS and host.text in _BARS
    if not rest or not (are_bars or folded(first.text) == folded(host.text)):
        return []
    ink = around(own.glyphs)
    rest = [
        one._replace(x=ink.left + width(ink) * (at + 0.5) / len(rest))
        for at, one in enumerate(rest)
    ]
    if own.script != "raised":
        rest = _as_capitals(small._replace(own=own._replace(characters=rest)))
    is_sure = min(one.confidence for one in rest) >= DOUBTFUL
    is_text = all(one.text.isalnum() or one.text in "()[],-−+" for one in rest)
    # Set on the line, a letter with a tail is a 9.
    is_text &= "9" not in Part(rest, ()).text or not set(own.text) & set("gq")
    return rest if is_sure and is_text and len(rest) >= len(own.characters) else []


def _levelled(word: Word, small: _Small, reader: WordReader) -> Numbers:
    """The small letters as high as those before them, and on their line."""
    host, own = (around(part.glyphs) for part in small)
    highest = max(small.own.glyphs, key=height)
    scale = min(max(small.capital / height(highest), 1), _MOST_ENLARGED)
    letters = (255 * (1 - _darkness(word, own, reader))).astype(np.uint8)
    rows, columns = (max(round(side * scale), 1) for side in letters.shape)
    parts = _darkness(word, host, reader), 1 - resized(letters, rows, columns) / 255
    feet = median(one.bottom for one in small.own.glyphs if height(one) > height(highest) / 2)
    aboves = len(parts[0]), min(round((feet - own.top) * scale), rows)
    above, below = max(aboves), rows - aboves[1]
    gap = max(round(_NARROWEST * small.capital / 2), 1)
    return np.hstack(
        [
            np.pad(one, ((above - up + 2, below - len(one) + up + 2), (gap, gap)))
            for one, up in zip(parts, aboves, strict=True)
        ]
    )


def _darkness(word: Word, ink: Box, reader: WordReader) -> Numbers:
    """Of a box in its piece."""
    x, y = word.piece.left, word.piece.top
    box = Box(x + ink.left, y + ink.top, x + ink.right, y + ink.bottom)
    return darkness_in(reader.pixels, box, padded(word.piece, reader.em / 7))


def _as_capitals(small: _Small) -> list[Character]:
    """Where only size or width tells them from small letters and digits."""
    characters, glyphs = list(small.own.characters), small.own.glyphs
    if len(characters) == len(glyphs):
        characters = [
            _as(one, "I", _BARS + "i,")
            if one.text in _BARS and is_bar(glyph)
            else _as(one, "O", "0o")
            if one.text in "0₀" and width(glyph) > _RING * height(glyph)
            else one
            for one, glyph in zip(characters, glyphs, strict=True)
        ]
    is_supply = _SUPPLY.fullmatch(small.host.text + small.own.text)
    least = _LOWERED_SUPPLY if is_supply else _LOWERED_CAPITAL
    is_high = min(map(height, glyphs)) >= least * small.capital
    if not is_high or any(
        one.text.islower() and one.text not in _OF_TWO_CASES for one in characters
    ):
        return list(small.own.characters) if len(characters) > 1 else characters
    return [one._replace(text=one.text.upper()) for one in characters]


def _as(character: Character, text: str, twins: str) -> Character:
    """The chance that it is one of its twins is no doubt about it."""
    others = (twin for twin in twins + text if folded(twin) != folded(character.text))
    chance = character.confidence + sum(character.rivals.get(twin, 0) for twin in set(others))
    return character._replace(text=text, confidence=min(chance, 1.0))


def _replaced(word: Word, small: _Small, new: Sequence[Character]) -> Word:
    """A doubt about the word ends if it was about these characters."""
    characters, old = list(word.read.characters), [*small.host.characters, *small.own.characters]
    start, end = characters.index(old[0]), characters.index(old[-1]) + 1
    others = characters[:start] + characters[end:]
    characters[start:end] = new
    least = min(one.confidence for one in characters)
    if not others:
        return word._replace(read=Recognised(characters, least), has_unread_ink=False)
    was_theirs = min(one.confidence for one in old) < min(one.confidence for one in others)
    confidence = word.read.confidence
    return word.saying(Recognised(characters, max(least, confidence) if was_theirs else confidence))
