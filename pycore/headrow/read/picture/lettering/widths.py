"""Characters that differ mostly in width: 0 and O, 1 and I or l, a hyphen and a dash, and a comma
with or without a space. The model goes by those beside them, so it reads "1O1" as a figure.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from statistics import median

from ....model import DOUBTFUL, Box
from ....text.joining import CJK
from ...layout.geometry import centre, height, width
from .letters import inks_of
from .recognition import Character
from .words import Word, is_spaced

# Where these are read as they were printed, and so show how wide they are on a page.
_TYPICAL = re.compile(r"(?<=[\d.,])[01]|1(?=[\d.,])|(?<=[A-Z])O(?=[A-Z])|(?<=[a-z])l(?=[a-z])")
# Of the width of the page's zeros. An O is wider than the first, and a zero within the second.
_RING, _ZERO = 1.27, 1.1
# Likewise of its ones. A plain stroke is narrower than the first, and one with serifs the second.
_STROKE, _SERIFED = 0.5, 0.82
# For its height. Where no figure shows it, a 1 is as wide as the first. No stroke is the second.
_ONE, _WIDEST_STROKE = 0.4, 0.24
# An l is between so many times as high as a digit. An I with serifs is given this chance.
_ASCENDER, _MAY_BE_I = (1.03, 1.12), 0.02
# In pixels. Lower ink does not show its width well enough.
_LOWEST = 18
# So many strokes below each other are no worn ones.
_COLUMN = 3
# Of the height of the letters. No dash is as short as the first, and no space as the second.
_HYPHEN, _SPACE = 0.52, 0.25
_DIGIT = re.compile("[2-9]")
_GROUP = re.compile(r"(?<=\d),(?=\d{3})")
_OXYGEN = re.compile(r"(?<![^ (])0(?=[23](?![\d.:/-]))")


def by_width(words: Sequence[Word]) -> list[Word]:
    """Wear and blots change widths too, so a figure is rather doubted than changed."""
    return list(map(_Page(words).mended, words))


class _Page:
    def __init__(self, words: Sequence[Word]) -> None:
        self._inks = {word.piece: inks_of(word.read.characters, word.glyphs) for word in words}
        typical = defaultdict[str, list[Box]](list)
        for word in words:
            for found in _TYPICAL.finditer(word.read.text):
                if ink := self._inks[word.piece].get(found.start()):
                    typical[found[0]].append(ink)
        self._usual = {"1": _ONE} | {text: median(map(_shape, typical[text])) for text in typical}
        digits = [one.glyphs[0] for one in words if one.glyphs and _DIGIT.match(one.read.text)]
        self._high = median([height(ink) for ink in typical["1"] or digits] or [_LOWEST])
        self._strokes = defaultdict[int, list[float]](list)
        for word in words:
            if word.read.text == "1" and self._inks[word.piece] and self._instead(word, 0):
                for column in self._column(word) - 1, self._column(word), self._column(word) + 1:
                    self._strokes[column].append(height(word.glyphs[0]))
        # Chinese and Japanese type leaves a gap after every comma.
        self._is_wide = any(CJK.search(word.read.text) for word in words)
        gaps = sorted(gap for word in words for gap in self._gaps(word).values())
        self._tight = gaps[len(gaps) // 4][0] if gaps else 0
        self._are_all_spaced = all(is_listed for _, is_listed in gaps)

    def mended(self, word: Word) -> Word:
        characters, text, is_sure = list(word.read.characters), word.read.text, True
        is_aligned = len(word.glyphs) == len(text.replace(" ", ""))
        for at in self._inks[word.piece]:
            if not (new := self._instead(word, at)):
                continue
            is_told = not text[at].isdecimal() or _OXYGEN.match(text, at) is not None
            # An l with serifs is too like a 1 to be more than doubted.
            if text == "1" and len(heights := self._strokes[self._column(word)]) >= _COLUMN:
                is_told, new = new == "I", "l" if self._is_tall(median(heights)) else "I"
            if is_told:
                characters[at] = characters[at]._replace(text=new)
            is_sure &= not (text[at].isdecimal() and is_aligned)
        for at, (gap, is_listed) in reversed(self._gaps(word).items()):
            is_told = is_listed and gap > self._tight + _SPACE
            if is_told:
                characters.insert(at + 1, Character(" ", characters[at].x + 1, 1.0))
            is_sure &= not (is_told or self._are_all_spaced)
        confidence = min(word.read.confidence, 1 if is_sure else DOUBTFUL / 2)
        return word.saying(word.read._replace(characters=characters, confidence=confidence))

    def _instead(self, word: Word, at: int) -> str | None:
        """What its ink says that a character is, if not what was read."""
        one, ink, text = word.read.characters[at], self._inks[word.piece][at], word.read.text
        before, after, usual = text[at - 1 : at], text[at + 1 : at + 2], self._usual
        if one.text == "–" and " " in (before, after):
            return "-" if width(ink) < _HYPHEN * median(map(height, word.glyphs)) else None
        if one.text not in "0O1l" or word.turns or height(ink) < _LOWEST:
            return None
        if one.text in "0O":
            if "0" not in usual or not (before.isdecimal() or after.isdecimal()):
                return None
            if one.text == "0":
                return "O" if _shape(ink) > _RING * usual["0"] else None
            is_told = usual.get("O", 0) > _RING * usual["0"] and not (before + after).isupper()
            return "0" if is_told and _shape(ink) < _ZERO * usual["0"] else None
        share = _shape(ink) / usual["1"]
        if one.text == "l":
            is_told = (
                usual.get("l", 1) < _STROKE * usual["1"] and one.rivals.get("1", 0) > _MAY_BE_I
            )
            return "1" if is_told and share > _SERIFED and not after.isalpha() else None
        is_stroke = share < _STROKE and _shape(ink) < _WIDEST_STROKE
        if is_stroke or (share < _SERIFED and one.rivals.get("I", 0) > _MAY_BE_I):
            return "I"
        return "l" if share < _SERIFED and self._is_tall(height(ink)) and text == "1" else None

    def _is_tall(self, high: float) -> bool:
        return _ASCENDER[0] < high / self._high < _ASCENDER[1]

    def _column(self, word: Word) -> int:
        return round(centre(word.piece) / self._high)

    def _gaps(self, word: Word) -> dict[int, tuple[float, bool]]:
        """After commas before three digits, for their height, and whether they look like spaces."""
        inks, gaps = self._inks[word.piece], {}
        for at in (found.start() for found in _GROUP.finditer(word.read.text)):
            if not self._is_wide and {at - 1, at, at + 1} <= inks.keys():
                before, comma, after = inks[at - 1], inks[at], inks[at + 1]
                digit = max(height(before), height(after))
                gaps[at] = (
                    (after.left - comma.right) / digit,
                    is_spaced(before, comma, after, digit),
                )
        return gaps


def _shape(ink: Box) -> float:
    return width(ink) / height(ink)
