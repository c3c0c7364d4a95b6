"""The whole among its parts, as a country stands among its regions in a list sorted by a rate."""

from collections.abc import Collection

from ...model import Message, Verdict
from ...text.totals import is_remainder
from .arithmetic import best_fit
from .body import Body, Total
from .sums import AT_EDGE_BITS, BEYOND_DOUBT, UNMARKED_BITS

_OF_OTHERS = Verdict(
    "total", Message("totalOfOthers", "Its figures are the sum of all other rows."), BEYOND_DOUBT
)

# Of fewer rows, one is as likely a gross amount between its deduction and the net one.
FEWEST_PARTS = 4


def total_among_parts(body: Body, found: Collection[int]) -> dict[int, Total]:
    """Only a column's largest figure can be it, so few rows are tried."""
    if found or not body.is_short or len(body.rows) <= FEWEST_PARTS:
        return {}
    largest = {max(body.rows, key=lambda at: numbers[at] or 0) for numbers in body.columns}
    for at in sorted(largest.intersection(body.rows[1:-1])):
        parts = [row for row in body.rows if row != at]
        fit = best_fit(body.columns, at, parts, {len(parts)}, len(parts))
        needed = AT_EDGE_BITS if at in body.clues else UNMARKED_BITS
        is_sum = fit and fit.is_whole and fit.is_broad and fit.bits >= needed
        if is_sum and not any(is_remainder(body.name(part)) for part in parts):
            return {at: Total(_OF_OTHERS, parts)}
    return {}
