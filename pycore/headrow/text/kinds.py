"""What one text looks like, without its column: a signal for roles, never a cell's value."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from .date_forms import MAX_LENGTH, date_form_of, names_a_month
from .numerals import numeral_of
from .shapes import plain, shape_of, shaped
from .vocabulary import word_set

# `numeric` is figures that are not one number: a score, a range, a time, `<0.1`, `12 kg`.
Kind = Literal["empty", "placeholder", "number", "year", "date", "numeric", "text"]

# Four digits in this range are more likely a year than a count.
FIRST_YEAR, LAST_YEAR = "1800", "2099"

_TEXTS_AT_ONCE = 10_000  # bounds the memory that their shapes take

_DASH = re.compile(r"(?:[A-Z]{0,2}[$€£¥₹₩])? ?(?:-{1,4}|- -|[ー─━]|_{1,2}) ?[%€]?")
_FIGURE = re.compile(
    r"\W*\d[\d\W]*(?:[a-z]{1,2}\W*)?|[-–—−.…*†‡#]{1,3}|\(?(?:n\.?/?a\.?|x)\)?", re.IGNORECASE
)
_YEARS = re.compile(r"(?:FY ?)?(?:19|20)\d\d(?: ?[-–/] ?\d{2,4})?\W?")
_PLACEHOLDERS = word_set("""
    n/a na nan nd nm ns n/m n/d (na) (x) (d) (s) (z) x : ? * ** † … null ka s/o
""")


def is_dash(shape: str) -> bool:
    """A lone dash, perhaps with the `$` or `%` of its column."""
    return len(shape) <= 6 and bool(_DASH.fullmatch(shape))


def is_placeholder(shape: str) -> bool:
    """What tables print where they have no value."""
    word = shape.casefold()
    return is_dash(shape) or not word.strip(". ") or word.replace(".", "") in _PLACEHOLDERS


@lru_cache(maxsize=8192)
def kind_of(text: str) -> Kind:
    """`date` includes parts of dates, such as `July 2015`."""
    if len(text) > MAX_LENGTH:
        return "text"
    text = plain(text)
    shape = shape_of(text)
    return "year" if shape == "9999" and FIRST_YEAR <= text <= LAST_YEAR else _kind_of_shape(shape)


def are_all_words(texts: Sequence[str]) -> bool:
    """Whether none is a number or a date. Judged once a shape, which a long column repeats."""
    if len(texts) > _TEXTS_AT_ONCE:
        starts = range(0, len(texts), _TEXTS_AT_ONCE)
        return all(are_all_words(texts[at : at + _TEXTS_AT_ONCE]) for at in starts)
    joined = "\0".join(texts)
    shapes = set(shape_of(plain(joined)).split("\0"))
    is_parted = joined.count("\0") < len(texts)
    return is_parted and {"number", "date"}.isdisjoint(map(_kind_of_shape, shapes))


@lru_cache(maxsize=4096)
def is_figure(text: str) -> bool:
    """A number, a date in digits or a sign for a missing value: what never wraps."""
    return bool(_FIGURE.fullmatch(text)) or kind_of(text) == "number"


def is_year(text: str) -> bool:
    """One year, or a span such as `2019/20`."""
    return bool(_YEARS.fullmatch(text))


def has_digit(shape: str) -> bool:
    return "9" in shape or "0" in shape


def _kind_of_shape(shape: str) -> Kind:
    if not shape.strip():
        return "empty"
    if len(shape) > MAX_LENGTH:
        return "text"
    return _kind_of_figures(shape) if has_digit(shape) else _kind_of_words(shape)


def _kind_of_words(shape: str) -> Kind:
    return "placeholder" if len(shape) <= 6 and is_placeholder(shape) else "text"


@lru_cache(maxsize=4096)
def _kind_of_figures(shape: str) -> Kind:
    if numeral_of(shape):
        return "number"
    if date_form_of(shape) or names_a_month(shape):
        return "date"
    letters, digits = sum(map(str.isalpha, shape)), shape.count("9") + shape.count("0")
    return "numeric" if letters <= digits and not shape[0].isalpha() else "text"


@lru_cache(maxsize=8192)
def rough_number(text: str) -> float | None:
    """The likeliest number in a text seen alone, as printed: `(12)` is -12 and `5%` is 5."""
    if len(text) > MAX_LENGTH:
        return None
    cell = shaped([text])
    numeral = numeral_of(cell.shapes[0])
    reading = numeral and (numeral.with_point or numeral.with_comma)
    if not numeral or not reading:
        return None
    negative = numeral.sign == "-" or numeral.brackets or numeral.arrow in ("△", "▼")
    value = numeral._replace(percent=False).converter(reading, negative)(cell.digits()[0])
    return None if value is None else float(value)
