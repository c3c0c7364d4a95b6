"""A column of dates: settle the order and the era once, then convert each distinct text."""

from collections.abc import Mapping
from datetime import date

from ...model import DateOrder, Doubt, Message, Value
from .codes import names_versions
from .column import TypedColumn
from .date_forms import DateForm
from .date_order import date_order
from .eras import CENTURY_PIVOT, IN_FIGURES, REPUBLIC_OF_CHINA, Era, Eras
from .kinds import is_dash
from .surroundings import Surroundings
from .survey import Survey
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


def date_shapes(survey: Survey) -> list[str]:
    shapes = list(filter(survey.is_meant_as_date, survey.date_forms))
    if shapes and names_versions(survey.header) and survey.column.overrides.type != "date":
        # "Release" may head dates as well as versions such as 2023.1.2.
        return [shape for shape in shapes if survey.date_forms[shape].has_words or "." not in shape]
    return shapes


def type_dates(survey: Survey, around: Surroundings) -> TypedColumn:
    overrides = survey.column.overrides
    forms = {shape: survey.date_forms[shape] for shape in date_shapes(survey)}
    is_open = any(form.order is None for form in forms.values())
    column_order = date_order(survey, around) if is_open else None
    eras = Eras(survey, around)
    found: dict[str, date] = {}
    doubt = None
    for shape, form in forms.items():
        era, texts = eras.of(form), survey.dates[shape]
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
                doubt = doubt or _order_doubt(survey, form, (unsure or texts)[0])
                continue
        order = order or "dmy"
        days = _read(texts, form, order, era or IN_FIGURES, eras.centuries if is_short else None)
        if is_short and len(days) < len(texts) and len(eras.centuries) < 100:
            example = next(text for text in texts if text not in days)
            choice = (ORDERS[order], overrides._replace(date_order=order))
            doubt = doubt or Doubt(NO_CENTURY.about(example, CENTURY_PIVOT), (choice,))
        found |= days
    return _column(survey, found, doubt)


def _order_doubt(survey: Survey, form: DateForm, example: str) -> Doubt:
    choices = tuple(
        (label, survey.column.overrides._replace(date_order=order))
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


def _column(survey: Survey, found: Mapping[str, date], doubt: Doubt | None) -> TypedColumn:
    is_forced = survey.column.overrides.type == "date"
    if doubt and not (found and (survey.mixed or is_forced)):
        return as_text(survey, doubt.message, doubt)
    # Where most of them are no real days, the others are codes too.
    tried = sum(map(len, survey.dates.values()))
    if not found or (2 * len(found) < tried and not (survey.mixed or is_forced)):
        return as_text(survey)
    blanks = {shape: None for shape in survey.counts if not shape or is_dash(shape)}
    known: dict[str, Value] = {**found, **blanks}
    values = list(map(known.get, survey.plain_texts, survey.texts))
    for at, marks in survey.column.marks.items():
        if marks.struck:
            values[at] = survey.texts[at]
    return TypedColumn("date", DATES, values, [None] * len(values), doubt)
