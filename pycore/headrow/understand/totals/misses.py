"""Totals that their parts do not add up to, and those that they do."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from ...model import Look, Table
from ...text.totals import is_rate, label_of
from .adding import Sum
from .terms import column_sums, is_rate_row, labels_of, row_sums


def exact_sums(table: Table) -> Iterator[Sum]:
    """Where a total row and a total column meet, the cell may come twice."""
    for sums in (*column_sums(table), *row_sums(table)):
        yield from (each for each in sums if each.outcome == "exact")


def wrong_sums(table: Table) -> Iterable[Sum]:
    rows, columns = list(row_sums(table)), list(column_sums(table))
    misses = {
        (each.at, each.column.name): each
        for each in (*_in_columns(table, columns), *_in_rows(table, rows))
    }
    # A grand total that adds up one way is right. The slip is in a figure that it crosses.
    for each in chain(*rows, *columns) if misses else ():
        if each.is_right:
            misses.pop((each.at, each.column.name), None)
    return misses.values()


def _in_rows(table: Table, rows: Sequence[Sequence[Sum]]) -> Iterator[Sum]:
    claims = Counter(tuple(row.covers) for row in table.rows if row.covers)
    for found in rows:
        at = found[0].at
        sums = [each for each in found if each.is_right or not is_rate(each.column.name)]
        misses = _misses(sums)
        # A row such as "Mainland", or one of several totals, may stand for only some of the rows.
        is_labelled = any(map(label_of, labels_of(table, at)))
        claims_all = is_labelled and claims[tuple(table.rows[at].covers)] == 1
        if claims_all or len(misses) <= max(len(sums) / 2, 1):
            yield from misses


def _in_columns(table: Table, columns: Sequence[Sequence[Sum]]) -> Iterator[Sum]:
    for sums in columns:
        yield from (each for each in _misses(sums) if not is_rate_row(table, each.at))


def _misses(sums: Sequence[Sum]) -> list[Sum]:
    """Beside figures that do add up, one that is nowhere near a sum was not meant as one."""
    if any(each.is_right for each in sums):
        return [each for each in sums if each.outcome == "wrong"]
    return [each for each in sums if not _is_mean(each)]


def _is_mean(each: Sum) -> bool:
    look = each.column.looks[each.at] or Look()
    return each.outcome == "between" and bool(look.decimals or look.percent)
