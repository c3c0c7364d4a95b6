"""Mends letters by the rest of the page, which the model does not see."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from unicodedata import normalize

from ...model import Box
from ...text.joining import CJK
from ..layout.geometry import height
from .recognition import Character, Recognised

# The characters in use in Japan, Taiwan and China, each with the code at which its rare ones start.
_REPERTOIRES = {"euc_jp": b"\xd0", "big5": b"\xc9", "gb2312": b"\xd8"}
# So many wide characters show which of those a page keeps to.
_FEWEST_CHARACTERS = 20
# A language with accents has more than one in so many letters.
_RARE = 300
_OFTEN = 4
# A capital is this many times as high as an "a", and a "b" at most so many times as high as it.
_CAPITAL, _NEARLY = 1.2, 1.12
# What a dash and a dotted zero are read as, when they stand alone.
_WIDE_TWINS = {"一": "—", "日": "0"}
# Few words of so many letters differ from another by one that looks alike.
_LONG_WORD = 6
# A character that is less sure than this may give way to what the page uses.
_SURE = 0.95
_WORD = re.compile("[A-Za-zÀ-ÖØ-öø-ž]{3,}")
# In plain type I and l are one stroke. No word starts with an l so, or has one among capitals.
_L_FOR_I = re.compile(r"\bl(?=[cdgmnrstv][a-z]{2}|ll|owa\b|[A-Z]{2,}\b)|(?<=[A-Z]{2})l(?=[A-Z]{2})")

_SERIAL = re.compile(r"(?<=^S)[I1](?=\.$|\.? ?No\b)")  # "Sl. No.", in South Asia
_KANA, _KANJI = "[ァ-ヺー]", "[一-鿿]"
_TWINS = (
    (
        re.compile(f"(?<={_KANA})[一力口工夕卜二]+(?={_KANA})|(?<={_KANA}{{2}})一$"),
        str.maketrans("一力口工夕卜二", "ーカロエタトニ"),
    ),
    (
        re.compile(f"(?<={_KANJI})[カロエ](?={_KANJI})(?![月所国])"),
        str.maketrans("カロエ", "力口工"),
    ),
    (re.compile("(?<![A-Za-z])[Oo](?=[歳才歲岁円元人年件回個个名])"), str.maketrans("Oo", "00")),
)


class Spelling:
    def __init__(self, reads: Sequence[Recognised]) -> None:
        text = _L_FOR_I.sub("I", " ".join(read.text for read in reads))
        wide = "".join(CJK.findall(text))
        usual = max(_REPERTOIRES, key=lambda one: sum(_rank(one, each) < 2 for each in wide))
        self._repertoire = usual if len(wide) >= _FEWEST_CHARACTERS else None
        self._is_latin = set(wide) <= set(_WIDE_TWINS)
        self._counts = Counter(_WORD.findall(text))
        self._forms = defaultdict[str, list[str]](list)
        for word, _ in self._counts.most_common():
            self._forms[_skeleton(word)].append(word)
        letters = "".join(self._counts.elements())
        self._sure_letters = {
            one.text.lower() for read in reads for one in read.characters if one.confidence >= _SURE
        }
        self._is_unaccented = sum(not one.isascii() for one in letters) <= 1 + len(letters) / _RARE

    def mended(self, read: Recognised) -> Recognised:
        if self._is_latin and read.text in _WIDE_TWINS:
            return read._replace(
                characters=[read.characters[0]._replace(text=_WIDE_TWINS[read.text])]
            )
        characters = [self._as_used(one, read.text) for one in _among_neighbours(read.characters)]
        text = _SERIAL.sub("l", _L_FOR_I.sub("I", "".join(one.text for one in characters)))
        if len(text) == len(characters):
            text = _WORD.sub(lambda word: self._usual(word[0], characters[word.start() :]), text)
            characters = [one._replace(text=new) for one, new in zip(characters, text, strict=True)]
        return read._replace(characters=characters)

    def _as_used(self, one: Character, text: str) -> Character:
        """A speck makes an accent, and the model mixes the forms of different countries."""
        if self._repertoire and CJK.search(text):
            if one.text == "·" and self._repertoire == "euc_jp":
                return one._replace(text="・")
            repertoire, least = self._repertoire, int(one.confidence >= _SURE)
            forms = [one.text, *CJK.findall(one.rivals)]
            return one._replace(text=min(forms, key=lambda f: max(_rank(repertoire, f), least)))
        is_foreign = self._is_unaccented or one.text.lower() not in self._sure_letters
        if is_foreign and _WORD.match(3 * one.text) and _bare(one.text) in one.rivals:
            return one._replace(text=_bare(one.text))
        return one

    def _usual(self, word: str, characters: Sequence[Character]) -> str:
        """The commonest of the page's words that differ from it only as a misreading would."""
        for form in self._forms.get(_skeleton(word), ()):
            is_common = self._counts[form] >= _OFTEN * max(self._counts[word], 1)
            if self._counts[form] > self._counts[word] and all(
                a == b or "I" in (a, b) or one.confidence < _SURE or (is_common and _bare(a) == b)
                for a, b, one in zip(word, form, characters, strict=False)
            ):
                return form
        if len(word) >= _LONG_WORD and self._counts[word] <= 1:
            for at, one in enumerate(characters[: len(word)]):
                for form in (word[:at] + rival + word[at + 1 :] for rival in one.rivals):
                    if self._counts[form] > 1 and form.lower() != word.lower():
                        return form
        return word


def _among_neighbours(characters: Sequence[Character]) -> list[Character]:
    """Characters of one shape in two scripts are told apart by those beside them."""
    text = "".join(one.text for one in characters)
    if len(text) != len(characters) or text.isascii():
        return list(characters)
    for place, twins in _TWINS:
        for found in place.finditer(text):
            text = text[: found.start()] + found[0].translate(twins) + text[found.end() :]
    changed = (one._replace(text=new) for one, new in zip(characters, text, strict=True))
    return [one for at, one in enumerate(changed) if not text.startswith("°℃", at)]


def with_capitals(read: Recognised, glyphs: Sequence[Box]) -> Recognised:
    """Some capitals differ from their small letters only in height, which the model neglects."""
    places = [at for at, one in enumerate(read.characters) if one.text != " "]
    if len(places) != len(glyphs):
        return read
    inks = [
        (read.characters[at].text, height(glyph)) for at, glyph in zip(places, glyphs, strict=True)
    ]
    short = [high for text, high in inks if text in "aemnr"]
    tall = [high for text, high in inks if text in "ABDEFGHKLMNRTYbdhk"]
    if not short and not tall:
        return read
    least = _CAPITAL * max(short) if short else max(tall) / _NEARLY
    characters = list(read.characters)
    for at, (text, high) in zip(places, inks, strict=True):
        if text in "cosuvwxz" and high > least and (at == 0 or not short):
            characters[at] = characters[at]._replace(text=text.upper())
    return read._replace(characters=characters)


def _bare(letter: str) -> str:
    return normalize("NFD", letter)[0]


def _skeleton(word: str) -> str:
    """The same for words that differ in accents, or in I, l and i. An initial keeps its case."""
    first, *rest = map(_bare, word)
    return first.replace("I", "l") + re.sub("[Ii]", "l", "".join(rest))


def _rank(repertoire: str, text: str) -> int:
    """0 for a character in everyday use, 1 for a rare one, and 2 for a foreign one."""
    code = text.encode(repertoire, "ignore")
    return int(code >= _REPERTOIRES[repertoire]) if 0 < len(code) < 3 else 2
