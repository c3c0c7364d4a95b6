"""A worksheet's rows as XML, built a column at a time.

A "tail" is a cell's XML after its address. It depends only on the value and the style.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import repeat
from types import NoneType
from typing import cast

from openpyxl.utils import get_column_letter

from ...model import UNMARKED, Look, Timed, Value
from ...text.distinct import Distinct
from ..spelling import (
    SURELY_EXACT,
    fits_spreadsheet,
    moment_format,
    number_format,
    plain_number,
    serial,
    shown,
)
from .header import header_cells
from .pages import Page
from .sizes import FILTER_BUTTON, Fit, heights_of
from .strings import Strings, Struck
from .styles import Dress, Styles

_TEXT_FORMAT = "@"  # editing such a cell does not make a number or a formula of it either
_EMPTY = "/>"
_ROWS_AT_ONCE = 2_500  # bounds the memory that the cells take as separate strings


class RowWriter:
    def __init__(self, styles: Styles, strings: Strings) -> None:
        self._styles = styles
        self._strings = strings

    def rows(self, page: Page, fits: Sequence[Fit]) -> Iterator[str]:
        heights = heights_of(page, fits)
        yield _rows(self._header(page), range(1, page.header_rows + 1), heights)
        body = range(len(page.sheet.rows))
        for top in body[::_ROWS_AT_ONCE]:
            rows = body[top : top + _ROWS_AT_ONCE]
            own = enumerate(page.sheet.rows[top : rows.stop], top)
            totals = {at for at, row in own if row.role == "total"}
            columns = [
                self._column(page, at, rows, totals, fit.wrap) for at, fit in enumerate(fits)
            ]
            first = page.header_rows + top + 1
            yield _rows(columns, range(first, first + len(rows)), heights)

    def _header(self, page: Page) -> list[list[str]]:
        usual = Dress(bold=True, wrap=True, header=True)
        blank = f' s="{self._styles.number(_TEXT_FORMAT, usual)}"/>'
        columns = [[blank] * page.header_rows for _ in page.header]
        for cell in header_cells(page.header, page.header_rows):
            dress = usual
            if cell.row_end < page.header_rows - 1:
                dress = usual._replace(align="center")
            elif page.sheet.columns[cell.column].type != "text":
                dress = usual._replace(align="right", indent=FILTER_BUTTON)
            columns[cell.column][cell.row] = self._text(cell.text, dress)
        return columns

    def _column(self, page: Page, at: int, rows: range, totals: set[int], wrap: bool) -> list[str]:
        """Every cell in the column's usual dress, then the few that differ once more."""
        column = page.sheet.columns[at]
        usual = Dress(wrap=wrap, align="right" if column.type != "text" else None)
        values = column.values[rows.start : rows.stop]
        looks = column.looks[rows.start : rows.stop] or [None] * len(rows)
        tails = self._usual_tails(values, looks, usual)
        for dress, places in _unusual(page, at, rows, totals, usual).items():
            redone = self._tails([values[n] for n in places], [looks[n] for n in places], dress)
            for place, tail in zip(places, redone, strict=True):
                value, slices = values[place], column.marks.get(rows[place], UNMARKED).struck
                if slices and not dress.struck and isinstance(value, str):
                    tail = self._text((value, slices, dress.bold), dress)
                tails[place] = tail
        for place, row in enumerate(rows if page.formulas else ()):
            # The value stays as the formula's result, for programs that do not calculate.
            if (formula := page.formulas.get((at, row))) and ' t="s"' not in tails[place]:
                tails[place] = tails[place].replace("<v>", f"<f>{formula}</f><v>")
        return tails

    def _usual_tails(
        self, values: Sequence[Value], looks: Sequence[Look | None], dress: Dress
    ) -> list[str]:
        """As `_tails`. Where all are of one type and look, each distinct value is written once."""
        kinds = set(map(type, values)) - {NoneType}
        if kinds <= {str}:
            start, places = self._text_start(dress), self._strings.places
            texts = Distinct(cast("Sequence[str | None]", values))
            tails = [
                _EMPTY if text is None else f"{start}{places.setdefault(text, len(places))}</v></c>"
                for text in texts.items
            ]
            return texts.for_cells(tails)
        is_even = kinds in ({int}, {float}, {date}) and looks.count(looks[0]) == len(looks)
        distinct = Distinct(values, merge=is_even)
        return distinct.for_cells(self._tails(distinct.items, looks[: len(distinct.items)], dress))

    def _tails(
        self, values: Sequence[Value], looks: Sequence[Look | None], dress: Dress
    ) -> list[str]:
        """Runs for every cell, so it calls as little as it can."""
        style, places = self._styles.number, self._strings.places
        text_start = self._text_start(dress)
        number_starts: dict[int, str] = {}  # by the look's id, since hashing one takes longer
        last_look, start = None, ""
        moment_starts: dict[int, str] = {}
        tails = []
        for value, look in zip(values, looks, strict=True):
            if type(value) is float or type(value) is int:
                if not start or look is not last_look:
                    last_look, start = look, number_starts.get(id(look), "")
                if not start:
                    start = number_starts[id(look)] = f' s="{style(number_format(look), dress)}"'
                if abs(value) < SURELY_EXACT or fits_spreadsheet(value):
                    tail = f"{start}><v>{value!r}</v></c>"
                else:
                    tail = self._text(plain_number(value), dress)
            elif type(value) is str:
                tail = f"{text_start}{places.setdefault(value, len(places))}</v></c>"
            elif not isinstance(value, (date, Timed)):
                tail = _EMPTY
            elif (days := serial(value)) is None:
                tail = self._text(shown(value), dress)
            else:
                if id(look) not in moment_starts:
                    moment_starts[id(look)] = f' s="{style(moment_format(look), dress)}"'
                tail = f"{moment_starts[id(look)]}><v>{days}</v></c>"
            tails.append(tail)
        return tails

    def _text(self, text: str | Struck, dress: Dress) -> str:
        return f"{self._text_start(dress)}{self._strings.place(text)}</v></c>"

    def _text_start(self, dress: Dress) -> str:
        return f' s="{self._styles.number(_TEXT_FORMAT, dress)}" t="s"><v>'


def _unusual(
    page: Page, at: int, rows: range, totals: set[int], usual: Dress
) -> dict[Dress, list[int]]:
    """The cells of a column that are bold, indented, linked or struck, by their place in `rows`."""
    sheet, column = page.sheet, page.sheet.columns[at]
    indented = {row for row in rows if sheet.rows[row].parents} if at == sheet.indented else set()
    marked = {
        row
        for row in (rows if column.marks else ())
        if column.marks.get(row, UNMARKED).struck or (at, row) in page.links
    }
    places: dict[Dress, list[int]] = defaultdict(list)
    for row in sorted(totals | indented | marked):
        value = column.values[row]
        dress = usual._replace(
            bold=row in totals,
            struck=column.marks.get(row, UNMARKED).struck == ((0, len(str(value))),),
            link=(at, row) in page.links,
            indent=len(sheet.rows[row].parents) if row in indented else 0,
        )
        places[dress].append(row - rows.start)
    return places


def _rows(columns: Sequence[Sequence[str]], numbers: range, heights: Mapping[int, int]) -> str:
    labels = [f'{number}"' for number in numbers]
    ends = [f' ht="{heights[number]}">' if number in heights else ">" for number in numbers]
    pieces: list[Iterable[str]] = [repeat('<row r="'), labels, ends]
    for at, tails in enumerate(columns, 1):
        pieces += [repeat(f'<c r="{get_column_letter(at)}'), labels, tails]
    return "".join(map("".join, zip(*pieces, repeat("</row>"), strict=False)))
