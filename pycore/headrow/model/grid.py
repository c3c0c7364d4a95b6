"""A table as displayed, before any meaning is given to it.

Most cells are plain text in one slot, so a row holds its texts as one tuple, and spans and marks
are kept apart, only for the cells that have them. `Cell` is a view, made on demand.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from .context import Context
from .message import Message

RowGroup = Literal["head", "body", "foot"]
VerticalAlignment = Literal["top", "middle", "bottom", "full"]  # how high a text sits in its cell


class Style(NamedTuple):
    header: bool = False  # `th`, or an ARIA header role
    scope: Literal["", "row", "col"] = ""
    bold: bool = False
    italic: bool = False
    background: str = ""  # only compared for equality; empty when there is none
    align: Literal["", "left", "center", "right"] = ""
    indent: float = 0.0  # in em: padding, text indent and leading fixed spaces together


class Link(NamedTuple):
    text: str
    url: str  # http, https or mailto, without credentials


class Marks(NamedTuple):
    """What a cell shows besides its text."""

    notes: tuple[str, ...] = ()  # note marks taken out of the text, such as "[1]" or "†"
    links: tuple[Link, ...] = ()
    struck: tuple[tuple[int, int], ...] = ()  # slices of the text that are struck out
    cues: tuple[str, ...] = ()  # screen-reader words and icons beside the text: may give a sign


PLAIN = Style()
UNMARKED = Marks()


class Span(NamedTuple):
    """A cell over more than one slot. Its text, style and marks stand in its first slot."""

    row: int
    column: int
    rows: int
    columns: int


class Cell(NamedTuple):
    row: int
    column: int
    text: str
    rows: int = 1
    columns: int = 1
    style: Style = PLAIN
    marks: Marks = UNMARKED

    @property
    def row_end(self) -> int:
        return self.row + self.rows - 1

    @property
    def column_end(self) -> int:
        return self.column + self.columns - 1


class Row(NamedTuple):
    """One displayed row. `texts` and `styles` have an entry for every slot of the grid's width."""

    id: int  # unique in its document or collection, and kept through joins
    texts: tuple[str, ...]  # empty in slots that a span covers
    styles: tuple[Style, ...]  # rows that look alike share one tuple
    marks: Mapping[int, Marks] = {}
    group: RowGroup = "body"
    page: int | None = None  # of a PDF, from 1


@dataclass(frozen=True, eq=False)
class Grid:
    """Rows of equal width. Spans lie inside the grid and never overlap."""

    rows: Sequence[Row]
    spans: Sequence[Span] = ()
    context: Context = field(default_factory=Context)

    @classmethod
    def from_cells(
        cls,
        cells: Iterable[Cell],
        context: Context | None = None,
        *,
        first_id: int = 0,
        page: int | None = None,
    ) -> "Grid":
        cells = list(cells)
        height = max((cell.row_end for cell in cells), default=-1) + 1
        width = max((cell.column_end for cell in cells), default=-1) + 1
        texts = [[""] * width for _ in range(height)]
        styles = [[PLAIN] * width for _ in range(height)]
        marks: list[dict[int, Marks]] = [{} for _ in range(height)]
        for cell in cells:
            texts[cell.row][cell.column] = cell.text
            styles[cell.row][cell.column] = cell.style
            if cell.marks != UNMARKED:
                marks[cell.row][cell.column] = cell.marks
        rows = [
            Row(first_id + at, tuple(texts[at]), tuple(styles[at]), marks[at], page=page)
            for at in range(height)
        ]
        spans = [Span(c.row, c.column, c.rows, c.columns) for c in cells if c.rows * c.columns > 1]
        return cls(rows, spans, context or Context())

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0].texts) if self.rows else 0

    @cached_property
    def column_texts(self) -> Sequence[tuple[str, ...]]:
        """The rows' texts by column. Like the next two, it is kept for the next correction."""
        return list(zip(*(row.texts for row in self.rows), strict=True))

    @cached_property
    def filled(self) -> Sequence[int]:
        """How many texts start in each row."""
        width = self.width
        return [width - row.texts.count("") for row in self.rows]

    @cached_property
    def looks(self) -> Mapping[int, tuple[Style, ...]]:
        """The tuples of styles that the rows share, by their `id`."""
        return {id(row.styles): row.styles for row in self.rows}

    @cached_property
    def spanned(self) -> Mapping[int, Mapping[int, Span]]:
        """The span over each spanned slot, by row and then column. Plain rows are absent."""
        slots: dict[int, dict[int, Span]] = {}
        for span in self.spans:
            covered = dict.fromkeys(range(span.column, span.column + span.columns), span)
            for row in range(span.row, span.row + span.rows):
                slots.setdefault(row, {}).update(covered)
        return slots

    def cell(self, row: int, column: int) -> Cell:
        """The cell that is displayed in a slot, wherever it starts."""
        spans = self.spanned.get(row)
        row, column, rows, columns = (spans and spans.get(column)) or (row, column, 1, 1)
        first = self.rows[row]
        marks = first.marks.get(column, UNMARKED)
        return Cell(row, column, first.texts[column], rows, columns, first.styles[column], marks)

    def cells_in(self, row: int) -> Iterator[Cell]:
        """Each cell displayed in a row once, those that come down from above included."""
        column, width = 0, self.width
        while column < width:
            cell = self.cell(row, column)
            yield cell
            column = cell.column + cell.columns

    def cells(self) -> Iterator[Cell]:
        """Each cell once, in reading order."""
        for row in range(self.height):
            yield from (cell for cell in self.cells_in(row) if cell.row == row)


class Box(NamedTuple):
    """In points, from the top left corner of the page as it is shown."""

    left: float
    top: float
    right: float
    bottom: float


class Fragment(NamedTuple):
    """A Grid as read, with what assembly needs in order to join it to others."""

    grid: Grid
    key: str  # names it to the page or the viewer, for highlighting and for the user's joins
    page: int | None = None
    box: Box | None = None
    column_edges: tuple[float, ...] = ()  # of a PDF table: one more than its columns
    column_texts: tuple[tuple[float, float], ...] = ()  # from where to where each column has text
    open_below: tuple[int, ...] = ()  # columns that its bottom rule leaves out: they go on
    row_edges: tuple[float, ...] = ()  # of a ruled PDF table: one more than its rows
    # Of its merged and wrapped cells, by row and column.
    alignments: Mapping[tuple[int, int], VerticalAlignment] = {}
    page_width: float = 0.0
    follows_directly: bool = False  # nothing of the document's own lies between it and the last
    refusal: Message | None = None  # why its rows were not read; the grid is then empty


class Assembled(NamedTuple):
    """One whole table and the fragments that it was made from."""

    grid: Grid
    fragments: tuple[Fragment, ...]
