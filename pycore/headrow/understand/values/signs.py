"""Brackets and arrows: when they are a sign, and when the cell must stay text."""

from collections.abc import Mapping

from .numerals import Numeral
from .percents import prints_percent_once
from .surroundings import Surroundings
from .survey import Survey
from .vocabulary import ACCOUNTS, ASIDES, CHANGE, LEVEL, LOSSES, STATISTICS

# Accounts in these languages write a triangle for minus.
_MINUS_TRIANGLES = {"ja": "▲△", "ko": "△", "zh": "△"}


def brackets_are_asides(survey: Survey, around: Surroundings) -> bool:
    """Whether they surely hold something else: a rank, a standard error."""
    if survey.numbers(lambda n: n.brackets and n.currency):
        return False
    last_level = survey.column.path[-1] if survey.column.path else ""
    return (
        (ASIDES.found_in(last_level) and not ACCOUNTS.found_in(survey.header))
        or STATISTICS.found_in(around.headings)
        or _stand_under_numbers(survey, around)
    )


def _stand_under_numbers(survey: Survey, around: Surroundings) -> bool:
    """Whether each is the second line of an estimate: under a number, with no label of its own."""
    labels, shapes = around.row_labels, survey.shapes
    bracketed = {shape for shape, numeral in survey.numerals.items() if numeral.brackets}
    places = [at for at, shape in enumerate(shapes) if shape in bracketed]
    if len(labels) != len(shapes) or places[0] == 0:
        return False
    return all(
        shapes[at - 1] not in bracketed
        and at not in survey.column.totals
        and labels[at] in ("", labels[at - 1])
        for at in places
    )


def brackets_are_minus(survey: Survey, around: Surroundings) -> bool:
    """Whether there is accounting evidence."""
    if survey.column.overrides.type == "number":
        return True
    if survey.numbers(lambda n: n.sign == "-") and not survey.mixed:
        return False  # the column has another way to write it
    if survey.numbers(lambda n: n.currency):
        return True
    if _has_both(survey):
        return (
            around.is_about_money
            or CHANGE.found_in(survey.header)
            or prints_percent_once(survey, around)
            or bool(around.page.numbers(lambda n: n.brackets and n.currency))
        )
    if LOSSES.found_in(survey.header) and survey.numbers(lambda n: len(n.figures) > 2):
        return True
    # A column that is all in brackets may be shares beside counts, or last year's figures.
    return around.is_about_money and (
        CHANGE.found_in(survey.header)
        or LOSSES.found_in(around.words)
        or any(_has_both(other) for other in around.number_columns)
    )


def _has_both(survey: Survey) -> bool:
    return 0 < survey.numbers(lambda n: n.brackets) < survey.cells(survey.numerals)


def arrow_signs(survey: Survey, around: Surroundings) -> Mapping[str, str]:
    """The sign that each arrow gives. Empty if they may show only a trend, as beside a price."""
    arrows = {numeral.arrow for numeral in survey.numerals.values()} - {""}
    is_forced = survey.column.overrides.type == "number"
    if "▼" in arrows or around.points_down:
        is_change = is_forced or "▼" not in arrows or _is_change(survey)
        return {"▲": "+", "△": "+", "▼": "-"} if is_change else {}
    if len(arrows) > 1:
        return {"△": "+", "▲": "-"} if is_forced else {}  # as Japanese market pages have it
    (arrow,) = arrows
    if all(numeral.sign for numeral in survey.numerals.values() if numeral.arrow):
        return {arrow: "+"}
    languages = (around.declared.code, around.written.code)
    if is_forced and arrow == "△":
        return {arrow: "-"}
    if any(arrow in _MINUS_TRIANGLES.get(code, "") for code in languages):
        is_up = survey.has_cues or around.page.numbers(lambda n: n.arrow == "▼")
        if not is_up and not survey.numbers(lambda n: n.sign == "-"):
            return {arrow: "-"}
        return {arrow: "+"} if survey.has_cues or is_forced else {}
    # Elsewhere ▲ is up, unless numbers without it suggest Japanese accounts in translation.
    is_alone = not survey.numbers(lambda n: not n.arrow and not n.sign and n.figures[0] != "0")
    is_up = arrow == "▲" and (is_alone or is_forced or survey.has_cues or survey.mixed)
    return {arrow: "+"} if is_up else {}


def _is_change(survey: Survey) -> bool:
    if CHANGE.found_in(survey.header):
        return True
    falling = [numeral for numeral in survey.numerals.values() if numeral.arrow == "▼"]
    if all(numeral.sign == "-" for numeral in falling):
        return True
    is_named = bool(survey.header) and not LEVEL.found_in(survey.header)
    return is_named and survey.header != "%" and all(numeral.percent for numeral in falling)


def sign_of(numeral: Numeral, brackets: bool, arrows: Mapping[str, str]) -> str | None:
    """`+`, `-` or nothing; None if the numeral has a mark whose meaning is not settled."""
    if numeral.brackets:
        return "-" if brackets else None
    if numeral.arrow:
        sign = arrows.get(numeral.arrow)
        return sign if numeral.sign in ("", sign) else None
    return numeral.sign
