"""From a path, bytes, a file or markup to tables."""

import os
import re
import warnings
from collections.abc import Callable, Collection, Sequence
from contextlib import closing
from pathlib import Path
from typing import IO, TYPE_CHECKING, NamedTuple

from .. import limits
from ..document import assemble, has_pages, read_fragments
from ..model import Fragment, HeadrowError, Message
from ..understand import understand, understand_if_data
from .areas import Area, SomeNumbers, areas_of
from .options import load_recipe
from .pages import NO_TABLE_ON_PAGE, ChosenPages, read_as_chosen
from .table import Extraction, Table, Tables

if TYPE_CHECKING:
    from ..recipes import Recipe

Source = str | bytes | os.PathLike[str] | IO[bytes] | IO[str]

_ADDRESS = re.compile(r"https?://", re.I)
_NO_FETCHING = Message(
    "apiNoFetching", "Headrow does not fetch addresses. Save the page, and give the saved file."
)


class Document(NamedTuple):
    tables: Tables
    layout_left_out: int
    refusals: list[str]  # one for each table that was too large to read


def read(
    source: Source,
    *,
    name: str | None = None,
    all: bool = False,
    match: str | re.Pattern[str] | None = None,
    password: str | None = None,
    pages: Sequence[int] | int | None = None,
    ocr: bool = False,
    area: SomeNumbers = (),
    table_areas: SomeNumbers = (),
    columns: SomeNumbers = (),
    join: Collection[int] | int = (),
    split: Collection[int] | int = (),
    recipe: "Recipe | str | os.PathLike[str] | None" = None,
) -> Tables:
    """The tables of a web page, a PDF, a picture or MediaWiki markup, in document order.

    source: a path, a file's bytes, an open file, or the markup itself.
    name: what to call the source. One that ends in ".wiki" is read as MediaWiki markup.
    all: also the tables that only lay out the page.
    match: only tables with this text in their title or a cell, ignoring case, or this pattern.
    password, pages: of a PDF. Pages count from 1.
    ocr: read a PDF from its pixels even where it has text. Scans and pictures always are.
    area: read only this on each page: (top, left, bottom, right) in points from the top left
        corner, as in Tabula, or several such. The text "%10,0,50,100" is in percent of the page.
    table_areas: the same as in Camelot: "x1,y1,x2,y2" from the bottom left corner.
    columns: where columns part, in points from the left: one list, or one for each area.
    join, split: pages of a PDF whose first table does, or does not, continue the one before.
    recipe: a recipe's file. Gives just its table, corrected, or raises what has changed.

    Raises HeadrowError for input that cannot be used. A table past the size limit is left out
    with a warning.
    """
    pages = None if pages is None else _page_numbers(pages)
    join, split = _page_numbers(join), _page_numbers(split)
    areas = areas_of(area, table_areas, columns)
    if recipe is not None and (match is not None or pages or areas or join or split):
        raise TypeError("a recipe chooses its table: leave out match, pages, areas, join and split")
    if isinstance(recipe, str | os.PathLike):
        recipe = load_recipe(recipe)
    document = read_document(
        source,
        name,
        all=all,
        password=password,
        pages=pages,
        ocr=ocr,
        areas=areas,
        join=join,
        split=split,
        recipe=recipe,
    )
    for refusal in document.refusals:
        warnings.warn(refusal, stacklevel=2)
    return Tables(table for table in document.tables if match is None or table.mentions(match))


def read_document(
    source: Source,
    name: str | None = None,
    *,
    all: bool = False,
    password: str | None = None,
    pages: Sequence[int] | None = None,
    ocr: bool = False,
    areas: Sequence[Area] = (),
    join: Collection[int] = (),
    split: Collection[int] = (),
    recipe: "Recipe | None" = None,
    progress: Callable[[int, int], object] | None = None,
) -> Document:
    data, own_name = contents_of(source)
    if recipe:
        from .recipes import table_by_recipe

        return Document(
            Tables([table_by_recipe(recipe, data, name or own_name, password, ocr=ocr)]), 0, []
        )
    name = name or own_name
    continues = {page: page in join for page in (*join, *split)}
    if (pages or areas or continues or ocr) and isinstance(data, bytes) and has_pages(data, name):
        from ..read.pdf import PdfReader

        with closing(PdfReader(data, name, password)) as reader:
            reader.ocr = ocr
            fragments, joins, reading = read_as_chosen(reader, pages, areas, continues, progress)
        all = all or any(area.sides for area in areas)  # what the user framed is a table
    else:
        fragments, joins, reading = ChosenPages(
            read_fragments(data, name, password=password, ocr=ocr, progress=progress)
        )
        if continues:
            raise HeadrowError(NO_TABLE_ON_PAGE.about(min(continues)))
    wholes = assemble(fragments, joins)
    meaning_of = understand if all else understand_if_data
    extraction = Extraction([whole.grid for whole in wholes], reading)
    tables = Tables(
        Table(model, parts, extraction) for grid, parts in wholes if (model := meaning_of(grid))
    )
    refusals = [_refusal(fragment) for fragment in fragments if fragment.refusal]
    return Document(tables, len(wholes) - len(tables), refusals)


def _page_numbers(given: Collection[int] | int) -> list[int]:
    if isinstance(given, str):  # as Tabula and Camelot take them
        raise TypeError(f"give pages as numbers, such as 2 or range(1, 4), not as {given!r}")
    return [given] if isinstance(given, int) else list(given)


def check_not_address(path: str) -> None:
    if _ADDRESS.match(path):
        raise HeadrowError(_NO_FETCHING)


def contents_of(source: Source) -> tuple[bytes | str, str]:
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source), ""
    if isinstance(source, str):
        if "<" in source or "\n" in source or not source:
            return source, ""
        check_not_address(source)
    if isinstance(source, str | os.PathLike):
        with Path(source).expanduser().open("rb") as file:
            return contents_of(file)
    if not hasattr(source, "read"):
        raise TypeError(f"give a path, bytes, a file or markup, not {type(source).__name__}")
    name = getattr(source, "name", "")
    # One byte past the largest limit is enough for the reader to refuse the file.
    return source.read(limits.PDF_BYTES + 1), Path(name).name if isinstance(name, str) else ""


def _refusal(fragment: Fragment) -> str:
    context = fragment.grid.context
    title = context.caption or "".join(context.headings[-1:])
    return f"{title or f'table {context.table_index + 1}'}: {fragment.refusal}"
