"""A running header or footer that stands so near a table that it was read as its rows."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from ....model import Box, Cell
from ....text.captions import reprint_key
from ..geometry import around, height, middle, overlap, turned
from ..paragraphs import Paragraph
from ..reading import Item, PageTable, Reading
from .page_numbers import MARGIN, depth_of, is_page_number

# A header or footer has at most this many lines.
_MOST_ROWS = 3
# A line of a header starts within so many em of the table's left. Further in it names columns.
_AT_LEFT = 2.0
# Enough pages on each side to find some where the table keeps its distance.
_REACH = 8
# A shorter text may be part of another by chance.
_FEWEST_CHARACTERS = 5


def without_running_rows(readings: Mapping[int, Reading]) -> dict[int, Reading]:
    """Such rows are known by the pages on which the same words stand there outside any table."""
    margins = {
        number: [
            (reprint_key(item.text), item)
            for item in reading.items
            if isinstance(item, Paragraph) and depth_of(item, reading) < MARGIN
        ]
        for number, reading in readings.items()
    }
    trimmed = {}
    for number, reading in readings.items():
        near = [margins.get(number + step, []) for step in range(-_REACH, _REACH + 1) if step]
        items = [
            _trimmed(item, reading.box, near) if isinstance(item, PageTable) else item
            for item in reading.items
        ]
        trimmed[number] = reading._replace(items=items)
    return trimmed


def _trimmed(table: PageTable, page: Box, near: Sequence[Sequence[tuple[str, Paragraph]]]) -> Item:
    grid, margin = table.grid, MARGIN * height(page)

    def is_running(row: int, pages: int) -> bool:
        cells = [cell for cell in grid.cells_in(row) if cell.text and cell.origin]
        worded = [
            (reprint_key(c.text), _box_of(c, table)) for c in cells if not is_page_number(c.text)
        ]
        return any(len(words) >= _FEWEST_CHARACTERS for words, _ in worded) and all(
            sum(any(words in text and overlap(box, p) for text, p in own) for own in near) >= pages
            for words, box in worded
        )

    if table.is_short or grid.height < 2:
        return table
    start, end = 0, grid.height
    if table.top - page.top < margin:
        # A table's own title is outside it on one page or another, so one page proves little.
        rows = range(min(_MOST_ROWS, end - 1))
        start = _count(_is_one_line(table, row) and is_running(row, 2) for row in rows)
    if page.bottom - table.bottom < margin:
        end -= _count(is_running(row, 1) for row in range(end - 1, start, -1)[:_MOST_ROWS])
    return _cut(table, start, end) if end - start < grid.height else table


def _is_one_line(table: PageTable, row: int) -> bool:
    lefts = [_box_of(cell, table).left for cell in table.grid.cells_in(row) if cell.text]
    return len(lefts) == 1 and lefts[0] - table.left < _AT_LEFT * table.size


def _count(found: Iterable[bool]) -> int:
    return len([*takewhile(bool, found)])


def _box_of(cell: Cell, table: PageTable) -> Box:
    return turned(cell.origin.box if cell.origin else table.shown, -table.turns)


def _cut(table: PageTable, start: int, end: int) -> PageTable:
    grid = table.grid.cut(start, end)
    _, top, _, bottom = around([_box_of(cell, table) for cell in grid.cells() if cell.origin])
    table = table._replace(top=top, bottom=bottom)
    shown = table.shown
    return table._replace(
        grid=grid,
        row_edges=table.row_edges[start : end + 1],
        open_below=(),
        alignments={
            (row - start, column): alignment
            for (row, column), alignment in table.alignments.items()
        },
        reasons=tuple(r for r in table.reasons if not r.place or _is_in(r.place.box, shown)),
    )


def _is_in(box: Box, table: Box) -> bool:
    return table.top <= middle(box) <= table.bottom
