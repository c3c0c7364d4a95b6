"""How a recipe holds the texts of a page, and compares them with those of another day."""

import re
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from ..naming import digest
from ..records.names import match_key, narrow
from ..text.cldr import calendar

_VARIES = "#"
# Words, numbers and symbols such as % and €, but not the punctuation of a date.
_TOKEN = re.compile(r"\d+(?:(?:st|nd|rd|th|er)\b)?|[^\W\d_]+|[^\w\s.,:/()-]")
_NUMBERED_TIME = re.compile(
    r"(?<!\d)(?:19|20)\d\d(?!\d)|\d[-/.]\d\d?[-/.]\d|\d/\d|\d:\d\d|\d ?[年月日년월일분]"
    r"|\b(?:[qhw]|fy ?|week )\d|\(\d[\d,]*\)$"  # a count in brackets changes as a date does
)
_NAMED_TIME = re.compile(
    r"\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|spring|summer|autumn|winter)\b"
    r"|\b(?:first|second|third|fourth) (?=quarter|half)|(?<=\d) ?[ap]m\b"
    r"|(?:星期|週|周)[一二三四五六日天]|\w(?:요일|曜日)|\([月火水木金土日월화수목금토일]\)"
    r"|[一二三四五六七八九十]{1,2}(?=[月季])"
)
# "Set", "out" and "so" each name a month or a day somewhere, so they count only beside a number.
_LONGEST_ABBREVIATION = 3
# A cell or a paragraph may be a whole essay, and its start tells it from others.
_LONGEST_TEXT = 300


class Key(NamedTuple):
    exact: str  # the same whatever the case and spacing
    undated: str  # and whatever dates it names


class Texts(NamedTuple):
    """With `any_number`, a text is taken for the same whichever numbers it holds."""

    hashed: bool
    any_number: bool = False

    def key(self, text: str) -> Key:
        """Of a text of the page."""
        return _key(text[:_LONGEST_TEXT], self)

    def written(self, text: str) -> str:
        return " ".join(self.key(text)) if self.hashed else text[:_LONGEST_TEXT]

    def read(self, written: str) -> Key:
        """Of a text of the recipe."""
        return Key(*written.partition(" ")[::2]) if self.hashed else self.key(written)


@lru_cache(maxsize=4096)
def _key(text: str, texts: Texts) -> Key:
    wording = undated(text, any_number=texts.any_number)
    if texts.any_number:  # so that "report (2).pdf" is "report.pdf"
        wording = " ".join(wording.replace(_VARIES, " ").split())
    key = Key(match_key(text), wording)
    return Key(*map(digest, key)) if texts.hashed else key


def undated(text: str, *, any_number: bool = False) -> str:
    """With one mark for each date. In a text that names a date, every number counts as one."""
    plain = narrow(text).casefold()
    tokens = _TOKEN.findall(_NAMED_TIME.sub(_VARIES, plain))
    shortest = 1 if any(map(str.isdigit, plain)) else _LONGEST_ABBREVIATION + 1
    tokens = [_VARIES if len(one) >= shortest and one in _date_words() else one for one in tokens]
    if any_number or (_VARIES in tokens and _VARIES not in plain) or _NUMBERED_TIME.search(plain):
        tokens = [_VARIES if token[0].isdigit() else token for token in tokens]
    return " ".join(token for token, _ in groupby(tokens))


def names_a_date(text: str) -> bool:
    return _VARIES in undated(text.replace(_VARIES, ""))


@cache
def _date_words() -> frozenset[str]:
    """A letter or two, as in "Group A" or "Q1", is seldom a weekday."""
    words = calendar("en")
    return frozenset(word for word in (*words.months, *words.weekdays) if len(word) > 2)
