"""A Grid with its meaning. The body is held by column, since that is how it is typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Literal, NamedTuple

from .cell import Marks
from .context import Context, Note
from .grid import Grid
from .message import Message
from .overrides import ColumnId, ColumnOverrides, ColumnType, Overrides, column_id
from .roles import Orientation, Verdict


class Month(date):
    """A month with its year. It counts as its first day, and is written with no day."""

    def isoformat(self) -> str:
        return super().isoformat()[:7]


class Timed(str):
    """A time of day or a duration: the text as displayed, which knows how long it is."""

    seconds: float  # since midnight, of a time of day
    is_duration: bool

    def time_of_day(self) -> time:
        return (datetime.min + timedelta(seconds=self.seconds)).time()


Value = int | float | date | str | None  # a date may be a Month or a datetime, and a str be Timed


class Look(NamedTuple):
    """How a value was written, so that a spreadsheet can show it the same way."""

    decimals: int = 0  # below 0 if it was rounded to tens or more
    grouped: bool = False
    percent: bool = False
    currency: str = ""  # the symbol or code as written
    currency_after: bool = False
    brackets: bool = False  # a negative is written in brackets
    plus: bool = False
    scientific: bool = False
    suffix: str = ""  # its scale and unit as written, with any space: " million km"
    power: int = 0  # of ten, that the scale in the suffix stands for
    pattern: str = ""  # of a month or a time, with fields in braces: "{mmm} {yyyy}"


class Doubt(NamedTuple):
    """Why a column was left as text, and the corrections that would make values of it."""

    message: Message
    choices: tuple[tuple[Message, ColumnOverrides], ...] = ()


class Half(NamedTuple):
    """Where a column stands in a list that is printed in halves, side by side."""

    number: int  # of its half, from 0; there may be more than two
    place: int  # among the columns of that half
    part: str = ""  # as `Column.part`


class Column(NamedTuple):
    """`texts`, `values`, `looks` and the keys of `marks` follow `Table.rows`."""

    source: int  # its column in `Table.grid`
    path: tuple[str, ...]
    name: str  # unique in the table, ignoring case
    type: ColumnType
    reason: Message
    texts: Sequence[str]
    values: Sequence[Value]
    looks: Sequence[Look | None]  # None for text and plain dates
    marks: Mapping[int, Marks]
    doubt: Doubt | None = None
    sums: tuple[int, ...] = ()  # the `source` of each column that this one is the total of
    added: bool = False  # says where a row is from: its unit, a document field or provenance
    part: str = ""  # tells apart the columns that were split from one; no text of the page
    unit: str = ""  # taken from its cells; it is in `name`, and not in `path`
    offer: Doubt | None = None  # unlike a doubt, no warning: its text is right as it is
    half: Half | None = None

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


class DoubtfulCell(NamedTuple):
    """A cell of the grid whose text may have been misread from its pixels."""

    row: int
    column: int
    reason: Message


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
    scale: str = ""  # the words, such as "in millions", that `Overrides.apply_scale` applies
    unscaled: Sequence[str] = ()  # once applied: the rows and columns that were left as printed
    doubtful_cells: Sequence[DoubtfulCell] = ()

    @property
    def context(self) -> Context:
        return self.source_grid.context

    @property
    def has_halves(self) -> bool:
        """Whether it is a list printed side by side, which `Overrides.stack_halves` makes one."""
        return any(column.half and column.half.number for column in self.columns)
