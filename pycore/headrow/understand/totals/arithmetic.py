"""Whether one row is the sum of those next to it, and how unlikely that is to be chance.

It serves for columns too: `series` are then the rows, and places are columns.
"""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

Series = Mapping[int, float | None]

# Signed figures can come back to the target at any distance; this many parts are tried.
SIGNED_REACH = 40
# Small whole numbers agree by chance, so the first bits of each agreement are not counted.
CHANCE_BITS = 2.0
# Sums seldom miss in most columns, but a few are enough if they agree this improbably well.
OVERWHELMING_BITS = 20.0
# Published figures are rounded to no more than thousands, and carry no more decimals than this.
STEPS = (1000.0, 100.0, 10.0, 1.0, 0.1, 0.01, 0.001, 0.0001)


class Fit(NamedTuple):
    parts: int
    bits: float  # chance would agree so well about once in 2 ** bits tries
    agreeing: float  # the share of the series that add up
    is_whole: bool  # the parts reach exactly to a boundary, such as the start of a section

    @property
    def is_broad(self) -> bool:
        return self.agreeing >= 0.5 or self.bits >= OVERWHELMING_BITS


def best_fit(
    series: Sequence[Series],
    target: int,
    parts: Sequence[int],
    wholes: Collection[int],
    reach: int,
    *,
    may_be_negated: bool = False,
) -> Fit | None:
    """How many of the last `parts`, up to `reach`, add up best to `target`.

    `wholes` are the counts that end at a boundary. A total of costs may be printed as negative.
    """
    bits: dict[int, dict[float, float]] = {}
    agreeing: dict[int, int] = {}
    stated = 0
    for numbers in series:
        if not (total := numbers[target]):
            continue
        stated += 1
        found = dict(sums_to(numbers, total, parts, reach))
        if may_be_negated and total < 0 and not found:
            found = dict(sums_to(numbers, -total, parts, reach))
        for count, evidence in found.items():
            # Columns with the same figures are one piece of evidence.
            bits.setdefault(count, {})[total] = evidence
            agreeing[count] = agreeing.get(count, 0) + 1
    fits = [
        Fit(
            count,
            _net_bits(found, count, count in wholes),
            agreeing[count] / stated,
            count in wholes,
        )
        for count, found in bits.items()
    ]
    return max(fits, key=lambda fit: (fit.agreeing, fit.is_whole, fit.bits), default=None)


def _net_bits(found: Mapping[float, float], count: int, is_whole: bool) -> float:
    """Stopping at no boundary was a free choice among `count`, which makes chance likelier."""
    bits = sum(max(evidence - CHANCE_BITS, 0) for evidence in found.values())
    return bits if is_whole else bits - math.log2(count)


def sums_to(
    numbers: Series, total: float, parts: Sequence[int], reach: int
) -> Iterator[tuple[int, float]]:
    """Each count of last parts whose sum rounds to `total`, with its evidence in bits."""
    running, terms, signed = 0.0, 0, total < 0
    step = coarsest = step_of(total)
    for count, part in enumerate(islice(reversed(parts), reach), 1):
        if number := numbers[part]:
            running += number
            terms += 1
            signed = signed or number < 0
        miss = abs(running - total)
        if miss <= coarsest * terms and terms:
            step = min(step, *[step_of(numbers[one] or total) for one in parts[-min(count, 5) :]])
            if miss <= rounding(step, terms, total):
                # A copy of one figure is no sign of adding.
                yield count, math.log2(abs(total) / (2 * miss + step)) if terms > 1 else 0.0
        elif running > total and count > (SIGNED_REACH if signed else 2):
            return


def rounding(step: float, terms: int, total: float) -> float:
    """How far a sum of rounded terms may lie from their rounded total.

    The errors partly cancel, and figures of a digit or two are counts, which are exact.
    """
    exact = terms == 1 or (step >= 1 and abs(total) < 50 * step)
    return step * (0.01 if exact else 0.2 + 0.6 * math.sqrt(terms))


@lru_cache(maxsize=4096)
def step_of(number: float) -> float:
    """The place of a number's last digit that is not zero."""
    fitting = (step for step in STEPS if abs(math.remainder(number, step)) < step / 1000)
    return next((step for step in fitting if step <= abs(number)), STEPS[-1])
