"""The ways to write one value: for programs, for people, and as a spreadsheet's format."""

import re
from collections.abc import Callable
from datetime import date, datetime
from functools import lru_cache

from ..model import Look, Timed, Value

# What a float and a spreadsheet hold exactly. Further digits are the noise of binary arithmetic.
SIGNIFICANT_DIGITS = 15
SURELY_EXACT = 10.0**SIGNIFICANT_DIGITS
_MOST_DECIMALS = 30  # in a spreadsheet's number format
_LARGEST = 1e308

# Excel has no day before 1900 and counts a 29 February 1900, so until March of that year
# spreadsheets disagree on what a day's number means.
_FIRST_DAY = date(1900, 3, 1).toordinal()
_DAY_ZERO = date(1899, 12, 30).toordinal()
_SECONDS_A_DAY = 86_400
_ISO_DATE = Look(pattern="{yyyy}-{mm}-{dd}")
_FIELD = re.compile(r"\{(.+?)\}|([^{]+)")
_MONTHS = "January February March April May June July August September October November December"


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
        return _shown_moment(value, look.pattern) if look and serial(value) else value.isoformat()
    if look is None or not fits_spreadsheet(value):
        return plain_number(value)
    look = _as_format_allows(look)
    size = abs(value) * (100 if look.percent else 1) / 10**look.power
    decimals = look.decimals
    style = f".{decimals}E" if look.scientific else f"{',' * look.grouped}.{decimals}f"
    text = _with_units(format(size, style), look, str)
    if value < 0:
        return f"({text})" if look.brackets else f"-{text}"
    return f"+{text}" if look.plus and value else text


def _shown_moment(day: date, pattern: str) -> str:
    at = day if isinstance(day, datetime) else datetime(day.year, day.month, day.day)
    month = _MONTHS.split()[at.month - 1]
    hour = (at.hour % 12 or 12) if "{ampm}" in pattern else at.hour
    fields = {"yyyy": at.year, "mmmm": month, "mmm": month[:3], "ampm": "AP"[at.hour // 12] + "M"}
    fields |= {"m": at.month, "d": at.day, "h": hour}
    padded = {"mm": at.month, "dd": at.day, "hh": hour, "nn": at.minute, "ss": at.second}
    return pattern.format_map(fields | {name: f"{number:02}" for name, number in padded.items()})


def written(moment: date | Timed) -> str:
    """For a text file, in a form that a spreadsheet reads back as the same moment or length."""
    if isinstance(moment, date):
        return moment.isoformat().replace("T", " ")
    if not moment.is_duration:
        return moment
    minutes, seconds = divmod(moment.seconds, 60)
    return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}".rstrip("0").rstrip(".")


def serial(moment: date | Timed) -> float | None:
    """Its number in a spreadsheet, in days, or None if it must be written as text."""
    if isinstance(moment, Timed):
        return moment.seconds / _SECONDS_A_DAY
    if moment.toordinal() < _FIRST_DAY:
        return None
    days = moment.toordinal() - _DAY_ZERO
    if isinstance(moment, datetime):
        return days + (3600 * moment.hour + 60 * moment.minute + moment.second) / _SECONDS_A_DAY
    return days


@lru_cache(maxsize=256)
def moment_format(look: Look | None) -> str:
    return _FIELD.sub(_field_code, (look or _ISO_DATE).pattern)


def _field_code(part: re.Match[str]) -> str:
    if part[1]:
        return {"nn": "mm", "ampm": "AM/PM"}.get(part[1], part[1])
    return "".join(char if char == ":" else f"\\{char}" for char in part[2])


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
    look = _as_format_allows(look)
    digits = "#,##0" if look.grouped and not look.scientific else "0"
    if look.power % 3:
        # A format divides only by thousands, so the point of 3.5万 is drawn into 35 of them.
        digits += "\\." + "0" * look.decimals + "," * ((look.power - look.decimals) // 3)
    else:
        digits += ("." + "0" * look.decimals if look.decimals else "") + "," * (look.power // 3)
    if look.scientific:
        digits += "E+00"
    code = _with_units(digits, look, _quoted)
    negative = f"\\({code}\\)" if look.brackets else f"\\-{code}"
    if look.plus:
        return f"\\+{code};{negative};{code}"
    return f"{code};{negative}" if look.brackets else code


def _as_format_allows(look: Look) -> Look:
    decimals = min(max(look.decimals, 0), _MOST_DECIMALS)
    if look.power % 3 == 0:
        return look._replace(decimals=decimals)
    decimals += (look.power - decimals) % 3
    if decimals > look.power:
        return Look(decimals - look.power, grouped=True)
    return look._replace(decimals=decimals, grouped=False)


def _quoted(text: str) -> str:
    return '"' + "".join(char for char in text if char.isprintable()).replace('"', "″") + '"'


def _with_units(digits: str, look: Look, literal: Callable[[str], str]) -> str:
    if look.percent:
        digits += "%"
    if look.suffix:
        digits += literal(look.suffix)
    if not look.currency or (look.suffix and look.currency_after):
        return digits
    currency = literal(look.currency)
    if look.currency_after:
        return f"{digits} {currency}"
    return f"{currency} {digits}" if look.currency.isalpha() else currency + digits
