"""The output of IBM Watson's table understanding, for programs that were written against it."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from ...model import Table
from ..json import encode
from ..options import ExportOptions
from .document import Document
from .table import described


def write(tables: Sequence[Table], options: ExportOptions) -> bytes:
    output = BytesIO()
    # A broken surrogate becomes one question mark, which leaves every offset right.
    output.writelines(part.encode(errors="replace") for part in _parts(tables))
    return output.getvalue()


def _parts(tables: Sequence[Table]) -> Iterator[str]:
    document = Document()
    yield '{"tables": ['
    for number, table in enumerate(tables):
        yield ",\n" if number else "\n"
        yield from _table(*described(table, number, document))
    yield f'],\n"document": {encode({"html": document.html()})}}}\n'


def _table(fields: dict[str, object], body_cells: Iterator[dict[str, object]]) -> Iterator[str]:
    """A body cell a line. Those of a large table are never all held as objects at once."""
    yield encode(fields).removesuffix("}") + ', "body_cells": ['
    for at, cell in enumerate(body_cells):
        yield (",\n" if at else "\n") + encode(cell)
    yield "]}"
