"""Tells tables from what lines up like one: charts, lists, contents pages and columns of prose."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from ....text.joining import LIST_MARKER
from ....text.kinds import is_figure
from ..geometry import width
from ..lines import is_wordy
from ..rules import Edge
from ..structure.layout import Layout
from ..structure.spans import PlacedCell
from .charts import Curves, has_header, is_chart

# A short part does not pass for a table by itself, but may be the end or the start of one.
Standing = Literal["table", "short", "other"]
FilledRows = Sequence[Sequence[PlacedCell]]  # the cells with text, of the rows that have several

# With no frame, a table has this many such rows; fewer with clear signs of a table, more with none.
_ROWS = 3
_ROWS_IF_CLEAR = 2
_ROWS_IF_BARE = 5
# A list has a marker in this share of its rows.
_MARKED = 0.8
# An entry of a contents page has a section number, a title and a page number.
_ENTRY_CELLS = 3

_SECTION_NUMBER = re.compile(r"(?:\d+|[A-Z])(?:\.\d+)*\.?|[\[(]?\w{1,3}[\])]|§+")
_PAGE_NUMBER = re.compile(r"\d{1,4}|[ivxl]{1,6}")
_PAGE_HEADERS = ("page", "頁", "頁次", "頁碼", "页码")


def standing_of(
    layout: Layout, curves: Curves, *, framed: bool, captioned: bool = False
) -> Standing:
    if len(layout.columns) < 3 or is_chart(layout, curves, framed=framed):
        return "other"
    lines = [list(cells) for _, cells in groupby(layout.filled, lambda cell: cell.row)]
    rows = [cells for cells in lines if len(cells) > 1]
    is_wide = len({cell.column for cell in layout.filled}) > 2
    if framed:
        if len(rows) > 1 or (rows and len(lines) > 1 and is_wide):
            bands = 1 + sum(_runs_across(edge, layout) for edge in layout.rows[1:-1])
            return "other" if min(len(rows), bands) < _ROWS and _is_prose(rows) else "table"
        return "short"

    is_ruled = sum(_runs_across(edge, layout) for edge in layout.rows) > 1
    is_announced = is_ruled or captioned
    if not rows or (not is_announced and _is_prose(rows)):
        return "other"
    if (not captioned and _is_contents(rows)) or (not is_announced and _is_list(rows)):
        return "short"
    has_figures = any(is_figure(cell.text) for cells in rows for cell in cells)
    ends_in_figures = any(is_figure(cell.text) for cell in rows[-1])
    if is_announced and is_wide and ends_in_figures and has_header(layout):
        needed = _ROWS_IF_CLEAR
    elif is_announced or is_wide or has_figures or rows[0][0].phrases[0].bold:
        needed = _ROWS
    else:
        needed = _ROWS_IF_BARE
    return "table" if len(rows) >= needed else "short"


def _runs_across(edge: Edge, layout: Layout) -> bool:
    return edge.drawn_length() > width(layout.box) / 2


def _is_list(rows: FilledRows) -> bool:
    """Markers, section numbers or labels, each with one text beside it, and no header."""
    firsts = [cells[0].text for cells in rows if len(cells) == 2 and not is_figure(cells[1].text)]
    marked = [
        text
        for text in firsts
        if LIST_MARKER.fullmatch(text) or _SECTION_NUMBER.fullmatch(text) or text[-1] in ":："
    ]
    if len(marked) == len(firsts):
        return 2 * len(marked) > len(rows)
    return len(marked) > _MARKED * len(rows) and not rows[0][0].phrases[0].bold


def _is_prose(rows: FilledRows) -> bool:
    phrases = [phrase for cells in rows for cell in cells for phrase in cell.phrases]
    wordy_rows = sum(all(any(map(is_wordy, cell.phrases)) for cell in cells) for cells in rows)
    return 2 * wordy_rows >= len(rows) and 2 * sum(map(is_wordy, phrases)) > len(phrases)


def _is_contents(rows: FilledRows) -> bool:
    """Titles with page numbers that never go down, and no header over them."""
    entries = rows[1:] if rows[0][-1].text.lower() in _PAGE_HEADERS else rows
    if not all(
        len(cells) <= _ENTRY_CELLS
        and _PAGE_NUMBER.fullmatch(cells[-1].text)
        and not is_figure(cells[-2].text)
        for cells in entries
    ):
        return False
    pages = [int(cells[-1].text) for cells in entries if cells[-1].text.isdecimal()]
    return len(pages) >= _ROWS and pages == sorted(pages)
