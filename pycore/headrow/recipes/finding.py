"""Finds a recipe's table among a document's, or says what has changed. It never takes another."""

from collections.abc import Callable, Mapping, Sequence
from typing import get_args

from ..model import Context, HeadrowError, Message, Table
from .fitting import Fit, fit
from .recipe import Recipe, TableSigns, Trait
from .texts import Texts

_GONE = Message("recipeTableGone", "The recipe's table “{0}” is not here.")
_RETITLED = Message(
    "recipeRetitled",
    "The recipe's table “{0}” is not here. The one with its columns is another: “{1}”.",
)
_COLUMNS_MISSING = Message(
    "recipeColumnsMissing", "The table “{0}” no longer has these columns: {1}. It has: {2}."
)
_COLUMNS_ADDED = Message(
    "recipeColumnsAdded", "The table “{0}” has no header, and now has {1} columns instead of {2}."
)
_AMBIGUOUS = Message(
    "recipeAmbiguous",
    "Tables like the recipe's “{0}”: {1} here, {2} when it was saved. Which is meant is unclear.",
)

_TRAITS: Sequence[Trait] = [trait for trait in get_args(Trait) if trait != "place"]


class TableNotFoundError(HeadrowError):
    """The document lacks the recipe's table, or the table lacks one of its columns."""


def signs_of(table: Table, columns: Sequence[str], *, hashed: bool) -> TableSigns:
    context, names, numbered = table.context, _name_texts(hashed), Texts(hashed, any_number=True)
    return TableSigns(
        tuple(map(Texts(hashed).written, columns)),
        names.written(table.title),
        tuple(map(names.written, reversed(context.headings))),
        numbered.written(context.document_title),
        names.written("".join(context.before[-1:])),
        numbered.written(context.source),
        tuple(row for row, verdict in enumerate(table.verdicts) if verdict.role == "header"),
    )


def _name_texts(hashed: bool) -> Texts:
    """Someone who runs a recipe on "Invoice 13" means it. "Ward 3" is not corrected unasked."""
    return Texts(hashed, any_number=not hashed)


def told_apart(recipe: Recipe, tables: Sequence[Table], own: int) -> Recipe:
    """With whatever else it takes to tell `tables[own]` from the others."""
    others = {at: fit(recipe, table) for at, table in enumerate(tables) if at != own}
    rivals = _having(others, lambda one: one.is_whole and _is_titled(recipe, one.table))
    told_by: list[Trait] = []
    for trait in _TRAITS:
        if len(left := _with_trait(recipe, rivals, trait)) < len(rivals):
            told_by.append(trait)
            rivals = left
    if rivals:
        told_by.append("place")
    place, among = sum(at < own for at in rivals), len(rivals) + 1
    signs = recipe.table._replace(told_by=tuple(told_by), place=place, among=among)
    return recipe._replace(table=signs)


def find(recipe: Recipe, tables: Sequence[Table], *, in_part: bool = False) -> tuple[int, Fit]:
    """The table's place among `tables`, which have no corrections.

    `in_part` is for a table that is yet to be collected, and may show only some of its columns.
    """
    signs = recipe.table
    fits = {
        at: fit(recipe, table)
        for at, table in enumerate(tables)
        if not recipe.hashed or _is_on_the_same_page(recipe, table.context)
    }
    titled = _having(fits, lambda one: _is_titled(recipe, one.table))
    for trait in _TRAITS:
        if trait in signs.told_by:
            titled = _with_trait(recipe, titled, trait)
    whole = _having(titled, lambda one: one.is_whole)
    if in_part and not whole:
        whole = _having(titled, lambda one: bool(one.columns.found) and not one.columns.added)
    if not whole:
        raise TableNotFoundError(_why_not_found(recipe, fits, titled))
    if "place" not in signs.told_by:
        for trait in _TRAITS:
            whole = _with_trait(recipe, whole, trait) or whole
    if not signs.place < len(whole) == signs.among:
        raise TableNotFoundError(_AMBIGUOUS.about(_name(recipe), len(whole), signs.among))
    return list(whole.items())[signs.place]


def alone(recipe: Recipe) -> Recipe:
    """For use on one given table, which need not be told from any other."""
    return recipe._replace(table=recipe.table._replace(told_by=(), place=0, among=1))


def may_be_for(recipe: Recipe, address: str, tables: Sequence[Table]) -> bool:
    """Whether a saved recipe is worth offering. Only running it tells for sure."""
    has_title = bool(recipe.table.title) and any(_is_titled(recipe, one) for one in tables)
    # In a file with no tables there is no title to go by, and no other way to run it.
    makes_table = recipe.picked_list or (recipe.pdf and recipe.pdf.areas)
    is_bare_file = "://" not in address and all(table.layout for table in tables)
    return has_title or _is_at(recipe, address) or bool(makes_table and is_bare_file)


def _having(fits: Mapping[int, Fit], test: Callable[[Fit], bool]) -> dict[int, Fit]:
    return {at: one for at, one in fits.items() if test(one)}


def _is_at(recipe: Recipe, address: str) -> bool:
    texts = Texts(recipe.hashed, any_number=True)
    return texts.read(recipe.table.address).undated == texts.key(address).undated


def _is_on_the_same_page(recipe: Recipe, context: Context) -> bool:
    texts = Texts(recipe.hashed, any_number=True)
    return (
        _is_at(recipe, context.source)
        and texts.read(recipe.table.document).undated == texts.key(context.document_title).undated
        and _reads_the_same(recipe, recipe.table.headings, context.headings[::-1])
    )


def _is_titled(recipe: Recipe, table: Table) -> bool:
    title = recipe.table.title
    return title is None or _reads_the_same(recipe, [title], [table.title])


def _with_trait(recipe: Recipe, fits: Mapping[int, Fit], trait: Trait) -> dict[int, Fit]:
    signs = recipe.table

    def has_it(one: Fit) -> bool:
        if trait == "width":
            return not one.columns.added
        context, exact = one.table.context, trait.startswith("exact")
        if trait == "exactTitle":
            return _reads_the_same(recipe, [signs.title or ""], [one.table.title], exact=exact)
        if trait in ("lead", "exactLead"):
            lead = "".join(context.before[-1:])
            return _reads_the_same(recipe, [signs.lead], [lead], exact=exact)
        return _reads_the_same(recipe, signs.headings, context.headings[::-1], exact=exact)

    return _having(fits, has_it)


def _reads_the_same(
    recipe: Recipe, written: Sequence[str], present: Sequence[str], *, exact: bool = False
) -> bool:
    texts = _name_texts(recipe.hashed)
    pairs = zip(map(texts.read, written), map(texts.key, present), strict=False)
    return len(written) == len(present) and all(
        then.exact == now.exact if exact else then.undated == now.undated for then, now in pairs
    )


def _why_not_found(recipe: Recipe, fits: Mapping[int, Fit], titled: Mapping[int, Fit]) -> Message:
    name = _name(recipe)
    nearest = max(titled.values(), key=lambda one: len(one.columns.found), default=None)
    if nearest and nearest.columns.found:
        names = [column.name for column in nearest.table.columns]
        if missing := nearest.columns.missing:
            return _COLUMNS_MISSING.about(name, ", ".join(missing), ", ".join(names))
        return _COLUMNS_ADDED.about(name, len(names), len(recipe.table.columns))
    for other in (one.table for one in fits.values() if one.is_whole):
        titles = dict.fromkeys(filter(None, (*other.context.headings[-1:], other.title)))
        return _RETITLED.about(name, " – ".join(titles))
    return _GONE.about(name)


def _name(recipe: Recipe) -> str:
    return recipe.table.title or ", ".join(recipe.table.columns)
