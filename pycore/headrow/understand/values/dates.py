"""A column of dates: settle the order and the era once, then convert each distinct text."""

from collections.abc import Mapping
from datetime import date

from ...model import DateOrder, Doubt, Message, Value
from ...text.date_forms import DateForm
from ...text.kinds import is_dash
from .code_headers import names_versions
from .column import TypedColumn
from .date_order import date_order
from .eras import CENTURY_PIVOT, IN_FIGURES, REPUBLIC_OF_CHINA, Era, Eras
from .profile import Profile
from .surroundings import Surroundings
from .texts import as_text

DATES = Message("typeDates", "Its values are dates.")
TWO_ORDERS = Message("doubtDateOrder", "{0} could be read two ways, so it is kept as text.")
NO_CENTURY = Message(
    "doubtCentury",
    "{0} does not give its century, so it is kept as text. As dates, years below {1} are 20xx.",
)
ORDERS: dict[DateOrder, Message] = {
    "dmy": Message("choiceDayFirst", "Day, month, year"),
    "mdy": Message("choiceMonthFirst", "Month, day, year"),
    "ymd": Message("choiceYearFirst", "Year, month, day"),
}
# Where the year, the month and the day stand.
_PLACES = {"dmy": (2, 1, 0), "mdy": (2, 0, 1), "ymd": (0, 1, 2)}


def date_shapes(profile: Profile) -> list[str]:
    shapes = list(filter(profile.is_meant_as_date, profile.date_forms))
    if shapes and names_versions(profile.header) and profile.column.overrides.type != "date":
        # "Release" may head dates as well as versions such as 2023.1.2.
        return [
            shape for shape in shapes if profile.date_forms[shape].has_words or "." not in shape
        ]
    return shapes


def type_dates(profile: Profile, around: Surroundings) -> TypedColumn:
    overrides = profile.column.overrides
    forms = {shape: profile.date_forms[shape] for shape in date_shapes(profile)}
    is_open = any(form.order is None for form in forms.values())
    column_order = date_order(profile, around) if is_open else None
    eras = Eras(profile, around)
    found: dict[str, date] = {}
    doubt = None
    for shape, form in forms.items():
        era, texts = eras.of(form), profile.dates[shape]
        is_short = era is None and form.year_digits == 2 and not form.era
        if era is None and not is_short:
            continue
        order = form.order or column_order
        if era == REPUBLIC_OF_CHINA and not overrides.date_order:
            order = "ymd"
        if order == "ymd" and form.order is None and form.year_digits == 4:
            order = None  # no order puts a year first that is written last
        if order is None:
            # 05/05/2023 is the same day either way.
            unsure = [text for text in texts if text[form.fields[0]] != text[form.fields[1]]]
            if unsure or is_short:
                doubt = doubt or _order_doubt(profile, form, (unsure or texts)[0])
                continue
        order = order or "dmy"
        days = _read(texts, form, order, era or IN_FIGURES, eras.centuries if is_short else None)
        if is_short and len(days) < len(texts) and len(eras.centuries) < 100:
            example = next(text for text in texts if text not in days)
            choice = (ORDERS[order], overrides._replace(date_order=order))
            doubt = doubt or Doubt(NO_CENTURY.about(example, CENTURY_PIVOT), (choice,))
        found |= days
    return _column(profile, found, doubt)


def _order_doubt(profile: Profile, form: DateForm, example: str) -> Doubt:
    choices = tuple(
        (label, profile.column.overrides._replace(date_order=order))
        for order, label in ORDERS.items()
        if order != "ymd" or form.year_digits == 2
    )
    return Doubt(TWO_ORDERS.about(example), choices)


def _read(
    texts: list[str],
    form: DateForm,
    order: DateOrder,
    era: Era,
    centuries: Mapping[int, int] | None,
) -> dict[str, date]:
    """The texts that are real days."""
    fields = (form.fields[0], slice(0), form.fields[1]) if form.month else form.fields
    year, month, day = (fields[place] for place in _PLACES[order])
    offset, first, last = era
    named = form.month
    days = {}
    for text in texts:
        written = 1 if text[year] == "元" else int(text[year])
        full = written + offset if centuries is None else centuries.get(written, 0)
        try:
            found = date(full, named or int(text[month]), int(text[day]))
        except ValueError:
            continue
        if first <= found <= last:
            days[text] = found
    return days


def _column(profile: Profile, found: Mapping[str, date], doubt: Doubt | None) -> TypedColumn:
    is_forced = profile.column.overrides.type == "date"
    if doubt and not (found and (profile.mixed or is_forced)):
        return as_text(profile, doubt.message, doubt)
    # Where most of them are no real days, the others are codes too.
    tried = sum(map(len, profile.dates.values()))
    if not found or (2 * len(found) < tried and not (profile.mixed or is_forced)):
        return as_text(profile)
    blanks = {shape: None for shape in profile.counts if not shape or is_dash(shape)}
    known: dict[str, Value] = {**found, **blanks}
    values = list(map(known.get, profile.plain_texts, profile.texts))
    for at, marks in profile.column.marks.items():
        if marks.struck:
            values[at] = profile.texts[at]
    return TypedColumn("date", DATES, values, [None] * len(values), doubt)
