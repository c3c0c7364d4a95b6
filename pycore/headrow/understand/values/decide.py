"""Which type a column has."""

from collections.abc import Sequence

from ...model import Context, Look, Message, Value
from .codes import names_codes
from .column import ColumnText, TypedColumn
from .dates import date_shapes, type_dates
from .language import declared_language
from .numbers import type_numbers
from .surroundings import Surroundings
from .survey import Survey
from .texts import ORDINALS, as_text, holds_only_dashes, holds_ordinals, without_dashes
from .vocabulary import CHANGE

CHOSEN = Message("typeChosen", "You chose its type.")
MIXED = Message("typeMixed", "Its rows hold different things, so each value has its own type.")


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
    telling = _telling_rows(row_labels) if mixed else []
    typed = []
    for survey in surveys:
        if chosen := survey.column.overrides.type:
            column = _type_as_chosen(survey, around)
            typed.append(column if column.doubt else column._replace(type=chosen, reason=CHOSEN))
        elif mixed:
            typed.append(_type_mixed(survey, around, telling))
        else:
            typed.append(_type_column(survey, around))
    return typed


def _type_as_chosen(survey: Survey, around: Surroundings) -> TypedColumn:
    chosen = survey.column.overrides.type
    if chosen == "number":
        return type_numbers(survey, around)
    return type_dates(survey, around) if chosen == "date" else as_text(survey)


def _type_column(survey: Survey, around: Surroundings) -> TypedColumn:
    if survey.is_mostly(date_shapes(survey)):
        return type_dates(survey, around)
    if survey.holds_numbers:
        return type_numbers(survey, around)
    return _type_text(survey, around)


def _type_text(survey: Survey, around: Surroundings) -> TypedColumn:
    if holds_ordinals(survey):
        return without_dashes(survey, ORDINALS)
    if holds_only_dashes(survey) and around.number_columns:
        return without_dashes(survey)
    return as_text(survey)


def _telling_rows(labels: Sequence[str]) -> list[int]:
    """The rows whose labels change how their cells are read, as a header would."""
    telling = {label for label in set(labels) if names_codes(label) or CHANGE.found_in(label)}
    return [at for at, label in enumerate(labels) if label in telling]


def _type_mixed(survey: Survey, around: Surroundings, telling: list[int]) -> TypedColumn:
    whole = _type_cells(survey, around)
    values: list[Value] = list(whole.values)
    looks: list[Look | None] = list(whole.looks)
    column = survey.column
    for at in telling:
        if survey.shapes[at] in survey.numerals or survey.shapes[at] in survey.date_forms:
            marks = {0: column.marks[at]} if at in column.marks else {}
            path = (around.row_labels[at],)
            alone = ColumnText(path, [column.texts[at]], marks, (), column.overrides)
            cell = _type_cells(Survey(alone, survey.language, mixed=True), around)
            values[at], looks[at] = cell.values[0], cell.looks[0]
    return whole._replace(values=values, looks=looks)


def _type_cells(survey: Survey, around: Surroundings) -> TypedColumn:
    """Both the numbers and the dates of a column."""
    typed = []
    if survey.numerals:
        typed.append(type_numbers(survey, around))
    if survey.date_forms:
        typed.append(type_dates(survey, around))
    if not typed:
        return _type_text(survey, around)
    first, last = typed[0], typed[-1]
    pairs = zip(first.values, last.values, strict=True)
    values = [other if isinstance(value, str) else value for value, other in pairs]
    if len(typed) == 1 and not any(isinstance(value, str) for value in values):
        return first
    return TypedColumn("text", MIXED, values, first.looks, first.doubt or last.doubt)
