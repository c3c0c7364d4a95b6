"""A running header or footer that stands so near a table that it was read as its rows."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from ....text.captions import PAGE_LABEL, reprint_key
from ....text.totals import label_of
from ..geometry import height, overlap, shared_height
from ..paragraphs import Paragraph
from ..reading import Item, PageTable, Reading
from .cutting import box_of, with_rows
from .page_numbers import MARGIN, depth_of, is_page_number

# A header or footer has at most this many lines, within this share of the page's height.
_MOST_ROWS = 3
_DEPTH = 0.25
# A line of a header starts within so many em of the table's left. Further in it names columns.
_AT_LEFT = 2.0
# A line within this share of the page's top, in a row this many em high, stands by itself.
_EDGE = 0.05
_LINE_AND_GAP = 1.7
# Enough pages on each side to find some where the table keeps its distance.
_REACH = 8
# A shorter text may be part of another by chance.
_FEWEST_CHARACTERS = 5

_DIGITS = re.compile(r"\d{1,4}")

_Margin = Sequence[tuple[str, Paragraph]]  # a page's outer paragraphs, each with its key


def without_running_rows(readings: Mapping[int, Reading]) -> dict[int, Reading]:
    """Known by pages with the same words there, outside any table or beside the next number."""
    margins = {
        number: [
            (reprint_key(item.text), item)
            for item in reading.items
            if isinstance(item, Paragraph) and depth_of(item, reading) < _DEPTH
        ]
        for number, reading in readings.items()
    }
    lowest = {
        number: max(tables, key=lambda table: table.bottom)
        for number, reading in readings.items()
        if (tables := [t for t in reading.items if isinstance(t, PageTable) and not t.is_short])
    }
    trimmed = {}
    for number, reading in readings.items():
        near = [margins.get(number + step, []) for step in range(-_REACH, _REACH + 1) if step]
        items = list(reading.items)
        if items and number - 1 in lowest:
            items[:1] = _with_header_apart(items[0], reading, readings[number - 1])
        for at, table in enumerate(items):
            if isinstance(table, PageTable) and not table.is_short and table.grid.height > 1:
                is_numbered = table is lowest[number] and any(
                    _counts_pages(table, lowest[number + step], step)
                    for step in (-1, 1)
                    if number + step in lowest
                )
                shorter = with_rows(table, 0, table.grid.height - is_numbered)
                items[at] = _trimmed(shorter, reading, near)
        trimmed[number] = reading._replace(items=items)
    return trimmed


def _with_header_apart(first: Item, reading: Reading, before: Reading) -> list[Item]:
    """A plain line at the paper's edge, well above the rows, and above the last page's tables."""
    if not isinstance(first, PageTable) or first.is_short or first.grid.height < 2:
        return [first]
    cells = [cell for cell in first.grid.cells_in(0) if cell.text]
    if len(cells) != 1 or cells[0].style.bold or cells[0].rows > 1:
        return [first]
    box = box_of(cells[0], first)
    line = box._replace(bottom=box.top + first.size)
    is_apart = height(box) > _LINE_AND_GAP * first.size and "\n" not in cells[0].text
    is_at_edge = line.bottom - reading.box.top < _EDGE * height(reading.box)
    level = [item for item in before.items if item.top < line.bottom]
    if not (is_apart and is_at_edge and all(isinstance(item, Paragraph) for item in level)):
        return [first]
    header = Paragraph(*line, cells[0].text, first.size, bold=False, lines=1)
    return [header, with_rows(first, 1, first.grid.height)]


def _counts_pages(table: PageTable, other: PageTable, step: int) -> bool:
    """Whether the two end in the same words at the same height, beside their pages' numbers."""
    own, others = (
        [cell for cell in one.grid.cells_in(one.grid.height - 1) if cell.text]
        for one in (table, other)
    )
    if len(own) != len(others) or not 1 < len(own) < table.grid.width:
        return False
    differing = [(a.text, b.text) for a, b in zip(own, others, strict=True) if a.text != b.text]
    if len(differing) != 1 or not all(map(is_page_number, differing[0])):
        return False
    numbers = [[int(run) for run in _DIGITS.findall(text)] for text in differing[0]]
    return (
        [b - a for a, b in zip(*numbers, strict=False) if a != b] == [step]
        and shared_height(box_of(own[0], table), box_of(others[0], other)) > 0
        and all(table.grid.column_texts[cell.column].count(cell.text) == 1 for cell in own)
        and not any(label_of(cell.text) for cell in own)
    )


def _trimmed(table: PageTable, reading: Reading, near: Sequence[_Margin]) -> PageTable:
    page, start, end = reading.box, 0, table.grid.height
    if table.top - page.top < MARGIN * height(page):
        rows = range(min(_MOST_ROWS, end - 1))
        start = _count(_is_header(table, row, near) for row in rows)
    is_numbered = any(is_page_number(t) and not t.isalpha() for t in table.grid.rows[-1].texts)
    if page.bottom - table.bottom < (_DEPTH if is_numbered else MARGIN) * height(page):
        rows = range(end - 1, start, -1)[:_MOST_ROWS]
        end -= _count(_is_running(table, row, near, 1) for row in rows)
    return with_rows(table, start, end)


def _is_header(table: PageTable, row: int, near: Sequence[_Margin]) -> bool:
    """A table's own title is outside it on one page or another, so one page proves little."""
    cells = [cell for cell in table.grid.cells_in(row) if cell.text]
    if len(cells) > 1 and any(PAGE_LABEL.search(cell.text) for cell in cells):
        return _is_running(table, row, near, 1)
    is_at_left = len(cells) == 1 and (
        box_of(cells[0], table).left - table.left < _AT_LEFT * table.size
    )
    return is_at_left and _is_running(table, row, near, 2)


def _is_running(table: PageTable, row: int, near: Sequence[_Margin], pages: int) -> bool:
    cells = [cell for cell in table.grid.cells_in(row) if cell.text and cell.origin]
    worded = [(reprint_key(c.text), box_of(c, table)) for c in cells if not is_page_number(c.text)]
    return (
        len(cells) - len(worded) <= 1
        and any(len(words) >= _FEWEST_CHARACTERS for words, _ in worded)
        and all(
            sum(any(words in text and overlap(box, p) for text, p in own) for own in near) >= pages
            for words, box in worded
        )
    )


def _count(found: Iterable[bool]) -> int:
    return len([*takewhile(bool, found)])
