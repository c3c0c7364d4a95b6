"""The words of a date: its month, its weekday, and fillers such as "of"."""

import re

from . import cldr
from .patterns import lazy_pattern
from .vocabulary import word_set

_WORD = re.compile(r"[^\d\s,/()'-]+")
# Ordinal endings, and words for the year or the era, that CLDR's date patterns lack.
_FILLERS = word_set("st nd rd th er ro º ° o of the года року roku r ngày năm พศ คศ")
_OTHER_MONTHS = {"mrz": "märz"}
_WEEKDAYS = word_set("tues thur thurs weds")

_TOKEN = lazy_pattern(rf"(?s)[09]+|{_WORD.pattern}|.")
# Other fillers change a date that they lead: "d. 3 May 1850", "del 3 de mayo de 2025".
_OPENINGS = word_set("the den on ngày tháng thg ที่")
# Weekdays in one language, and "until", "after", "before" or "for" in another.
_PREPOSITIONS = word_set("to do po pre za")
_PARTS_OF_WEEKDAYS = word_set("feira thứ chủ יום e")


def date_words(text: str) -> list[str]:
    """Dots go first, as Thai has them inside its words."""
    return _WORD.findall(re.sub(r"(?<=[09])\.|\.(?=[09])", " ", text).replace(".", "").casefold())


def month_among(words: list[str], language: str) -> int:
    """The month that the words name, if they say nothing else but the weekday; or 0."""
    months = cldr.calendar(language).months
    # From the end, since the Spanish "mar" before another month is a Tuesday.
    for at in reversed(range(len(words))):
        # Hebrew writes "in" as a prefix of the month.
        month = months.get(_OTHER_MONTHS.get(words[at], words[at])) or months.get(
            words[at].removeprefix("ב")
        )
        if month and are_fillers(words[:at] + words[at + 1 :], language):
            return month
    return 0


def has_two_months(words: list[str], language: str) -> bool:
    """As the spans "1 Mar - 15 Apr" and "Mar - Apr 2025" do, though "mar" is a Tuesday too."""
    months, _, fillers = cldr.calendar(language)
    return sum(word in months and word not in fillers for word in words) > 1


def are_fillers(words: list[str], language: str) -> bool:
    calendar = cldr.calendar(language)
    known = (_FILLERS, _WEEKDAYS, calendar.fillers, calendar.weekdays)
    # Thai glues "the" to the weekday.
    return all(any(word.removesuffix("ที่") in words for words in known) for word in words)


def roles_of(text: str, month: int, language: str) -> str:
    """A shape as its figures (n, or Y for four), month (M), weekday (W), fillers (f) and signs.

    Any other word is a `?`.
    """
    tokens = _TOKEN.findall(re.sub(r"(?<=[09])\.", " ", text).casefold())
    words = [token.replace(".", "") for token in tokens]
    named = [at for at, word in enumerate(words) if month and month_among([word], language)]
    roles = ""
    for at, word in enumerate(words):
        if word.startswith(("0", "9")):
            roles += "Y" if len(word) == 4 else "n"
        elif not _WORD.fullmatch(word):
            roles += word
        elif at in named[-1:]:
            roles += "M"
        else:
            is_set_off = tokens[at].endswith(".") or tokens[at + 1 : at + 2] in ([","], [")"])
            roles += _role_of_word(word, roles, is_set_off, language)
    roles = roles.lstrip()
    return roles if _PARTS_OF_WEEKDAYS.isdisjoint(words) else re.sub("[W?][- ]W|W \\?", "W", roles)


def _role_of_word(word: str, before: str, is_set_off: bool, language: str) -> str:
    calendar = cldr.calendar(language)
    is_leading = not re.search("[nYM]", before)
    if is_leading and word in _OPENINGS:
        return ""
    is_filler = word in _FILLERS or word in calendar.fillers
    if is_filler and not is_leading and not before.endswith("("):
        return "?" if before.endswith("n") and word == "m" else "f"  # "9M Sep 2024" is nine months
    word = word.removesuffix("ที่")
    if cldr.is_own_weekday(word, language) or word in _WEEKDAYS:
        return "W"
    is_unsure = (len(word) == 1 and word.isascii()) or (word in _PREPOSITIONS and not is_set_off)
    return "W" if word in calendar.weekdays and not is_unsure else "?"
