"""A Grid with its meaning. The body is held by column, since that is how it is typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from .cell import Marks
from .context import Context, Note
from .grid import Grid
from .message import Message
from .overrides import ColumnId, ColumnOverrides, ColumnType, Overrides, column_id
from .roles import Orientation, Verdict

Value = int | float | date | str | None


class Look(NamedTuple):
    """How a number was written, so that a spreadsheet can show it the same way."""

    decimals: int = 0
    grouped: bool = False
    percent: bool = False
    currency: str = ""  # the symbol or code as written
    currency_after: bool = False
    brackets: bool = False  # a negative is written in brackets
    plus: bool = False
    scientific: bool = False


class Doubt(NamedTuple):
    """Why a column was left as text, and the corrections that would settle it."""

    message: Message
    choices: tuple[tuple[Message, ColumnOverrides], ...] = ()


class Column(NamedTuple):
    """`texts`, `values`, `looks` and the keys of `marks` follow `Table.rows`."""

    source: int  # its column in `Table.grid`
    path: tuple[str, ...]
    name: str  # unique in the table, ignoring case
    type: ColumnType
    reason: Message
    texts: Sequence[str]
    values: Sequence[Value]
    looks: Sequence[Look | None]  # None where the value is not a number
    marks: Mapping[int, Marks]
    doubt: Doubt | None = None
    sums: tuple[int, ...] = ()  # the `source` of each column that this one is the total of
    added: bool = False  # says where a row is from: its unit, a document field or provenance
    part: str = ""  # tells apart the columns that were split from one; no text of the page

    @property
    def id(self) -> ColumnId:
        """What corrections know it by. Its `source` only says where its cells stand."""
        return column_id(self.source, self.part)


class BodyRow(NamedTuple):
    source: int  # its row in the grid
    role: Literal["data", "total"] = "data"
    section: tuple[str, ...] = ()  # outermost first
    section_rows: tuple[int, ...] = ()  # the grid rows that name those sections
    parents: tuple[int, ...] = ()  # the grid rows that it is indented under, outermost first
    covers: Sequence[int] = ()  # of a total: the grid rows that it adds up


class PlacedNote(NamedTuple):
    """A note, and the grid slot that carries its mark if there is one."""

    note: Note
    row: int | None = None
    column: int | None = None


@dataclass(frozen=True, eq=False)
class Table:
    """A pure function of `source_grid` and `overrides`."""

    source_grid: Grid
    overrides: Overrides
    grid: Grid  # what rows and columns are counted in: `mended_grid`, or that transposed
    mended_grid: Grid  # `source_grid` folded, with the user's mends
    verdicts: Sequence[Verdict]  # one for each row of `grid`
    columns: Sequence[Column]
    rows: Sequence[BodyRow]
    title: str
    unit: str  # of the whole table, such as "in millions"
    notes: Sequence[PlacedNote]
    row_header_columns: int  # how many of `columns` name the rows
    orientation: Orientation
    key_value: bool  # each row is a key and its value, as in an infobox
    layout: Message | None  # why it is layout rather than data
    interest: float  # the highest on a page is the table that the user most likely wants
    warnings: Sequence[Message]
    turned_rows: Sequence[int] = ()  # if transposed: the row of `mended_grid` that each column was

    @property
    def context(self) -> Context:
        return self.source_grid.context
