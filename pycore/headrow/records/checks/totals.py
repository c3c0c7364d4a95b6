"""Totals that their parts do not add up to."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from ...model import Column, Look, Message, Table
from ...understand.totals.words import label_of
from .problem import Finding

_WRONG_TOTAL = Message("checkTotal", "Row {0}: the total in “{1}” is {2}, but its parts make {3}.")

# Sums of floats are off by less than this share.
_FLOAT_NOISE = 1e-9
# Figures are rounded to whole numbers only where that loses little: from three digits up.
_LARGEST_COUNT = 100


class _Sum(NamedTuple):
    at: int
    column: Column
    made: float
    # `between` the least and the greatest part lie means, rates and prices, which are no sums.
    outcome: Literal["right", "between", "wrong"]


def wrong_totals(table: Table) -> Iterator[Finding]:
    numbers = {column.source: column for column in table.columns if column.type == "number"}
    for sums in (*_total_rows(table, numbers), *_total_columns(table, numbers)):
        is_true_total = any(each.outcome == "right" for each in sums)
        for at, column, made, outcome in sums:
            look = column.looks[at] or Look()
            is_rate = is_true_total or look.decimals or look.percent
            if outcome == "wrong" or (outcome == "between" and not is_rate):
                shown = f"{made * 100:.12g}%" if look.percent else f"{made:.15g}"
                yield Finding("total", at, column, _WRONG_TOTAL, (column.texts[at], shown))


def _total_rows(table: Table, numbers: Mapping[int, Column]) -> Iterator[list[_Sum]]:
    positions = {row.source: at for at, row in enumerate(table.rows)}
    for at, row in enumerate(table.rows):
        if not row.covers or label_of(table.grid.cell(row.source, 0).text) == "average":
            continue
        covered = [(positions[n], table.grid.rows[n].texts) for n in row.covers if n in positions]
        # A figure that is merged or filled over several rows stands in the grid once.
        sums = (
            _sum(at, column, [(column, part) for part, texts in covered if texts[source]])
            for source, column in numbers.items()
        )
        yield list(filter(None, sums))


def _total_columns(table: Table, numbers: Mapping[int, Column]) -> Iterator[list[_Sum]]:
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
    if abs(made - total) <= _rounding(looks, total) + _FLOAT_NOISE * abs(total):
        return _Sum(at, column, made, "right")
    return _Sum(at, column, made, "between" if min(parts) <= total <= max(parts) else "wrong")


def _rounding(looks: Sequence[Look | None], total: float) -> float:
    """Each figure may be off by half of its last digit. Small whole numbers are exact counts."""
    steps = [10.0 ** -(look.decimals + 2 * look.percent) for look in looks if look]
    is_count = abs(total) < _LARGEST_COUNT and min(steps, default=1) == 1
    return 0.0 if is_count else sum(steps) / 2
