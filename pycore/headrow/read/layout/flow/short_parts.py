"""Pieces of a table that a page break left too small to be found by themselves."""

from collections.abc import Container, Mapping, Sequence

from ....model import PLAIN, Context, Grid, Row
from ....text.captions import CONTINUED, NOTE, is_annotation, key_of, numbering_of
from ....text.joining import starts_midway
from ..geometry import Index, around, holds, middle, overlap, shared_height, width
from ..lines import lines_of
from ..paragraphs import Paragraph
from ..reading import Item, PageTable, Reading
from .cutting import box_of, with_rows, without_empty_sides
from .fitting import columns_of, holds_records
from .last_rows import last_rows, left_out
from .surroundings import is_caption, is_note, label_of

# Frames whose widths differ by less than this many points are drawn for one table.
_SAME_WIDTH = 4.0
# Fonts whose sizes differ by less than this many points are the same size.
_SAME_SIZE = 0.5
# A box in type this many times as large as a table's is the page's banner.
_BANNER = 1.5
# Type this many times as large as a table's is a heading's.
_HEADING = 1.15
# A stray line belongs to a table within this many em of it.
_NEXT_LINE = 1.2


def with_short_parts_settled(
    pages: Mapping[int, Sequence[Item]], readings: Mapping[int, Reading]
) -> dict[int, list[Item]]:
    """A short part or a stray line is kept at a page break, if it fits the table across it."""
    pages = {number: _without_spent(items) for number, items in pages.items()}
    settled = {}
    for number, page in pages.items():
        page = _without_running_part(page, pages.get(number - 1, []))
        settled[number] = _without_running_part(page[::-1], pages.get(number + 1, [])[::-1])[::-1]
    for number, items in settled.items():
        if number + 1 not in settled:
            continue
        following, both = settled[number + 1], (readings[number], readings[number + 1])
        table = _final_table(items)
        rest = table and last_rows(table, *both, number + 1)
        if table and rest and _take_last_rows(rest, table, following):
            continue
        _settle(items, following)
        if table and (warning := left_out(table, *both, number + 1, following)):
            warned = table._replace(grid=table.grid.with_context(Context(warnings=(warning,))))
            items[:] = [warned if item is table else item for item in items]
    return {
        number: [item for item in items if isinstance(item, Paragraph) or not item.is_short]
        for number, items in settled.items()
    }


def _without_spent(items: Sequence[Item]) -> list[Item]:
    """An unruled short part whose text has gone from the page was a running header or footer."""
    texts = Index(item for item in items if isinstance(item, Paragraph))
    return [
        item
        for item in items
        if isinstance(item, Paragraph) or not item.is_short or item.ruled or texts.touching(item)
    ]


def _final_table(items: Sequence[Item]) -> PageTable | None:
    """The last table, if only its notes follow."""
    tables = [item for item in items if isinstance(item, PageTable) and not item.is_short]
    if not tables:
        return None
    below = (p for p in items if isinstance(p, Paragraph) and p.top > tables[-1].bottom)
    return tables[-1] if all(is_note(p, tables[-1]) for p in below) else None


def _take_last_rows(rest: PageTable, table: PageTable, page: list[Item]) -> bool:
    """Unless the page's own reading has them all, or the table starts again under them."""
    tables = [item for item in page if isinstance(item, PageTable)]
    if any(_first_key(one) == _first_key(table) for one in tables[:1]):
        return False
    for part in (one for one in tables if one.is_short and overlap(one, rest)):
        own = _own_rows(part, page, table)
        below = (p for p in page if holds(own, p) and middle(p) > rest.bottom)
        has_notes = any(isinstance(p, Paragraph) and _is_remark(p, table) for p in below)
        if _fits(own, table) and own.grid.height >= rest.grid.height and not has_notes:
            return False
    others = [
        item
        for item in page
        if not (
            item.is_short and overlap(item, rest)
            if isinstance(item, PageTable)
            else holds(rest, item)
        )
    ]
    page[:] = sorted([rest, *others], key=lambda item: item.bottom > rest.top)
    return True


def _is_remark(text: Paragraph, table: PageTable) -> bool:
    """A note, or one text across several columns."""
    is_one = all(len(line.phrases) == 1 for line in lines_of(text.runs))
    return is_one and (is_note(text, table) or _column_of(text.left, text.right, table) is None)


def _settle(ending: list[Item], starting: list[Item]) -> None:
    labels = {label_of(p.text) for p in ending if isinstance(p, Paragraph) and is_caption(p)}
    last, first = _outer_table(ending[::-1]), _outer_table(starting, labels)
    if last and first and last.is_short != first.is_short:
        part, table, page = (last, first, ending) if last.is_short else (first, last, starting)
        own = _own_rows(part, page, table)
        # A table's first rows have its columns. A line of signatures or a boxed chart does not.
        is_narrow = own.grid.width < table.grid.width - 1
        is_too_narrow = part is last and is_narrow and not (part.ruled and starting[0] is table)
        goes_on = part is first and _final_table(ending) is table and _has_records_of(own, table)
        if is_too_narrow or not (_fits(own, table) or goes_on):
            return
        page[:] = [
            own._replace(is_short=False) if item is part else item
            for item in page
            if item is part or not holds(own, item)
        ]
        if own.top > part.top:
            page.sort(key=lambda item: item.bottom > own.top)
    _take_stray_lines(ending, starting)


def _without_running_part(page: Sequence[Item], other: Sequence[Item]) -> list[Item]:
    """Without a first short part that the other page has too: a running header, or signatures."""
    part, twin = (next((t for t in p if isinstance(t, PageTable)), None) for p in (page, other))
    if not (part and twin and part.is_short and twin.is_short) or part.ruled:
        return list(page)
    has_more = any(isinstance(t, PageTable) and t is not twin for t in other)
    is_running = has_more and _first_key(part) == _first_key(twin)
    return [item for item in page if item is not part or not is_running]


def _own_rows(part: PageTable, page: Sequence[Item], table: PageTable) -> PageTable:
    """Without a running header or a title that was read with it. Its text is still on the page."""
    texts = Index(
        item
        for item in page
        if isinstance(item, Paragraph) and item.size < _HEADING * table.size
        if not is_annotation(item.text) and not _is_prose(item, part, table)
    )
    rows = [
        cell.row for cell in part.grid.cells() if cell.text and texts.touching(box_of(cell, part))
    ]
    filled = [at for at, row in enumerate(part.grid.rows) if any(row.texts)]
    if not rows or (rows[0], rows[-1]) == (filled[0], filled[-1]):
        return part
    own = with_rows(part, rows[0], rows[-1] + 1)
    return without_empty_sides(own) if width(own) > width(table) + _SAME_WIDTH else own


def _is_prose(text: Paragraph, part: PageTable, table: PageTable) -> bool:
    is_wide = _column_of(text.left, text.right, table) is None
    return is_wide and text.lines > 1 and text.bottom > part.bottom + text.size / 2


def _take_stray_lines(ending: list[Item], starting: list[Item]) -> None:
    """A break may part a single line from an unruled table, on either side."""
    last, first = _outer_table(ending[::-1]), _outer_table(starting)
    if not last or last.is_short or last.ruled or not starting:
        return
    if not first or first.is_short or all(item is not first for item in starting[:2]):
        if ending[-1] is last:
            starting[0] = _as_last_row(starting[0], last)
        return
    at = next(at for at, item in enumerate(ending) if item is last)
    line, *rest = ending[at + 1 :] or [last]
    remarks = {p.text for p in starting if isinstance(p, Paragraph)}
    if isinstance(line, Paragraph) and (line.bold or not rest) and line.text not in remarks:
        ending[at : at + 2] = _with_line(last, line)
    if starting[0] is not first and _first_key(first) != _first_key(last):
        starting[:2] = _with_line(first, starting[0])


def _first_key(table: PageTable) -> str:
    return key_of("".join(table.grid.rows[0].texts))


def _outer_table(items: Sequence[Item], labels: Container[str] = ()) -> PageTable | None:
    """The first table. A short part counts only if no other text comes before it."""
    for at, item in enumerate(items):
        if isinstance(item, PageTable):
            others = (p for p in items[:at] if isinstance(p, Paragraph) and not holds(item, p))
            if not item.is_short or all(_may_interrupt(p, item, labels) for p in others):
                return item
            return next(
                (t for t in items[at:] if isinstance(t, PageTable) and not t.is_short), None
            )
    return None


def _may_interrupt(text: Paragraph, part: PageTable, labels: Container[str]) -> bool:
    """`labels` are those of the last page's captions."""
    if is_caption(text) and text.top < part.top:
        return bool(CONTINUED.search(text.text)) or label_of(text.text) in labels
    return is_note(text, part) or text.bold or text.lines == 1


def _fits(part: PageTable, table: PageTable) -> bool:
    if NOTE.match(part.grid.rows[0].texts[0] + ":") or part.size > _BANNER * table.size:
        return False
    if part.ruled and table.ruled and abs(width(part) - width(table)) < _SAME_WIDTH:
        return True
    columns = [_column_of(left, right, table) for left, right in part.column_texts]
    lines_up = None not in columns and len(set(columns)) == len(columns)
    is_whole = len(columns) == table.grid.width
    return lines_up and (is_whole or not table.ruled) and abs(part.size - table.size) < _SAME_SIZE


def _has_records_of(part: PageTable, table: PageTable) -> bool:
    """Several rows show that by their figures, even if a page sets them elsewhere."""
    own = columns_of(part.grid, part.column_texts, 0)
    known = columns_of(table.grid, table.column_texts, 1)
    is_alike = part.grid.height > 1 and abs(part.size - table.size) < _SAME_SIZE
    return is_alike and holds_records(own, known)


def _column_of(left: float, right: float, table: PageTable) -> int | None:
    """The one column whose text the stretch lines up with, or is nearest to."""
    shares = [min(right, end) - max(left, start) for start, end in table.column_texts]
    inside = left < table.right and right > table.left
    return shares.index(max(shares)) if inside and sum(share > 0 for share in shares) < 2 else None


def _row_of(line: Item, table: PageTable) -> Row | None:
    """A paragraph as a row, if it is in the table's type and within one of its columns."""
    if not isinstance(line, Paragraph) or line.mark or abs(line.size - table.size) > _SAME_SIZE:
        return None
    column = _column_of(line.left, line.right, table)
    is_apart = is_annotation(line.text) or CONTINUED.search(line.text) or numbering_of(line.text)
    if column is None or is_apart:
        return None
    texts = tuple(line.text if at == column else "" for at in range(table.grid.width))
    return Row(0, texts, (PLAIN._replace(bold=line.bold),) * table.grid.width)


def _as_last_row(line: Item, table: PageTable) -> Item:
    """A paragraph at the top of a page as the end of the last page's table, if it is that."""
    row = _row_of(line, table)
    if not row or row.styles[0].bold or (row.texts[0] and not starts_midway(row.texts[0])):
        return line
    if not any(abs(line.left - left) < _SAME_WIDTH for left, _ in table.column_texts):
        return line
    return table._replace(top=line.top, bottom=line.bottom, grid=Grid([row]))


def _with_line(table: PageTable, line: Item) -> list[Item]:
    """The table with the line as its first or last row, or else both as they were."""
    above, grid, row = line.top < table.top, table.grid, _row_of(line, table)
    is_title = above and row and row.styles[0].bold and grid.rows[0].styles[-1].bold
    if not row or is_title or -shared_height(line, table) > _NEXT_LINE * table.size:
        return [line, table] if above else [table, line]
    longer = Grid([row]).above(grid) if above else grid.above(Grid([row]))
    box = around([table, line])
    return [table._replace(top=box.top, bottom=box.bottom, grid=longer)]
