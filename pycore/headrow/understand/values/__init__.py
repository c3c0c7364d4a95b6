"""Typed values: numbers and dates, read column by column."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from ...model import Context, Look, Message, Value
from .column import ColumnText, TypedColumn

__all__ = ["ColumnText", "Kind", "TypedColumn", "kind_of", "rough_number", "type_columns"]

Kind = Literal["empty", "placeholder", "number", "year", "date", "numeric", "text"]

NUMBERS = Message("typeNumbers", "Its values are numbers.")
TEXT = Message("typeText", "Its values are text.")


@lru_cache(maxsize=4096)
def kind_of(text: str) -> Kind:
    """`numeric` is figures that are not one number: a score, a range, a time, `12 kg`."""
    if not text:
        return "empty"
    if re.fullmatch(r"[-–—−.…]+|n/a", text, re.IGNORECASE):
        return "placeholder"
    if re.fullmatch(r"(1[89]|20)\d\d", text):
        return "year"
    if rough_number(text) is not None:
        return "number"
    if re.fullmatch(r"\d+([-/.])\d\d?\1\d+", text):
        return "date"
    return "numeric" if 2 * sum(map(str.isdigit, text)) >= len(text) else "text"


def rough_number(text: str) -> float | None:
    """The likeliest number in a text seen alone, as printed: `(12)` is -12 and `5%` is 5."""
    match = re.fullmatch(r"[$€£]? ?([-−+(]?)[$€£]?(\d[\d,]*\.?\d*|\.\d+) ?%?\)?%?", text)
    if not match:
        return None
    return float(match[2].replace(",", "")) * (1 if match[1] in "+" else -1)


def type_columns(
    columns: Sequence[ColumnText],
    context: Context,
    wording: str,
    *,
    row_labels: Sequence[str] = (),
    mixed: bool = False,
) -> list[TypedColumn]:
    return [_type_column(column) for column in columns]


def _type_column(column: ColumnText) -> TypedColumn:
    values = [_value(text) for text in column.texts]
    looks = [Look() if isinstance(value, int | float) else None for value in values]
    if any(looks):
        return TypedColumn("number", NUMBERS, values, looks)
    return TypedColumn("text", TEXT, values, looks)


def _value(text: str) -> Value:
    number = rough_number(text)
    if number is None:
        return text or None
    if "%" in text:
        return round(number / 100, 12)
    return number if "." in text else int(number)
