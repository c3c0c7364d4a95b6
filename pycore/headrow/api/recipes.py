"""Running a recipe on a file's contents."""

from collections.abc import Mapping
from contextlib import closing

from ..document import assemble, has_pages, read_fragments
from ..model import Message
from ..recipes import Recipe, find, replay
from ..understand import understand
from .table import Extraction, Table

_NOT_COLLECTED = Message(
    "apiNotCollected",
    "The recipe collects more rows from the live page. A saved page has only those that it showed.",
)


def table_by_recipe(
    recipe: Recipe, data: bytes | str, name: str, password: str | None, *, ocr: bool
) -> Table:
    joins: Mapping[str, bool] = {}
    notices = [_NOT_COLLECTED] if recipe.collecting else []
    if isinstance(data, bytes) and has_pages(data, name):
        from ..read.pdf import PdfReader
        from ..recipes.pdf import choices_for

        with closing(PdfReader(data, name, password)) as reader:
            reader.ocr = ocr
            (pages, regions, joins), notices = choices_for(recipe, reader)
            fragments = reader.fragments(pages, regions)
    else:
        fragments = read_fragments(data, name, picked=recipe.picked_list)
    wholes = assemble(fragments, joins)
    grids = [whole.grid for whole in wholes]
    at, fitted = find(recipe, list(map(understand, grids)))
    overrides, changes = replay(recipe, fitted)
    context = grids[at].context
    warnings = (*context.warnings, *notices, *changes)
    grid = grids[at].with_context(context._replace(warnings=warnings))
    extraction = Extraction(grids, recipe.pdf, recipe)
    return Table(understand(grid, overrides), wholes[at].fragments, extraction)
