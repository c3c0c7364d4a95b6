"""Quality checks. They report; they never change a value."""

from collections.abc import Mapping

from ...model import Table
from ..schema import ColumnRule
from ..turning import runs_down
from .cells import missing_values, wrong_types
from .problem import Problem
from .shifts import shifted_rows
from .totals import wrong_totals

__all__ = ["Problem", "problems_in"]


def problems_in(table: Table, rules: Mapping[int, ColumnRule]) -> list[Problem]:
    """In the order of the rows. `rules` are by position in `table.columns`."""
    found = [*missing_values(table, rules), *wrong_totals(table)]
    if rules or not runs_down(table):
        found += [*shifted_rows(table), *wrong_types(table, rules)]
    context = table.context
    return [
        Problem(
            kind,
            context.source,
            context.table_index,
            table.rows[at].source,
            column.name,
            message.about(column.name, *details),
        )
        for kind, at, column, message, details in sorted(found, key=lambda each: each.at)
    ]
