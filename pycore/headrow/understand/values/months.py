"""Whether figures such as 2011-12 and 7/2015 are months, and not seasons or numbers of laws."""

from collections.abc import Sequence
from itertools import pairwise

from ...text.vocabulary import Vocabulary
from .code_headers import is_numbering
from .header_words import DATES

_MONTHS = Vocabulary("month* monat mois mes mês mese maand месяц 月 월")
_PERIODS = Vocabulary("period 期間 기간")
# These are counted within a year as months are.
_OTHER_PARTS = Vocabulary("""
    quarter* qtr quartal trimest* kwartaal kwartał квартал 四半期 季 분기 semest* half halbjahr
    week wk kw woche kalenderwoche semaine semana settimana неделя 週 周次 주차 issue heft ausgabe
""")


def are_months(pairs: Sequence[tuple[int, int]], header: str) -> bool:
    """`pairs` are the distinct years with their months, in order."""
    if any(month > 12 for _, month in pairs) or all((y + 1) % 100 == m for y, m in pairs):
        return False
    if DATES.found_in(header) or _MONTHS.found_in(header):
        return True
    if _OTHER_PARTS.found_in(header) and not _is_run(pairs, steps=(3,)):
        return False
    if _PERIODS.found_in(header):
        return not _may_be_spans(pairs)
    return _is_run(pairs) and not is_numbering(header)


def are_short_months(pairs: Sequence[tuple[int, int]], header: str) -> bool:
    """Whether the 20 of Jan-20 is a year, and not a day."""
    return _is_run(pairs) or _names_months(header)


def may_be_one_day(pairs: Sequence[tuple[int, int]], header: str) -> bool:
    """Jan-15, Feb-15 and Mar-15 may be the days on which a payment is due."""
    return len({year for year, _ in pairs}) == 1 and not _names_months(header)


def _names_months(header: str) -> bool:
    return _MONTHS.found_in(header) and not DATES.found_in(header)


def _may_be_spans(pairs: Sequence[tuple[int, int]]) -> bool:
    """Of years, as 2001-05 and 2006-10 are."""
    return len(dict(pairs)) == len(pairs) and all(year % 100 < end for year, end in pairs)


def _is_run(pairs: Sequence[tuple[int, int]], steps: tuple[int, ...] = (1, 3)) -> bool:
    """Of months or of quarters."""
    found = {12 * (b[0] - a[0]) + b[1] - a[1] for a, b in pairwise(pairs)}
    return len(pairs) > 2 and len(found) == 1 and found.pop() in steps
