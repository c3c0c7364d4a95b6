"""A table as displayed, before any meaning is given to it, and every way to rearrange one.

Spans are kept apart from the rows, only for merged cells. `Cell` is a view, made on demand.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from .cell import PLAIN, UNMARKED, Cell, Marks, Style
from .context import Context
from .origin import Origin
from .row import Row

Extent = tuple[int, int]  # a first and a last column


class Span(NamedTuple):
    """A cell over more than one slot. Its text, style and marks stand in its first slot."""

    row: int
    column: int
    rows: int
    columns: int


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
        origins: list[dict[int, Origin]] = [{} for _ in range(height)]
        for cell in cells:
            texts[cell.row][cell.column] = cell.text
            styles[cell.row][cell.column] = cell.style
            if cell.marks != UNMARKED:
                marks[cell.row][cell.column] = cell.marks
            if cell.origin:
                origins[cell.row][cell.column] = cell.origin
        rows = [
            Row(
                first_id + at,
                tuple(texts[at]),
                tuple(styles[at]),
                marks[at],
                "body",
                page,
                origins[at],
            )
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
        return list(zip(*[row.texts for row in self.rows], strict=True))

    @cached_property
    def filled(self) -> Sequence[int]:
        """How many texts start in each row."""
        with_gaps = [texts for texts in self.column_texts if not all(texts)]
        if not with_gaps:
            return [self.width] * self.height
        width = self.width
        return [width - texts.count("") for texts in zip(*with_gaps, strict=True)]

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
        text, style = first.texts[column], first.styles[column]
        marks, origin = first.marks.get(column, UNMARKED), first.origins.get(column)
        return Cell(row, column, text, rows, columns, style, marks, origin)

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

    def with_context(self, context: Context) -> "Grid":
        return replace(self, context=context)

    def with_cells(self, cells: Iterable[Cell]) -> "Grid":
        """Other cells in the same rows. They must reach the last row."""
        made = Grid.from_cells(cells, self.context)
        pairs = zip(made.rows, self.rows, strict=True)
        rows = [new._replace(id=old.id, group=old.group, page=old.page) for new, old in pairs]
        return replace(made, rows=rows)

    def replacing(self, old: Sequence[Cell], new: Sequence[Cell]) -> "Grid":
        """The new cells lie only where the old ones or empty slots did."""
        rows, gone = list(self.rows), {cell[:2] for cell in old}
        for cell in (*(Cell(*slot, "") for slot in gone), *new):
            rows[cell.row] = rows[cell.row].with_cell(cell)
        spans = [span for span in self.spans if span[:2] not in gone]
        spans += (Span(cell.row, cell.column, cell.rows, cell.columns) for cell in new)
        return Grid(rows, _merged(spans), self.context)

    def with_row_under(self, row: int) -> "Grid":
        """An empty one, with an id of its own. Cells that are merged down grow over it."""
        id = min(0, *(one.id for one in self.rows)) - 1
        empty = self.rows[row].moved({}, self.width)._replace(id=id)
        spans = [
            span._replace(row=span.row + 1)
            if span.row > row
            else span._replace(rows=span.rows + (span.rows > 1 and row < span.row + span.rows))
            for span in self.spans
        ]
        return Grid([*self.rows[: row + 1], empty, *self.rows[row + 1 :]], spans, self.context)

    def numbered(self, first_id: int = 0) -> "Grid":
        return replace(self, rows=[Row(at, *row[1:]) for at, row in enumerate(self.rows, first_id)])

    def keep_rows(self, kept: Sequence[int]) -> "Grid":
        """`kept` ascends. A merged cell shrinks with its rows, and goes with its first."""
        spans = [
            Span(top, span.column, bisect_left(kept, span.row + span.rows) - top, span.columns)
            for span in self.spans
            if (top := bisect_left(kept, span.row)) < len(kept) and kept[top] == span.row
        ]
        return Grid([self.rows[at] for at in kept], _merged(spans), self.context)

    def cut(self, start: int = 0, stop: int | None = None) -> "Grid":
        return self.keep_rows(range(self.height)[start:stop])

    def keep_columns(self, kept: Sequence[int]) -> "Grid":
        """As `keep_rows`."""
        places = {old: new for new, old in enumerate(kept)}
        spans = [
            Span(row, places[column], rows, bisect_left(kept, column + columns) - places[column])
            for row, column, rows, columns in self.spans
            if column in places
        ]
        return Grid(self._moved_rows(places, len(kept)), _merged(spans), self.context)

    def spread(self, extents: Sequence[Extent], width: int) -> "Grid":
        """Each column over its extent in a wider grid. The extents ascend and do not overlap."""
        if width == self.width:
            return self
        widened = [
            Span(row, column, 1, 1)
            for column, (first, last) in enumerate(extents)
            if first < last
            for row in range(self.height)
            if column not in self.spanned.get(row, ())
        ]
        spans = [
            Span(
                row, first := extents[column][0], rows, extents[column + across - 1][1] - first + 1
            )
            for row, column, rows, across in (*self.spans, *widened)
        ]
        places = {column: first for column, (first, _) in enumerate(extents)}
        return Grid(self._moved_rows(places, width), spans, self.context)

    def above(self, *lower: "Grid") -> "Grid":
        """One under the other, in this grid's context. A narrower one gets empty slots."""
        width = max(grid.width for grid in (self, *lower))
        rows: list[Row] = []
        spans: list[Span] = []
        for grid in (self, *lower):
            spans += (span._replace(row=span.row + len(rows)) for span in grid.spans)
            rows += grid.spread([(at, at) for at in range(grid.width)], width).rows
        return Grid(rows, spans, self.context)

    def beside(self, right: "Grid") -> "Grid":
        """With the columns of a grid of the same height."""
        rows = [one.beside(other) for one, other in zip(self.rows, right.rows, strict=True)]
        moved = (span._replace(column=span.column + self.width) for span in right.spans)
        return Grid(rows, [*self.spans, *moved], self.context)

    def _moved_rows(self, columns: Mapping[int, int], width: int) -> list[Row]:
        shared: dict[tuple[Style, ...], tuple[Style, ...]] = {}
        rows = (row.moved(columns, width) for row in self.rows)
        return [row._replace(styles=shared.setdefault(row.styles, row.styles)) for row in rows]


def _merged(spans: Iterable[Span]) -> list[Span]:
    return [span for span in spans if span.rows * span.columns > 1]
