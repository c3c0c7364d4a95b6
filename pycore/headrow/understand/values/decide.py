"""Which type a column has."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from ...model import Context, Look, Message, Value
from .codes import names_codes, rows_of_periods
from .column import ColumnText, TypedColumn
from .date_forms import COMPACT
from .dates import date_shapes, type_dates
from .language import declared_language
from .numbers import type_numbers
from .surroundings import Surroundings
from .survey import Survey
from .texts import ORDINALS, as_text, holds_ordinals, without_dashes
from .vocabulary import CHANGE, DATES, Heading

CHOSEN = Message("typeChosen", "You chose its type.")
MIXED = Message("typeMixed", "Its rows hold different things, so each value has its own type.")

# Over the second of two columns, these head a table of keys and values.
_VALUES = Heading(
    "value values detail details information wert valeur valor valore 値 值 값 내용 内容 內容"
)


def type_columns(
    columns: Sequence[ColumnText],
    context: Context,
    wording: str,
    *,
    row_labels: Sequence[str] = (),
    mixed: bool = False,
) -> list[TypedColumn]:
    """Type all the columns of a table, each with the others as evidence.

    `wording` is the table's title, unit line and notes, and `row_labels` names its rows. With
    `mixed`, as in a table of keys and values, each cell is typed for itself.
    """
    language = declared_language(context.language).code
    surveys = [Survey(column, language, mixed=mixed) for column in columns]
    around = Surroundings(surveys, context, wording, row_labels)
    typed = []
    for survey in surveys:
        if chosen := survey.column.overrides.type:
            column = _type_as_chosen(survey, around)
            typed.append(column if column.doubt else column._replace(type=chosen, reason=CHOSEN))
        elif mixed:
            typed.append(_type_mixed(survey, around))
        else:
            typed.append(_type_column(survey, around))
    if periods := rows_of_periods(surveys):
        typed = [_with_texts(*pair, periods) for pair in zip(typed, columns, strict=True)]
    return typed


def _with_texts(typed: TypedColumn, column: ColumnText, rows: Sequence[int]) -> TypedColumn:
    if column.overrides.type:
        return typed
    values, looks = list(typed.values), list(typed.looks)
    for at in rows:
        values[at], looks[at] = column.texts[at] or None, None
    return typed._replace(values=values, looks=looks)


def _type_as_chosen(survey: Survey, around: Surroundings) -> TypedColumn:
    chosen = survey.column.overrides.type
    if chosen == "number":
        return type_numbers(survey, around)
    return type_dates(survey, around) if chosen == "date" else as_text(survey)


def _type_column(survey: Survey, around: Surroundings) -> TypedColumn:
    if survey.is_mostly(date_shapes(survey)):
        dates = type_dates(survey, around)
        if dates.type == "date" or dates.doubt:
            return dates
    if survey.holds_numbers:
        return type_numbers(survey, around)
    if len(around.surveys) == 2 and survey.with_digits and _VALUES.ends(survey.header):
        return _type_mixed(Survey(survey.column, survey.language, mixed=True), around)
    return _type_text(survey, around)


def _type_text(survey: Survey, around: Surroundings) -> TypedColumn:
    if holds_ordinals(survey):
        return without_dashes(survey, ORDINALS)
    if survey.holds_only_dashes and around.is_for_numbers:
        return without_dashes(survey)
    return as_text(survey)


def _type_mixed(survey: Survey, around: Surroundings) -> TypedColumn:
    """A cell is read again with its row's label as its header, where a header could matter."""
    whole = _type_cells(survey, around)
    if len(around.row_labels) != len(survey.shapes):
        return whole
    values: list[Value] = list(whole.values)
    looks: list[Look | None] = list(whole.looks)
    column = survey.column
    for at, (label, shape) in enumerate(zip(around.row_labels, survey.shapes, strict=True)):
        is_unsettled = isinstance(values[at], str) or shape in COMPACT
        if (shape in survey.numerals or shape in survey.date_forms) and _tells(label, is_unsettled):
            marks = {0: column.marks[at]} if at in column.marks else {}
            alone = ColumnText((label,), [column.texts[at]], marks, (), column.overrides)
            cell = _type_cells(Survey(alone, survey.language, mixed=True), around)
            values[at], looks[at] = cell.values[0], cell.looks[0]
    if values == list(whole.values):
        return whole
    # The doubt is over if the label has settled the cell that it gives as its example.
    doubt = whole.doubt if whole.doubt and whole.doubt.message.details[0] in values else None
    return TypedColumn("text", MIXED, values, looks, doubt)


@lru_cache(maxsize=16384)  # each label is asked about once for every column
def _tells(label: str, is_unsettled: bool) -> bool:
    return names_codes(label) or (
        is_unsettled and (CHANGE.found_in(label) or DATES.found_in(label))
    )


def _type_cells(survey: Survey, around: Surroundings) -> TypedColumn:
    """Both the numbers and the dates of a column."""
    if not survey.numerals and not survey.date_forms:
        return _type_text(survey, around)
    numbers = type_numbers(survey, around) if survey.numerals else as_text(survey)
    dates = type_dates(survey, around) if survey.date_forms else as_text(survey)
    for column in (dates, numbers):
        if column.type != "text" and not any(isinstance(value, str) for value in column.values):
            return column
    if dates.type == numbers.type == "text":
        return dates if dates.doubt else numbers
    pairs = zip(dates.values, numbers.values, strict=True)
    values = [number if isinstance(day, str) else day for day, number in pairs]
    looks = [
        None if isinstance(value, date) else look
        for value, look in zip(values, numbers.looks, strict=True)
    ]
    return TypedColumn("text", MIXED, values, looks, numbers.doubt or dates.doubt)
