"""The ways to write one value: for programs, for people, and as a spreadsheet's format."""

from datetime import date
from functools import lru_cache

from ..model import Look, Value

# What a float and a spreadsheet hold exactly. Further digits are the noise of binary arithmetic.
SIGNIFICANT_DIGITS = 15
SURELY_EXACT = 10.0**SIGNIFICANT_DIGITS
_MOST_DECIMALS = 30  # in a spreadsheet's number format
_LARGEST = 1e308

# Excel has no day before 1900 and counts a 29 February 1900, so until March of that year
# spreadsheets disagree on what a day's number means.
_FIRST_DAY = date(1900, 3, 1)
_DAY_ZERO = date(1899, 12, 30).toordinal()
DATE_FORMAT = "yyyy\\-mm\\-dd"


def plain_number(number: float) -> str:
    """Digits, a sign and a point: no grouping, no exponent."""
    if isinstance(number, int):
        return str(number)
    text = f"{number + 0.0:.{SIGNIFICANT_DIGITS}g}"  # adding zero turns -0.0 into 0.0
    if "e" not in text:
        return text
    from decimal import Decimal

    return f"{Decimal(text):f}"


def shown(value: Value, look: Look | None = None) -> str:
    """What a spreadsheet in English displays for the value under `number_format(look)`."""
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, date):
        return value.isoformat()
    if look is None or not fits_spreadsheet(value):
        return plain_number(value)
    size = abs(value) * (100 if look.percent else 1)
    decimals = min(look.decimals, _MOST_DECIMALS)
    style = f".{decimals}E" if look.scientific else f"{',' * look.grouped}.{decimals}f"
    text = _with_units(format(size, style), look, look.currency)
    if value < 0:
        return f"({text})" if look.brackets else f"-{text}"
    return f"+{text}" if look.plus and value else text


def date_serial(day: date) -> int | None:
    """The day's number in a spreadsheet, or None if it must be written as text."""
    return day.toordinal() - _DAY_ZERO if day >= _FIRST_DAY else None


def fits_spreadsheet(number: float) -> bool:
    """Whether a spreadsheet would keep all its digits."""
    if abs(number) < SURELY_EXACT:
        return True
    digits = plain_number(number).strip("-0")
    return abs(number) < _LARGEST and (
        isinstance(number, float) or len(digits) <= SIGNIFICANT_DIGITS
    )


@lru_cache(maxsize=256)
def number_format(look: Look | None) -> str:
    if look is None:
        return "General"
    digits = "#,##0" if look.grouped and not look.scientific else "0"
    if look.decimals:
        digits += "." + "0" * min(look.decimals, _MOST_DECIMALS)
    if look.scientific:
        digits += "E+00"
    symbol = "".join(char for char in look.currency if char.isprintable() and char != '"')
    code = _with_units(digits, look, f'"{symbol}"')
    negative = f"\\({code}\\)" if look.brackets else f"\\-{code}"
    if look.plus:
        return f"\\+{code};{negative};{code}"
    return f"{code};{negative}" if look.brackets else code


def _with_units(digits: str, look: Look, currency: str) -> str:
    if look.percent:
        digits += "%"
    if not look.currency:
        return digits
    if look.currency_after:
        return f"{digits} {currency}"
    return f"{currency} {digits}" if look.currency.isalpha() else currency + digits
