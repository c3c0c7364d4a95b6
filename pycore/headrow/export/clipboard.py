"""A table for pasting into a spreadsheet, as tab-separated text and as HTML of our own."""

import json
import re
from datetime import date
from functools import cache
from html import escape
from itertools import repeat
from typing import NamedTuple

from ..model import Look, Table, Timed, Value
from .delimited import delimited, field
from .flat import Sheet
from .options import ExportOptions
from .sheet import sheet_of
from .spelling import fits_spreadsheet, moment_format, number_format, plain_number, serial

# Without this, Excel starts a new row at each line break.
_LINE_BREAK = '<br style="mso-data-placement:same-cell">'
# A system's clipboard may end the text at U+0000, and cannot encode half a character.
_UNSAFE = re.compile("[\0\ud800-\udfff]")
_NEW_LINE = re.compile(r"\r\n?|\n")
_US_ENGLISH = 1033  # the language that LibreOffice should read our number formats in


class Clipboard(NamedTuple):
    text: str
    html: str


def clipboard(table: Table, options: ExportOptions | None = None) -> Clipboard:
    options = options or ExportOptions()
    sheet = sheet_of(table, options)
    tabbed = options._replace(delimiter="\t", decimal_comma=options.decimal_mark == ",")
    return Clipboard(delimited(sheet, tabbed), _html(sheet, options.decimal_mark))


def _html(sheet: Sheet, mark: str) -> str:
    header = "".join(_cell(column.name, None, mark, "th") for column in sheet.columns)
    columns = (
        map(_cell, column.values, column.looks or repeat(None), repeat(mark))
        for column in sheet.columns
    )
    body = "".join(
        ('<tr style="font-weight:bold">' if row.role == "total" else "<tr>")
        + f"{''.join(cells)}</tr>"
        for row, cells in zip(sheet.rows, zip(*columns, strict=True), strict=False)
    )
    return (
        '<html xmlns:x="urn:schemas-microsoft-com:office:excel"><meta charset="utf-8"><body>'
        f"<google-sheets-html-origin><table><tr>{header}</tr>{body}</table>"
        "</google-sheets-html-origin></body></html>"
    )


def _cell(value: Value, look: Look | None, mark: str, tag: str = "td") -> str:
    """Says the value and its format in the ways of Excel, LibreOffice and Google Sheets.

    Otherwise each would guess anew from the text, and make 7 of "007" and a date of "1-2".
    """
    if value is None:
        return f"<{tag}></{tag}>"
    if isinstance(value, str):
        value = _UNSAFE.sub("", value)
    text = field(value, mark)
    number = serial(value) if isinstance(value, date | Timed) else value
    if number is None or isinstance(number, str) or not fits_spreadsheet(number):
        attributes = f"{_formatted('@')} {_text_for_google(text)}"
    else:
        code = moment_format(look) if isinstance(value, date | Timed) else number_format(look)
        digits = plain_number(number)
        attributes = f'{_formatted(code)} x:num="{digits}" sdval="{digits}"'
    return f"<{tag} {attributes}>{_NEW_LINE.sub(_LINE_BREAK, escape(text))}</{tag}>"


@cache
def _formatted(code: str) -> str:
    css = "".join(char if char.isalnum() else f"\\{ord(char):04X}" for char in code)
    return f'style="mso-number-format:\'{css}\'" sdnum="{_US_ENGLISH};0;{escape(code)}"'


def _text_for_google(text: str) -> str:
    return f"""data-sheets-value='{{"1":2,"2":{escape(json.dumps(text))}}}'"""
