"""What a quality check reports."""

from typing import Literal, NamedTuple

from ...model import Column, Message

ProblemKind = Literal["missing", "type", "shifted", "total"]


class Problem(NamedTuple):
    kind: ProblemKind
    source: str
    table_index: int
    row: int  # in `Table.grid`, from 0; the message counts from 1, as the popup does
    column: str
    message: Message


class Finding(NamedTuple):
    """A problem within one table. Its message takes the row, the column, then `details`."""

    kind: ProblemKind
    at: int  # in `Table.rows`
    column: Column
    message: Message
    details: tuple[str, ...] = ()
