"""The grammar of one written date: where a shape has its day, month and year."""

import re
from functools import lru_cache
from typing import NamedTuple

from ..model import DateOrder
from . import cldr
from .clock_forms import CLOCK, ClockForm, clock_form_of
from .date_words import are_fillers, date_words, has_two_months, month_among, roles_of
from .patterns import lazy_pattern

# Room for a weekday and a month in full, in the wordiest language.
MAX_LENGTH = 60

# Fields may be padded with spaces, or wrap. An apostrophe stands for the century.
_NUMERIC = re.compile(r"'?([09]{1,4}|元) ?([-./])\s?([09]{1,2}) ?\2\s?([09]{1,4})\.?")
_FIGURES = re.compile(r"[09]+")
_ERA = re.compile(
    r"(中華民國|中华民国|民國|民国|令和|平成|昭和|大正|明治|[㍼㍻㋿]"
    r"|[RHS令平昭](?=\.? ?[09元]+(?:[./年]|-[09]+-)))\.? ?"
)
_CJK = re.compile(r"([09]{1,4}|元) ?[年년] ?([09]{1,2}) ?[月월] ?([09]{1,2}) ?[日일号號]")
_MONTHS_IN_FIGURES = (
    r"(?P<year>[09]{1,4}|元) ?[年년] ?(?P<month>[09]{1,2}) ?[月월]",
    r"(?P<year>9999)(?:[-/]| ?M)(?P<month>[09]9)",
    r"(?P<month>[09]?9)/(?P<year>9999)",
    r"(?P<month>[09]9)-(?P<year>9999)",
)
_MONTH_OF_ERA = re.compile(r"([09]{1,3}|元)[./] ?([09]{1,2})")
# As spreadsheets show a month. Its column must tell that the figures are not its day.
_SHORT_MONTH = re.compile(r"[^\W\d]{3,10}\.?(?:[-/]| ?')[09]9")
_LITERALS = " ,./-年月日년월일"
# These are for what `roles_of` gives.
_WEEKDAY_BESIDE = lazy_pattern(r"^\(?W\)?[\s,]*(?:- ?)?|[\s,]*(?:- ?)?(?:W|\(W\))$")
_GAP = r"(?:[\s,]|f'?)*"
_ONE_DATE = lazy_pattern(
    rf"""(?x)(?:
        (?:n{_GAP}[-/]?M|M[-/]?{_GAP}n){_GAP}(?:[-/]|')?Y
        | (?:n{_GAP}M|M{_GAP}n){_GAP}'?n
        | [nY]f?\s?([-/])\s?M\s?\1\s?'?[nY] | M\s?([-/])\s?n\s?\2\s?Y
        | Y{_GAP}M{_GAP}n | Y\s*f\s*n\s*M
        | M{_GAP}(?:[-/]\s?)?'?[nY] | Y{_GAP}(?:[-/]\s?)?M
    )[\sf]*,?"""
)


class DateForm(NamedTuple):
    fields: tuple[slice, ...]  # of the figures, as written: three, or two if the month is named
    order: DateOrder | None  # None if the spelling does not tell
    month: int = 0  # if it is named
    era: str = ""
    has_words: bool = False  # so it is surely meant as a date, unlike 1.2.10
    is_month: bool = False  # it has no day: its fields are the year, and the month unless named
    clock: ClockForm | None = None

    @property
    def year_digits(self) -> int:
        year = self.fields[0 if self.order == "ymd" else -1]
        return int(year.stop - year.start)


# 20230115 and the Republic of China's 1120115: dates only under a header that says so.
COMPACT = {
    "9" * (year + 4): DateForm(
        (slice(0, year), slice(year, year + 2), slice(year + 2, year + 4)), "ymd"
    )
    for year in (3, 4)
}
COMPACT["0999999"] = COMPACT["9999999"]


@lru_cache(maxsize=4096)
def date_form_of(shape: str, language: str = "") -> DateForm | None:
    if len(shape) > MAX_LENGTH:
        return None
    era = _ERA.match(shape)
    start = era.end() if era else 0
    match = _NUMERIC.match(shape, start) or _CJK.match(shape, start)
    if match and _is_weekday(shape[match.end() :], language):
        return _in_figures(match, era[1] if era else "")
    figures = list(_FIGURES.finditer(shape))
    if era or len(figures) not in (2, 3):
        return None
    if len(figures) == 2:
        return _with_named_month(shape, figures, language)
    match = _NUMERIC.fullmatch(shape, figures[0].start())
    if match and _is_weekday(shape[: match.start()], language):
        return _in_figures(match, "")
    if re.search(r"[09] (tháng|thg) [09]", shape) and are_fillers(date_words(shape), language):
        return DateForm(tuple(slice(*run.span()) for run in figures), "dmy", has_words=True)
    return None


@lru_cache(maxsize=4096)
def moment_form_of(shape: str, language: str = "") -> DateForm | None:
    """A date, a month with its year, or a date with a time, and nothing more."""
    if len(shape) > MAX_LENGTH:
        return None
    if form := date_form_of(shape, language) or _month_form(shape, language):
        return form if _says_no_more(shape, form, language) else None
    timed = re.fullmatch(rf"(.{{6,}}?)(?:T|,?\s(?:at |um |à |[-@] )?|(?<=[日)]))({CLOCK})", shape)
    day = timed and date_form_of(timed[1], language)
    clock = timed and clock_form_of(shape, timed.start(2))
    if timed and day and clock and _says_no_more(timed[1], day, language):
        return day._replace(clock=clock)
    return None


def year_first_form_of(shape: str) -> DateForm | None:
    """Of `99/12/1`, which is a date only where years come first."""
    match = _NUMERIC.fullmatch(shape)
    if not match or len(match[1]) != 2 or len(match[4]) != 1:
        return None
    return DateForm(tuple(slice(*match.span(group)) for group in (1, 3, 4)), "ymd")


def _month_form(shape: str, language: str) -> DateForm | None:
    era = _ERA.match(shape)
    for spelling in _MONTHS_IN_FIGURES:
        if match := re.compile(spelling).fullmatch(shape, era.end() if era else 0):
            fields = slice(*match.span("year")), slice(*match.span("month"))
            if era or len(match["year"]) > 2:  # 3年6月 is a length of time
                has_words = any(map(str.isalpha, shape))
                return DateForm(fields, "ymd", 0, era[1] if era else "", has_words, is_month=True)
    if era and (match := _MONTH_OF_ERA.fullmatch(shape, era.end())):
        return DateForm(
            (slice(*match.span(1)), slice(*match.span(2))), "ymd", era=era[1], is_month=True
        )
    years = list(_FIGURES.finditer(shape))
    is_short = bool(_SHORT_MONTH.fullmatch(shape))
    if len(years) != 1 or not (years[0][0] == "9999" or is_short):
        return None
    words = date_words(shape)
    if not names_a_month(shape.replace("/", " ").replace("'", " "), language):
        return None
    if has_two_months(words, language):
        return None
    is_known = any(len(word) > 3 or cldr.is_own_month(word, language) for word in words)
    if not (is_known or is_short or "/" in shape):
        return None  # "Pro 2000" is a December only in Czech
    month = month_among(words, language)
    return DateForm((slice(*years[0].span()),), "ymd", month, has_words=True, is_month=True)


def pattern_of(shape: str, form: DateForm, order: DateOrder) -> str:
    """How a spreadsheet shows it as written, as in `Look`; in ISO form where none could."""
    names = ("ym" if form.is_month else order).replace("m", "" if form.month else "m")
    end = form.fields[-1].stop if form.clock else len(shape)
    characters = list(shape[: end + (shape[end : end + 1] in ("日", "일"))])
    for name, field in sorted(zip(names, form.fields, strict=True), key=lambda f: -f[1].start):
        characters[field] = [f"{{{name * (field.stop - field.start)}}}"]
    pattern = "".join(characters)
    if form.month:
        pattern = re.sub(r"(?<![{\w])[^\W\d]{3,}", _month_field, pattern)
    literals = re.sub(r"\{\w+\}", "", pattern)
    if form.era or "{yyyy}" not in pattern or pattern.count("{m") > 1 or literals.strip(_LITERALS):
        pattern = "{yyyy}-{mm}" if form.is_month else "{yyyy}-{mm}-{dd}"
    return f"{pattern} {form.clock.pattern}" if form.clock else pattern


def names_a_month(shape: str, language: str = "") -> bool:
    """Like `July 2015`, `3 Mar` or `2015年7月`: part of a date."""
    if len(shape) > MAX_LENGTH:
        return False
    figures = _FIGURES.findall(shape)
    if len(figures) == 1 and len(figures[0]) <= 4 and " " in shape.replace("-", " "):
        return month_among(date_words(shape), language) > 0
    return bool(re.fullmatch(r"[09]+ ?[年년月월] ?[09]+ ?[月월日일]", shape))


def _says_no_more(shape: str, form: DateForm, language: str) -> bool:
    """Whether each word and dash stands where it would in one date.

    "to Mar 2025", "1 Mar - 15" and "10 (May 2025)" look like dates, but have no date's value.
    """
    if not form.month:
        before, after = shape[: form.fields[0].start], shape[form.fields[-1].stop :]
        before = before.removeprefix(form.era)
        if after.lstrip()[:1] in ("日", "일", "号", "號"):
            after = after.lstrip()[1:]
        roles = f"{roles_of(before, 0, language)}n{roles_of('9' + after, 0, language)[1:]}"
        is_alone = re.fullmatch(r"[\s']*n[\sf]*", _WEEKDAY_BESIDE.sub("", roles, count=1))
        return form.is_month or bool(is_alone)
    roles = roles_of(shape, form.month, language)
    if form.is_month:
        return bool(_ONE_DATE.fullmatch(roles.strip()))
    roles = _WEEKDAY_BESIDE.sub("", roles, count=1).strip()
    if roles.startswith("M") and "," not in roles:
        # "Pro 13 2020" is a model, though Czech has such a month.
        words = date_words(shape)
        if not any(len(word) > 3 or cldr.is_own_month(word, language) for word in words):
            return False
    return bool(_ONE_DATE.fullmatch(roles))


def _month_field(name: re.Match[str]) -> str:
    return "{mmm}" if len(name[0]) == 3 or name[0] == "Sept" else "{mmmm}"


def _in_figures(match: re.Match[str], era: str) -> DateForm | None:
    has_words = match.re is _CJK
    fields = tuple(slice(*match.span(group)) for group in ((1, 2, 3) if has_words else (1, 3, 4)))
    first, _, last = (field.stop - field.start for field in fields)
    has_words = has_words or match[0].startswith("'")
    if era or has_words or first > 2:
        is_date = last <= 2 and (bool(era) or first > 1)
        return DateForm(fields, "ymd", era=era, has_words=has_words) if is_date else None
    return DateForm(fields, None) if last in (2, 4) and match[1] != "元" else None


def _with_named_month(shape: str, figures: list[re.Match[str]], language: str) -> DateForm | None:
    widths = sorted(len(run[0]) for run in figures)
    if widths[0] > 2 or widths[1] not in (2, 4):
        return None
    first, last = figures
    between = shape[first.end() : last.start()]
    month = month_among(date_words(shape), language)
    if not month:
        return None
    if widths[1] == 2 and not (len(last[0]) == 2 and month_among(date_words(between), language)):
        return None  # "May 12-14" is a span of days
    if (widths[1] == 2 or "-" in shape) and has_two_months(date_words(shape), language):
        return None
    if between.strip() in ("-", "/", ".") and shape[first.start() - 1] == " ":
        return None  # "May 2012-13" is a span of years
    order: DateOrder = "ymd" if len(first[0]) == 4 else "dmy"
    return DateForm((slice(*first.span()), slice(*last.span())), order, month, has_words=True)


def _is_weekday(text: str, language: str) -> bool:
    """Whether what stands beside a date adds nothing to it. Most often nothing stands there."""
    if not text:
        return True
    words = date_words(text)
    is_apart = text[0] in " (" or text[-1] == " " or not text.isascii()
    return bool(words) and is_apart and not _FIGURES.search(text) and are_fillers(words, language)
