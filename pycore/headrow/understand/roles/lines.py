"""A table seen from the point of view of its rows: each row's cells, and what is usual below."""

import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice

from ...model import Cell, Grid
from ...text.kinds import kind_of
from ..sampling import spread
from .body import SAMPLE_ROWS, Body
from .line import Line, look_of

# Lone rows enough to tell how a table uses them.
LONE_ROWS = 40
# Titles and headers end within this many rows that are not blank.
HEAD_ROWS = 20
# A text of more characters than this is a paragraph, not a heading.
PROSE = 80
# Fewer columns away, the text of a row's label is a value.
_ACROSS = 3
_NAVIGATION = re.compile(
    r"\s*(?:v\s+t\s+e|v\s*\|\s*t\s*\|\s*e|\[v\]\s*\[t\]\s*\[e\])(?:\s+|$)", re.IGNORECASE
)


def without_navigation(text: str) -> str:
    """Drop the "v t e" links that Wikipedia's templates put before a title."""
    prefix = _NAVIGATION.match(text)
    return text[prefix.end() :] if prefix else text


def _filled(grid: Grid) -> Sequence[int]:
    """A label that a wide table prints again at the right counts once, if it is all the row has."""
    if grid.width <= _ACROSS or 2 not in grid.filled:
        return grid.filled
    return [
        count - (count == 2 and label in row.texts[_ACROSS:] and kind_of(label) == "text")
        for count, row, label in zip(grid.filled, grid.rows, grid.column_texts[0], strict=True)
    ]


class Lines:
    """Looks closely only at the rows that it is asked about, so a long table costs little."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.width = grid.width
        self.filled = _filled(grid)
        self.shown = [at for at, count in enumerate(self.filled) if count]
        self._lines: dict[int, Line] = {}

    def line(self, place: int) -> Line:
        if place not in self._lines:
            self._lines[place] = self._read(place)
        return self._lines[place]

    def _read(self, place: int) -> Line:
        at = self.shown[place]
        row = self.grid.rows[at]
        cells = [self.grid.cell(at, column) for column, text in enumerate(row.texts) if text]
        slots, inherited = list(row.texts), 0
        if len(cells) > self.filled[at]:
            slots[cells.pop().column] = ""
        if title := without_navigation(cells[0].text):
            cells[0] = cells[0]._replace(text=title)
        for column, span in self.grid.spanned.get(at, {}).items():
            slots[column] = self.grid.rows[span.row].texts[span.column]
            inherited += span.row < at and bool(slots[column])
        return Line(at, place, cells, [kind_of(cell.text) for cell in cells], slots, inherited)

    def near(self, line: Line, step: int) -> Line | None:
        place = line.place + step
        return self.line(place) if 0 <= place < len(self.shown) else None

    def is_in_thead(self, line: Line) -> bool:
        """A `thead` that holds the whole table says nothing."""
        rows = self.grid.rows
        return rows[line.at].group == "head" and (rows[-1].group != "head" or not line.place)

    def spans_values(self, line: Line) -> bool:
        """One cell over the figures, before the first of them. The header's corner may reach it."""
        cell = line.cells[0]
        is_alone = len(line.cells) == 1 and line.inherited <= cell.column
        return is_alone and cell.column > 0 and cell.columns > 1 and line.place < self.first_numbers

    def head(self) -> Iterable[Line]:
        return map(self.line, range(min(HEAD_ROWS, len(self.shown))))

    @cached_property
    def full(self) -> Sequence[int]:
        """The places of the rows with more than a label or a title."""
        places = [place for place, at in enumerate(self.shown) if self.filled[at] > 1]
        if places and self.line(places[0]).is_title_in_two_cells:
            del places[0]
        return places or range(len(self.shown))

    @cached_property
    def body(self) -> Body:
        """A sample from far enough down to hold no header."""
        skipped = min(max((len(self.full) + 1) // 3, 1), HEAD_ROWS)
        places = self.full[skipped:] or [len(self.shown) - 1]
        return Body([self.line(place) for place in spread(places, SAMPLE_ROWS)])

    @cached_property
    def first_numbers(self) -> int:
        """The place of the first row that is largely numbers other than years; -1 for none."""
        rows = (line for line in self.head() if 3 * line.values.count("number") > len(line.values))
        return next((line.place for line in rows), -1)

    @cached_property
    def lone_places(self) -> Mapping[Hashable, list[int]]:
        """The places of the first rows with one text, by their look."""
        lone = (place for place, at in enumerate(self.shown) if self.filled[at] == 1)
        places: dict[Hashable, list[int]] = {}
        for line in map(self.line, islice(lone, LONE_ROWS)):
            if line.is_lone:
                places.setdefault(look_of(line.cells[0]), []).append(line.place)
        return places

    @cached_property
    def lone_cells_in_body(self) -> Sequence[Cell]:
        """A sample of those between the first row of numbers and the last full row."""
        rows = self.shown[max(self.first_numbers, 0) : self.full[-1]]
        places = [
            p for p, at in enumerate(rows, max(self.first_numbers, 0)) if self.filled[at] == 1
        ]
        return [self.line(place).cells[0] for place in spread(places, SAMPLE_ROWS)]
