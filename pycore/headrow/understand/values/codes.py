"""Columns of digits that are names, not amounts: postal codes, phone numbers, versions."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...model import Message
from ...text.numerals import Numeral
from ...text.vocabulary import Heading, word_set
from .profile import Profile

LEADING_ZEROS = Message("typeLeadingZeros", "Its values are codes with leading zeros.")
TOO_LONG = Message("typeTooLong", "Its values have more digits than a spreadsheet can hold.")
PHONES = Message("typePhones", "Its values are phone numbers.")
NAMED_CODES = Message("typeNamedCodes", "Its header says that its values are codes.")
DOTTED = Message("typeDotted", "Its values are versions, outline numbers or lists, not decimals.")
LETTERS = Message("typeLetters", "Its values are codes with an E in them, not powers of ten.")
PART_DATES = Message("typePartDates", "Its values are parts of dates, not decimals.")

# Without the country's code, a phone number has at least this many digits; with it, two more.
PHONE_DIGITS = 7
# If this share of a column is like 1.2.3, then its 1.2 is no decimal either.
DOTTED_SHARE = 0.1

_PHONE = Heading("""
    phone telephone tel fax mobile telefon téléphone teléfono telefone telefono телефон
    電話 电话 전화 전화번호 電話番号 手机 手機 傳真 연락처
""")
_CODE = Heading("""
    zip zipcode postcode postal plz cep isbn issn ean upc gtin barcode imei ssn fips sku
    郵便番号 邮编 郵遞區號 우편번호 統一編號
""")
_DOTTED = Heading("""
    version versión versão ver release firmware section clause chapter версия
    exhibit article paragraph annex appendix
    バージョン 版本 버전
""")
_NUMBERING = word_set("# no no. nr nr. number item ref ref. § id")
_ADDRESS = Heading("ip ipv gateway netmask")
_DATE = Heading("date datum fecha дата 日期 日付 날짜 일자")
_SHORT_DOTTED = word_set("9 99 999 0.9 0.99 9.9 9.99 99.9 99.99 999.9")
_YEAR_AND_MONTH = re.compile(r"(?:19|20)\d\d\.(?:0[1-9]|1[0-2])")
_SEVERAL_PARTS = re.compile(r"[09]+([.,])[09]+(?:\1[09x]+)+")


def names_codes(header: str) -> bool:
    return any(heading.ends(header) for heading in (_PHONE, _CODE, _DOTTED, _ADDRESS))


def names_versions(header: str) -> bool:
    return _DOTTED.ends(header)


def why_codes(profile: Profile) -> Message | None:
    """Why the column's numerals all stay text, if they do."""
    numerals = profile.numerals.values()
    is_phone_header = _PHONE.ends(profile.header)
    if all(_is_phone(numeral, is_phone_header) for numeral in numerals):
        return PHONES
    if all(n.is_bare for n in numerals) and _CODE.ends(profile.header):
        return NAMED_CODES
    if names_versions(profile.header) and any("." in shape for shape in profile.with_digits):
        return NAMED_CODES
    # Baseball's "IP", innings pitched, has one dot.
    if all(n.figures.count(".") == 3 for n in numerals) and _ADDRESS.ends(profile.header):
        return NAMED_CODES
    if not profile.is_one_field:
        return None
    if not any(n.has_symbols or "," in n.figures for n in numerals):
        if any(n.has_leading_zero for n in numerals):
            return LEADING_ZEROS
        if any(n.is_too_long and n.is_bare for n in numerals):
            return TOO_LONG
        if any(is_code(n, profile) for n in numerals):
            return LETTERS
    if _are_dotted(profile):
        return DOTTED
    return PART_DATES if _are_parts_of_dates(profile) else None


def is_code(numeral: Numeral, profile: Profile) -> bool:
    """Whether this one stays text, even among numbers."""
    return (
        numeral.has_leading_zero
        or bool(numeral.exponent and not profile.is_scientific)
        or (profile.mixed and _is_phone(numeral, is_named=False))
    )


def _is_phone(numeral: Numeral, is_named: bool) -> bool:
    digits = numeral.figures.replace(" ", "")
    if not digits.isdigit() or numeral.currency:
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


def _is_outline(profile: Profile) -> bool:
    """Like 1.1, 1.2, 4.1 under "Number": they rise as the parts of a document do."""
    if not _NUMBERING.issuperset(profile.header.casefold().split() or [""]):
        return False
    pairs = zip(profile.plain_texts, profile.shapes, strict=True)
    parts = [text.split(".") for text, shape in pairs if shape in _SHORT_DOTTED]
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
    return any(f"{major}{minor}" in texts for major in majors for minor in range(1, 10))


def rows_of_periods(profiles: Sequence[Profile]) -> list[int]:
    """Rows with a period such as 2024.03 in every one of several columns of numbers."""
    columns = [profile for profile in profiles if profile.holds_numbers]
    if len(columns) < 2 or not all("9999.99" in profile.counts for profile in columns):
        return []
    rows = enumerate(zip(*(profile.plain_texts for profile in columns), strict=True))
    return [at for at, texts in rows if all(map(_YEAR_AND_MONTH.fullmatch, texts))]


def _are_parts_of_dates(profile: Profile) -> bool:
    """Like 24.12 under "Date", or 2024.03, as Japanese and Korean accounts name their periods."""
    if profile.numerals.keys() == {"9999.99"} and profile.counts["9999.99"] > 1:
        pairs = zip(profile.plain_texts, profile.shapes, strict=True)
        texts = (text for text, shape in pairs if shape == "9999.99")
        return all(map(_YEAR_AND_MONTH.fullmatch, texts))
    is_short = profile.numerals.keys() <= {"9.9", "9.99", "99.9", "99.99", "9999.9", "9999.99"}
    return (
        is_short
        and _DATE.ends(profile.header)
        and "to date" not in profile.header.casefold().replace("-", " ")
    )
