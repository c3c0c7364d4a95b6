"""Column widths, in characters, and row heights that fit what the cells show."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from itertools import groupby, starmap
from math import ceil
from typing import Any, NamedTuple

from ...model import Month, Timed, Value
from ..flat import SheetColumn
from ..spelling import shown
from ..width import width
from .header import header_cells
from .pages import Page

_NARROWEST = 8
_WIDEST = 60  # longer text wraps, so that one remark does not push the rest off the screen
_WIDEST_FOR_HEADER = 28  # a longer name wraps
_MARGIN = 2
FILTER_BUTTON = 2
_BOLD = 1.1  # times as wide as regular text
_WIDEST_POSSIBLE = 255
# The widest text is nearly always among those with the most characters.
_TEXTS_MEASURED = 100
_LINE_POINTS = 15
_TALLEST_POINTS = 409


class Fit(NamedTuple):
    width: float
    wrap: bool


def fits_of(page: Page) -> list[Fit]:
    sheet = page.sheet
    deepest = max([len(row.parents) for row in sheet.rows if row.parents], default=0)
    return [
        _fit_of(column, path[-1], indent=deepest if at == sheet.indented else 0)
        for at, (column, path) in enumerate(zip(sheet.columns, page.header, strict=True))
    ]


def heights_of(page: Page, fits: Sequence[Fit]) -> dict[int, int]:
    """In points, by row number, for rows of several lines. Not every program works them out."""
    lines: dict[int, int] = {}
    for cell in header_cells(page.header, page.header_rows):
        room = sum(fit.width for fit in fits[cell.column : cell.column_end + 1]) - FILTER_BUTTON
        needed = _lines(cell.text, room / _BOLD) - (cell.rows - 1)
        lines[cell.row + 1] = max(lines.get(cell.row + 1, 1), needed)
    for column, fit in zip(page.sheet.columns, fits, strict=True):
        for number, value in enumerate(column.values if fit.wrap else (), page.header_rows + 1):
            if isinstance(value, str):
                lines[number] = max(lines.get(number, 1), _lines(value, fit.width - _MARGIN))
    return {row: min(n * _LINE_POINTS, _TALLEST_POINTS) for row, n in lines.items() if n > 1}


def _lines(text: str, room: float) -> int:
    return sum(ceil(width(line) / room) or 1 for line in text.split("\n"))


def _fit_of(column: SheetColumn, name: str, indent: int) -> Fit:
    kinds = set(map(type, column.values))
    texts = _only(column.values, kinds, {str})
    text = _widest(sorted(texts, key=len)[-_TEXTS_MEASURED:]) + indent
    number = _widest(_extremes(column, kinds)) * _BOLD
    header = min(_widest([name]) * _BOLD, _WIDEST_FOR_HEADER) + FILTER_BUTTON
    # A number cannot wrap: one that does not fit shows as ####.
    needed = max(_NARROWEST, header, min(text, _WIDEST), number)
    wrap = text > _WIDEST or "\n" in "".join(texts)
    return Fit(min(round(needed) + _MARGIN, _WIDEST_POSSIBLE), wrap)


def _extremes(column: SheetColumn, kinds: set[type]) -> list[str]:
    """The least and the greatest number in each of the column's looks, and its dates and times."""
    extremes = [shown(date.max)] if date in kinds else []
    if kinds & {Month, datetime, Timed}:
        pairs = zip(column.values, column.looks, strict=True)
        extremes += starmap(shown, {look: (value, look) for value, look in pairs if look}.values())
    if numbers := _only(column.values, kinds, {int, float}):
        ends = min(numbers), max(numbers)
        looks = {look for look, _ in groupby(column.looks) if look and not look.pattern} or [None]
        extremes += [shown(number, look) for look in looks for number in ends]
    return extremes


def _only(values: Sequence[Value], kinds: set[type], wanted: set[type]) -> Sequence[Any]:
    """`kinds` are the types of all the values, which spares most columns the search."""
    if kinds <= wanted:
        return values
    return [value for value in values if type(value) in wanted] if kinds & wanted else []


def _widest(texts: Iterable[str]) -> int:
    lines = (line[:_WIDEST_POSSIBLE] for text in texts for line in text.split("\n"))
    return max(map(width, lines), default=0)
