"""The language and region of a whole document, as its text shows them.

Office programs declare "en-US" whatever is written in them, and most other programs nothing.
"""

from collections import Counter

from ..model import DateOrder, DecimalMark
from . import cldr
from .language import CLEAR_LEAD, declared_language, script_language
from .patterns import lazy_pattern
from .vocabulary import words_in

# The commonest words of running text that the other languages here do not share.
_SMALL_WORDS = {
    "en": "the of and with from which this that are by",
    "de": "der die das und für von mit nicht oder bei zur wird ist",
    "fr": "le les du et pour est sur dans une aux vous",
    "es": "el los las y según más hasta fecha año años",
    "pt": "da dos das não são ao em uma pelo até",
    "it": "il della delle degli di che sono nel alla",
    "nl": "het een voor van niet zijn wordt bij op",
}
# A language takes at least this many of them, and a decimal mark so many figures.
_FEWEST_WORDS = 5
_FEWEST_FIGURES = 3

_DECIMAL = lazy_pattern(r"(?<![\d.,])\d+([.,])\d\d?(?![.,]?\d)")
_DATE = lazy_pattern(r"(?<![\d./-])(\d\d?)([-./])(\d\d?)\2(?:(?:19|20)\d\d|(?<=/)\d\d)(?![\d/])")
_REGIONS = {
    "IN": lazy_pattern(r"₹|\b(?:Rs\.? ?\d|Rs\. in|[Ll]akhs?\b|[Cc]rores?\b|Sl\. ?No\b|GSTIN)"),
    "GB": lazy_pattern("£"),
    "US": lazy_pattern(r"[a-z], (?!PO|ID)[A-Z]{2} \d{5}\b"),
}


def locale_of(text: str, declared: str, *, is_on_us_paper: bool) -> str:
    """A BCP 47 tag. It is `declared` unless the text knows better."""
    stated = declared_language(declared)
    code = stated.code
    if code in ("", "en"):
        code = script_language(text) or _by_small_words(text) or code
    mark = _decimal_mark(text)
    if code == "es" and mark:
        return "es-419" if mark == "." else "es-ES"
    if code == "en" and (stated.code or mark == "."):
        is_believed = stated.region != "us" or is_on_us_paper
        region = _region_of_english(text, stated.region.upper() if is_believed else "")
        return f"en-{region}" if region else "en"
    usual = cldr.conventions(code)
    is_shown = code not in (stated.code, "en") and usual and mark in (None, usual.decimal)
    return code if is_shown else declared if code == stated.code else ""


def _by_small_words(text: str) -> str:
    found = Counter(words_in(text))
    counts = {code: sum(found[w] for w in words.split()) for code, words in _SMALL_WORDS.items()}
    best = max(counts, key=counts.__getitem__)
    others = sum(counts.values()) - counts[best]
    return best if counts[best] >= max(_FEWEST_WORDS, CLEAR_LEAD * others) else ""


def _decimal_mark(text: str) -> DecimalMark | None:
    """Sections and times have a point in any language, so commas weigh more."""
    marks = Counter(_DECIMAL.findall(text))
    if marks[","] >= _FEWEST_FIGURES and CLEAR_LEAD * marks[","] >= marks["."]:
        return ","
    return "." if marks["."] >= _FEWEST_FIGURES + CLEAR_LEAD * marks[","] else None


def _region_of_english(text: str, stated: str) -> str:
    """All that hangs on it is the order of dates."""
    if stated not in ("", "US"):
        return stated
    if orders := _date_orders(text):
        return "" if len(orders) > 1 else "US" if "mdy" in orders else "001"
    regions = [region for region, signs in _REGIONS.items() if signs.search(text)]
    return "" if len(regions) > 1 else regions[0] if regions else stated


def _date_orders(text: str) -> set[DateOrder]:
    pairs = {(int(first), int(second)) for first, _, second in _DATE.findall(text)}
    return {"dmy" if a > b else "mdy" for a, b in pairs if 0 < min(a, b) <= 12 < max(a, b) <= 31}
