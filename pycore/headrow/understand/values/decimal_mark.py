"""Is `1.234` about one or about a thousand? The column tells, or the table, page or language."""

from collections import Counter

from ...model import DecimalMark
from ...text import cldr
from ...text.language import Language
from ...text.numerals import Numeral
from .header_words import COORDINATES, COUNTED
from .profile import Profile
from .surroundings import Surroundings

# One mark must have this many times the cells of the other, which are then slips or lists.
CLEAR_LEAD = 4
# It takes this many cells in other columns to overrule the language: "1,2" may be a list.
TABLE_OVER_LANGUAGE = 3
# And this many in other tables, of which only a sample is known: "20.15" may be a time.
PAGE_OVER_LANGUAGE = 10
# Among so many counts, some would have fewer than four digits or more than six.
MANY_OF_ONE_SIZE = 30
# Unlike English, these are not written in countries with a decimal comma.
_NEVER_GROUP_WITH_POINT = ("ja", "ko", "zh", "th", "hi")


def decimal_mark(profile: Profile, around: Surroundings) -> DecimalMark | None:
    """None if the column could be read two ways."""
    if profile.column.overrides.decimal_mark:
        return profile.column.overrides.decimal_mark
    own = profile.decimal_votes
    ambiguous = [numeral for numeral in profile.numerals.values() if numeral.is_ambiguous]
    if not ambiguous:
        return "," if own[","] > own["."] and not _is_slip(",", profile, around) else "."
    if own and not _rests_on_unsure_cells(profile):
        mark = leading_mark(own)
        return None if mark is None or _is_slip(mark, profile, around) else mark
    if COORDINATES.found_in(profile.header):
        return "." if "." in ambiguous[0].figures else ","
    separators = {"." if "." in numeral.figures else "," for numeral in ambiguous}
    usual = _by_language(profile, around, separators)
    if len(separators) == 1 and profile.numbers(_groups_without_a_mark):
        mark = "." if "." in separators else ","
        if usual in (None, mark):
            return mark
        return usual if leading_mark(around.decimal_votes) == usual else None
    for found, needed in (
        (around.decimal_votes, TABLE_OVER_LANGUAGE),
        (around.page.decimal_votes, PAGE_OVER_LANGUAGE),
    ):
        mark = leading_mark(found)
        if mark and (usual in (None, mark) or found[mark] >= needed):
            return mark
    return usual


def leading_mark(found: Counter[DecimalMark]) -> DecimalMark | None:
    point, comma = found["."], found[","]
    if max(point, comma) < CLEAR_LEAD * min(point, comma) or not (point or comma):
        return None
    return "." if point > comma else ","


def _rests_on_unsure_cells(profile: Profile) -> bool:
    """A blotted `1,2` must not make decimals of the `2,861` that was read surely."""
    unsure = profile.column.unsure
    return bool(unsure) and all(
        text in unsure
        for text, shape in zip(profile.texts, profile.shapes, strict=True)
        if shape in profile.numerals and profile.numerals[shape].only_mark
    )


def _is_slip(mark: DecimalMark, profile: Profile, around: Surroundings) -> bool:
    """Whether the few cells that prove the mark go against the language, with no support."""
    own = profile.decimal_votes[mark]
    if own * CLEAR_LEAD > profile.cells(profile.numerals):
        return False
    usual = cldr.conventions(*around.language)
    return bool(usual and usual.decimal != mark and around.decimal_votes[mark] <= own)


def _groups_without_a_mark(numeral: Numeral) -> bool:
    return not numeral.is_ambiguous and (" " in numeral.figures or "'" in numeral.figures)


def _by_language(
    profile: Profile, around: Surroundings, separators: set[str]
) -> DecimalMark | None:
    """What the language makes of the separator, unless the column speaks against it."""
    usual = cldr.conventions(*around.language)
    if usual and around.language.code == "en" and usual.decimal != ".":
        return None  # English pages for Germany follow their region as often as not
    if around.declared.code == "en" and around.written.code not in ("", "en"):
        # Templates say "en" whatever is written in them.
        written = cldr.conventions(*around.written)
        if usual and written and usual.decimal != written.decimal:
            usual = None
    if len(separators) > 1:
        return usual.decimal if usual else None
    as_decimal: DecimalMark = "." if "." in separators else ","
    as_group: DecimalMark = "," if "." in separators else "."
    if usual and usual.group == as_decimal:
        return as_group
    looks_grouped = _looks_grouped(profile)
    if usual and usual.decimal == as_decimal:
        is_split = around.language == Language("es")  # Mexico's 1,234 is Spain's 1.234
        has_commas = around.decimal_votes[","] or around.page.decimal_votes[","]
        if is_split and not has_commas and (looks_grouped or _are_counts(profile)):
            return as_group
        # All the world writes English headers, so they alone do not make 1.234 a decimal.
        is_guessed = around.language.code == "en" and not around.declared.code
        is_guessed = is_guessed and not _are_measurements(around)
        looks_grouped = looks_grouped and around.language.code not in _NEVER_GROUP_WITH_POINT
        return None if looks_grouped or is_split or is_guessed else as_decimal
    if not usual and as_decimal == "," and around.is_in_plain_letters:
        return as_group
    return as_group if looks_grouped else None


def _are_measurements(around: Surroundings) -> bool:
    """Whether the table is full of figures with three decimals, and never one without."""
    columns = [one for one in around.number_columns if one.numbers(lambda n: n.is_ambiguous)]
    if around.is_about_money or any(one.numbers(lambda n: not n.is_ambiguous) for one in columns):
        return False
    texts = [text for one in columns for text in one.texts_of(one.numerals)]
    are_rounded = all(text.endswith("0") for text in texts)
    return len(texts) >= MANY_OF_ONE_SIZE and not are_rounded


def _are_counts(profile: Profile) -> bool:
    return COUNTED.found_in(profile.header) and not profile.numbers(lambda n: n.has_symbols)


def _looks_grouped(profile: Profile) -> bool:
    """Beside `912`, `1.204` is a larger count: three decimals would have been written `912.000`."""
    numerals = profile.numerals.values()
    if all(n.currency in ("$", "£") and "." not in n.figures for n in numerals):
        return True
    return not profile.mixed and any(numeral.figures == "999" for numeral in numerals)
