"""Years that are not written in full, or not in the common era."""

import re
from datetime import date
from functools import cached_property
from typing import NamedTuple

from ...text.date_forms import DateForm
from ...text.joining import CJK
from ...text.vocabulary import Vocabulary
from ...text.years import full_years
from .header_words import BIRTHS
from .months import may_be_one_day
from .profile import Profile
from .surroundings import Surroundings

# Two-digit years below this are in the 2000s, once the user has said that they are years.
CENTURY_PIVOT = 50
# A full year in the table's title or headers settles the century of years this near to it.
NEAR_YEARS = 10
# Bonds and leases end up to so many years later.
LONGEST_TERM = 50
# Of the Republic of China, where nothing names the era: 2061.
LAST_LIKELY_YEAR = 150
# A Taiwanese year of two digits is the Republic's from this on; a lower one may be a day or 20xx.
FIRST_LIKELY_YEAR = 40
# A column that lies wholly in these years is in Nepal's calendar, 57 years ahead, or is a forecast.
BIKRAM_SAMBAT_YEARS = range(2060, 2100)

# Their years look like ours, and their days cannot be converted by adding a number.
_OTHER_CALENDARS = Vocabulary("""
    bs b.s. bikram sambat miti nepali वि.सं बि.सं संवत सम्वत ethiopian e.c. ዓ.ም
""")
_OTHER_CALENDAR_LANGUAGES = ("ne", "am", "ti")
_TERMS = Vocabulary("matur* expiry expires expiration")
_TAIWAN = Vocabulary("臺 台灣 台北 新北 桃園 台中 台南 高雄 縣")
_COMMON_ERA = Vocabulary("ad a.d. gregorian g.c. ई.सं सन् matur* expir* due until")


class Era(NamedTuple):
    """What is added to a written year, and the days that may then come out."""

    offset: int
    first: date
    last: date


# Outside these years, figures are more likely a code or in another calendar, as Iran's 1402/01/15.
IN_FIGURES = Era(0, date(1500, 1, 1), date(2200, 12, 31))
IN_WORDS = IN_FIGURES._replace(first=date(1000, 1, 1))
BUDDHIST = Era(-543, date(1857, 1, 1), IN_FIGURES.last)
REPUBLIC_OF_CHINA = Era(1911, date(1912, 1, 1), IN_FIGURES.last)
# Documents went on counting in an era for a while after it ended, so its end is not checked.
_SHOWA, _HEISEI, _REIWA = (
    Era(first.year - 1, first, IN_FIGURES.last)
    for first in (date(1926, 12, 25), date(1989, 1, 8), date(2019, 5, 1))
)
_JAPANESE = {
    "明治": Era(1867, date(1873, 1, 1), date(1912, 12, 31)),  # before 1873 months were lunar
    "大正": Era(1911, date(1912, 7, 30), date(1926, 12, 31)),
    "昭和": _SHOWA,
    "平成": _HEISEI,
    "令和": _REIWA,
    "㍼": _SHOWA,
    "㍻": _HEISEI,
    "㋿": _REIWA,
    "昭": _SHOWA,
    "平": _HEISEI,
    "令": _REIWA,
}
_JAPANESE_INITIALS = {"S": _SHOWA, "H": _HEISEI, "R": _REIWA}


class Eras:
    """How one column counts its years."""

    def __init__(self, profile: Profile, around: Surroundings) -> None:
        self._profile = profile
        self._around = around

    def of(self, form: DateForm) -> Era | None:
        """None if the year cannot be known, or is two digits of the common era."""
        if form.era in _JAPANESE_INITIALS:  # "R1.2.3" may be a release
            may_be = CJK.search(self._profile.header) and self._around.declared.code != "zh"
            is_japanese = form.has_words or may_be or "ja" in self._around.language_codes
            return _JAPANESE_INITIALS[form.era] if is_japanese else None
        if form.era:
            return _JAPANESE.get(form.era, REPUBLIC_OF_CHINA)
        if form.year_digits < 4:
            return self._short_years if not form.month else None
        if self._is_buddhist:
            return BUDDHIST
        if not form.month and self._is_other_calendar:
            return None
        return IN_WORDS if form.has_words else IN_FIGURES

    @cached_property
    def centuries(self) -> dict[int, int]:
        """The full year for each two-digit year that can be placed."""
        known = full_years(self._profile.shaped.joined)
        if not BIRTHS.found_in(self._profile.header):
            known |= self._around.years
        ahead = LONGEST_TERM if _TERMS.found_in(self._profile.header) else NEAR_YEARS
        near = {year + step for year in known for step in range(-NEAR_YEARS, ahead + 1)}
        if may_be_one_day(self._profile.short_months, self._profile.header):
            near = known
        placed = {year % 100: year for year in near if not {year - 100, year + 100} & near}
        if "ja" in self._around.language_codes:
            # 28.04.01 may count from the start of an era.
            names_era = any(era in self._around.words for era in ("平成", "令和", "昭和"))
            placed = {
                yy: year for yy, year in placed.items() if year <= max(known) + 1 and not names_era
            }
        overrides = self._profile.column.overrides
        if overrides.date_order or overrides.type == "date":
            return {
                year % 100: year for year in range(1900 + CENTURY_PIVOT, 2000 + CENTURY_PIVOT)
            } | placed
        return placed

    @cached_property
    def _short_years(self) -> Era | None:
        """The Republic of China's, as in 107/01/29, if the table says so or is Taiwanese."""
        around, forms = self._around, self._profile.date_forms.values()
        if around.names_republic_of_china or any("民" in form.era for form in forms):
            return REPUBLIC_OF_CHINA
        # A year such as 184 is in a history of the Han; the Republic has not come so far.
        years = [
            int(text[form.fields[0]])
            for shape, form in self._profile.date_forms.items()
            if form.year_digits < 4 and not form.era
            for text in self._profile.dates[shape]
        ]
        if all(form.year_digits != 3 for form in forms):
            named = {year - 1900 for year in full_years(around.words)}
            is_early = years and min(years) >= FIRST_LIKELY_YEAR and named.isdisjoint(years)
            return REPUBLIC_OF_CHINA if is_early and self._is_taiwanese else None
        if not years or max(years) > LAST_LIKELY_YEAR or around.declared.region == "cn":
            return None
        in_characters = not around.language.code and any(form.has_words for form in forms)
        return REPUBLIC_OF_CHINA if "zh" in self._around.language_codes or in_characters else None

    @property
    def _is_taiwanese(self) -> bool:
        around = self._around
        if around.declared.code == "zh" and around.declared.region:
            return around.declared.region == "tw"
        return "ja" not in around.language_codes and _TAIWAN.found_in(around.words)

    @cached_property
    def _is_buddhist(self) -> bool:
        joined = self._profile.shaped.joined
        if not re.search(r"25\d\d", joined):
            return False
        return "th" in self._around.language_codes or bool(re.search("[\u0e01-\u0e5b]", joined))

    @cached_property
    def _is_other_calendar(self) -> bool:
        profile, around = self._profile, self._around
        if profile.column.overrides.type == "date" or _COMMON_ERA.found_in(profile.header):
            return False
        if around.declared.code in _OTHER_CALENDAR_LANGUAGES:
            return True
        if _OTHER_CALENDARS.found_in(profile.header) or "sambat" in around.title.casefold():
            return True
        years = re.finditer(r"\d{4}", profile.shaped.joined)
        return all(int(year[0]) in BIKRAM_SAMBAT_YEARS for year in years)
