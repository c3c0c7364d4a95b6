"""Columns of digits that are names, not amounts: postal codes, phone numbers, versions."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...model import Message
from ...text.numerals import Numeral
from ...text.patterns import lazy_pattern
from ...text.vocabulary import word_set
from .code_headers import (
    ADDRESS,
    CALL,
    CLASSES,
    DATE,
    DIALLED,
    LISTS,
    LONG_CODES,
    NOTES,
    PHONE,
    PLACES,
    ROOMS,
    TARIFF_LINES,
    calls_them_codes,
    is_numbering,
    names_codes,
    names_numbered_things,
    names_versions,
)
from .header_words import COUNTED, MEASURED
from .profile import Profile
from .times import are_dotted_times

LEADING_ZEROS = Message("typeLeadingZeros", "Its values are codes with leading zeros.")
TOO_LONG = Message("typeTooLong", "Its values have more digits than a spreadsheet can hold.")
PHONES = Message("typePhones", "Its values are phone numbers.")
NAMED_CODES = Message("typeNamedCodes", "Its header says that its values are codes.")
DOTTED = Message("typeDotted", "Its values are versions, outline numbers or lists, not decimals.")
LETTERS = Message("typeLetters", "Its values are codes with an E in them, not powers of ten.")
PART_DATES = Message("typePartDates", "Its values are parts of dates, not decimals.")
SEVERAL = Message("typeSeveral", "Its cells hold several figures each, not one number.")
DOTTED_TIMES = Message("typeDottedTimes", "Its values are times of day, not decimals.")

# Without the country's code, a phone number has at least this many digits; with it, two more.
PHONE_DIGITS = 7
# The number of a taxpayer or of a tariff line has at least this many.
LONG_CODE = 6
# If this share of a column is like 1.2.3, then its 1.2 is no decimal either.
DOTTED_SHARE = 0.1
# Versions seldom count further than this after the dot, while hundredths go up to 99.
HIGHEST_MINOR = 20
# Of pairs such as 3,4, this share must rise for them to be lists.
RISING_SHARE = 0.8

_SHORT_DOTTED = word_set("9 99 999 0.9 0.99 9.9 9.99 99.9 99.99 999.9")
_TARIFF_LINES = word_set("9999.99 0999.99 99.99 09.99 9999 0999")
_NUMBERED_NAMES = word_set("COP CRC IRR MOP NT Php SCR SDG SSP")
# These start the names of parts, stations and licences, whose numbers may be longer.
_SERIES = word_set("BSD CVE DOP ERN MDL STN TMT")
_YEAR_AND_MONTH = lazy_pattern(r"(?:19|20)\d\d\.(?:0?[1-9]|1[0-2])")
_TWO_FIELDS = lazy_pattern(r"9{1,4}\.99?|9999\.[09]{3}")
_SEVERAL_PARTS = lazy_pattern(r"[09]+([.,])[09]+(?:\1[09x]+)+")
_NETWORK_ADDRESS = lazy_pattern(r"\d{1,3}(?:\.(?:1\d\d|2[0-4]\d|25[0-5])){3}")
_LIST = lazy_pattern(r"[09]+(?:(?:,[09]+){2,}|(?:, [09]+)+)")
_PAIR = lazy_pattern("[09]+,[09]+")
_SPACED = lazy_pattern(r"\+?[09]+(?: [09]+)+")


def why_codes(profile: Profile, title: str) -> Message | None:
    """Why the column's numerals all stay text, if they do."""
    numerals = profile.numerals.values()
    if CLASSES.ends(profile.header) and any(n.sign == "-" for n in numerals) and profile.unit:
        return NAMED_CODES
    if ROOMS.ends(profile.header) and any(n.currency == "RM" for n in numerals):
        return NAMED_CODES
    if any(n.suffix for n in numerals):
        is_lettered = all(len(n.suffix) <= 1 and n.figures.isdigit() for n in numerals)
        return (
            NAMED_CODES
            if is_lettered and profile.unit.isascii() and PLACES.ends(profile.header)
            else None
        )
    is_tariff = profile.numerals.keys() <= _TARIFF_LINES and TARIFF_LINES.found_in(profile.header)
    if is_tariff and not MEASURED.found_in(profile.header):
        return NAMED_CODES
    if _are_phones(profile, title):
        return PHONES
    is_plain = not any(n.has_symbols or "," in n.figures for n in numerals)
    is_prefix = all(n.sign == "+" and n.figures.isdigit() for n in numerals)  # a country's +44
    if (is_plain or is_prefix) and calls_them_codes(profile.header):
        return NAMED_CODES
    if LONG_CODES.ends(profile.header) and all(len(n.figures) >= LONG_CODE for n in numerals):
        return NAMED_CODES
    is_named = names_versions(profile.header) or (
        is_plain and names_numbered_things(profile.header)
    )
    is_signed = any(n.sign for n in numerals)  # as the "Revision" of a forecast is
    if is_named and not is_signed and any("." in shape for shape in profile.with_digits):
        return NAMED_CODES
    # Baseball's "IP", innings pitched, has one dot.
    if all(n.figures.count(".") == 3 for n in numerals):
        if ADDRESS.ends(profile.header):
            return NAMED_CODES
        # Few billions have no group above 255, and hardly ever two in one column.
        texts = set(profile.texts_of(profile.numerals))
        if len(texts) > 1 and all(map(_NETWORK_ADDRESS.fullmatch, texts)):
            return DOTTED
    if not profile.is_one_field:
        return None
    if is_plain:
        if are_dotted_times(profile, title):
            return DOTTED_TIMES
        if any(n.has_leading_zero for n in numerals) and not _are_padded_amounts(profile):
            return LEADING_ZEROS
        if any(n.is_too_long and n.is_bare for n in numerals):
            return TOO_LONG
        if any(is_code(n, profile) for n in numerals):
            return LETTERS
    if _are_dotted(profile):
        return DOTTED
    if _are_lists(profile) or _are_spaced_figures(profile):
        return SEVERAL
    return PART_DATES if _are_parts_of_dates(profile) else None


def is_code(numeral: Numeral, profile: Profile) -> bool:
    """Whether this one stays text, even among numbers."""
    return (
        (numeral.has_leading_zero and not _are_padded_amounts(profile))
        or _is_numbered_name(numeral, profile)
        or _is_measure(numeral, profile)
        or bool(numeral.exponent and not profile.is_scientific)
        or (profile.mixed and _is_phone(numeral, is_named=False))
    )


def _are_padded_amounts(profile: Profile) -> bool:
    """Like 02 under "No. of cases", or 09.25 under "Marks"."""
    padded = {n.figures for n in profile.numerals.values() if n.has_leading_zero}
    words = COUNTED if padded == {"09"} else MEASURED if all("." in one for one in padded) else None
    return bool(words and words.found_in(profile.header)) and not names_codes(profile.header)


def _is_numbered_name(numeral: Numeral, profile: Profile) -> bool:
    """CRC16, SDG 7 and TL431 are no amounts of colones, Sudanese pounds or lira."""
    name = numeral.currency
    if numeral.currency_after or not name.isalpha():
        return False
    if numeral.figures.isdigit() and numeral.figures.startswith("09"):
        return True
    alike = (n for n in profile.numerals.values() if n.currency == name)
    if name in _SERIES or (name == "TL" and name + numeral.figures in profile.counts):
        return all(n.figures.isdigit() and not n.suffix for n in alike)
    return name in _NUMBERED_NAMES and all(len(n.figures) <= 2 and not n.suffix for n in alike)


def _is_measure(numeral: Numeral, profile: Profile) -> bool:
    """12 KGS, 6 Ft and 40 Db are seldom soms, forints and dobras."""
    if not numeral.currency_after:
        return False
    if numeral.currency == "Ft" and profile.language == "en":
        return all(len(n.figures.partition(".")[0]) <= 2 for n in profile.numerals.values())
    return numeral.currency == "Db" or (numeral.currency == "KGS" and profile.language != "ru")


def _are_phones(profile: Profile, title: str) -> bool:
    numerals, header = profile.numerals.values(), profile.header
    is_named = PHONE.ends(header) or header.casefold() == "contact"
    if all(_is_phone(numeral, is_named) for numeral in numerals):
        return True
    if not all(n.figures.replace(" ", "").isdigit() and not n.has_symbols for n in numerals):
        return False
    if DIALLED.found_in(header):
        return True
    if is_named:
        # Short ones, as 116 117 or 112, beside one that is written as no count is.
        return any(not shape.isdigit() or shape[0] == "0" for shape in profile.with_digits)
    is_number = is_numbering(header) or CALL.ends(header)
    return is_number and DIALLED.found_in(title)


def _is_phone(numeral: Numeral, is_named: bool) -> bool:
    digits = numeral.figures.replace(" ", "")
    if not digits.isdigit() or numeral.currency or numeral.suffix:
        return False
    if is_named:
        return len(digits) >= PHONE_DIGITS
    return numeral.sign == "+" and len(digits) >= PHONE_DIGITS + 2


def _are_dotted(profile: Profile) -> bool:
    others = (shape for shape in profile.with_digits if shape not in profile.numerals)
    several = [shape for shape in others if _SEVERAL_PARTS.fullmatch(shape)]
    if profile.cells(several) >= DOTTED_SHARE * profile.cells(profile.numerals):
        return True
    return _counts_past_nine(profile) or _is_outline(profile)


def _are_lists(profile: Profile) -> bool:
    """Like 3,4 beside 1,2,5 or under "Lines". A list rises; a fraction as often falls."""
    pairs = {s for s, n in profile.numerals.items() if n.only_mark == "," and _PAIR.fullmatch(s)}
    others = (shape for shape in profile.with_digits if shape not in profile.numerals)
    # A "Note" may be a mark at school, but then every row has one.
    are_notes = NOTES.ends(profile.header) and "" in profile.counts
    is_named = are_notes or LISTS.ends(profile.header)
    if not pairs or not (is_named or any(map(_LIST.fullmatch, others))):
        return False
    parts = [text.split(",") for text in profile.texts_of(pairs)]
    rising = sum(int(first) < int(second) for first, second in parts)
    return rising >= RISING_SHARE * len(parts)


def _are_spaced_figures(profile: Profile) -> bool:
    """Beside `84 11`, the space in `842 113` groups no thousands."""
    spaced = list(filter(_SPACED.fullmatch, profile.with_digits))
    grouped = profile.cells(shape for shape in spaced if shape in profile.numerals)
    return bool(grouped) and profile.cells(spaced) - grouped >= DOTTED_SHARE * grouped


def _is_outline(profile: Profile) -> bool:
    """Like 1.1, 1.2, 4.1 under "Number": they rise as the parts of a document do."""
    if not is_numbering(profile.header):
        return False
    parts = [text.split(".") for text in profile.texts_of(_SHORT_DOTTED)]
    places = [list(map(int, place)) for place in parts]
    return any(len(place) > 1 for place in places) and all(a < b for a, b in pairwise(places))


def _counts_past_nine(profile: Profile) -> bool:
    """Whether 3.10 stands beside 3.9: a list of decimals would have 3.1 or 3.90."""
    if not {"9.99", "0.99", "99.99"} & profile.counts.keys():
        return False
    if not profile.numerals.keys() <= _SHORT_DOTTED:
        return False
    if re.search(r"\.0\d", profile.shaped.joined):
        return False
    texts = set(profile.plain_texts)
    majors = (text.removesuffix("10") for text in texts if text.endswith(".10"))
    if any(f"{major}{minor}" in texts for major in majors for minor in range(1, 10)):
        return True
    # So do 15.10 and 16.4, if no second part is high.
    minors = {text.partition(".")[2] for text in profile.texts_of(profile.numerals)} - {""}
    is_uneven = "10" in minors and any(len(minor) == 1 for minor in minors)
    return is_uneven and max(map(int, minors)) <= HIGHEST_MINOR


def rows_of_periods(profiles: Sequence[Profile]) -> list[int]:
    """Rows with a period such as 2024.03 in every one of several columns of numbers."""
    columns = [profile for profile in profiles if profile.holds_numbers]
    if len(columns) < 2 or not all("9999.99" in profile.counts for profile in columns):
        return []
    rows = enumerate(zip(*(profile.plain_texts for profile in columns), strict=True))
    return [
        at for at, row in rows if all(len(t) == 7 and _YEAR_AND_MONTH.fullmatch(t) for t in row)
    ]


def _are_parts_of_dates(profile: Profile) -> bool:
    """Like 24.12 or 1994.032 under "Date", or 2024.03, as Japanese accounts name periods."""
    shapes = profile.numerals.keys()
    is_long = "9999.99" in shapes and shapes <= {"9999.9", "9999.99"} and profile.cells(shapes) > 1
    if is_long and all(map(_YEAR_AND_MONTH.fullmatch, profile.texts_of(shapes))):
        return True
    is_short = all(map(_TWO_FIELDS.fullmatch, shapes))
    return (
        is_short
        and DATE.ends(profile.header)
        and "to date" not in profile.header.casefold().replace("-", " ")
    )
