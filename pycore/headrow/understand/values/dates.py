"""A column of dates: settle the order and the era once, then convert each distinct text."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta

from ...model import DateOrder, Doubt, Look, Message, Month, Value
from ...text.date_forms import DateForm, pattern_of
from ...text.kinds import is_dash
from .code_headers import names_entries, names_versions
from .column import TypedColumn, no_looks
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
    if not shapes or profile.column.overrides.type == "date":
        return shapes
    header = profile.header
    if names_versions(header) or (names_entries(header) and not profile.is_about_dates):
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
    # Plain dates are shown one way everywhere.
    are_as_written = any(form.is_month or form.clock for form in forms.values())
    eras = Eras(profile, around)
    found: dict[str, date] = {}
    patterns: dict[str, str] = {}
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
        patterns[shape] = pattern_of(shape, form, order) if are_as_written else ""
    return _column(profile, found, patterns, doubt)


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
    fields = (form.fields[0], slice(0), form.fields[-1]) if form.month else form.fields
    if form.is_month:
        fields = (form.fields[0], form.fields[-1], slice(0))
    year, month, day = (fields[place] for place in _PLACES[order])
    make = Month if form.is_month else date
    offset, first, last = era
    named = form.month
    days: dict[str, date] = {}
    for text in texts:
        written = 1 if text[year] == "元" else int(text[year])
        full = written + offset if centuries is None else centuries.get(written, 0)
        try:
            found = make(full, named or int(text[month]), int(text[day] or 1))
        except ValueError:
            continue
        if not first <= found <= last:
            continue
        if not form.clock:
            days[text] = found
        elif (seconds := form.clock.seconds(text)) is not None:
            days[text] = datetime(full, found.month, found.day) + timedelta(seconds=seconds)
    return days


def _column(
    profile: Profile, found: Mapping[str, date], patterns: Mapping[str, str], doubt: Doubt | None
) -> TypedColumn:
    is_forced = profile.column.overrides.type == "date"
    if doubt and not (found and (profile.mixed or is_forced)):
        return as_text(profile, doubt.message, doubt)
    # Where most of them are no real days, the others are codes too.
    tried = sum(map(len, profile.dates.values()))
    if not found or (2 * len(found) < tried and not (profile.mixed or is_forced)):
        return as_text(profile)
    blanks = {shape: None for shape in profile.counts if not shape or is_dash(shape)}
    known: dict[str, Value] = {**found, **blanks}
    distinct = profile.distinct
    values = distinct.for_cells(list(map(known.get, profile.shaped.texts(), distinct.items)))
    for at, marks in profile.column.marks.items():
        if marks.struck:
            values[at] = profile.texts[at]
    looks: Sequence[Look | None] = no_looks(len(values))
    if by_shape := {shape: Look(pattern=one) for shape, one in patterns.items() if one}:
        pairs = zip(profile.shapes, values, strict=True)
        looks = [by_shape.get(shape) if isinstance(day, date) else None for shape, day in pairs]
    return TypedColumn("date", DATES, values, looks, doubt)
