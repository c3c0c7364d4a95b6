"""`(12)` is minus twelve in accounts; elsewhere it is a rank, a standard error or an estimate."""

from ...text.patterns import lazy_pattern
from ...text.totals import is_deduction
from .header_words import ACCOUNTS, ASIDES, CHANGE, LOSSES
from .percents import prints_percent_once
from .profile import Profile
from .sums import adds_up_across
from .surroundings import Surroundings

# A rank or a seed has no more digits than this.
RANK_DIGITS = 2
# A header may say what they mean: "Over/(Under)", "Inc (Dec)".
_NAMES_MINUS = lazy_pattern(
    r"(?i)inc\w*\.?[ /]*\(dec\.?\)|"
    r"\((?:decrease|under|over|unfav\w*|adverse|worse|short\w*|deficit|loss)\.?\)|B/\(W\)"
)


def brackets_are_asides(profile: Profile, around: Surroundings) -> bool:
    """Whether the table says that they hold something else, so that there is nothing to ask."""
    if profile.has_bracketed_money:
        return False
    is_stacked = profile.has_some_brackets and _are_second_lines(profile, around)
    is_stacked = is_stacked and not (profile.currencies and not any(around.row_labels[:2]))
    if _are_item_numbers(profile) or (is_stacked and profile.numbers(lambda n: n.brackets) > 1):
        return True
    if around.is_statistical and not around.page.has_bracketed_money:
        return True
    return ASIDES.found_in(" ".join(profile.column.path[-1:])) and not (
        profile.has_some_brackets and ACCOUNTS.found_in(profile.header)
    )


def brackets_are_minus(profile: Profile, around: Surroundings) -> bool:
    """Whether there is accounting evidence."""
    if profile.column.overrides.type == "number":
        return True
    if profile.numbers(lambda n: n.sign == "-" and not n.percent) and not profile.mixed:
        return False  # the column has another way to write it
    if around.has_other_use_for_brackets and not profile.has_bracketed_money:
        return any(column.adds_up_with_minus for column in (profile, *around.number_columns))
    if _NAMES_MINUS.search(profile.header):
        return True
    if not profile.has_some_brackets:
        return _are_all_negative(profile, around) or _adds_up_across(profile, around)
    if profile.numbers(lambda n: n.currency):
        return True
    if _are_second_lines(profile, around):
        return False
    return (
        ACCOUNTS.found_in(profile.header)
        or CHANGE.found_in(profile.header)
        or around.is_about_money
        or (
            profile.numbers(lambda n: n.brackets and n.percent) > 0
            and CHANGE.found_in(around.words)
        )
        or prints_percent_once(profile, around)
        or any(column.adds_up_with_minus for column in (profile, *around.number_columns))
        or _are_deductions(profile, around)
        or _adds_up_across(profile, around)
        or around.page.has_bracketed_money
    )


def _are_all_negative(profile: Profile, around: Surroundings) -> bool:
    """A column that is all in brackets may instead hold ranks, shares or converted prices."""
    if profile.currencies:
        return around.currencies <= profile.currencies
    if CHANGE.found_in(profile.header) and (around.is_about_money or around.has_negative_brackets):
        return True
    if profile.numbers(lambda n: n.percent):
        return all(shape.endswith(")%") for shape in profile.numerals)  # as only accounts write
    may_be_ranks = not profile.numbers(lambda n: len(n.figures) > RANK_DIGITS)
    if LOSSES.found_in(profile.header):
        return around.is_about_money or not may_be_ranks
    return around.is_about_money and (
        around.has_negative_brackets
        or around.page.has_bracketed_money
        or (not may_be_ranks and around.speaks_of_losses)
    )


def _adds_up_across(profile: Profile, around: Surroundings) -> bool:
    columns = around.number_columns
    return profile in columns and adds_up_across([c.texts for c in columns], columns.index(profile))


def _are_second_lines(profile: Profile, around: Surroundings) -> bool:
    """Whether each stands under a number, with no label of its own, as standard errors do."""
    labels, shapes = around.row_labels, profile.shapes
    bracketed = {shape for shape, numeral in profile.numerals.items() if numeral.brackets}
    # The first column may only number some of the rows, which the second names.
    beside_number = [one.texts for one in around.profiles[1:2] if not one.holds_numbers]
    return len(labels) == len(shapes) and all(
        at > 0
        and shapes[at - 1] not in bracketed
        and at not in profile.column.totals
        and all(texts[at] in ("", texts[at - 1]) for texts in (labels, *beside_number))
        for at, shape in enumerate(shapes)
        if shape in bracketed
    )


def _are_item_numbers(profile: Profile) -> bool:
    texts = list(filter(None, profile.texts))
    return len(texts) > 2 and all(text == f"({at})" for at, text in enumerate(texts, 1))


def _are_deductions(profile: Profile, around: Surroundings) -> bool:
    """Whether each stands beside a label such as "Less: allowance"."""
    labels, shapes = around.row_labels, profile.shapes
    bracketed = {shape for shape, numeral in profile.numerals.items() if numeral.brackets}
    return len(labels) == len(shapes) and all(
        is_deduction(labels[at]) for at, shape in enumerate(shapes) if shape in bracketed
    )
