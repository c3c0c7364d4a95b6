"""Date orders and decimal marks: one table's 25/01 settles another's 03/02."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from typing import TypeVar

from ...model import Column, ColumnId, ColumnOverrides, DateOrder, DecimalMark, Table
from ...understand.values.proof import Convention, proved_by, without_disproved
from .columns import StackColumn

_ORDERS: tuple[DateOrder, ...] = ("dmy", "mdy")
_MARKS: tuple[DecimalMark, ...] = (".", ",")
# Only such texts can be read in two ways, so a table without them is not read again.
_DATE_OF_DIGITS = re.compile(r"(?<!\d)\d\d?[./-] ?\d\d?[./-] ?\d\d")
_THREE_AFTER_A_MARK = re.compile(r"\d[.,]\d{3}(?!\d)")
_NO_CHOICE = ColumnOverrides()

Kind = TypeVar("Kind", DateOrder, DecimalMark)


def corrections_for(
    tables: Sequence[Table], columns: Sequence[StackColumn], chosen: Mapping[int, ColumnOverrides]
) -> list[dict[ColumnId, ColumnOverrides]]:
    """For each table, what the other tables prove and what the user chose for the stack's columns.

    What a table proves for itself stands. Pages that declare different languages prove nothing
    for one another.
    """

    @cache
    def proofs(number: int) -> list[set[Convention]]:
        table = tables[number]
        return [proved_by(column, table.context.language) for column in table.columns]

    @cache
    def proved(place: int, language: str) -> ColumnOverrides:
        alike = {n: at for n, at in columns[place].places.items() if languages[n] == language}
        own = set(chain.from_iterable(proofs(number)[at] for number, at in alike.items()))
        around = {proof for number in alike for each in proofs(number) for proof in each}
        return ColumnOverrides(
            date_order=_only(_ORDERS, own, around), decimal_mark=_only(_MARKS, own, around)
        )

    languages = [table.context.language for table in tables]
    corrections: list[dict[ColumnId, ColumnOverrides]] = [{} for _ in tables]
    for place, (_, places) in enumerate(columns):
        choice = chosen.get(place, _NO_CHOICE)._replace(name=None, omit=False, split=False)
        for number, at in places.items():
            column, wanted = tables[number].columns[at], choice
            dates, numbers = _open_readings(column)
            if len(places) > 1 and (dates or numbers):
                found = proved(place, languages[number])
                wanted = wanted._replace(
                    date_order=wanted.date_order or (found.date_order if dates else None),
                    decimal_mark=wanted.decimal_mark or (found.decimal_mark if numbers else None),
                )
            if wanted.date_order or wanted.decimal_mark:
                own, around = proofs(number)[at] - {"padded"}, set(chain(*proofs(number)))
                wanted, _ = without_disproved(wanted, column.name, own, around)
                if not column.doubt and own & {wanted.date_order, wanted.decimal_mark}:
                    wanted = wanted._replace(date_order=None, decimal_mark=None)  # it is read so
            given = tables[number].overrides.columns.get(column.id, _NO_CHOICE)
            merged = ColumnOverrides._make(a or b for a, b in zip(given, wanted, strict=True))
            merged = merged._replace(type=choice.type or given.type)
            if merged != given:
                corrections[number][column.id] = merged
    return corrections


def _open_readings(column: Column) -> tuple[bool, bool]:
    """Whether it has dates, and numbers, that another convention would read otherwise."""
    text, is_doubtful = "\n".join(column.texts), column.doubt is not None
    dates = (is_doubtful or column.type == "date") and bool(_DATE_OF_DIGITS.search(text))
    may_be_numbers = not dates and (is_doubtful or column.type == "number")
    return dates, may_be_numbers and bool(_THREE_AFTER_A_MARK.search(text))


def _only(kind: Sequence[Kind], own: set[Convention], around: set[Convention]) -> Kind | None:
    found = [one for one in kind if one in own] or [one for one in kind if one in around]
    return found[0] if len(found) == 1 else None
