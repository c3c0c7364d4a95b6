"""Reading the files, and choosing and correcting their tables."""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..api import Table, Tables
from ..api.reading import check_not_address, contents_of, read_document
from ..document import has_pages
from ..model import HeadrowError, Message
from .console import Console, cause_of
from .request import STANDARD_STREAM, Request
from .workers import started, worker_count

_NO_SUCH_TABLE = Message("commandNoSuchTable", "There is no table {0}: the file has {1}.")
_NO_PAGES = Message("commandNoPages", "--draw needs a PDF or a picture, and this is neither.")
_IN_TABLE = Message("commandInTable", "table {0}: {1} Choose the table to correct with --table.")


class Found(NamedTuple):
    file: str
    tables: dict[int, Table]  # by the number that --table takes
    layout_left_out: int
    refusals: list[str]
    drawings: dict[int, bytes]  # for --draw, by page


def found_in_files(request: Request, console: Console) -> list[Found]:
    """A file that fails is reported and skipped."""
    labels = [request.stdin_name if file == STANDARD_STREAM else file for file in request.files]
    names = _source_names(labels)
    for_one_file = request._replace(files=(), options={})  # a worker is sent only what it needs
    progress = console.page_progress() if len(labels) == 1 else None
    tasks = [
        partial(_found_in, file, label, name, for_one_file, progress)
        for file, label, name in zip(request.files, labels, names, strict=True)
    ]
    files = []
    with started(tasks, worker_count(request.files, request.jobs)) as results:
        for label, result in zip(console.progress(labels), results, strict=True):
            try:
                files.append(result())
            except Exception as error:
                console.fail(label, cause_of(error))
            else:
                for refusal in files[-1].refusals:
                    console.fail(label, refusal)
    return files


def _source_names(labels: Sequence[str]) -> list[str]:
    """Exports get shared, so they name only as many of a file's folders as tell it from others."""
    paths = [Path(label).parts for label in labels]
    endings = Counter(ending for path in set(paths) for ending in _endings(path))
    shortest = (next((end for end in _endings(p) if endings[end] == 1), p) for p in paths)
    return [Path(*parts).as_posix() for parts in shortest]


def _endings(path: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [path[start:] for start in reversed(range(len(path)))]


def _found_in(
    file: str, label: str, name: str, request: Request, progress: Callable[[int, int], None] | None
) -> Found:
    check_not_address(file)
    data, _ = contents_of(sys.stdin.buffer if file == STANDARD_STREAM else Path(file))
    listed, layout_left_out, refusals = read_document(
        data,
        name,
        all=request.all,
        password=request.password,
        pages=request.pages,
        ocr=request.ocr,
        areas=request.areas,
        join=request.join,
        split=request.split,
        recipe=request.recipe,
        progress=progress,
    )
    chosen = _corrected(_chosen(listed, request), request)
    if not request.save_recipe:  # or the file's other tables would be kept until the end
        chosen = {number: replace(table, extraction=None) for number, table in chosen.items()}
    drawn = _drawings(data, name, chosen, request) if request.draw else {}
    return Found(label, chosen, layout_left_out, refusals, drawn)


def _drawings(
    data: bytes | str, name: str, tables: dict[int, Table], request: Request
) -> dict[int, bytes]:
    if not (isinstance(data, bytes) and has_pages(data, name)):
        raise HeadrowError(_NO_PAGES)
    from ..read.pdf import PdfReader
    from .drawing import drawings

    with closing(PdfReader(data, name, request.password)) as reader:
        reader.ocr = request.ocr
        return dict(drawings(reader, tables))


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
