"""CSV and its relatives, after RFC 4180, safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import date
from typing import get_args

from ..model import Table, Timed, Value
from .flat import Sheet, SheetColumn
from .options import Delimiter, ExportOptions
from .sheet import sheets_of
from .spelling import plain_number, written

# A spreadsheet runs text that starts like this. Some drop spaces and control characters first.
_SIGN = r"[=+\-@＝＋－＠]"
_FORMULA_START = re.compile(rf"[\t\r\n]|[\s\0-\x1f]*{_SIGN}")
# One that expects another separator starts a cell at it and at a line break, despite the quotes.
_BREAKS = ",;\t\r\n"
_SIGNED_NUMBER = rf"[-+]\d[\d.]*%?(?:[{_BREAKS}]|\Z)"
_INNER_START = {
    delimiter: re.compile(
        rf'([{_BREAKS.replace(delimiter, "")}][\s\0-\x1f"]*)((?!{_SIGNED_NUMBER}){_SIGN})?'
    )
    for delimiter in get_args(Delimiter)
}


def write(tables: Sequence[Table], options: ExportOptions) -> bytes:
    """Several tables follow one another, with an empty line between them."""
    text = "\r\n".join(delimited(sheet, options) for sheet in sheets_of(tables, options))
    # Without a byte order mark, Excel reads the file in the machine's legacy encoding.
    return text.encode("utf-8-sig", "replace")


def delimited(sheet: Sheet, options: ExportOptions) -> str:
    columns = (_fields(column, options) for column in sheet.columns)
    text = io.StringIO()
    writer = csv.writer(text, delimiter=options.delimiter)
    writer.writerows(zip(*columns, strict=True) if sheet.columns else [()])
    return text.getvalue()


def _fields(column: SheetColumn, options: ExportOptions) -> list[str]:
    """The name, then the values."""
    mark, inner_start = options.decimal_mark, _INNER_START[options.delimiter]
    fields = [guarded(column.name), *(field(value, mark) for value in column.values)]
    if not inner_start.search("".join(fields)):
        return fields
    return [inner_start.sub(_with_apostrophe, text) for text in fields]


def _with_apostrophe(start: re.Match[str]) -> str:
    return f"{start[1]}'{start[2]}" if start[2] else start[0]


def field(value: Value, decimal_mark: str) -> str:
    if isinstance(value, str):
        return written(value) if isinstance(value, Timed) else guarded(value)
    if value is None:
        return ""
    if isinstance(value, date):
        return written(value)
    return plain_number(value).replace(".", decimal_mark)


def guarded(text: str) -> str:
    return f"'{text}" if _FORMULA_START.match(text) else text
