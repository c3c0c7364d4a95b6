"""The ways to write one value: for programs, for people, and as a spreadsheet's format."""

from datetime import date

from ..model import Look, Value

# What a float and a spreadsheet hold exactly. Further digits are the noise of binary arithmetic.
SIGNIFICANT_DIGITS = 15
_MOST_DECIMALS = 30  # in a spreadsheet's number format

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
    if look is None:
        return plain_number(value)
    size = abs(value) * (100 if look.percent else 1)
    decimals = min(look.decimals, _MOST_DECIMALS)
    style = f".{decimals}E" if look.scientific else f"{',' * look.grouped}.{decimals}f"
    text = _with_units(format(size, style), look, look.currency)
    if value < 0:
        return f"({text})" if look.brackets else f"-{text}"
    return f"+{text}" if look.plus and value else text


def number_format(look: Look) -> str:
    digits = "#,##0" if look.grouped and not look.scientific else "0"
    if look.decimals:
        digits += "." + "0" * min(look.decimals, _MOST_DECIMALS)
    if look.scientific:
        digits += "E+00"
    symbol = look.currency.replace('"', "")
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
