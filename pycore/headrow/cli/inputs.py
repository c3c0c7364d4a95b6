"""Reading the files, and choosing and correcting their tables."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..api import Table, Tables
from ..api.reading import Document, check_not_address, read_document
from ..model import HeadrowError, Message
from .console import Console, cause_of
from .request import STANDARD_STREAM, Request

_NO_SUCH_TABLE = Message("commandNoSuchTable", "There is no table {0}: the file has {1}.")
_IN_TABLE = Message("commandInTable", "table {0}: {1} Choose the table to correct with --table.")


class Found(NamedTuple):
    file: str
    tables: dict[int, Table]  # by the number that --table takes
    layout_left_out: int


def found_in_files(request: Request, console: Console) -> Iterator[Found]:
    """A file that fails is reported and skipped."""
    namesakes = Counter(Path(file).name for file in set(request.files))
    for file in console.progress(request.files):
        label = request.stdin_name if file == STANDARD_STREAM else file
        # Exports get shared: they name a file's folders only to tell namesakes apart.
        name = label if namesakes[Path(label).name] > 1 else Path(label).name
        try:
            document = _read(file, name, request)
            for refusal in document.refusals:
                console.fail(label, refusal)
            listed = document.tables.where(layout=request.all)
            tables = _corrected(_chosen(listed, request), request)
        except Exception as error:
            console.fail(label, cause_of(error))
        else:
            yield Found(label, tables, len(document.tables) - len(listed))


def _read(file: str, name: str, request: Request) -> Document:
    check_not_address(file)
    return read_document(
        sys.stdin.buffer if file == STANDARD_STREAM else Path(file),
        name,
        password=request.password,
        pages=request.pages,
        join=request.join,
        split=request.split,
    )


def _chosen(listed: Tables, request: Request) -> dict[int, Table]:
    if request.numbers and max(request.numbers) > len(listed):
        raise HeadrowError(_NO_SUCH_TABLE.about(max(request.numbers), len(listed)))
    tables = {
        number: listed[number - 1]
        for number in request.numbers or range(1, len(listed) + 1)
        if request.match is None or listed[number - 1].mentions(request.match)
    }
    if request.likeliest and tables:
        likeliest = Tables(tables.values()).likeliest()
        return {number: table for number, table in tables.items() if table is likeliest}
    return tables


def _corrected(tables: dict[int, Table], request: Request) -> dict[int, Table]:
    corrected = {}
    for number, table in tables.items():
        try:
            corrected[number] = table.correct(**request.corrections)
        except HeadrowError as error:
            if len(tables) == 1:
                raise
            raise HeadrowError(_IN_TABLE.about(number, error.message)) from None
    return corrected
