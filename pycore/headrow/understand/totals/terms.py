"""What each total of a table adds up."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ...model import Column, Table
from ...text.totals import is_deduction, is_detail, is_rate, is_ratio, label_of
from .adding import Sum, Terms, sum_of
from .body import LABEL_COLUMNS

# A total may carry on from this many of the totals before it, as an invoice's does from subtotals.
_MOST_CARRIED = 6


def row_sums(table: Table) -> Iterator[list[Sum]]:
    """For each total row, its figures."""
    totals = [at for at, row in enumerate(table.rows) if row.covers]
    positions = {row.source: at for at, row in enumerate(table.rows)} if totals else {}
    covers = {at: [positions[n] for n in table.rows[at].covers if n in positions] for at in totals}
    for count, at in enumerate(totals):
        if "average" in map(label_of, labels_of(table, at)):
            continue
        own = set(covers[at])
        earlier = reversed(totals[max(count - _MOST_CARRIED, 0) : count])
        row = _TotalRow(table, at, covers[at], [n for n in earlier if own.isdisjoint(covers[n])])
        if sums := list(filter(None, map(row.sum_in, _figures(table)))):
            yield sums


def column_sums(table: Table) -> Iterator[list[Sum]]:
    """For each total column, its figures."""
    by_id = {column.id: column for column in _figures(table)}
    for column in _figures(table):
        if column.sums and all(source in by_id for source in column.sums):
            parts = [by_id[source] for source in column.sums]
            sums = (sum_of(at, column, Terms(parts, (at,))) for at in range(len(table.rows)))
            yield list(filter(None, sums))


def labels_of(table: Table, at: int) -> Sequence[str]:
    if table.grid.rows:
        return table.grid.rows[table.rows[at].source].texts[:LABEL_COLUMNS]
    return [column.texts[at] for column in table.columns[:LABEL_COLUMNS]]  # a combined table


def is_rate_row(table: Table, at: int) -> bool:
    return any(is_rate(text) or is_ratio(text) for text in labels_of(table, at))


def _figures(table: Table) -> list[Column]:
    return [column for column in table.columns if column.type == "number" and not column.added]


class _TotalRow:
    """A row is left out or deducted only where it shows a reason: a slip often omits one."""

    def __init__(self, table: Table, at: int, covers: list[int], earlier: list[int]) -> None:
        self._table, self._at, self._covers, self._earlier = table, at, covers, earlier

    def sum_in(self, column: Column) -> Sum | None:
        """By the first reading that adds up. If none does, it says what the nearest makes."""
        total, tried = column.values[self._at], []
        if not isinstance(total, int | float):
            return None
        for terms in self._readings(column):
            if found := sum_of(self._at, column, terms):
                if found.is_right:
                    return found
                tried.append(found)
            elif not tried:
                return None
        return tried[0]._replace(made=min(tried, key=lambda each: abs(each.made - total)).made)

    def _readings(self, column: Column) -> Iterator[Terms]:
        for rows in self._choices_of_rows(self._amounts(column)):
            for count in range(len(self._earlier) + 1):
                added = [*self._earlier[:count], *rows]
                yield Terms([column], added)
                if deducted := [row for row in rows if row in self._deductions]:
                    yield Terms([column], sorted(set(added) - self._deductions), deducted)

    def _choices_of_rows(self, rows: list[int]) -> Iterator[list[int]]:
        yield rows
        if self._asides:
            yield [row for row in rows if row not in self._asides]

    def _amounts(self, column: Column) -> list[int]:
        """Without percentages among amounts, and with a merged or filled figure only once."""
        table, looks, rows = self._table, column.looks, self._covers
        if not ((look := looks[self._at]) and look.percent):
            rows = [row for row in rows if not ((look := looks[row]) and look.percent)]
        if not table.grid.rows or column.source < 0:
            return rows
        shown, body, source = table.grid.rows, table.rows, column.source
        return [
            row for row in rows if shown[body[row].source].texts[source] or not column.texts[row]
        ]

    @cached_property
    def _asides(self) -> set[int]:
        """Rows that are counted in another, or that hold no amounts."""
        table = self._table
        covered = set(table.rows[self._at].covers)
        return {
            row
            for row in self._covers
            if not covered.isdisjoint(table.rows[row].parents)
            or any(map(is_detail, labels_of(table, row)))
            or is_rate_row(table, row)
        }

    @cached_property
    def _deductions(self) -> set[int]:
        return {row for row in self._covers if any(map(is_deduction, labels_of(self._table, row)))}
