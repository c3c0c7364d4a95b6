"""Gives the tables of one type the same columns, in the same order and with the same types."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..model import Column
from ..naming import free_names
from .columns import NO_SOURCE, as_text, text_column
from .names import match_key
from .parts import Part


class Aligned(NamedTuple):
    part: Part
    columns: Sequence[Column]


def data_sets(parts: Sequence[Part]) -> list[list[Aligned]]:
    """The parts of each type, where the first of them stood. A part of no type stands alone."""
    groups: dict[str | int, list[Part]] = {}
    for at, part in enumerate(parts):
        groups.setdefault(part.type_name if part.match else at, []).append(part)
    return list(map(_aligned, groups.values()))


def _aligned(parts: Sequence[Part]) -> list[Aligned]:
    match = parts[0].match
    if match is None:
        return [Aligned(part, part.table.columns) for part in parts]
    keyed = list(map(_by_key, parts))
    # The type's columns, then the unmapped ones in the order in which they appear.
    found: dict[str, list[Column]] = {rule.name: [] for rule in match.type.columns}
    for columns in keyed:
        for key, column in columns.items():
            found.setdefault(key, []).append(column)
    names = free_names(columns[0].name if columns else key for key, columns in found.items())
    as_texts = {key for key, columns in found.items() if disagree(columns)}

    def laid_out(part: Part, columns: dict[str, Column]) -> Iterator[Column]:
        absent = text_column(NO_SOURCE, (), [""] * len(part.table.rows))
        for key, name in zip(found, names, strict=True):
            column = columns.get(key, absent)._replace(name=name)
            yield as_text(column) if key in as_texts else column

    return [Aligned(p, list(laid_out(p, own))) for p, own in zip(parts, keyed, strict=True)]


def _by_key(part: Part) -> dict[str, Column]:
    """Mapped columns by their name, the others by a key that no name of a schema can equal."""
    rules = part.match.rules if part.match else {}
    columns = part.table.columns
    keys = (c.name if at in rules else f" {match_key(c.name)}" for at, c in enumerate(columns))
    return dict(zip(free_names(keys), columns, strict=True))


def has_figures(column: Column) -> bool:
    return any(map(str.isdigit, "".join(column.texts)))


def disagree(columns: Sequence[Column]) -> bool:
    """Whether the tables' figures would mislead as numbers of one column.

    `007` in one table makes `123` in the next a code too, and `$5` is not `€5`, nor `5%` five.
    A table with only words in the column has no say.
    """
    if len(columns) < 2:
        return False
    with_figures = list(filter(has_figures, columns))
    looks = [set(filter(None, column.looks)) for column in with_figures]
    currencies = {frozenset(look.currency for look in each if look.currency) for each in looks}
    percents = [{look.percent for look in each} for each in looks]
    return (
        len({column.type for column in with_figures}) > 1
        or len({column.unit for column in with_figures}) > 1
        or len(currencies - {frozenset()}) > 1
        or ({True} in percents and {False} in percents)
    )
