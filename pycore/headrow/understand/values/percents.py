"""A `%` that is printed on a column's first and total rows, and meant for the rows between."""

from itertools import accumulate, pairwise, takewhile

from ...text.kinds import is_dash, rough_number
from ...text.numerals import Numeral
from .header_words import MEASURES, PERCENTAGES
from .profile import Profile
from .surroundings import Surroundings

# Without its sign, a longer number is an amount: filings do not leave the % off 1250.
MAX_WHOLE_DIGITS = 3
# In points: how far a total of rounded percentages may be from their sum.
ROUNDING = 0.11
# With no total and no header to confirm it, one bare number is more likely another measure.
MIN_BARE_ROWS = 2


def prints_percent_once(profile: Profile, around: Surroundings) -> bool:
    dashes = {shape for shape in profile.counts if is_dash(shape) and "%" in shape}
    signed = dashes | {shape for shape, numeral in profile.numerals.items() if numeral.percent}
    bare = profile.numerals.keys() - signed
    if profile.mixed or not signed or not bare or not _are_alike(profile):
        return False
    rows = [at for at, shape in enumerate(profile.shapes) if shape in signed or shape in bare]
    with_sign = {at for at in rows if profile.shapes[at] in signed}
    if rows[0] not in with_sign:
        return False
    if _adds_up(profile, rows, with_sign):
        return True
    if _labels_differ(rows, with_sign, around):
        return False
    return PERCENTAGES.found_in(profile.header) or _is_filing_style(profile, rows, with_sign)


def _are_alike(profile: Profile) -> bool:
    """Whether each number without the sign could be a percentage, as those with it are written."""
    numerals = profile.numerals.values()
    endings = {numeral.figures[-4:] for numeral in numerals if numeral.percent}
    return all(
        not (numeral.currency or numeral.exponent or numeral.suffix)
        and _decimals(numeral) is not None
        and len(numeral.figures.replace(",", ".").partition(".")[0]) <= MAX_WHOLE_DIGITS
        and (not numeral.is_ambiguous or numeral.figures[-4:] in endings)
        for numeral in numerals
        if not numeral.percent
    )


def _decimals(numeral: Numeral) -> int | None:
    """None if it is grouped."""
    readings = (numeral.with_point, numeral.with_comma)
    return next((reading.decimals for reading in readings if reading and not reading.group), None)


def _adds_up(profile: Profile, rows: list[int], with_sign: set[int]) -> bool:
    """Whether a row with the sign, after one without, is the sum of all the rows above it."""
    numbers = [rough_number(profile.texts[at]) or 0 for at in rows]
    return any(
        at in with_sign and above not in with_sign and abs(number - total) < ROUNDING
        for (above, at), number, total in zip(
            pairwise(rows), numbers[1:], accumulate(numbers[:-1]), strict=True
        )
    )


def _labels_differ(rows: list[int], with_sign: set[int], around: Surroundings) -> bool:
    """Whether the rows' labels say that the column mixes rates with other measures."""
    labels = around.row_labels
    if len(labels) <= rows[-1]:
        return False
    bare = " ".join(labels[at] for at in rows if at not in with_sign)
    names_its_unit = all("%" in labels[at] for at in with_sign) and "%" not in bare
    return names_its_unit or MEASURES.found_in(bare)


def _is_filing_style(profile: Profile, rows: list[int], with_sign: set[int]) -> bool:
    """The sign comes again only on the last rows, on a total, and on the row after a total."""
    totals = set(profile.column.totals)
    after_totals = {at for above, at in pairwise(rows) if above in totals}
    last = takewhile(with_sign.__contains__, reversed(rows))
    if not with_sign <= {rows[0], *last, *totals, *after_totals}:
        return False
    if with_sign & totals:
        return True
    decimals = {_decimals(n) for n in profile.numerals.values() if n.figures != "0"}
    is_closed = rows[-1] in with_sign
    has_enough = len(rows) - len(with_sign) >= MIN_BARE_ROWS
    return len(decimals) == 1 and has_enough and (is_closed or decimals != {0})
