"""Whether figures such as 2011-12 and 7/2015 are months, and not seasons or numbers of laws."""

from collections.abc import Sequence
from itertools import pairwise

from ...text.vocabulary import Vocabulary
from .code_headers import is_numbering
from .header_words import DATES

_MONTHS = Vocabulary("month* period monat mois mes mês mese maand месяц 月 월 期間 기간")


def are_months(pairs: Sequence[tuple[int, int]], header: str) -> bool:
    """`pairs` are the distinct years with their months, in order."""
    if any(month > 12 for _, month in pairs) or all((y + 1) % 100 == m for y, m in pairs):
        return False
    if DATES.found_in(header) or _MONTHS.found_in(header):
        return True
    steps = {12 * (b[0] - a[0]) + b[1] - a[1] for a, b in pairwise(pairs)}
    return len(pairs) > 2 and steps in ({1}, {3}) and not is_numbering(header)


def are_short_months(pairs: Sequence[tuple[int, int]], header: str) -> bool:
    """Whether the 20 of Jan-20 is a year. Days do not stay the same from month to month."""
    steps = [12 * (b[0] - a[0]) + b[1] - a[1] for a, b in pairwise(pairs)]
    is_run = len(pairs) > 2 and set(steps) in ({1}, {3})
    return is_run or (_MONTHS.found_in(header) and not DATES.found_in(header))
