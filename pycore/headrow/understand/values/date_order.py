"""Is `03/02/2023` in March or February? The column tells, or the table, page or language."""

import re

from ...model import DateOrder
from ...text import cldr
from .profile import Profile
from .surroundings import Surroundings

_PATTERNS: dict[str, DateOrder] = {
    r"\b(dd?|tt|jj)[-/.]mm?[-/.][yja]": "dmy",
    r"\bmm?[-/.]dd?[-/.]y": "mdy",
    r"\byy[-/.]mm[-/.]dd": "ymd",
}


def date_order(profile: Profile, around: Surroundings) -> DateOrder | None:
    """The order of the column's dates in figures. None if they could be read two ways."""
    if profile.column.overrides.date_order:
        return profile.column.overrides.date_order
    if stated := _stated_order(profile.header) or _stated_order(around.wording):
        return stated
    usual = _usual_order(around)
    if any(form.order is None and form.year_digits == 2 for form in profile.date_forms.values()):
        # 24/05/08 may start with its year, unless the language never writes it so.
        language = cldr.conventions(*around.language)
        is_year_last = around.is_in_plain_letters or _cannot_start_with_year(profile)
        if language.order == "ymd" if language else not is_year_last:
            return usual if around.language.code in ("ja", "ko") else None
    for source in (profile, around, around.page):
        if proved := source.date_orders:
            return min(proved) if len(proved) == 1 else None
    if all("." in shape for shape, form in profile.date_forms.items() if form.order is None):
        return None if usual == "mdy" else "dmy"  # few put the month first between dots
    return None if usual == "ymd" else usual


def _cannot_start_with_year(profile: Profile) -> bool:
    """Like 3/7/19 and 12/25/19."""
    return any(
        len(text[form.fields[0]]) == 1 or int(text[form.fields[1]]) > 12
        for shape, form in profile.date_forms.items()
        if form.order is None
        for text in profile.dates[shape]
    )


def _stated_order(text: str) -> DateOrder | None:
    text = text.casefold()
    return next((order for pattern, order in _PATTERNS.items() if re.search(pattern, text)), None)


def _usual_order(around: Surroundings) -> DateOrder | None:
    language = around.language
    if language.code == "en":
        # English has no one order, and templates say "en-US" whatever is written in them.
        is_known = cldr.has_region(*language) and around.written.code in ("", "en")
        if not is_known:
            return None
    usual = cldr.conventions(*language)
    return usual.order if usual else None
