"""How the user had a PDF read, written into a recipe and applied to another PDF."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..document import tables_of
from ..model import Fragment, Message
from ..read.pdf import PdfReader, Region
from .areas import area_of, regions_of
from .finding import TableNotFoundError, find
from .recipe import Join, PdfReading, Recipe

_JOINS_UNSURE = Message(
    "recipeJoinsUnsure",
    "The recipe joins or splits tables by their pages, and the pages have changed. "
    "Check where the table starts and ends.",
)
_GOES_ON = Message("recipeGoesOn", "The table goes on after page {0}, where the recipe stops.")


class PdfChoices(NamedTuple):
    pages: Sequence[int] | None = None
    regions: Sequence[Region] = ()
    joins: Mapping[str, bool] = {}  # by a fragment's key


def reading_of(
    choices: PdfChoices, reader: PdfReader, fragments: Sequence[Fragment]
) -> PdfReading | None:
    if not (any(choices) or reader.ocr):
        return None
    return PdfReading(
        None if choices.pages is None else tuple(choices.pages),
        reader.page_count,
        tuple(area_of(region, reader) for region in sorted(choices.regions)),
        tuple(
            Join(*place, choices.joins[key])
            for place, key in _places(fragments)
            if key in choices.joins
        ),
        reader.ocr,
    )


def choices_for(recipe: Recipe, reader: PdfReader) -> tuple[PdfChoices, list[Message]]:
    """The recipe's pages are kept to only in a PDF of the same length that has the table there."""
    reading = recipe.pdf or PdfReading()
    reader.ocr |= reading.ocr
    pages_added = reader.page_count - reading.page_count
    regions = regions_of(reading.areas, reader, pages_added)

    def on(pages: Sequence[int] | None) -> PdfChoices:
        keys = dict(_places(reader.fragments(pages, regions)))
        joins = {keys[join[:3]]: join.continues for join in reading.joins if join[:3] in keys}
        return PdfChoices(pages, regions, joins)

    notices = []
    if reading.pages and not pages_added and (rows := _rows(recipe, reader, on(reading.pages))):
        choices, last = on(reading.pages), max(reading.pages)
        if (
            last < reader.page_count
            and _rows(recipe, reader, on([*reading.pages, last + 1])) > rows
        ):
            notices.append(_GOES_ON.about(last))
    else:
        choices = on(None)
    if reading.joins and (pages_added or len(choices.joins) < len(reading.joins)):
        notices.append(_JOINS_UNSURE)
    return choices, notices


def _rows(recipe: Recipe, reader: PdfReader, choices: PdfChoices) -> int:
    """Of the recipe's table, if it is there."""
    tables = tables_of(reader.fragments(choices.pages, choices.regions), choices.joins)
    try:
        return tables[find(recipe, tables)[0]].grid.height
    except TableNotFoundError:
        return 0


def _places(fragments: Sequence[Fragment]) -> Iterator[tuple[tuple[int, int, int], str]]:
    """Each one's page, place on it and width, with its key."""
    seen: Counter[int | None] = Counter()
    for fragment in fragments:
        yield (fragment.page or 0, seen[fragment.page], fragment.grid.width), fragment.key
        seen[fragment.page] += 1
