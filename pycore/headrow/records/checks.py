"""Quality checks. They report; they never change a value."""

from collections.abc import Iterator, Mapping, Sequence
from math import fsum
from typing import Literal, NamedTuple

from ..model import Column, Look, Message, Table, Value
from ..understand.values import kind_of
from .columns import is_blank
from .schema import ColumnRule

ProblemKind = Literal["missing", "type", "shifted", "total"]

_MISSING = Message("checkMissing", "Row {0}: “{1}” has no value, but needs one.")
_NOT_NUMBER = Message("checkNotNumber", "Row {0}: “{1}” holds “{2}”, which is not a number.")
_NOT_DATE = Message("checkNotDate", "Row {0}: “{1}” holds “{2}”, which is not a date.")
_SHIFTED = Message("checkShifted", "Row {0}: from “{1}” on, its cells seem to be shifted sideways.")
_WRONG_TOTAL = Message("checkTotal", "Row {0}: the total in “{1}” is {2}, but its parts make {3}.")

# A column has a habit (always filled, always words) when this share of its other rows keep it.
_HABIT = 0.9
# One odd cell is a stray value; it takes two to suggest that a row has moved.
_FEWEST_MISFITS = 2
# Sums of floats are off by less than this share.
_FLOAT_NOISE = 1e-9


class Problem(NamedTuple):
    kind: ProblemKind
    source: str
    table_index: int
    row: int  # in `Table.grid`, from 0; the message counts from 1, as the popup does
    column: str
    message: Message


class _Found(NamedTuple):
    kind: ProblemKind
    at: int
    column: Column
    message: Message
    details: tuple[str, ...] = ()


def problems_in(table: Table, rules: Mapping[int, ColumnRule]) -> list[Problem]:
    """In the order of the rows. `rules` are by position in `table.columns`."""
    found = [*_shifted(table), *_missing(table, rules), *_mistyped(table, rules), *_totals(table)]
    context = table.context
    return [
        Problem(
            kind,
            context.source,
            context.table_index,
            table.rows[at].source,
            column.name,
            message.about(table.rows[at].source + 1, column.name, *details),
        )
        for kind, at, column, message, details in sorted(found, key=lambda each: each.at)
    ]


def _missing(table: Table, rules: Mapping[int, ColumnRule]) -> Iterator[_Found]:
    for place, rule in rules.items():
        column = table.columns[place]
        for at, value in enumerate(() if rule.nullable else column.values):
            empty = value is None and (column.texts[at] or is_blank(table, at, column))
            if empty and table.rows[at].role == "data":
                yield _Found("missing", at, column, _MISSING)


def _mistyped(table: Table, rules: Mapping[int, ColumnRule]) -> Iterator[_Found]:
    for place, column in enumerate(() if table.overrides.as_displayed else table.columns):
        declared = rules[place].type if place in rules else None
        corrected = table.overrides.columns.get(column.source)
        wanted = (corrected and corrected.type) or declared or column.type
        message = _NOT_NUMBER if wanted == "number" else _NOT_DATE
        for at, value in enumerate(() if wanted == "text" else column.values):
            is_word = isinstance(value, str) and kind_of(value) != "placeholder"
            if is_word and table.rows[at].role == "data":
                yield _Found("type", at, column, message, (column.texts[at],))


class _Habit(NamedTuple):
    """What the cells of a column usually hold."""

    holds: Literal["number", "date", "words", "anything"]
    filled: bool

    def refuses(self, text: str) -> bool:
        if not text:
            return self.filled
        kind = kind_of(text)
        if self.holds == "words":
            return kind in ("number", "date")
        return (self.holds, kind) in {
            ("number", "text"),
            ("number", "date"),
            ("date", "text"),
            ("date", "number"),
        }


def _habit(column: Column) -> _Habit:
    texts = list(filter(None, column.texts))
    filled = len(texts) >= _HABIT * (len(column.texts) - 1)
    if column.type != "text":
        return _Habit(column.type, filled)
    words = sum(kind_of(text) == "text" for text in texts)
    return _Habit("words" if words and words >= _HABIT * (len(texts) - 1) else "anything", filled)


def _shifted(table: Table) -> Iterator[_Found]:
    rows = zip(*(column.texts for column in table.columns), strict=True)
    # A row can only have moved into a blank of its own.
    gapped = [(at, row) for at, row in enumerate(rows) if "" in row]
    habits = list(map(_habit, table.columns)) if gapped else []
    for at, texts in gapped:
        row = table.rows[at]
        misfits = [place for place, text in enumerate(texts) if habits[place].refuses(text)]
        if (
            row.role == "data"
            and len(misfits) >= _FEWEST_MISFITS
            and any(texts[place] for place in misfits)
            and not any(
                span.columns > 1 for span in table.grid.spanned.get(row.source, {}).values()
            )
            and any(_fits(moved, habits) for moved in _moves(texts, misfits[0]))
        ):
            yield _Found("shifted", at, table.columns[misfits[0]], _SHIFTED)


def _moves(texts: tuple[str, ...], first: int) -> Iterator[tuple[str, ...]]:
    """The row with a lost blank put back, or with one too many taken out."""
    if not texts[-1]:
        yield (*texts[:first], "", *texts[first:-1])
    if not texts[first]:
        yield (*texts[:first], *texts[first + 1 :], "")


def _fits(texts: Sequence[str], habits: Sequence[_Habit]) -> bool:
    return not any(text and habit.refuses(text) for text, habit in zip(texts, habits, strict=True))


def _totals(table: Table) -> Iterator[_Found]:
    positions = {row.source: at for at, row in enumerate(table.rows)}
    numbers = {column.source: column for column in table.columns if column.type == "number"}
    for at, row in enumerate(table.rows):
        covered = [positions[source] for source in row.covers if source in positions]
        for column in numbers.values() if covered else ():
            # A figure that is merged or filled over several rows counts once.
            own = [p for p in covered if table.grid.rows[table.rows[p].source].texts[column.source]]
            yield from _wrong_total(at, column, [(column, part) for part in own])
    for column in numbers.values():
        if column.sums and all(source in numbers for source in column.sums):
            for at in range(len(table.rows)):
                yield from _wrong_total(at, column, [(numbers[s], at) for s in column.sums])


def _wrong_total(at: int, column: Column, cells: Sequence[tuple[Column, int]]) -> Iterator[_Found]:
    total = column.values[at]
    values: list[Value] = [part.values[row] for part, row in cells]
    parts = [value for value in values if isinstance(value, int | float)]
    if not parts or not isinstance(total, int | float) or str in map(type, values):
        return
    if len(parts) > 1 and min(parts) <= total <= max(parts):
        return  # a mean or a rate, which is not meant to add up
    looks = [column.looks[at], *(part.looks[row] for part, row in cells)]
    rounding = fsum(_last_digit(look) for look in looks if look) / 2
    made = fsum(parts)
    if abs(made - total) > rounding + _FLOAT_NOISE * abs(total):
        percent = looks[0] is not None and looks[0].percent
        shown = f"{made * 100:.12g}%" if percent else f"{made:.15g}"
        yield _Found("total", at, column, _WRONG_TOTAL, (column.texts[at], shown))


def _last_digit(look: Look) -> float:
    """What the last digit that is shown is worth: each figure may be rounded by half of it."""
    return 10.0 ** -(look.decimals + 2 * look.percent)
