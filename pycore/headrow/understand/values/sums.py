"""Sums that prove that a column's brackets mean minus."""

from collections.abc import Collection, Sequence
from math import fsum, isclose

from ...text.kinds import rough_number

# A balance is the sum of at most this many rows above it.
MOST_PARTS = 12
# With fewer digits, one of so many sums would match by chance.
FEWEST_DIGITS = 4
ROWS_READ = 200


def adds_up_with_minus(texts: Sequence[str], totals: Collection[int]) -> bool:
    """The first total, or a row that is not called one, as a closing balance is not."""
    first_total = min(totals, default=0)
    numbers = [rough_number(text) or 0 for text in texts[: max(first_total + 1, ROWS_READ)]]
    is_closed = 3 < len(texts) <= MOST_PARTS and _is_sum(numbers[:-1], numbers[-1])
    return (
        is_closed
        or _is_sum(numbers[:first_total], numbers[first_total])
        or any(
            _is_sum(numbers[start:end], numbers[end])
            for end, text in enumerate(texts[:ROWS_READ])
            if numbers[end] and sum(map(str.isdecimal, text.rstrip("0.,)"))) >= FEWEST_DIGITS
            for start in range(max(end - MOST_PARTS, 0), end - 1)
            if numbers[start] and numbers[end] not in numbers[start:end]
        )
    )


def adds_up_across(columns: Sequence[Sequence[str]], own: int) -> bool:
    """As a cost, less what was written off in brackets, is the value in a later column."""
    first = max(own - MOST_PARTS // 2, 0)
    rows = [
        [rough_number(texts[at]) or 0 for texts in columns[first : first + MOST_PARTS]]
        for at, text in enumerate(columns[own][:ROWS_READ])
        if text.startswith("(")
    ]
    return len(rows) > 1 and any(
        all(row[end] and _is_sum(row[start:end], row[end]) for row in rows)
        for start in range(own - first)
        for end in range(own - first + 1, len(rows[0]))
    )


def _is_sum(parts: Sequence[float], total: float) -> bool:
    return any(part < 0 for part in parts) and isclose(fsum(parts), total, abs_tol=1e-9)
