"""Reading a PDF on the pages, in the areas and with the joins that the user chose."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..model import Fragment, HeadrowError, Message
from .areas import Area, regions_on

if TYPE_CHECKING:
    from ..read.pdf import PdfReader
    from ..recipes.recipe import PdfReading

NO_TABLE_ON_PAGE = Message("apiNoTableOnPage", "There is no table on page {0} to join or split.")


class ChosenPages(NamedTuple):
    fragments: Sequence[Fragment]
    joins: Mapping[str, bool] = {}
    reading: "PdfReading | None" = None  # the choices, as a recipe has them


def read_as_chosen(
    reader: "PdfReader",
    pages: Sequence[int] | None,
    areas: Sequence[Area],
    continues: Mapping[int, bool],
    progress: Callable[[int, int], object] | None,
) -> ChosenPages:
    """`continues` says by page whether its first table goes on from the one before."""
    from ..recipes.pdf import PdfChoices, reading_of

    chosen, regions = reader.chosen(pages), []
    for done, page in enumerate(chosen, 1):
        own = regions_on(page, areas, reader) if areas else []
        reader.read_page(page, own)
        regions += own
        if progress:
            progress(done, len(chosen))
    fragments = reader.fragments(chosen, regions)
    joins = {_first_on(page, fragments).key: goes_on for page, goes_on in continues.items()}
    reading = reading_of(PdfChoices(pages, regions, joins), reader, fragments)
    return ChosenPages(fragments, joins, reading)


def _first_on(page: int, fragments: Sequence[Fragment]) -> Fragment:
    for fragment in fragments:
        if fragment.page == page:
            return fragment
    raise HeadrowError(NO_TABLE_ON_PAGE.about(page))
