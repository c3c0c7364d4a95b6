"""JSON Lines: one record on each line."""

from collections.abc import Sequence

from ..model import Table
from ..records import records_of
from .json import encode
from .options import ExportOptions


def write(tables: Sequence[Table], options: ExportOptions) -> bytes:
    text = "".join(f"{encode(record)}\n" for record in records_of(tables, options.schema))
    # JSON allows these inside a string, but many readers of lines take them for a line's end.
    for separator in "\x85\u2028\u2029":
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    return text.encode(errors="replace")
