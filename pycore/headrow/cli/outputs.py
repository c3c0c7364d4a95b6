"""Writing the chosen tables where the user asked."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from ..api import Table, Tables
from ..api.files import write_whole
from ..api.options import Options, export_options
from ..export import FORMATS
from ..export.names import file_stem, safe_stem
from ..naming import Names
from .console import Console, cause_of, write_out
from .inputs import Found
from .request import STANDARD_STREAM, Request

_STANDARD_INPUT = 0


def check_destination(request: Request) -> None:
    """Mistakes that can be seen before the work of reading."""
    binary = request.format and FORMATS[request.format].binary
    if binary and request.output is None and sys.stdout.isatty():
        raise click.UsageError(f"{request.format} is not text: name a file with -o")
    inputs = _input_identities(request)
    for path in filter(None, (request.output, request.save_schema, request.save_recipe)):
        if _identity(path) in inputs:
            raise click.UsageError(f"'{path}' is one of the inputs, and would be overwritten")


def write_tables(tables: Tables, format: str, request: Request, console: Console) -> None:
    options = request.options
    if request.output and request.to_folder:
        files = ((name, one.export(format, **options)) for name, one in _data_sets(tables, options))
        _write_each(files, FORMATS[format].extension, request.output, request, console)
        return
    count = len(_data_sets(tables, options)) if FORMATS[format].one_table else 1
    data = tables.export(format, **options)
    if request.output:
        with _reporting(request.output, console):
            write_whole(request.output, data)
    else:
        write_out(data)
    if count > 1 and not console.failed:
        console.note(
            f"{count} tables were written one after another. Choose one with --table,"
            " or get a file for each with -o FOLDER/"
        )


def save_schema(tables: Tables, path: Path, console: Console) -> None:
    if len(tables) != 1:
        console.fail(path, f"A schema is saved from one table, not {len(tables)}: use --table.")
        return
    with _reporting(path, console):
        tables[0].save_schema(path)


def save_recipe(tables: Tables, path: Path, options: Options, console: Console) -> None:
    from ..recipes.recipe import SheetOptions

    if len(tables) != 1:
        console.fail(path, f"A recipe is saved from one table, not {len(tables)}: use --table.")
        return
    with _reporting(path, console):
        tables[0].save_recipe(
            path, **{name: bool(options.get(name)) for name in SheetOptions._fields}
        )


def write_drawings(
    files: Sequence[Found], folder: Path, request: Request, console: Console
) -> None:
    named = (
        (f"{safe_stem(Path(found.file).stem)}-page-{page}", picture)
        for found in files
        for page, picture in found.drawings.items()
    )
    _write_each(named, ".png", folder, request, console)


def _write_each(
    files: Iterable[tuple[str, bytes]],
    extension: str,
    folder: Path,
    request: Request,
    console: Console,
) -> None:
    names = Names()
    inputs = _input_identities(request)
    for name, data in files:
        path = folder / (names.claim(name) + extension)
        while _identity(path) in inputs:
            path = folder / (names.claim(name) + extension)
        with _reporting(path, console):
            folder.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)


def _data_sets(tables: Tables, options: Options) -> list[tuple[str, Tables]]:
    """Each table alone, except that those of one type in the schema go together."""
    schema = export_options(options).schema
    if schema is None:
        return [(file_stem([table.model]), Tables([table])) for table in tables]
    from ..records import UNKNOWN_TABLE, table_type

    sets: dict[str | Table, tuple[str, Tables]] = {}
    for table in tables:
        kind = table_type(table.model, schema)
        known = kind != UNKNOWN_TABLE
        name = safe_stem(kind) if known else ""
        entry = name or file_stem([table.model]), Tables()
        sets.setdefault(kind if known else table, entry)[1].append(table)
    return list(sets.values())


@contextmanager
def _reporting(path: Path, console: Console) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        console.fail(f"cannot write {path}", cause_of(error))


def _input_identities(request: Request) -> set[tuple[int, int]]:
    files = filter(None, (*request.files, request.schema, request.recipe_file))
    inputs = (_STANDARD_INPUT if file == STANDARD_STREAM else file for file in files)
    return set(filter(None, map(_identity, inputs)))


def _identity(file: Path | str | int) -> tuple[int, int] | None:
    """The same for every name and link of one regular file."""
    try:
        status = os.stat(file)  # noqa: PTH116 (it may be a descriptor)
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
