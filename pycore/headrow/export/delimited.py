"""CSV and its relatives, after RFC 4180, safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import date

from ..model import Table, Value
from .flat import Sheet
from .options import ExportOptions
from .sheet import sheets_of
from .spelling import plain_number

# A spreadsheet runs text that starts like this. Some drop spaces and control characters first.
_FORMULA_START = re.compile(r"[\t\r\n]|[\s\0-\x1f]*[=+\-@＝＋－＠]")


def write(tables: Sequence[Table], options: ExportOptions) -> bytes:
    """Several tables follow one another, with an empty line between them."""
    text = "\r\n".join(delimited(sheet, options) for sheet in sheets_of(tables, options))
    # Without a byte order mark, Excel reads the file in the machine's legacy encoding.
    return text.encode("utf-8-sig", "replace")


def delimited(sheet: Sheet, options: ExportOptions) -> str:
    mark = options.decimal_mark
    columns = ([field(value, mark) for value in column.values] for column in sheet.columns)
    text = io.StringIO()
    writer = csv.writer(text, delimiter=options.delimiter)
    writer.writerow(guarded(column.name) for column in sheet.columns)
    writer.writerows(zip(*columns, strict=True))
    return text.getvalue()


def field(value: Value, decimal_mark: str) -> str:
    if isinstance(value, str):
        return guarded(value)
    if value is None:
        return ""
    if isinstance(value, date):
        return value.isoformat()
    return plain_number(value).replace(".", decimal_mark)


def guarded(text: str) -> str:
    return f"'{text}" if _FORMULA_START.match(text) else text
