"""Rows whose cells stand one column to the side of where they belong."""

from collections.abc import Iterator, Sequence
from itertools import chain, compress, repeat
from typing import Literal, NamedTuple

from ...model import Column, Message, Table, Timed
from ...text.kinds import are_all_words, kind_of
from ...understand.sampling import spread
from .problem import Finding

_SHIFTED = Message("checkShifted", "from “{0}” on, its cells seem to be shifted sideways.")

# A column has a habit (always filled, always words) when this share of its other rows keep it.
_HABIT = 0.9
_TEXTS_SAMPLED = 200  # enough to tell a habit by
# One odd cell is a stray value; it takes two to suggest that a row has moved.
_FEWEST_MISFITS = 2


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
    if column.type in ("number", "date") and not any(look and look.suffix for look in column.looks):
        return _Habit(column.type, filled)
    texts = list(spread(texts, _TEXTS_SAMPLED))
    words = sum(kind_of(text) == "text" for text in texts)
    return _Habit("words" if words and words >= _HABIT * (len(texts) - 1) else "anything", filled)


def shifted_rows(table: Table) -> Iterator[Finding]:
    # A row can only have moved into a blank of its own.
    if all(all(column.texts) for column in table.columns):
        return
    suspects = set(chain.from_iterable(map(_odd_cells, table.columns)))
    habits = list(map(_habit, table.columns)) if suspects else []
    for at in sorted(suspects):
        row, texts = table.rows[at], tuple(column.texts[at] for column in table.columns)
        misfits = [place for place, text in enumerate(texts) if habits[place].refuses(text)]
        if (
            row.role == "data"
            and len(misfits) >= _FEWEST_MISFITS
            and not any(
                span.columns > 1 for span in table.grid.spanned.get(row.source, {}).values()
            )
            and any(_fits(moved, habits) for moved in _moves(texts, misfits[0]))
        ):
            yield Finding("shifted", at, table.columns[misfits[0]], _SHIFTED)


def _odd_cells(column: Column) -> Iterator[int]:
    """Those that hold what the column does not. A typed value fits, and needs no look."""
    if column.type != "text" and {str, Timed}.isdisjoint(set(map(type, column.values))):
        return
    cells = compress(column.texts, map(isinstance, column.values, repeat(str)))
    texts = list(dict.fromkeys(cells))
    if column.type == "text" and are_all_words(texts):
        texts = [""] if "" in texts else []
    if texts and (habit := _habit(column)).holds != "anything":
        odd = set(filter(habit.refuses, texts))
        yield from (at for at, text in enumerate(column.texts if odd else ()) if text in odd)


def _moves(texts: tuple[str, ...], first: int) -> Iterator[tuple[str, ...]]:
    """The row with a lost blank put back, or with one too many taken out."""
    if not texts[-1]:
        yield (*texts[:first], "", *texts[first:-1])
    if not texts[first]:
        yield (*texts[:first], *texts[first + 1 :], "")


def _fits(texts: Sequence[str], habits: Sequence[_Habit]) -> bool:
    return not any(text and habit.refuses(text) for text, habit in zip(texts, habits, strict=True))
