"""Numbers, amounts, percentages, dates and durations inside a text, with their offsets."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from .date_forms import date_form_of, names_a_month
from .kinds import FIRST_YEAR, LAST_YEAR
from .language import declared_language
from .numerals import is_currency, numeral_of
from .shapes import plain, shape_of
from .vocabulary import word_set

MentionKind = Literal["Number", "Currency", "Percentage", "DateTime", "Duration"]


class Mention(NamedTuple):
    kind: MentionKind
    begin: int
    end: int


# The patterns are for shapes. They stay strings, to be compiled only if mentions are asked for.
_DAY, _MONTH = r"[09]{1,2}(?:st|nd|rd|th|er|\.)?", r"[^\W\d]{3,12}\.?"
_DATES = (
    r"[09]{1,4}([-/.])[09]{1,2}\1[09]{2,4}",
    rf"{_DAY}[ -](?:de |of )?{_MONTH},?[ -](?:de )?9999",
    rf"{_MONTH} {_DAY},? 9999",
    rf"{_MONTH},? (?:de )?9999",
    rf"(?=[A-Z]){_MONTH} [09]{{1,2}}(?:st|nd|rd|th)?",
    rf"{_DAY} (?=[A-Z]){_MONTH}",
)
_SURE_DATES = (
    r"(?:民國|民国|令和|平成|昭和)?[09]{2,4} ?[年년] ?[09]{1,2} ?[月월](?: ?[09]{1,2} ?[日일])?"
    r"|[09]{1,2} ?[月월] ?[09]{1,2} ?[日일]|9999[年년]"
    r"|(?<![09:])[09]{1,2}:[09]{2}(?::[09]{2})? ?[aApP]\.?[mM]\b"
)
_START, _END = r"(?<![A-Za-z09])(?<![09][-.,/:])", r"(?![A-Za-z09]|[-.,/:][09])"
_FIGURES = (
    r"(?<![A-Za-z09.])(?<![A-Za-z09][-,/:])(?P<sign>[-+])?"
    r"(?P<before>(?:[A-Za-z]{1,4}\.?|[A-Z]{0,3}[^\w\s.,:;()+-]) ?)??(?(sign)|-?)"
    r"(?P<figures>(?>[09]{1,3}(?: [09]{3}(?![09]))+(?:,[09]+)?|[09]+(?:[.,'][09]+)*|\.[09]+))"
    r"(?![-/:][09]|[⁰¹²³⁴-⁹])"
)
_SCALE = r" ?(?:thousand|million|billion|trillion|[mb]n|[kKMB])\b|[千百万萬億亿만억조]+"
_CJK_DURATIONS = "個月|个月|ヶ月|か月|개월|小時|小时|時間|시간|分鐘|分钟|年間|日間|天|秒|초"
_UNIT = rf"[ -]?(per cent\b|{_CJK_DURATIONS}|[円元원]|[^\W\d]+|\S)"
_PERCENT = word_set("% percent pct prozent") | {"per cent"}
_MONEY = word_set("dollar dollars euro euros yen yuan rupees francs cents")
_DURATIONS = word_set("""
    second seconds sec secs minute minutes min mins hour hours hr hrs day days week weeks month
    months year years yr yrs tage wochen monate jahre stunden minuten jours semaines mois ans heures
    días meses años horas dias anos
""") | set(_CJK_DURATIONS.split("|"))


def mentions(text: str, language: str = "") -> list[Mention]:
    """In order and never overlapping. Figures inside codes, scores and ranges are left out."""
    if not text.isascii():
        text = "".join(plain(character) or " " for character in text)
    return [
        mention._replace(kind="DateTime") if _is_year(text, mention) else mention
        for mention in _in_shape(shape_of(text), declared_language(language).code)
    ]


def _is_year(text: str, mention: Mention) -> bool:
    figures = text[mention.begin : mention.end]
    return len(figures) == 4 and figures.isdigit() and FIRST_YEAR <= figures <= LAST_YEAR


@lru_cache(maxsize=1024)
def _in_shape(shape: str, language: str) -> list[Mention]:
    if numeral := numeral_of(shape):
        kind: MentionKind = "Percentage" if numeral.percent else "Number"
        whole = Mention("Currency" if numeral.currency else kind, 0, len(shape))
        return [] if numeral.has_leading_zero else [whole]
    if date_form_of(shape, language):
        return [Mention("DateTime", 0, len(shape))]
    found, taken = [], bytearray(len(shape))
    for mention in (*_dates(shape, language), *_quantities(shape)):
        if not any(taken[mention.begin : mention.end]):
            taken[mention.begin : mention.end] = b"\1" * (mention.end - mention.begin)
            found.append(mention)
    return sorted(found, key=lambda mention: mention.begin)


def _dates(shape: str, language: str) -> Iterator[Mention]:
    """The fullest first."""
    yield from (Mention("DateTime", *match.span()) for match in re.finditer(_SURE_DATES, shape))
    for pattern in _DATES:
        for match in re.finditer(f"{_START}(?:{pattern}){_END}", shape):
            form = date_form_of(match[0], language)
            if form.year_digits == 4 if form else names_a_month(match[0], language):
                yield Mention("DateTime", *match.span())


def _quantities(shape: str) -> Iterator[Mention]:
    scale, unit = re.compile(_SCALE), re.compile(_UNIT)
    for match in re.finditer(_FIGURES, shape):
        numeral = numeral_of(match["figures"])
        before = match["before"] or ""
        is_money = bool(before) and is_currency(before.strip())
        if not numeral or numeral.has_leading_zero or (before[-1:].isalpha() and not is_money):
            continue
        begin = match.start("figures") if before and not is_money else match.start()
        end = (scale.match(shape, match.end()) or match).end()
        after = unit.match(shape, end)
        kind = _kind_of_unit(after[1]) if after and not is_money else None
        if after and kind:
            yield Mention(kind, begin, after.end())
        elif not re.match("[A-Za-z]", shape[end : end + 1]):
            yield Mention("Currency" if is_money else "Number", begin, end)


def _kind_of_unit(unit: str) -> MentionKind | None:
    word = unit.casefold()
    if word in _PERCENT:
        return "Percentage"
    if word in _DURATIONS:
        return "Duration"
    return "Currency" if word in _MONEY or is_currency(unit) else None
