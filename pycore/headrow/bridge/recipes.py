"""Recipes, saved or remembered, on the tables of an open document."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import cast

from ..model import Overrides, PickedList
from ..model.typed_json import from_json, to_json
from ..recipes import (
    Recipe,
    TableNotFoundError,
    alone,
    find,
    fit,
    may_be_for,
    parse_recipe,
    recipe_for,
    recipe_from,
    recipe_json,
    replay,
    to_remember,
    version_1,
)
from ..recipes.recipe import Collecting, SheetOptions
from ..understand.remending import with_mends
from . import shapes
from .documents import OpenDocument
from .files import OpenPdf, joins_from, regions_from
from .shapes import Json
from .tables import UNCORRECTED, OpenTable
from .wire import message_json, options_from, overrides_from, overrides_json


class RecipeRequests:
    """One method for each request that has "Recipe" in its name."""

    def __init__(self, document: Callable[[], OpenDocument]) -> None:
        self._document = document

    def check_recipe(self, request: Json) -> Json:
        recipe = parse_recipe(request["text"])
        return {"recipe": recipe_json(recipe), "address": recipe.table.address}

    def check_stored_recipes(self, request: Json) -> None:
        for fields in request["recipes"]:
            (version_1.overrides_of if version_1.is_version_1(fields) else recipe_from)(fields)

    def unasked_recipes(self, request: Json) -> shapes.Unasked:
        recipe = self._requested(request, hashed=True)
        unmended = recipe
        if recipe.corrections.mends:  # they hold texts, and are of these very figures
            document = self._document()
            opened = document.table(request["table"])
            overrides = with_mends(opened.whole(overrides_from(request["overrides"])), ())
            unmended = _recipe_for(document, opened, overrides, hashed=True)
        lasting = to_remember(unmended)
        return {
            "forVisit": _file(recipe),
            "lasting": _file(lasting) if lasting else None,
        }

    def make_recipe(self, request: Json) -> shapes.RecipeFile:
        document, options = self._document(), options_from(request["options"])
        recipe = self._requested(request, hashed=False)._replace(
            name=request["name"],
            sheet=SheetOptions(*(getattr(options, name) for name in SheetOptions._fields)),
        )
        if picked := request.get("pickedList"):
            recipe = recipe._replace(picked_list=from_json(PickedList, picked))
        if "collecting" in request:
            recipe = recipe._replace(collecting=from_json(Collecting, request["collecting"]))
        if isinstance(document, OpenPdf):
            from ..recipes.pdf import PdfChoices, reading_of

            pdf, reader = request["pdf"], document.reader()
            pages, regions = pdf.get("pages"), regions_from(pdf)
            fragments = reader.fragments(pages, regions)
            choices = PdfChoices(pages, regions, joins_from(pdf, fragments))
            recipe = recipe._replace(pdf=reading_of(choices, reader, fragments))
        return _file(recipe)

    def offer_recipes(self, request: Json) -> list[int]:
        tables = [table.outline for table in self._document().understood]
        recipes = enumerate(map(recipe_from, request["recipes"]))
        return [at for at, recipe in recipes if may_be_for(recipe, request["address"], tables)]

    def recall_recipes(self, request: Json) -> list[shapes.Recalled]:
        """A table takes the first recipe that is its own."""
        document = self._document()
        recalled: dict[str, shapes.Recalled] = {}
        for index, fields in enumerate(request["recipes"]):
            is_old = version_1.is_version_1(fields)
            if recipe := _bound(document, fields, set(recalled)) if is_old else recipe_from(fields):
                with suppress(TableNotFoundError):
                    result, bound = (
                        _run(document.understood, recipe),
                        _file(recipe) if is_old else None,
                    )
                    recalled.setdefault(
                        result["table"], {"index": index, "result": result, "bound": bound}
                    )
        return list(recalled.values())

    def run_recipe(self, request: Json) -> shapes.RecipeResult:
        return _run(self._document().understood, recipe_from(request["recipe"]))

    def rerun_recipe(self, request: Json) -> shapes.RecipeResult | None:
        """On the table that it was made from in this visit, whose rows may have changed since."""
        opened, recipe = self._document().table(request["table"]), recipe_from(request["recipe"])
        with suppress(TableNotFoundError):
            return _run([opened], alone(recipe))
        return None

    def table_for_recipe(self, request: Json) -> str:
        tables, recipe = self._document().understood, recipe_from(request["recipe"])
        return tables[find(recipe, [table.outline for table in tables], in_part=True)[0]].id

    def pdf_for_recipe(self, request: Json) -> shapes.RecipePdf:
        from ..recipes.pdf import choices_for

        reader = cast(OpenPdf, self._document()).reader()
        (pages, regions, joins), notices = choices_for(recipe_from(request["recipe"]), reader)
        options: shapes.PdfOptions = {
            "regions": to_json(regions),
            "joins": joins,
        }
        if pages:
            options["pages"] = pages
        return {"options": options, "notices": list(map(message_json, notices))}

    def _requested(self, request: Json, *, hashed: bool) -> Recipe:
        document, overrides = self._document(), overrides_from(request["overrides"])
        return _recipe_for(document, document.table(request["table"]), overrides, hashed=hashed)


def _run(tables: Sequence[OpenTable], recipe: Recipe) -> shapes.RecipeResult:
    at, fitted = find(recipe, [table.outline for table in tables])
    if tables[at].is_long:  # it was found by its first rows, but all of them are evidence
        fitted = fit(recipe, tables[at].whole(UNCORRECTED))
    overrides, notices = replay(recipe, fitted)
    return {
        "table": tables[at].id,
        "overrides": overrides_json(overrides),
        "notices": list(map(message_json, notices)),
    }


def _recipe_for(
    document: OpenDocument, opened: OpenTable, overrides: Overrides, *, hashed: bool
) -> Recipe:
    tables = document.understood
    outlines = [table.outline for table in tables]
    return recipe_for(opened.whole(overrides), outlines, tables.index(opened), hashed=hashed)


def _bound(document: OpenDocument, fields: Mapping[str, object], taken: set[str]) -> Recipe | None:
    """Of several tables that it fits, the user is first shown the likeliest."""
    free = (table for table in document.understood if table.id not in taken)
    tables = sorted(free, key=lambda table: -table.outline.interest)
    at = version_1.first_fitting(fields, [table.outline for table in tables])
    if at is None:
        return None
    return to_remember(
        _recipe_for(document, tables[at], version_1.overrides_of(fields), hashed=True)
    )


def _file(recipe: Recipe) -> shapes.RecipeFile:
    return cast(shapes.RecipeFile, recipe_json(recipe))
