"""Which type a column has."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from ...model import Context, Look, Message, Value
from ...text.date_forms import COMPACT
from ...text.language import declared_language
from ...text.vocabulary import Heading
from .code_headers import names_codes
from .codes import DOTTED_TIMES, rows_of_periods
from .column import ColumnText, TypedColumn
from .dates import date_shapes, type_dates
from .figure_rows import rows_of_figures
from .header_words import CHANGE, DATES
from .numbers import type_numbers
from .profile import Profile
from .split_offer import split_offer
from .surroundings import Surroundings
from .texts import ORDINALS, TEXT, as_text, holds_ordinals, without_dashes
from .times import DOTTED, type_clocks, type_times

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
    profiles = [Profile(column, language, mixed=mixed) for column in columns]
    around = Surroundings(profiles, context, wording, row_labels)
    typed = []
    for profile in profiles:
        if chosen := profile.column.overrides.type:
            column = _type_as_chosen(profile, around)
            typed.append(column if column.doubt else column._replace(type=chosen, reason=CHOSEN))
        elif mixed:
            typed.append(_type_mixed(profile, around))
        else:
            column = _type_column(profile, around)
            if column.type in ("text", "number") and not (column.doubt or column.offer):
                column = column._replace(offer=split_offer(profile))
            typed.append(column)
    if not mixed:
        typed = _with_rows_of_figures(typed, around)
    if periods := rows_of_periods(profiles):
        typed = [_with_texts(*pair, periods) for pair in zip(typed, columns, strict=True)]
    return typed


def _with_rows_of_figures(typed: list[TypedColumn], around: Surroundings) -> list[TypedColumn]:
    texts = {
        at: profile
        for at, profile in enumerate(around.profiles)
        if at and typed[at].reason == TEXT and any(profile.texts)
    }
    rows = rows_of_figures(list(texts.values()), around.row_labels)
    result = list(typed)
    for at, profile in texts.items() if rows else ():
        numbers = type_numbers(profile, around) if profile.numerals else typed[at]
        if numbers.type == "number" and not numbers.unit:
            values, looks = list(typed[at].values), list(typed[at].looks)
            for row in rows:
                values[row], looks[row] = numbers.values[row], numbers.looks[row]
            result[at] = typed[at]._replace(reason=MIXED, values=values, looks=looks)
    return result


def _with_texts(typed: TypedColumn, column: ColumnText, rows: Sequence[int]) -> TypedColumn:
    if column.overrides.type:
        return typed
    values, looks = list(typed.values), list(typed.looks)
    for at in rows:
        values[at], looks[at] = column.texts[at] or None, None
    return typed._replace(values=values, looks=looks)


def _type_as_chosen(profile: Profile, around: Surroundings) -> TypedColumn:
    chosen = profile.column.overrides.type
    if chosen == "number":
        return type_numbers(profile, around)
    if chosen in ("time", "duration"):
        return type_times(profile, around.headings) or as_text(profile)
    return type_dates(profile, around) if chosen == "date" else as_text(profile)


def _type_column(profile: Profile, around: Surroundings) -> TypedColumn:
    if profile in around.timetable:
        is_dotted = profile.cells(DOTTED)
        return without_dashes(profile, DOTTED_TIMES) if is_dotted else type_clocks(profile)
    if profile.is_mostly(date_shapes(profile)):
        dates = type_dates(profile, around)
        if dates.type == "date" or dates.doubt:
            return dates
    if profile.holds_numbers and not _are_ordinals(profile):
        return type_numbers(profile, around)
    if times := type_times(profile, around.headings):
        return times
    if len(around.profiles) == 2 and profile.with_digits and _VALUES.ends(profile.header):
        return _type_mixed(Profile(profile.column, profile.language, mixed=True), around)
    return _type_text(profile, around)


def _are_ordinals(profile: Profile) -> bool:
    """21° is a temperature, but a place in Italian and wherever a column starts at 1°.

    Likewise 21.- is a price, unless they start at 1.-.
    """
    if "9.-" in profile.counts:
        return "1.-" in profile.plain_texts[:2] and holds_ordinals(profile)
    if profile.unit != "°" or not holds_ordinals(profile):
        return False
    return profile.language in ("it", "es", "pt") or "1°" in profile.plain_texts


def _type_text(profile: Profile, around: Surroundings) -> TypedColumn:
    if holds_ordinals(profile):
        return without_dashes(profile, ORDINALS)
    if profile.holds_only_dashes and around.is_for_numbers:
        return without_dashes(profile)
    if "-" in profile.counts and _are_dashes_blanks(profile, around):
        return without_dashes(profile)
    return as_text(profile)


def _are_dashes_blanks(profile: Profile, around: Surroundings) -> bool:
    """Beside other lone signs, such as + or a tick, a dash is one of them. A label stays too."""
    has_signs = any(len(s) == 1 and s != "-" and not s.isalnum() for s in profile.counts)
    return not has_signs and profile is not around.profiles[0] and around.has_dashes_for_blanks


def _type_mixed(profile: Profile, around: Surroundings) -> TypedColumn:
    """A cell is read again with its row's label as its header, where a header could matter."""
    whole = _type_cells(profile, around)
    if len(around.row_labels) != len(profile.shapes):
        return whole
    values: list[Value] = list(whole.values)
    looks: list[Look | None] = list(whole.looks)
    column = profile.column
    for at, (label, shape) in enumerate(zip(around.row_labels, profile.shapes, strict=True)):
        is_unsettled = isinstance(values[at], str) or shape in COMPACT
        if (shape in profile.numerals or shape in profile.date_forms) and _tells(
            label, is_unsettled
        ):
            marks = {0: column.marks[at]} if at in column.marks else {}
            alone = ColumnText((label,), [column.texts[at]], marks, (), column.overrides)
            cell = _type_cells(Profile(alone, profile.language, mixed=True), around)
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


def _type_cells(profile: Profile, around: Surroundings) -> TypedColumn:
    """Both the numbers and the dates of a column."""
    if not profile.numerals and not profile.date_forms:
        return _type_text(profile, around)
    numbers = type_numbers(profile, around) if profile.numerals else as_text(profile)
    dates = type_dates(profile, around) if profile.date_forms else as_text(profile)
    for column in (dates, numbers):
        if column.type != "text" and not any(isinstance(value, str) for value in column.values):
            return column
    if dates.type == numbers.type == "text":
        return dates if dates.doubt else numbers
    pairs = zip(dates.values, numbers.values, strict=True)
    values = [number if isinstance(day, str) else day for day, number in pairs]
    looks = [
        of_date if isinstance(value, date) else of_number
        for value, of_date, of_number in zip(values, dates.looks, numbers.looks, strict=True)
    ]
    return TypedColumn("text", MIXED, values, looks, numbers.doubt or dates.doubt)
