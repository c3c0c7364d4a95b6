"""Mends letters by the rest of the page, which the model does not see."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from unicodedata import normalize

from ....model import DOUBTFUL
from ....text.joining import CJK
from ..lettering.recognition import Character, Recognised
from .vocabulary import is_known

# The characters in use in Japan, Taiwan and China, each with the code at which its rare ones start.
_REPERTOIRES = {"euc_jp": b"\xd0", "big5": b"\xc9", "gb2312": b"\xd8"}
_FOREIGN = 2
# So many wide characters show which of those a page keeps to.
_FEWEST_CHARACTERS = 20
# A language with accents has more than one in so many letters.
_RARE = 300
# The accented letters up to this one are common in names, on any page that has accents.
_LAST_USUAL = "ÿ"
_OFTEN = 4
# What a dash and a dotted zero are read as, when they stand alone.
_WIDE_TWINS = {"一": "—", "日": "0"}
_AS_DEGREES = ("º", "˚", "C")
_TILDES = frozenset("へヘ一〜")
# Few words of so many letters differ from another by one that looks alike.
_LONG_WORD = 6
# A page is in English if this share of its words are known.
_ENGLISH = 0.25
# A rival with less of a chance does not replace a letter, whatever word it would make.
_LEAST_CHANCE = 0.02
# A character that is less sure than this may give way to what the page uses.
_SURE = 0.95
# On a crisp page, at most this share of the texts are read less surely than the second.
_UNCLEAR, _CLEAR = 0.05, 0.97
_WORD = re.compile("[A-Za-zÀ-ÖØ-öø-ž]{3,}")
_TOKEN = re.compile("[0-9A-Za-zÀ-ÖØ-öø-žθμµ]{2,}")
# In plain type I and l are one stroke. No word starts with an l so, or has one among capitals.
_L_FOR_I = re.compile(
    r"\bl(?=[cdgmnrstv][a-z]{2}|ll|owa\b|cc\b|[A-Z])|\b[l1](?=/O\b)"
    r"|(?<=[A-Z]{2})l(?=[A-Z]{2})|(?<=[A-Z][BD-Z])l(?![a-z])"
)
# "Sl. No." in South Asia, "Cl." for closing and "Pl." for place.
_SHORTENED = re.compile(r"(?<=^S)[I1](?=\.$|\.? ?No\b)|(?<=^[CP])I(?=\.(?: ?[A-Z][a-z]|$))")
_UNSAYABLE_L = re.compile("(?<=[^aeiouy])l(?=[^aeiouy])", re.IGNORECASE)
_KANA, _KANJI = "[ァ-ヺー]", "[一-鿿]"
_TWINS = (
    (
        re.compile(f"(?<={_KANA})一?[夕卜](?![食方刊])|(?<!{_KANJI})[夕卜]一?(?={_KANA})"),
        str.maketrans("一夕卜", "ータト"),
    ),
    (
        re.compile(f"(?<={_KANA})[一力口工夕卜二]+(?={_KANA})|(?<={_KANA}{{2}})一$"),
        str.maketrans("一力口工夕卜二", "ーカロエタトニ"),
    ),
    (
        re.compile(f"(?<={_KANJI})[カロエ](?={_KANJI})(?![月所国])"),
        str.maketrans("カロエ", "力口工"),
    ),
    (re.compile("(?<![A-Za-z])[Oo](?=[歳才歲岁円元人年件回個个名])"), str.maketrans("Oo", "00")),
    (re.compile(r"(?<=[\dA-Z])[一ー](?=[\dA-Z])"), str.maketrans("一ー", "--")),
    (re.compile(r"(?<=\d)[*\"˚º](?=[CF]\b)"), str.maketrans('*"˚º', "°°°°")),
    # A pair of quotation marks is of one kind, and the model makes no straight one curly.
    (re.compile(r'(?<!\S)"(?=\w[^"“”]*”)'), str.maketrans('"', "“")),
    (re.compile(r'“[^"“”]*"'), str.maketrans('"', "”")),
    (re.compile("♯"), str.maketrans("♯", "#")),
)


class Spelling:
    def __init__(self, reads: Sequence[Recognised]) -> None:
        text = _L_FOR_I.sub("I", " ".join(read.text for read in reads))
        wide = "".join(CJK.findall(text))
        usual = max(_REPERTOIRES, key=lambda one: sum(_rank(one, each) < _FOREIGN for each in wide))
        self._repertoire = usual if len(wide) >= _FEWEST_CHARACTERS else None
        self._is_latin = set(wide) <= set(_WIDE_TWINS)
        # So clearly printed that what looks odd was meant.
        self.is_crisp = sum(read.confidence < _CLEAR for read in reads) <= _UNCLEAR * len(reads)
        self._counts = Counter(_WORD.findall(text))
        self._forms = defaultdict[str, list[str]](list)
        for word, _ in self._counts.most_common():
            self._forms[_skeleton(word)].append(word)
        self._tokens = Counter(_TOKEN.findall(text))
        repeated = Counter(read.text for read in reads if read.confidence >= DOUBTFUL)
        self._labels = {
            _blanked(text, at): text[at]
            for text, count in reversed(repeated.most_common())
            for at in range(len(text) if count > 1 and len(text) > 2 else 0)
            if text[at].isalpha()
        }
        self._is_english = sum(map(is_known, self._counts)) > _ENGLISH * len(self._counts)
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
        characters = self._as_repeated(_among_neighbours(read.characters))
        characters = [self._as_used(one, read.text) for one in characters]
        text = _SHORTENED.sub("l", _L_FOR_I.sub("I", "".join(one.text for one in characters)))
        if len(text) == len(characters):
            text = _WORD.sub(lambda word: self._usual(word[0], characters[word.start() :]), text)
            characters = [one._replace(text=new) for one, new in zip(characters, text, strict=True)]
            for token in _TOKEN.finditer(text):
                own = slice(*token.span())
                characters[own] = self._as_known(token[0], characters[own])
        return read.with_characters(characters)

    def _as_repeated(self, characters: list[Character]) -> list[Character]:
        """A label that the page repeats, but for a Chinese character that could not be read."""
        text = "".join(one.text for one in characters)
        return [
            one._replace(text=self._labels.get(_blanked(text, at), one.text))
            if one.confidence < DOUBTFUL / 2 and CJK.match(one.text)
            else one
            for at, one in enumerate(characters)
        ]

    def _as_known(self, token: str, characters: Sequence[Character]) -> Sequence[Character]:
        """A word that is known, or that the page repeats, goes before one that is a letter off."""
        if token.isdecimal():
            return characters
        forms = list(_forms(token, characters, self.is_crisp))
        words = [] if _is_code(token) else list(filter(self._is_word, (token, *forms)))
        least = (2 if len(token) >= _LONG_WORD else _OFTEN - 1) * max(self._tokens[token], 1)
        best = next(chain(words, (form for form in forms if self._tokens[form] >= least)), token)
        is_settled = len({word.lower() for word in words}) == 1
        return [
            one._replace(text=new, confidence=1.0 if is_settled else one.confidence)
            for one, new in zip(characters, best, strict=True)
        ]

    def _is_word(self, token: str) -> bool:
        is_plain = token[1:].islower() or (token.isupper() and not _is_code(token))
        return self._is_english and is_plain and is_known(token)

    def _as_used(self, one: Character, text: str) -> Character:
        """A speck makes an accent, and the model mixes the forms of different countries."""
        if one.text in _TILDES and one.rivals.get("~", 0) > 1 - _SURE:
            return one._replace(text="~")
        if one.text == "°" or (one.text == "℃" and "°℃" in text):
            return _settled(one, one.text, _AS_DEGREES)
        if self._repertoire and CJK.search(text):
            if one.text == "·" and self._repertoire == "euc_jp":
                return one._replace(text="・")
            repertoire, least = self._repertoire, int(one.confidence >= _SURE)
            forms = [one.text, *filter(CJK.match, one.rivals)]
            used = min(forms, key=lambda form: max(_rank(repertoire, form), least))
            foreign = [form for form in forms if _rank(repertoire, form) == _FOREIGN]
            return _settled(one, used, foreign if used not in foreign else ())
        is_stray = self._is_foreign(one.text) and (self._is_unaccented or one.text > _LAST_USUAL)
        is_bare = is_stray and one.rivals.get(_bare(one.text), 0) > _LEAST_CHANCE
        used = _bare(one.text) if is_bare else one.text
        is_plain_letter = used.isalpha() and not self._is_foreign(used)
        accented = [form for form in one.rivals if is_plain_letter and self._is_foreign(form)]
        return _settled(one, used, accented)

    def _is_foreign(self, letter: str) -> bool:
        is_unused = self._is_unaccented or letter.lower() not in self._sure_letters
        return is_unused and not letter.isascii() and bool(_WORD.match(3 * letter))

    def _usual(self, word: str, characters: Sequence[Character]) -> str:
        """The commonest of the page's words that differ from it only as a misreading would."""
        for form in self._forms.get(_skeleton(word), ()):
            if self._counts[form] > self._counts[word] and all(
                a == b or "I" in (a, b) or one.confidence < _SURE
                for a, b, one in zip(word, form, characters, strict=False)
            ):
                return form
        return word


def _is_code(token: str) -> bool:
    """Short capitals are one more often than they are a word."""
    return token.isupper() and len(token) <= 3


def _settled(one: Character, text: str, ruled_out: Sequence[str] = ()) -> Character:
    """The chances of the forms that the page rules out go to the one that is left."""
    if text == one.text and not ruled_out:
        return one
    gone = {text, *ruled_out}
    won = sum(chance for form, chance in one.rivals.items() if form in gone)
    rivals = {form: chance for form, chance in one.rivals.items() if form not in gone}
    return one._replace(text=text, confidence=min(one.confidence + won, 1.0), rivals=rivals)


def _forms(token: str, characters: Sequence[Character], is_crisp: bool) -> Iterator[str]:
    """With one character read as a letter that it may be. Ink that spreads makes an l of an i."""
    for at, one in enumerate(characters):
        letters = [
            rival
            for rival, chance in one.rivals.items()
            if chance > _LEAST_CHANCE
            and rival.isalpha()
            and (at or rival.lower() != one.text.lower())
        ]
        is_no_name = token.islower() or len(token) >= _LONG_WORD or _UNSAYABLE_L.match(token, at)
        may_be_worn = at > 0 and not is_crisp
        if may_be_worn and one.text == "l" and is_no_name and "ll" not in token[at - 1 : at + 2]:
            letters.append("i")
        elif may_be_worn and one.text in "i1" and len(token) >= _LONG_WORD:
            letters += "l" * is_known(f"{token[:at]}l{token[at + 1 :]}", endings=0)
        elif one.text == "O":
            letters.append("Q")
        yield from (token[:at] + letter + token[at + 1 :] for letter in letters)


def _among_neighbours(characters: Sequence[Character]) -> list[Character]:
    """Characters of one shape in two scripts are told apart by those beside them."""
    text = "".join(one.text for one in characters)
    if len(text) != len(characters):
        return list(characters)
    for place, twins in _TWINS:
        for found in place.finditer(text):
            text = text[: found.start()] + found[0].translate(twins) + text[found.end() :]
    changed = (_settled(one, new) for one, new in zip(characters, text, strict=True))
    return [one for at, one in enumerate(changed) if not text.startswith("°℃", at)]


def _blanked(text: str, at: int) -> tuple[str, str]:
    return text[:at], text[at + 1 :]


def _bare(letter: str) -> str:
    return normalize("NFD", letter)[0].replace("ı", "i")


def _skeleton(word: str) -> str:
    """The same for words that differ in accents, or in I, l and i. An initial keeps its case."""
    first, *rest = map(_bare, word)
    return first.replace("I", "l") + re.sub("[Ii]", "l", "".join(rest))


def _rank(repertoire: str, text: str) -> int:
    """0 for a character in everyday use, 1 for a rare one, and 2 for a foreign one."""
    code = text.encode(repertoire, "ignore")
    return int(code >= _REPERTOIRES[repertoire]) if 0 < len(code) < 3 else _FOREIGN
