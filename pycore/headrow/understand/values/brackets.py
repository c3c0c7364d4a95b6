"""`(12)` is minus twelve in accounts; elsewhere it is a rank, a standard error or an estimate."""

from math import fsum, isclose

from .kinds import rough_number
from .percents import prints_percent_once
from .surroundings import Surroundings
from .survey import Survey
from .vocabulary import ACCOUNTS, ASIDES, CHANGE, LOSSES

# A rank or a seed has no more digits than this.
RANK_DIGITS = 2


def brackets_are_asides(survey: Survey, around: Surroundings) -> bool:
    """Whether the table says that they hold something else, so that there is nothing to ask."""
    if survey.has_bracketed_money:
        return False
    if around.is_statistical and not around.page.has_bracketed_money:
        return True
    return ASIDES.found_in(" ".join(survey.column.path[-1:])) and not (
        survey.has_some_brackets and ACCOUNTS.found_in(survey.header)
    )


def brackets_are_minus(survey: Survey, around: Surroundings) -> bool:
    """Whether there is accounting evidence."""
    if survey.column.overrides.type == "number":
        return True
    if survey.numbers(lambda n: n.sign == "-" and not n.percent) and not survey.mixed:
        return False  # the column has another way to write it
    if not survey.has_some_brackets:
        return _are_all_negative(survey, around)
    if survey.numbers(lambda n: n.currency):
        return True
    if _are_second_lines(survey, around):
        return False
    return (
        ACCOUNTS.found_in(survey.header)
        or CHANGE.found_in(survey.header)
        or around.is_about_money
        or prints_percent_once(survey, around)
        or _adds_up(survey)
        or around.page.has_bracketed_money
    )


def _are_all_negative(survey: Survey, around: Surroundings) -> bool:
    """A column that is all in brackets may instead hold ranks, shares or converted prices."""
    if survey.currencies:
        return around.currencies <= survey.currencies
    if CHANGE.found_in(survey.header) and around.is_about_money:
        return True
    if survey.numbers(lambda n: n.percent):
        return False
    may_be_ranks = not survey.numbers(lambda n: len(n.figures) > RANK_DIGITS)
    if LOSSES.found_in(survey.header):
        return around.is_about_money or not may_be_ranks
    return around.is_about_money and (
        around.has_negative_brackets
        or around.page.has_bracketed_money
        or (not may_be_ranks and around.speaks_of_losses)
    )


def _are_second_lines(survey: Survey, around: Surroundings) -> bool:
    """Whether each stands under a number, with no label of its own, as standard errors do."""
    labels, shapes = around.row_labels, survey.shapes
    bracketed = {shape for shape, numeral in survey.numerals.items() if numeral.brackets}
    return len(labels) == len(shapes) and all(
        at > 0
        and shapes[at - 1] not in bracketed
        and at not in survey.column.totals
        and labels[at] in ("", labels[at - 1])
        for at, shape in enumerate(shapes)
        if shape in bracketed
    )


def _adds_up(survey: Survey) -> bool:
    """Whether the first total is the sum of the rows above it, with brackets as minus."""
    if not survey.column.totals:
        return False
    end = min(survey.column.totals)
    *parts, total = (rough_number(text) or 0 for text in survey.texts[: end + 1])
    return any(part < 0 for part in parts) and isclose(fsum(parts), total, abs_tol=1e-9)
