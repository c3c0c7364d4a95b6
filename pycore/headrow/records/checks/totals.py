"""Totals that their parts do not add up to."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from ...model import BodyRow, Column, ColumnId, Look, Message, Table
from ...text.totals import label_of
from ...understand.totals.body import LABEL_COLUMNS
from .problem import Finding

_WRONG_TOTAL = Message("checkTotal", "Row {0}: the total in “{1}” is {2}, but its parts make {3}.")

# Sums of floats are off by less than this share.
_FLOAT_NOISE = 1e-9
# Figures are rounded to whole numbers only where that loses little: from three digits up.
_LARGEST_COUNT = 100
# A slip leaves a total above this share of the sum. A team's matches are far below its players'.
_OVERLAPPING_SHARE = 0.25
_RATE_HEADER = re.compile(r"\b(?:per|pro|rate|ratio|average|avg|mean|median)\b|平均|率|평균", re.I)


class _Sum(NamedTuple):
    at: int
    column: Column
    made: float
    # Means, rates and prices lie `between` the least and the greatest part.
    outcome: Literal["right", "between", "overlapping", "wrong"]


def wrong_totals(table: Table) -> Iterator[Finding]:
    numbers = {column.id: column for column in table.columns if column.type == "number"}
    for sums in (*_total_rows(table, numbers), *_total_columns(table, numbers)):
        for at, column, made, _ in _misses(sums):
            is_percent = (column.looks[at] or Look()).percent
            shown = f"{made * 100:.12g}%" if is_percent else f"{made:.15g}"
            yield Finding("total", at, column, _WRONG_TOTAL, (column.texts[at], shown))


def _misses(sums: Sequence[_Sum]) -> list[_Sum]:
    """Beside figures that do add up, one that is nowhere near a sum was not meant as one."""
    if any(each.outcome == "right" for each in sums):
        return [each for each in sums if each.outcome == "wrong"]
    return [each for each in sums if not _is_mean(each)]


def _is_mean(each: _Sum) -> bool:
    look = each.column.looks[each.at] or Look()
    return each.outcome == "between" and bool(look.decimals or look.percent)


def _total_rows(table: Table, numbers: Mapping[ColumnId, Column]) -> Iterator[list[_Sum]]:
    positions = {row.source: at for at, row in enumerate(table.rows)}
    claims = Counter(tuple(row.covers) for row in table.rows if row.covers)
    for at, row in enumerate(table.rows):
        if not row.covers or "average" in (labels := _labels(table, row)):
            continue
        covered = [(positions[n], table.grid.rows[n].texts) for n in row.covers if n in positions]
        # A figure that is merged or filled over several rows stands in the grid once.
        found = (
            _sum(at, column, [(column, part) for part, texts in covered if texts[column.source]])
            for column in numbers.values()
        )
        sums = [each for each in found if each and not _is_rate(each)]
        # A row such as "Mainland", or one of several totals, may stand for only some of the rows.
        claims_all = labels and claims[tuple(row.covers)] == 1
        if claims_all or len(_misses(sums)) <= max(len(sums) / 2, 1):
            yield sums


def _labels(table: Table, row: BodyRow) -> set[str]:
    texts = table.grid.rows[row.source].texts[:LABEL_COLUMNS]
    return set(filter(None, map(label_of, texts)))


def _is_rate(each: _Sum) -> bool:
    return each.outcome != "right" and bool(_RATE_HEADER.search(each.column.name))


def _total_columns(table: Table, numbers: Mapping[ColumnId, Column]) -> Iterator[list[_Sum]]:
    for column in numbers.values():
        if column.sums and all(source in numbers for source in column.sums):
            sums = (
                _sum(at, column, [(numbers[source], at) for source in column.sums])
                for at in range(len(table.rows))
            )
            yield list(filter(None, sums))


def _sum(at: int, column: Column, cells: Sequence[tuple[Column, int]]) -> _Sum | None:
    """None when the total or one of its parts is not a number."""
    total = column.values[at]
    values = [part.values[row] for part, row in cells]
    parts = [value for value in values if isinstance(value, int | float)]
    if not parts or not isinstance(total, int | float) or str in map(type, values):
        return None
    made = sum(parts)
    looks = [column.looks[at], *(part.looks[row] for part, row in cells)]
    # A statement lists its costs as they are, and their total as a deduction.
    miss = abs(abs(made) + total) if total < 0 else abs(made - total)
    if miss <= _rounding(looks, total) + _FLOAT_NOISE * abs(total):
        return _Sum(at, column, made, "right")
    if min(parts) <= total <= max(parts):
        return _Sum(at, column, made, "between")
    overlaps = max(parts) < total < made * _OVERLAPPING_SHARE
    return _Sum(at, column, made, "overlapping" if overlaps else "wrong")


def _rounding(looks: Sequence[Look | None], total: float) -> float:
    """Each figure may be off by half of its last digit. Small whole numbers are exact counts."""
    steps = [10.0 ** -(look.decimals + 2 * look.percent) for look in looks if look]
    is_count = abs(total) < _LARGEST_COUNT and min(steps, default=1) == 1
    return 0.0 if is_count else sum(steps) / 2
