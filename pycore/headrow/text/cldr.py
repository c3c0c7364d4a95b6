"""The tables that `tools/cldr.py` makes from CLDR. Each is read when it is first needed."""

import json
import pkgutil
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ..model import DateOrder, DecimalMark


class Conventions(NamedTuple):
    decimal: DecimalMark
    group: str
    order: DateOrder


class Calendar(NamedTuple):
    """Words in lower case, without dots."""

    months: dict[str, int]
    weekdays: frozenset[str]
    fillers: frozenset[str]


@cache
def _table(name: str) -> Any:
    return json.loads(pkgutil.get_data(__name__, f"tables/{name}.json") or b"")


def conventions(language: str, region: str = "") -> Conventions | None:
    table = _table("conventions")
    entry = table.get(f"{language}-{region}") or table.get(language)
    return Conventions(**entry) if entry else None


def has_region(language: str, region: str) -> bool:
    return f"{language}-{region}" in _table("conventions")


@cache
def calendar(language: str) -> Calendar:
    """The date words of all languages. `language` decides a name that they disagree on.

    "listopad" is November in Polish and October in Croatian; elsewhere it is no month.
    """
    table: dict[str, dict[str, str]] = _table("calendar")
    everywhere = list(table.values())
    return Calendar(
        _months(everywhere) | _months([table.get(language, {})]),
        frozenset(word for words in everywhere for word in words["weekdays"].split()),
        frozenset(word for words in everywhere for word in words["fillers"].split()),
    )


def is_own_month(word: str, language: str) -> bool:
    """Whether it names a month in this language or in English."""
    return word in _months([_table("calendar").get(code, {}) for code in ("en", language)])


def is_own_weekday(word: str, language: str) -> bool:
    return word in _table("calendar").get(language, {}).get("weekdays", "").split()


def _months(languages: list[dict[str, str]]) -> dict[str, int]:
    """The names that stand for just one month."""
    meanings: dict[str, int] = {}
    for words in languages:
        for month in range(1, 13):
            for name in words.get(f"{month:02}", "").split():
                meanings[name] = month if meanings.get(name, month) == month else 0
    return {name: month for name, month in meanings.items() if month}


@cache
def currency_names() -> frozenset[str]:
    """Codes such as `EUR` and symbols such as `zł`."""
    return frozenset("|".join(_table("currencies").values()).split("|"))


@cache
def _places() -> frozenset[str]:
    return frozenset(_place_key("|".join(_table("places").values())).split("|"))


def _place_key(text: str) -> str:
    return text.casefold().replace("’", "'").replace(" & ", " and ").replace("st. ", "saint ")


def is_place(text: str) -> bool:
    """Whether the whole text names a country, a world region or a large city."""
    return _place_key(text.strip()) in _places()


@lru_cache(maxsize=4096)
def scale_power(word: str, language: str) -> int:
    """The power of ten that a word such as `million` stands for, or 0.

    It has none if the table's language and English disagree, as French does on `billion`.
    """
    table: dict[str, dict[str, int]] = _table("scales")
    powers = {words[word] for code in ("en", language) if word in (words := table.get(code, {}))}
    if not powers:
        # A few Latin letters of another language are more likely a word of this one.
        is_short = word.isascii() and len(word) < 5
        powers = {words[word] for words in table.values() if word in words}
        if is_short and (len(word) < 3 or not powers <= {6, 9}):
            return 0
    return powers.pop() if len(powers) == 1 else 0


def unit_named(word: str, language: str) -> str:
    """CLDR's name for the unit, such as `mass-kilogram` for `kg`; empty if it is none."""
    own = _units("en").get(word) or _units(language or "en").get(word, "")
    is_distinct = len(word) > 3 or not word.isascii()
    return own or (_units(None).get(word, "") if is_distinct else "")


@cache
def _units(language: str | None) -> dict[str, str]:
    """By spelling, in one language or in all."""
    table: dict[str, str] = _table("units")
    names = table[""].split(";")
    return {
        word: name
        for code in reversed(table)
        if code and language in (None, code)
        for name, words in reversed(list(zip(names, table[code].split(";"), strict=True)))
        for word in filter(None, words.split("|"))
    }
