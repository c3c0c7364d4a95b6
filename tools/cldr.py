"""Reduce CLDR, as Babel ships it, to the small tables that the value parser reads.

Run `python -m tools.cldr` after changing Babel's version or the lists below.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from babel import Locale, localedata
from babel.core import get_global

TABLES = Path(__file__).parent.parent / "pycore/headrow/text/tables"

# The languages whose number and date conventions are known, in all their regions.
LANGUAGES = """
    af ar bg bn ca cs da de el en es et fa fi fil fr gl he hi hr hu id is it ja ko lt lv mk ms nb
    nl nn no pl pt ro ru sk sl sq sr sv sw ta th tr uk ur vi zh
"""
TWO_SCRIPTS = {"sr", "zh"}  # other scripts, such as English in Shavian, are curiosities
PLACE_LANGUAGES = "en de es fr it ja ko nl pt ru zh zh_Hant"
# Codes that CLDR lists among territories, but that name no place: unknown, test, organisations.
NOT_PLACES = {"ZZ", "XA", "XB", "UN", "EZ", "001"}
# After a number these make a name, a rank or a percentage more often than a measure.
NOT_UNITS = (
    "century|decade|quarter|-person|percent|g-force|solar|earth|ofhg$|ofglucose$|stone|-rod|-em$"
    "|picometer|pinch|jigger|drop|dram|spoon-imperial|beaufort|light-speed|temperature-generic"
    "|scandinavian|-part$|-jp$|shaku|-(rin|sun|ken|cho|sai|fun|koku|.*saji)$"
)
DATE_LENGTHS = ("short", "medium", "long", "full")


def locales() -> list[Locale]:
    languages = LANGUAGES.split()
    names = sorted(localedata.locale_identifiers())
    parsed = (Locale.parse(name) for name in names if name.split("_")[0] in languages)
    return [
        locale
        for locale in parsed
        if not locale.variant and (not locale.script or locale.language in TWO_SCRIPTS)
    ]


def conventions() -> dict[str, dict[str, str]]:
    """Marks and date order by language, and by region where that differs or settles the order."""
    table: dict[str, dict[str, str]] = {}
    for locale in locales():
        symbols = locale.number_symbols["latn"]
        fields = re.findall("[dmy]", _without_literals(locale.date_formats["short"].pattern))
        entry = {
            "decimal": symbols["decimal"],
            "group": " " if symbols["group"].isspace() else symbols["group"],
            "order": "".join(dict.fromkeys(fields)),
        }
        tag = "-".join(filter(None, (locale.language, locale.territory))).lower()
        if locale.language == "en" or entry != table.get(locale.language):
            table.setdefault(tag, entry)
    return table


def calendar() -> dict[str, dict[str, str]]:
    """By language: the names of each month, and the other words that a written date may hold."""
    words: dict[str, dict[str, set[str]]] = {}
    for locale in locales():
        found = words.setdefault(locale.language, {})
        patterns = (locale.date_formats[length].pattern for length in DATE_LENGTHS)
        fillers = {word for pattern in patterns for word in _words(_literals(pattern))}
        found.setdefault("fillers", set()).update(fillers)
        for _, name in _names(locale.days):
            found.setdefault("weekdays", set()).update(_words(name))
        for month, name in _names(locale.months):
            parts = _words(name)
            if re.search(r"\d", name):  # "3月", "tháng 3": the number names the month
                found["fillers"].update(parts)
            else:  # Catalan has "de març"
                found["fillers"].update(parts[:-1])
                found.setdefault(f"{month:02}", set()).add(parts[-1])
    return {
        language: {key: " ".join(sorted(names)) for key, names in found.items()}
        for language, found in words.items()
    }


def currencies() -> dict[str, str]:
    """The codes of currencies in use, and the symbols that their own countries write."""
    in_use = {
        territory: [code for code, _, end, tender in history if tender and not end]
        for territory, history in get_global("territory_currencies").items()
    }
    codes = {code for own in in_use.values() for code in own}
    symbols = {
        " ".join(re.sub("[\u200b\u200f]", "", locale.currency_symbols.get(code, code)).split())
        for locale in locales()
        for code in in_use.get(locale.territory or "", ())
    }
    return {"codes": "|".join(sorted(codes)), "symbols": "|".join(sorted(symbols - codes - {""}))}


def places() -> dict[str, str]:
    """By language: countries, world regions and the cities that name time zones."""
    table = {}
    for language in PLACE_LANGUAGES.split():
        locale = Locale.parse(language)
        names = {name for code, name in locale.territories.items() if code not in NOT_PLACES}
        for zone in get_global("zone_territories"):
            if not zone.startswith(("Etc/", "Antarctica/")) and "/" in zone:
                in_english = zone.rpartition("/")[2].replace("_", " ")
                names.add(locale.time_zones.get(zone, {}).get("city", in_english))
        table[language] = names
    return {
        language: "|".join(sorted(names if language == "en" else names - table["en"]))
        for language, names in table.items()
    }


def scales() -> dict[str, dict[str, int]]:
    """By language: the power of ten that each word or letter after a number stands for."""
    table: dict[str, dict[str, int]] = {}
    for locale in locales():
        found = table.setdefault(locale.language, {})
        for plurals in locale.compact_decimal_formats.values():
            for size, pattern in (each for sizes in plurals.values() for each in sizes.items()):
                word = re.fullmatch(r"(0+)\s?([^0;]+)", pattern.pattern)
                if word:
                    name = " ".join(re.sub("['.\u200f]", "", word[2]).casefold().split())
                    found.setdefault(name, len(size) - len(word[1]))
    return table


def units() -> dict[str, str]:
    """By language: the ways to write each unit after a number, as `kg|kilograms;g|grams`.

    The units have the same order in every language, which the entry "" gives.
    """
    # Babel has no public way to list them. Those that German lacks are curiosities.
    known = Locale("de")._data["unit_patterns"]
    names = sorted(name for name in known if not re.search(NOT_UNITS, name))
    forms: dict[str, dict[str, set[str]]] = {}
    for locale in locales():
        found = forms.setdefault(locale.language, {name: set() for name in names})
        for name in names:
            widths = locale._data["unit_patterns"].get(name, {})
            patterns = (p for w in ("long", "short", "narrow") for p in widths.get(w, {}).values())
            found[name].update(
                " ".join(pattern[3:].split()).removesuffix(".")
                for pattern in patterns
                if re.fullmatch(r"\{0\}\s?[^\s0-9()|;.][^0-9()|;]{0,19}", pattern)
            )
    english = forms["en"]
    return {"": ";".join(names)} | {
        language: ";".join(
            "|".join(sorted(own if language == "en" else own - english[name]))
            for name, own in found.items()
        )
        for language, found in forms.items()
    }


def _names(forms: Mapping[str, Mapping[str, Mapping[int, str]]]) -> Iterator[tuple[int, str]]:
    for context in ("format", "stand-alone"):
        for width in ("wide", "abbreviated"):
            yield from forms[context][width].items()


def _literals(pattern: str) -> str:
    parts = pattern.split("'")
    return " ".join([*parts[1::2], *(re.sub("[A-Za-z]", " ", part) for part in parts[::2])])


def _without_literals(pattern: str) -> str:
    return "".join(pattern.split("'")[::2]).lower()


def _words(text: str) -> list[str]:
    """Split as `date_forms` splits a cell."""
    return re.findall(r"[^\d\s,،/()'’ʼ-]+", re.sub("[.\u200c\u200f]", "", text).casefold())


def tables() -> Iterable[tuple[str, str]]:
    """Each table's file name and text."""
    for make in (conventions, calendar, currencies, places, scales, units):
        text = json.dumps(make(), ensure_ascii=False, indent=2, sort_keys=True)
        yield f"{make.__name__}.json", text + "\n"


if __name__ == "__main__":
    for name, text in tables():
        (TABLES / name).write_text(text, encoding="utf-8")
