"""A `%` that is printed on a column's first and total rows, and meant for the rows between."""

from itertools import pairwise

from .numerals import Numeral
from .surroundings import Surroundings
from .survey import Survey
from .vocabulary import MEASURES, PERCENTAGES

# Without its sign, a longer number is an amount: filings do not leave the % off 1,250.
MAX_WHOLE_DIGITS = 3


def prints_percent_once(survey: Survey, around: Surroundings) -> bool:
    numerals = survey.numerals
    marked = survey.numbers(lambda n: n.percent)
    bare = [numeral for numeral in numerals.values() if not numeral.percent]
    if survey.mixed or not marked or not bare or not all(map(_may_be_percent, bare)):
        return False
    places = [at for at, shape in enumerate(survey.shapes) if shape in numerals]
    with_sign = {at for at in places if numerals[survey.shapes[at]].percent}
    if places[0] not in with_sign or _labels_differ(places, with_sign, around):
        return False
    # Filings print it again on a total, and on the first row after one.
    totals = set(survey.column.totals)
    after_totals = {at for last, at in pairwise(places) if last in totals}
    is_named = PERCENTAGES.found_in(survey.header)
    if not is_named and not with_sign <= {places[0], places[-1], *totals, *after_totals}:
        return False
    decimals = {_decimals(numeral) for numeral in numerals.values() if numeral.figures != "0"}
    return is_named or len(decimals) == 1 or bool(with_sign & totals)


def _may_be_percent(numeral: Numeral) -> bool:
    whole = numeral.figures.replace(",", ".").partition(".")[0]
    is_plain = not (numeral.currency or numeral.exponent or numeral.is_ambiguous)
    return is_plain and len(whole) <= MAX_WHOLE_DIGITS and _decimals(numeral) is not None


def _decimals(numeral: Numeral) -> int | None:
    readings = (numeral.with_point, numeral.with_comma)
    return next((reading.decimals for reading in readings if reading and not reading.group), None)


def _labels_differ(places: list[int], with_sign: set[int], around: Surroundings) -> bool:
    """Whether the rows' labels say that the column mixes rates with other measures."""
    labels = around.row_labels
    if len(labels) <= places[-1]:
        return False
    bare = " ".join(labels[at] for at in places if at not in with_sign)
    names_its_unit = all("%" in labels[at] for at in with_sign) and "%" not in bare
    return names_its_unit or MEASURES.found_in(bare)
