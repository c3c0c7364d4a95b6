"""The tables that `tools/cldr.py` makes from CLDR. Each is read when it is first needed."""

import json
import pkgutil
from functools import cache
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
