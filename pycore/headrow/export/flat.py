"""A table as flat rows and columns: what the sheet formats write and the popup previews."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Literal, NamedTuple

from ..model import BodyRow, ColumnId, ColumnType, Half, Look, Marks, Message, Table, Value
from ..naming import Names
from .spelling import shown

Purpose = Literal["source", "section", "label", "value", "link", "provenance", "unit"]


class SheetColumn(NamedTuple):
    """`values`, `looks` and the keys of `marks` follow `Sheet.rows`."""

    name: str
    purpose: Purpose
    type: ColumnType
    values: Sequence[Value]
    path: tuple[str, ...] = ()
    looks: Sequence[Look | None] = ()  # may be empty
    marks: Mapping[int, Marks] = {}
    source: int | None = None  # `Column.source`, if it is one of the table's own columns
    is_total: bool = False  # of other columns
    id: ColumnId | None = None  # `Column.id`, if it has a source
    doubt: Message | None = None  # why it was left as text
    sources: Sequence[int | None] = ()  # in place of `source`, if its values come from several
    half: Half | None = None

    def source_in(self, row: int) -> int | None:
        return self.sources[row] if self.sources else self.source

    def shown(self, start: int = 0, stop: int | None = None) -> list[str]:
        looks = self.looks[start:stop] or repeat(None)
        return list(map(shown, self.values[start:stop], looks))


@dataclass(frozen=True, eq=False)
class Sheet:
    name: str  # may be empty
    columns: Sequence[SheetColumn]  # their names are unique, ignoring case
    rows: Sequence[BodyRow]
    tables: Sequence[Table] = ()  # the one that it shows; none for a sheet of Headrow's own
    indented: int | None = None  # the column that is indented by the number of a row's parents
    merged_header: bool = False

    def shown(self, start: int = 0, stop: int | None = None) -> list[tuple[str, ...]]:
        """Some rows, as a spreadsheet displays them."""
        return list(zip(*(column.shown(start, stop) for column in self.columns), strict=True))


def text_sheet(name: str, header: Sequence[str], rows: Sequence[Sequence[Value]]) -> Sheet:
    columns = [
        SheetColumn(title, "value", "text", [row[at] for row in rows])
        for at, title in enumerate(header)
    ]
    return Sheet(name, columns, [BodyRow(0)] * len(rows))


def header_levels(columns: Sequence[SheetColumn]) -> list[tuple[str, ...]]:
    """A path for each column: never empty, and numbered where the page repeats one."""
    siblings: defaultdict[tuple[str, ...], Names] = defaultdict(Names)
    paths = (column.path or (column.name,) for column in columns)
    return [(*path[:-1], siblings[path[:-1]].claim(path[-1])) for path in paths]


def runs(text: str, struck: Sequence[tuple[int, int]]) -> list[tuple[str, bool]]:
    """The text in pieces, each with whether it is struck out."""
    pieces, done = [], 0
    for start, stop in sorted(struck):
        start, stop = max(start, done), max(stop, done)
        pieces += [(text[done:start], False), (text[start:stop], True)]
        done = stop
    return [piece for piece in (*pieces, (text[done:], False)) if piece[0]]
