"""Which columns of the tables are one column of the stack."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...model import Column, HeadrowError, Message, Table
from ...naming import free_names
from ..names import match_key

Renames = Mapping[str, str]  # for one table: the stack's name for a column, by its own name

_TWO_IN_ONE = Message("stackTwoInOne", "“{0}” and “{1}” of {2} cannot both go into one column.")


class StackColumn(NamedTuple):
    name: str
    places: Mapping[int, int]  # in `Table.columns`, by the number of each table that has it


def matched(tables: Sequence[Table], renames: Sequence[Renames]) -> list[StackColumn]:
    """In the order in which they first appear."""
    headed = {match_key(c.name) for table in tables for c in table.columns if not c.unit}
    places: dict[str, dict[int, int]] = {}
    names: dict[str, str] = {}
    key_of = {match_key(c.name): _key(c, headed) for table in tables for c in table.columns}
    for number, (table, renamed) in enumerate(zip(tables, renames, strict=True)):
        for key, at in _keyed(table, renamed, key_of).items():
            column = table.columns[at]
            places.setdefault(key, {})[number] = at
            names.setdefault(key, renamed.get(column.name, column.name))
    return list(map(StackColumn, free_names(names.values()), places.values()))


def _key(column: Column, headed: set[str]) -> str:
    """A unit in the cells is no part of the header, unless another table's header has it."""
    key = match_key(column.name)
    is_plain = not column.unit or key in headed
    return key if is_plain else match_key(without_unit(column.name, column.unit))


def without_unit(name: str, unit: str) -> str:
    return name.replace(f" ({unit})", "", 1)


def _keyed(table: Table, renamed: Renames, key_of: Mapping[str, str]) -> dict[str, int]:
    places: dict[str, int] = {}
    for at, column in enumerate(table.columns):
        key = match_key(renamed.get(column.name, column.name))
        key = key_of.get(key, key)
        if key in places:
            other = table.columns[places[key]].name
            if column.name in renamed or other in renamed:
                raise HeadrowError(_TWO_IN_ONE.about(other, column.name, table.context.source))
            key = f" {column.name}"  # names such as "A B" and "AB", which only the page tells apart
        places[key] = at
    return places
