"""The grammar of one written number. It lists the readings of a shape and chooses none."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from math import inf
from typing import NamedTuple

from ..model import DecimalMark, Look
from . import cldr
from .vocabulary import word_set

# A float, and so a spreadsheet, holds this many digits exactly.
MAX_DIGITS = 15
# No number is longer, with all its separators and symbols; longer texts are not looked at.
MAX_LENGTH = 40

ARROWS = "▲△▼"
# These follow a number as units do, and become their column's unit.
CURRENCY_WORDS = frozenset("円元원")

_ARABIC_DECIMAL = "٫"
_SYMBOLS = f" +-()%{ARROWS}"
_NUMBER = re.compile(
    r"([^09]*?)([09](?:[09.,' ٫]*[09])?|(?<![\w.])\.[09]+)(?:[eE]([-+]?[09]{1,3}))?([^09]*)"
)
# In threes; as in India; and as in the Andes, where an apostrophe sets off the millions.
_GROUPED = re.compile(
    r"9[09]{0,2}([.,' ])[09]{3}(?:\1[09]{3})*|9{1,5}(?:,99)+,999"
    r"|9{1,3}(?:[.,'][09]{3})?'[09]{3}([.,])999"
)
# A price in whole units may be closed with a stroke: `12,-`, `120.--`, `500/-`.
_CLOSED = re.compile(r"(?<=[09])(?:[.,]--?| ?/[-=])(?![-09])")
# Other ways to write a sign, and the usual ones: `(-) 3.5`, `<350.00>`, `-/- 3`, `-0-`, `Δ12`.
_OTHER_SIGNS = (
    (re.compile(r"^\( ?([-+]) ?\)"), r"\1"),
    (re.compile(r"^<(\$?[09,]*[.,][09]{2,3})>$"), r"(\1)"),
    (re.compile("^-/-"), "-"),
    (re.compile("^- ?0 ?-$"), "0"),
    (re.compile("^[Δ∆](?= ?[09])"), "△"),
)
# In use, but not what CLDR gives for the currency's own country.
_OTHER_CURRENCIES = word_set("""
    Fr. RMB Rp. TL lei грн руб руб. S/. Bs. U$S u$s Php PhP KShs KShs. Kshs Kshs. Ksh. Tk Tk. NT
""")
_SAME_CURRENCIES = {
    name: names.split()[0]
    for names in ("€ EUR", "£ GBP", "₹ Rs Rs. INR", "S/ S/.", "Bs Bs.", "CHF Fr.", "Rp Rp. IDR")
    for name in names.split()
}
# More often a word or a name before a number than a currency: "TOP 10", "PHP 8", "KM 12".
_NOT_CURRENCIES = word_set("""
    ALL AMD BOB CUP GEL MAD PEN PHP RON SOS TOP TRY Ar Br CF DA DT FC FG KM LS Le MK RF SR
    UM VT den
""")


class Reading(NamedTuple):
    decimals: int
    group: str  # the separator of thousands, if there is one


class Numeral(NamedTuple):
    figures: str  # the shape's digits and separators
    with_point: Reading | None  # None if it is no number where a point is the decimal mark
    with_comma: Reading | None
    exponent: str = ""
    sign: str = ""
    arrow: str = ""
    brackets: bool = False
    percent: bool = False
    currency: str = ""
    currency_after: bool = False
    suffix: str = ""  # a scale and a unit, as written after the figures
    power: int = 0  # of ten, that its scale stands for
    unit: str = ""
    terms: tuple[tuple[int, int], ...] = ()  # of `1億2000万`: each figure's length and power

    def reading(self, mark: DecimalMark) -> Reading | None:
        return self.with_point if mark == "." else self.with_comma

    @property
    def only_mark(self) -> DecimalMark | None:
        """The decimal mark that this spelling proves."""
        if self.with_point and self.with_comma:
            return None
        return "." if self.with_point else ","

    @property
    def is_ambiguous(self) -> bool:
        """Like `1,234`, which has a value with either mark, and not the same one."""
        return self.only_mark is None and self.with_point != self.with_comma

    @property
    def has_symbols(self) -> bool:
        return bool(
            self.sign or self.arrow or self.brackets or self.percent or self.currency or self.suffix
        )

    @property
    def is_bare(self) -> bool:
        """Nothing but digits."""
        return self.figures.isdigit() and not (self.exponent or self.has_symbols)

    @property
    def has_leading_zero(self) -> bool:
        """Like the code `007`, and unlike the padded amount `$07.50`."""
        return self.figures.startswith("09") and not (self.percent or self.currency)

    @property
    def is_too_long(self) -> bool:
        return self.figures.count("9") + self.figures[1:].count("0") > MAX_DIGITS

    def look(self, reading: Reading) -> Look:
        return Look(
            decimals=reading.decimals,
            grouped=bool(reading.group),
            percent=self.percent,
            currency=self.currency,
            currency_after=self.currency_after,
            brackets=self.brackets,
            plus=self.sign == "+",
            scientific=bool(self.exponent),
            suffix=self.suffix,
            power=self.power,
        )

    def converter(self, reading: Reading, negative: bool) -> Callable[[bytes], int | float | None]:
        """From a text's digits to its value. Dividing integers rounds once, as parsing would."""
        sign = -1 if negative else 1
        places = reading.decimals + (2 if self.percent else 0) - self.power
        if self.terms:
            return lambda digits: sign * _sum_of_terms(digits, self.terms)
        if self.exponent:
            return lambda digits: _scientific(digits, self.exponent, sign, places)
        if not places:
            return (lambda digits: -int(digits)) if negative else int
        if places < 0:
            factor: int = sign * 10**-places
            return lambda digits: factor * int(digits)
        divisor: int = 10**places
        if negative:
            return lambda digits: -int(digits) / divisor
        return lambda digits: int(digits) / divisor


def _sum_of_terms(digits: bytes, terms: tuple[tuple[int, int], ...]) -> int:
    total = 0
    for length, power in terms:
        total, digits = total + int(digits[:length]) * 10**power, digits[length:]
    return total


def _scientific(digits: bytes, exponent_shape: str, sign: int, places: int) -> float | None:
    split = -len(exponent_shape.lstrip("+-"))
    mantissa, exponent = sign * int(digits[:split]), int(digits[split:])
    value = float(f"{mantissa}e{(-exponent if '-' in exponent_shape else exponent) - places}")
    return value if not mantissa or 1e-307 < abs(value) < inf else None  # else a float loses it


@lru_cache(maxsize=4096)
def numeral_of(shape: str) -> Numeral | None:
    if len(shape) > MAX_LENGTH:
        return None
    for spelling, usual in _OTHER_SIGNS:
        shape = spelling.sub(usual, shape)
    shape, is_closed = _CLOSED.subn("", shape)
    if not (match := _NUMBER.fullmatch(shape)):
        return None
    before, figures, exponent, after = match.groups("")
    numeral = Numeral(figures, _reading(figures, "."), _reading(figures, ","), exponent)
    if is_closed and numeral.is_ambiguous:
        is_point = "." in figures
        numeral = (
            numeral._replace(with_point=None) if is_point else numeral._replace(with_comma=None)
        )
    if not (numeral.with_point or numeral.with_comma):
        return None
    return _with_affixes(numeral, before, after) if before or after else numeral


def _reading(figures: str, mark: DecimalMark) -> Reading | None:
    whole, _, fraction = figures.replace(_ARABIC_DECIMAL, mark).partition(mark)
    if fraction and not fraction.isdigit():
        return None
    if not whole or whole.isdigit():
        return Reading(len(fraction), "")
    grouped = _GROUPED.fullmatch(whole)
    return Reading(len(fraction), grouped[1] or grouped[2] or ",") if grouped else None


def _with_affixes(numeral: Numeral, before: str, after: str) -> Numeral | None:
    leading, trailing = before.strip(_SYMBOLS), after.strip(_SYMBOLS)
    currency = leading or trailing
    if (leading and trailing) or (currency and not is_currency(currency)):
        return None
    opening, closing = before.replace(leading, ""), after.replace(trailing, "")
    symbols = opening + closing
    signs = "".join(symbol for symbol in symbols if symbol in "+-")
    arrows = "".join(symbol for symbol in symbols if symbol in ARROWS)
    brackets = "(" in opening and ")" in closing
    if (
        len(signs) + brackets > 1
        or len(arrows) + brackets > 1
        or symbols.count("(") + symbols.count(")") != 2 * brackets
        or symbols.count("%") + bool(currency) > 1
        or "+" in closing  # "50+" is a bound
        or ("-" in closing and numeral.figures.isdigit() and not currency)  # "1990-" is a span
        or ("-" in closing and leading == "¥")  # Japanese bills close an amount so
        or (leading.isalpha() and before == f"{leading}-" and numeral.figures.isdigit())  # "SEK-12"
    ):
        return None
    return numeral._replace(
        sign=signs,
        arrow=arrows,
        brackets=brackets,
        percent="%" in symbols,
        currency=currency,
        currency_after=bool(trailing),
        unit=trailing if trailing in CURRENCY_WORDS else "",
        suffix=trailing if trailing in CURRENCY_WORDS else "",
    )


def same_currency(name: str) -> str:
    """Equal for the ways to write one currency. A $ may be any country's."""
    return _SAME_CURRENCIES.get(name, name)


def is_currency(text: str) -> bool:
    if len(text) == 1:  # a lone letter is far more often a code or a unit: "R1", "5 K"
        return text in CURRENCY_WORDS or (unicodedata.category(text) == "Sc" and text not in "¢¤")
    if text[-1] in "$¥£" and len(text) <= 4 and text[:-1].isalpha() and text.isupper():
        return text[:-1] not in ("K", "M", "B", "T", "MM")  # "5 M$" is five million
    if text in _NOT_CURRENCIES:
        return False
    return text in _OTHER_CURRENCIES or text in cldr.currency_names()
