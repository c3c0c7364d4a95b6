"""What typing is given for a column, and what it gives back."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...model import ColumnOverrides, ColumnType, Doubt, Look, Marks, Message, Value


class ColumnText(NamedTuple):
    """The body of one column. The keys of `marks` and `totals` are positions in `texts`."""

    path: tuple[str, ...]
    texts: Sequence[str]
    marks: Mapping[int, Marks] = {}
    totals: Collection[int] = ()
    overrides: ColumnOverrides = ColumnOverrides()
    unsure: Collection[str] = ()  # texts that recognition may have misread


@lru_cache(maxsize=1)
def no_looks(cells: int) -> tuple[None, ...]:
    """One tuple serves all of a table's columns of text and plain dates."""
    return (None,) * cells


class TypedColumn(NamedTuple):
    type: ColumnType
    reason: Message
    values: Sequence[Value]
    looks: Sequence[Look | None]
    doubt: Doubt | None = None
    unit: str = ""
    offer: Doubt | None = None
