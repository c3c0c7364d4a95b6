"""Columns of digits that are names, not amounts: postal codes, phone numbers, versions."""

import re
from itertools import pairwise

from ...model import Message
from .survey import Survey
from .vocabulary import words_in

LEADING_ZEROS = Message("typeLeadingZeros", "Its values are codes with leading zeros.")
TOO_LONG = Message("typeTooLong", "Its values have more digits than a spreadsheet can hold.")
PHONES = Message("typePhones", "Its values are phone numbers.")
NAMED_CODES = Message("typeNamedCodes", "Its header says that its values are codes.")
DOTTED = Message("typeDotted", "Its values are versions, addresses or lists, not decimals.")
MONTHS = Message("typeMonths", "Its values are years with a month.")

# Without the country's code, a phone number has at least this many digits; with it, two more.
PHONE_DIGITS = 7
# If this share of a column is like 1.2.3, then its 1.2 is no decimal either.
DOTTED_SHARE = 0.1

# The last word of a header names what the column holds: "Mobile", but not "Mobile users".
_NUMBER_WORDS = frozenset({"number", "no", "nr", "num", "code", "address"})
_PHONE = "phone telephone tel fax mobile telefon téléphone teléfono telefone telefono телефон"
_PHONE_CJK = ("電話", "电话", "전화", "전화번호", "電話番号", "手机", "手機", "傳真", "연락처")
_CODE = "zip zipcode postcode postal plz cep isbn issn ean upc gtin barcode imei ssn fips sku"
_CODE_CJK = ("郵便番号", "邮编", "郵遞區號", "우편번호", "統一編號")
_DOTTED = "version versión versão ver release firmware ip ipv section clause chapter версия"
_DOTTED_CJK = ("バージョン", "版本", "버전")
_SEVERAL_PARTS = re.compile(r"[09]+([.,])[09]+(?:\1[09x]+)+")


def names_codes(header: str) -> bool:
    return _names(header, f"{_PHONE} {_CODE} {_DOTTED}", _PHONE_CJK + _CODE_CJK + _DOTTED_CJK)


def names_versions(header: str) -> bool:
    return _names(header, _DOTTED, _DOTTED_CJK)


def _names(header: str, words: str, endings: tuple[str, ...]) -> bool:
    last = next((word for word in reversed(words_in(header)) if word not in _NUMBER_WORDS), "")
    return last in words.split() or last.endswith(endings)


def why_codes(survey: Survey) -> Message | None:
    """Why the column's numerals all stay text, if they do."""
    numerals = survey.numerals.values()
    if _are_phones(survey):
        return PHONES
    if all(n.is_bare for n in numerals) and _names(survey.header, _CODE, _CODE_CJK):
        return NAMED_CODES
    if names_versions(survey.header) and any("." in shape for shape in survey.with_digits):
        return NAMED_CODES
    if survey.mixed:
        return None
    if all(n.is_bare or n.has_leading_zero or n.is_too_long for n in numerals):
        if any(n.has_leading_zero for n in numerals):
            return LEADING_ZEROS
        if any(n.is_too_long and n.is_bare for n in numerals):
            return TOO_LONG
    if _are_dotted(survey):
        return DOTTED
    return MONTHS if _are_months(survey) else None


def _are_phones(survey: Survey) -> bool:
    is_named = _names(survey.header, _PHONE, _PHONE_CJK)
    for numeral in survey.numerals.values():
        digits = numeral.figures.replace(" ", "")
        if not digits.isdigit() or len(digits) < PHONE_DIGITS or numeral.currency:
            return False
        if not is_named and (numeral.sign != "+" or len(digits) < PHONE_DIGITS + 2):
            return False
    return True


def _are_dotted(survey: Survey) -> bool:
    others = (shape for shape in survey.with_digits if shape not in survey.numerals)
    several = [shape for shape in others if _SEVERAL_PARTS.fullmatch(shape)]
    if survey.cells(several) >= DOTTED_SHARE * survey.cells(survey.numerals):
        return True
    return _counts_past_nine(survey)


def _counts_past_nine(survey: Survey) -> bool:
    """Whether 3.9 stands next to 3.10, which as a number would be 3.1."""
    if not survey.numerals.keys() <= {"9", "99", "9.9", "9.99", "0.9", "0.99", "99.9", "99.99"}:
        return False
    if ".10" not in survey.shaped.joined:
        return False
    pairs = (sorted(pair) for pair in pairwise(survey.texts))
    return any(ten.endswith(".10") and nine == f"{ten[:-2]}9" for ten, nine in pairs)


def _are_months(survey: Survey) -> bool:
    """Like 2024.03, as Japanese and Korean accounts name their periods."""
    if survey.numerals.keys() != {"9999.99"} or survey.counts["9999.99"] < 2:
        return False
    pairs = zip(survey.plain_texts, survey.shapes, strict=True)
    texts = (text for text, shape in pairs if shape == "9999.99")
    return all("1900" <= text[:4] <= "2099" and "01" <= text[5:] <= "12" for text in texts)
