"""Column widths that fit what the cells show, in characters."""

from collections.abc import Iterable
from datetime import date
from heapq import nlargest
from typing import NamedTuple

from ..flat import SheetColumn
from ..spelling import shown
from ..width import width

_NARROWEST = 8
_WIDEST = 60  # longer text wraps, so that one remark does not push the rest off the screen
_WIDEST_FOR_HEADER = 28  # a longer name wraps
_MARGIN = 2
_FILTER_BUTTON = 2
_BOLD = 1.1  # times as wide as regular text
_WIDEST_POSSIBLE = 255
# The widest text is nearly always among those with the most characters.
_TEXTS_MEASURED = 100


class Fit(NamedTuple):
    width: float
    wrap: bool


def fit_of(column: SheetColumn, name: str, indent: int) -> Fit:
    texts = {value for value in column.values if isinstance(value, str)}
    text = _widest(nlargest(_TEXTS_MEASURED, texts, key=len)) + indent
    header = min(_widest([name]) * _BOLD, _WIDEST_FOR_HEADER) + _FILTER_BUTTON
    # A number cannot wrap: one that does not fit shows as ####.
    needed = max(_NARROWEST, header, min(text, _WIDEST), _widest(_extremes(column)) * _BOLD)
    wrap = text > _WIDEST or "\n" in "".join(texts)
    return Fit(min(round(needed) + _MARGIN, _WIDEST_POSSIBLE), wrap)


def _extremes(column: SheetColumn) -> list[str]:
    """The least and the greatest number in each of the column's looks, and a date if it has any."""
    kinds = set(map(type, column.values))
    extremes = [shown(date.max)] if date in kinds else []
    if kinds & {int, float}:
        numbers = [value for value in column.values if isinstance(value, (int, float))]
        ends = min(numbers), max(numbers)
        looks = set(filter(None, column.looks)) or [None]
        extremes += [shown(number, look) for look in looks for number in ends]
    return extremes


def _widest(texts: Iterable[str]) -> int:
    lines = (line[:_WIDEST_POSSIBLE] for text in texts for line in text.split("\n"))
    return max(map(width, lines), default=0)
