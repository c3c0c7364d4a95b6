"""What a quality check reports."""

from typing import Literal, NamedTuple

from ...model import Column, Message

_IN_ROW = Message("checkInRow", "Row {0}: {1}")

ProblemKind = Literal["missing", "type", "shifted", "total"]


class Problem(NamedTuple):
    kind: ProblemKind
    source: str
    table_index: int
    row: int  # in `Table.grid`, from 0; the message counts from 1, as the popup does
    column: str
    finding: Message  # without its row, and so without a capital

    @property
    def message(self) -> Message:
        return _IN_ROW.about(self.row + 1, self.finding)


class Finding(NamedTuple):
    """A problem within one table. Its message takes the column, then `details`."""

    kind: ProblemKind
    at: int  # in `Table.rows`
    column: Column
    message: Message
    details: tuple[str, ...] = ()
