"""Pieces of a table that a page break left too small to be found by themselves."""

from collections.abc import Mapping, Sequence

from ....model import PLAIN, Grid, Row
from ..geometry import holds, overlap, width
from ..paragraphs import Paragraph
from ..reading import Item, PageTable
from ..wording import CAPTION, CONTINUED, NOTE, UNIT_LINE, key_of, numbering_of
from .surroundings import is_note

# Frames whose widths differ by less than this many points are drawn for one table.
_SAME_WIDTH = 4.0
# Fonts whose sizes differ by less than this many points are the same size.
_SAME_SIZE = 0.5
# A stray line belongs to a table within this many em of it.
_NEXT_LINE = 1.2


def with_scraps_settled(pages: Mapping[int, Sequence[Item]]) -> dict[int, list[Item]]:
    """A scrap or a stray line is kept at a page break, if it fits the table on the other side."""
    settled = {
        n: [item for item in items if not _is_spent(item, items)] for n, items in pages.items()
    }
    for number, items in settled.items():
        if number + 1 in settled:
            _settle(items, settled[number + 1])
    return {
        number: [item for item in items if isinstance(item, Paragraph) or not item.scrap]
        for number, items in settled.items()
    }


def _is_spent(item: Item, page: Sequence[Item]) -> bool:
    """A scrap whose text has gone from the page was a running header or footer."""
    is_scrap = isinstance(item, PageTable) and item.scrap and not item.ruled
    return is_scrap and not any(isinstance(p, Paragraph) and overlap(item, p) for p in page)


def _settle(ending: list[Item], starting: list[Item]) -> None:
    last, first = _outer_table(ending[::-1]), _outer_table(starting)
    if last and first and last.scrap != first.scrap:
        scrap, table, page = (last, first, ending) if last.scrap else (first, last, starting)
        if not _fits(scrap, table):
            return
        page[:] = [
            scrap._replace(scrap=False) if item is scrap else item
            for item in page
            if item is scrap or not holds(scrap, item)
        ]
        last, first = _outer_table(ending[::-1]), _outer_table(starting)
    if last and first and not (last.scrap or first.scrap or last.ruled or first.ruled):
        if ending[-1] is not last and ending[-2] is last:
            ending[-2:] = _with_line(last, ending[-1])
        repeats_header = key_of("".join(first.grid.rows[0].texts)) == key_of(
            "".join(last.grid.rows[0].texts)
        )
        if starting[0] is not first and starting[1] is first and not repeats_header:
            starting[:2] = _with_line(first, starting[0])


def _outer_table(items: Sequence[Item]) -> PageTable | None:
    """The first table. A scrap counts only if no other text comes before it."""
    for at, item in enumerate(items):
        if isinstance(item, PageTable):
            others = (p for p in items[:at] if isinstance(p, Paragraph) and not holds(item, p))
            if not item.scrap or all(is_note(p, item) or p.bold or p.lines == 1 for p in others):
                return item
            return next((t for t in items[at:] if isinstance(t, PageTable) and not t.scrap), None)
    return None


def _fits(scrap: PageTable, table: PageTable) -> bool:
    if scrap.ruled != table.ruled or NOTE.match(scrap.grid.rows[0].texts[0] + ":"):
        return False
    if scrap.ruled:
        return abs(width(scrap) - width(table)) < _SAME_WIDTH
    columns = [_column_of(left, right, table) for left, right in scrap.column_texts]
    lines_up = None not in columns and len(set(columns)) == len(columns)
    return lines_up and abs(scrap.size - table.size) < _SAME_SIZE


def _column_of(left: float, right: float, table: PageTable) -> int | None:
    """The one column whose text the stretch lines up with."""
    touched = [
        at for at, (start, end) in enumerate(table.column_texts) if left < end and start < right
    ]
    return touched[0] if len(touched) == 1 else None


def _with_line(table: PageTable, line: Item) -> list[Item]:
    """The table with the line as its first or last row, or else both as they were."""
    above = line.top < table.top
    unchanged: list[Item] = [line, table] if above else [table, line]
    if not isinstance(line, Paragraph) or line.mark or abs(line.size - table.size) > _SAME_SIZE:
        return unchanged
    gap = table.top - line.bottom if above else line.top - table.bottom
    column = _column_of(line.left, line.right, table)
    is_apart = any(p.match(line.text) for p in (CAPTION, NOTE, UNIT_LINE)) or CONTINUED.search(
        line.text
    )
    if gap > _NEXT_LINE * line.size or column is None or is_apart or numbering_of(line.text):
        return unchanged
    if (
        above
        and line.bold
        and any(table.grid.rows[0].styles[at].bold for at in range(1, table.grid.width))
    ):
        return unchanged  # a title over a header
    grid = table.grid
    texts = tuple(line.text if at == column else "" for at in range(grid.width))
    row = Row(0, texts, (PLAIN._replace(bold=line.bold),) * grid.width)
    if above:
        grid = Grid([row, *grid.rows], [span._replace(row=span.row + 1) for span in grid.spans])
    else:
        grid = Grid([*grid.rows, row], grid.spans)
    top, bottom = min(table.top, line.top), max(table.bottom, line.bottom)
    is_upright = table.shown == table[:4]
    shown = table.shown._replace(top=top, bottom=bottom) if is_upright else table.shown
    return [table._replace(grid=grid, top=top, bottom=bottom, shown=shown)]
