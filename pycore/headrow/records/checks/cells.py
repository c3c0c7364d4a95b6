"""Cells that are empty or of the wrong type."""

from collections.abc import Iterator, Mapping

from ...model import UNMARKED, Column, Message, Table
from ...text.joining import quoted
from ...text.kinds import kind_of
from ..columns import is_blank
from ..schema import ColumnRule
from .problem import Finding

_MISSING = Message("checkMissing", "“{0}” has no value, but needs one.")
_NOT_NUMBER = Message("checkNotNumber", "“{0}” holds “{1}”, which is not a number.")
_NOT_DATE = Message("checkNotDate", "“{0}” holds “{1}”, which is not a date.")
_NOT_TIME = Message("checkNotTime", "“{0}” holds “{1}”, which is not a time.")

# Enough of a text to recognise it in a message of one line.
_QUOTED_CHARACTERS = 40


def missing_values(table: Table, rules: Mapping[int, ColumnRule]) -> Iterator[Finding]:
    for place, rule in rules.items():
        column = table.columns[place]
        for at, value in enumerate(() if rule.nullable else column.values):
            empty = value is None and (column.texts[at] or is_blank(table, at, column))
            if empty and table.rows[at].role == "data":
                yield Finding("missing", at, column, _MISSING)


def wrong_types(table: Table, rules: Mapping[int, ColumnRule]) -> Iterator[Finding]:
    """Not in a column that could be read two ways: that has a warning of its own."""
    for place, column in enumerate(() if table.overrides.as_displayed else table.columns):
        declared = rules[place].type if place in rules else None
        corrected = table.overrides.columns.get(column.id)
        wanted = (corrected and corrected.type) or declared or column.type
        message = {"number": _NOT_NUMBER, "date": _NOT_DATE}.get(wanted, _NOT_TIME)
        if wanted == "text" or column.doubt or str not in map(type, column.values):
            continue
        for at, value in enumerate(column.values):
            if (
                type(value) is str
                and table.rows[at].role == "data"
                and kind_of(value) != "placeholder"
                and not column.marks.get(at, UNMARKED).struck
                and (declared or not _is_remark(table, at, column))
            ):
                yield Finding("type", at, column, message, (quoted(value, _QUOTED_CHARACTERS),))


def _is_remark(table: Table, at: int, column: Column) -> bool:
    """A text merged over several columns, such as "Cancelled", is no value of one of them."""
    return table.grid.cell(table.rows[at].source, column.source).columns > 1
