"""The names by which a recipe knows columns, and the columns that have them now."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

from ..model import Column, ColumnId, ColumnOverrides, Table
from ..naming import free_names
from .recipe import Recipe
from .texts import Key, Texts, names_a_date

# Enough to tell figures from words, and no more than a long table is first shown from.
_CELLS_READ = 100


class ColumnMatch(NamedTuple):
    found: Mapping[str, ColumnId]  # by the recipe's name, in its order
    missing: list[str]
    added: list[str]  # the page's names for the columns that the recipe does not know


def column_names(table: Table) -> dict[ColumnId, str]:
    """Of a table with no corrections to its columns."""
    numbers = count(1)
    names = (
        " ".join(column.path) or f"Unnamed column {next(numbers)} ({_contents(column)})"
        for column in table.columns
    )
    return dict(zip((column.id for column in table.columns), free_names(names), strict=True))


def _contents(column: Column) -> str:
    text = "".join(column.texts[:_CELLS_READ])
    return "figures" if sum(map(str.isdigit, text)) > sum(map(str.isalpha, text)) else "words"


def match_columns(recipe: Recipe, table: Table) -> ColumnMatch:
    texts, names = Texts(recipe.hashed), column_names(table)
    wanted: defaultdict[str, list[str]] = defaultdict(list)
    for name in recipe.table.columns:
        wanted[texts.read(name).undated].append(name)
    present: defaultdict[str, dict[ColumnId, Key]] = defaultdict(dict)
    for id, name in names.items():
        present[texts.key(name).undated][id] = texts.key(name)
    corrections = {str(name): one for name, one in recipe.corrections.columns.items()}
    matched: dict[str, ColumnId] = {}
    for key, alike in wanted.items():
        matched |= _match_alike(alike, present[key], texts, corrections)
    found = {name: matched[name] for name in recipe.table.columns if name in matched}
    missing = [name for name in recipe.table.columns if name not in matched]
    taken = set(found.values())
    return ColumnMatch(found, missing, [name for id, name in names.items() if id not in taken])


def _match_alike(
    names: list[str],
    present: Mapping[ColumnId, Key],
    texts: Texts,
    corrections: Mapping[str, ColumnOverrides],
) -> dict[str, ColumnId]:
    """Of columns whose names differ only in their dates, as "March" this month and "April" next.

    Later ones stand in for them, in order, unless a correction might be meant for the very date.
    """
    ids = {key.exact: id for id, key in present.items()}
    same = {name: ids[key] for name in names if (key := texts.read(name).exact) in ids}
    chosen = [one for key, one in corrections.items() if {key, key.rpartition(".")[0]} & {*names}]
    is_for_the_date = (same and chosen) or any(names_a_date(one.name or "") for one in chosen)
    is_whole = len(set(same.values())) == len(names)
    if is_whole or is_for_the_date or len(names) != len(present):
        return same
    return dict(zip(names, present, strict=True))
