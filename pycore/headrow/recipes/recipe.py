"""What a recipe says, and its file.

Version 1 was the remembered corrections of Headrow 1.0.0, which `version_1` takes over.
"""

import json
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from ..model import Box, HeadrowError, LimitError, Message, Overrides, PickedList
from ..model.relocating import rows_named
from ..model.typed_json import INVALID, from_json, to_json
from ..understand.values.proof import Convention

FORMAT = "headrow-recipe"
VERSION = 2
# A recipe for a table of a thousand columns takes a tenth of this.
MOST_CHARACTERS = 1_000_000

_NOT_RECIPE = Message("recipeNotOne", "This is not a recipe of Headrow's. Save one from a table.")
_NOT_JSON = Message("recipeNotJson", "The recipe is not valid JSON: {0}.")
_NEWER = Message("recipeNewer", "A newer Headrow saved this recipe. Update Headrow to use it.")
_TOO_LONG = Message("recipeTooLong", "The recipe has more than {0} characters, which is the limit.")

# What may tell a table from others with its columns and, but for dates and numbers, its title.
Trait = Literal["width", "headings", "lead", "exactTitle", "exactHeadings", "exactLead", "place"]


class TableSigns(NamedTuple):
    """How the table is known again."""

    columns: tuple[str, ...]  # as the page names them, in the order of the sheet
    title: str | None = None  # None: any will do
    headings: tuple[str, ...] = ()  # above it, the nearest first
    document: str = ""  # the document's title
    lead: str = ""  # the paragraph just above it
    address: str = ""
    header: tuple[int, ...] = ()  # the rows that were its header, found or chosen
    told_by: tuple[Trait, ...] = ()  # what it took to tell it from the document's other tables
    place: int = 0  # with the trait "place": which of how many that are otherwise alike
    among: int = 1


class RowSigns(NamedTuple):
    """How a row is known again."""

    texts: tuple[str, ...]
    wording: tuple[str, ...] = ()  # the texts that will do if its figures change; often none
    place: int = 0  # which of how many rows with the same texts
    among: int = 1
    in_body: bool = False


class Area(NamedTuple):
    """A table that the user drew on a page of a PDF."""

    page: int
    box: Box
    dividers: tuple[float, ...] = ()
    first_line: str = ""
    line_top: float = 0.0  # of that line, in points
    line_step: float = 0.0  # the longest from one of its lines to the next
    line_below: str = ""  # the first under the area
    exclusive: bool = False


class Join(NamedTuple):
    """The user's word on whether a table of a PDF continues the one before it."""

    page: int
    place: int  # among the page's tables, from 0
    width: int  # in columns
    continues: bool


class PdfReading(NamedTuple):
    pages: tuple[int, ...] | None = None
    page_count: int = 0
    areas: tuple[Area, ...] = ()
    joins: tuple[Join, ...] = ()
    ocr: bool = False  # pages that have text are read from their pixels too


class Control(NamedTuple):
    """The button that leads to more rows: the `place`th `among` those that look like it."""

    selector: str
    label: str
    place: int
    among: int


class Collecting(NamedTuple):
    control: Control | None = None  # only if the user pointed at one


class SheetOptions(NamedTuple):
    long: bool = False
    links: bool = False
    provenance: bool = False
    formulas: bool = False


class Recipe(NamedTuple):
    table: TableSigns
    name: str = ""
    hashed: bool = False  # it was saved unasked, so it holds hashes in place of the page's texts
    corrections: Overrides = Overrides()  # with columns by name, and rows by the keys of `rows`
    rows: Mapping[int, RowSigns] = {}
    proved: tuple[Convention, ...] = ()  # what the user's conventions were chosen in spite of
    pdf: PdfReading | None = None
    picked_list: PickedList | None = None
    collecting: Collecting | None = None
    sheet: SheetOptions = SheetOptions()


def recipe_json(recipe: Recipe) -> dict[str, Any]:
    return {"format": FORMAT, "version": VERSION, **to_json(recipe)}


def recipe_from(fields: object) -> Recipe:
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise HeadrowError(_NOT_RECIPE)
    if (version := fields.get("version")) != VERSION:
        is_newer = type(version) is int and version > VERSION
        raise HeadrowError(_NEWER if is_newer else INVALID.about("version"))
    recipe = from_json(Recipe, {k: v for k, v in fields.items() if k not in ("format", "version")})
    if unknown := {*recipe.table.header, *rows_named(recipe.corrections)} - recipe.rows.keys():
        raise HeadrowError(INVALID.about(f"rows.{min(unknown)}"))
    return recipe


def dump_recipe(recipe: Recipe) -> bytes:
    text = json.dumps(recipe_json(recipe), ensure_ascii=False, indent=2)
    return f"{text}\n".encode(errors="backslashreplace")


def parse_recipe(data: str | bytes) -> Recipe:
    """Raises `HeadrowError` for a mistake in the file."""
    if len(data) > MOST_CHARACTERS:
        raise LimitError(_TOO_LONG.about(f"{MOST_CHARACTERS:,}"))
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise HeadrowError(_NOT_JSON.about(error)) from None
    return recipe_from(fields)
