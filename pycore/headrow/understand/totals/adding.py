"""Whether one figure is the sum of others."""

from collections.abc import Sequence
from math import fsum, gcd
from typing import Literal, NamedTuple, cast

from ...model import Column, Look

# `exact` to the last digit, or only as `rounded`. Means, rates and prices lie `between` the least
# and the greatest part. Parts that are `overlapping` count one thing many times.
Outcome = Literal["exact", "rounded", "between", "overlapping", "wrong"]

# Floats put a sum off by less than this share of its parts, and a slip of one digit by more.
_FLOAT_NOISE = 4e-16
_LARGEST = 1e300  # past this, a sum may be more than a float holds
# Figures are rounded to whole numbers only where that loses little: from three digits up.
_LARGEST_COUNT = 100
# Zeros at the end of every figure mean rounding, and not round amounts, after this many digits.
_DIGITS_OF_ROUNDED_FIGURES = 5
# A total alone is taken as rounded if it keeps this many digits, before two zeros or more.
_DIGITS_OF_ROUNDED_TOTAL = 3
# A slip leaves a total above this share of the sum. A team's matches are far below its players'.
_OVERLAPPING_SHARE = 0.25


class Terms(NamedTuple):
    """The cells of these columns in these rows, by position in `Table.rows`."""

    columns: Sequence[Column]
    added: Sequence[int]
    deducted: Sequence[int] = ()


class Sum(NamedTuple):
    at: int  # of the total, in `Table.rows`
    column: Column
    terms: Terms
    made: float
    outcome: Outcome

    @property
    def is_right(self) -> bool:
        return self.outcome in ("exact", "rounded")


def sum_of(at: int, column: Column, terms: Terms) -> Sum | None:
    """None when the total or one of its parts is not a number."""
    total = column.values[at]
    added, deducted = _numbers(terms.columns, terms.added), _numbers(terms.columns, terms.deducted)
    if not isinstance(total, int | float) or not added or deducted is None:
        return None
    parts = added + [-number for number in deducted]
    size = sum(map(abs, added + deducted)) + abs(total)
    if size > _LARGEST:
        return None
    made = fsum(parts)
    # A statement lists its costs as they are, and their total as a deduction.
    is_negated = total < 0 < made
    miss = abs(made + total if is_negated else made - total)
    outcome: Outcome = "wrong"
    if miss <= _FLOAT_NOISE * size:
        outcome = "exact"
    elif miss <= _rounding(at, column, terms, total, parts) + _FLOAT_NOISE * size:
        outcome = "rounded"
    elif min(parts) <= total <= max(parts):
        outcome = "between"
    elif max(parts) < total < made * _OVERLAPPING_SHARE:
        outcome = "overlapping"
    if is_negated:
        terms = Terms(terms.columns, terms.deducted, terms.added)
    return Sum(at, column, terms, made, outcome)


def _numbers(columns: Sequence[Column], rows: Sequence[int]) -> list[float] | None:
    values = [value for c in columns for row in rows if (value := c.values[row]) is not None]
    return cast("list[float]", values) if set(map(type, values)) <= {int, float} else None


def _rounding(at: int, column: Column, terms: Terms, total: float, parts: Sequence[float]) -> float:
    """Each figure may be off by half of its last digit. Small whole numbers are exact counts."""
    rows = (*terms.added, *terms.deducted)
    looks = [column.looks[at], *(part.looks[row] for part in terms.columns for row in rows)]
    steps = [_step(look) for look in looks if look]
    if min(steps, default=1) < 1:
        return sum(steps) / 2
    if abs(total) < _LARGEST_COUNT:
        return 0.0
    shared = _last_place(gcd(round(total), *map(round, parts)))
    shared = shared if abs(total) >= shared * 10 ** (_DIGITS_OF_ROUNDED_FIGURES - 1) else 1
    own = _last_place(round(total))
    is_coarser = own >= 100 * shared and abs(total) >= own * 10 ** (_DIGITS_OF_ROUNDED_TOTAL - 1)
    return (shared * len(parts) + (own if is_coarser else shared)) / 2


def _step(look: Look) -> float:
    return 10.0 ** (look.power - look.decimals - 2 * look.percent)


def _last_place(number: int) -> int:
    """Of its last digit that is not zero."""
    digits = str(number)
    return int(10 ** (len(digits) - len(digits.rstrip("0"))))
