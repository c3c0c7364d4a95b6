"""Tells tables from what lines up like one: charts, lists, contents pages and columns of prose."""

import re
from collections.abc import Sequence
from heapq import nlargest
from itertools import pairwise
from typing import Literal

from ....model import Box
from ..geometry import Index, height, holds, width
from ..page import Page
from ..rules import SNAP
from ..structure.layout import Layout
from ..structure.spans import Block
from ..wording import LIST_MARKER, is_figure, is_year
from .prose import is_wordy

# A scrap does not pass for a table by itself, but may be the end or the start of one.
Finding = Literal["table", "scrap", "other"]

# Shares of the slots that hold text. Below the first an unruled area is scattered labels; below
# the second so is one with curves in it.
_SPARSE = 0.4
_SPARSE_WITH_CURVES = 0.7
# Within a plot, only an area this full is a table and not the legend.
_SOLID = 0.95
# A curve longer than this many points is no tick mark or round corner.
_PLOTTED = 15.0
_MARKER = 4.0
# A page has no more plotted lines and areas than this that are large enough to hold a legend.
_PLOTS = 30
# Text covers less than this share of a chart.
_AIRY = 0.06
# Nearly all of a length or a count.
_LONG = 0.8
_HEADER_ROWS = 3
# With no rule to go by, a table has this many rows with several cells.
_UNRULED_ROWS = 3

_SECTION_NUMBER = re.compile(
    r"(?:\d+|[A-Z])(?:\.\d+)*\.?|\w+ \d+[A-Z]?\.|[\[(]?\w{1,3}[\])]|[*†‡§]+"
)
_PAGE_NUMBER = re.compile(r"\d{1,4}|[ivxl]{1,6}")
_CONTENTS = re.compile(
    r"contents|目[錄录次]|목차|inhalt|sommaire|índice|list of (?:tables|figures)", re.IGNORECASE
)


class Curves(Index[Box]):
    def __init__(self, page: Page) -> None:
        super().__init__(page.curves)
        # The largest, but for any that only decorate the page.
        plots = (curve for curve in page.curves if height(curve) < height(page.box) / 2)
        self.plots = nlargest(_PLOTS, plots, key=lambda curve: width(curve) * height(curve))


def judge(layout: Layout, curves: Curves, *, framed: bool) -> Finding:
    filled = layout.filled
    rows: dict[int, list[Block]] = {}
    for cell in filled:
        rows.setdefault(cell.row, []).append(cell)
    full_rows = [cells for cells in rows.values() if len(cells) > 1]
    used_columns = len({cell.column for cell in filled})
    if len(layout.columns) < 3 or _is_chart(layout, curves, framed=framed):
        return "other"
    if framed:
        if len(full_rows) > 1 or (full_rows and len(rows) > 1 and used_columns > 2):
            return "other" if _is_prose(full_rows) and len(full_rows) < _UNRULED_ROWS else "table"
        return "scrap"
    ruled = sum(edge.drawn_length() > width(layout.box) / 2 for edge in layout.rows) > 1
    if not full_rows or (not ruled and _is_prose(full_rows)):
        return "other"
    if _is_contents(full_rows) or (not ruled and _is_list(full_rows)):
        return "scrap"
    numeric = any(is_figure(_text(cell)) for cell in filled)
    signs = ruled + numeric + (used_columns > 2) + any(p.bold for p in filled[0].phrases)
    enough = (
        _UNRULED_ROWS
        + (0 if signs else 2)
        - (
            ruled
            and numeric
            and used_columns > 2
            and _has_header(layout)
            and any(is_figure(_text(c)) for c in full_rows[-1])
        )
    )
    return "table" if len(full_rows) >= enough else "scrap"


def _text(cell: Block) -> str:
    return " ".join(phrase.text for phrase in cell.phrases)


def _is_chart(layout: Layout, curves: Curves, *, framed: bool) -> bool:
    filled = layout.filled
    share = len(filled) / len(layout.cells)
    inked = sum(width(p) * height(p) for cell in filled for p in cell.phrases)
    is_airy = inked < _AIRY * width(layout.box) * height(layout.box)
    is_plotted = any(_is_plotted(curve, layout) for curve in curves.inside(layout.box))
    is_form = framed and share > _SPARSE and _is_gridded(layout) and _has_header(layout)
    if is_plotted and (share < _SPARSE_WITH_CURVES or is_airy) and not is_form:
        return True
    if _has_scale(filled) and (is_plotted or is_airy or share < _SPARSE_WITH_CURVES):
        return True
    is_solid = share > _SOLID and _has_header(layout)
    if not framed and not is_solid and any(holds(plot, layout.box) for plot in curves.plots):
        return True
    is_scattered = share < (_SPARSE_WITH_CURVES if is_airy else _SPARSE)
    return is_scattered and not _has_header(layout) and not (framed and _is_gridded(layout))


def _is_plotted(curve: Box, layout: Layout) -> bool:
    """Not a tick, a round corner, or the diagonal that splits or crosses out a cell."""
    if min(width(curve), height(curve)) < _MARKER or max(width(curve), height(curve)) < _PLOTTED:
        return False
    sides = (
        (curve.left, layout.columns),
        (curve.right, layout.columns),
        (curve.top, layout.rows),
        (curve.bottom, layout.rows),
    )
    return not all(any(abs(edge.at - side) < SNAP for edge in edges) for side, edges in sides)


def _is_gridded(layout: Layout) -> bool:
    """Whether the vertical rules run the whole height, and no text lies across one."""
    inner = layout.columns[1:-1]
    whole = all(edge.drawn_length() > _LONG * height(layout.box) for edge in inner)
    crossed = any(
        phrase.left < layout.columns[cell.column].low - SNAP
        or phrase.right > layout.columns[cell.last_column + 1].high + SNAP
        for cell in layout.filled
        for phrase in cell.phrases
    )
    return (
        whole and not crossed and 2 * len({cell.row for cell in layout.filled}) >= len(layout.rows)
    )


def _has_header(layout: Layout) -> bool:
    """Whether nearly every column is named at the top, by something other than a number."""
    named = {
        column
        for cell in layout.filled
        if cell.row < _HEADER_ROWS
        and cell.column == cell.last_column
        and (is_year(_text(cell)) or not is_figure(_text(cell)))
        for column in range(cell.column, cell.last_column + 1)
    }
    return len(named) >= max(2, _LONG * (len(layout.columns) - 2))


def _has_scale(filled: Sequence[Block]) -> bool:
    """Whether the first or the last column counts down in equal steps, as a chart's axis does."""
    for column in (0, max(cell.column for cell in filled)):
        texts = [p.text for cell in filled if cell.column == column for p in cell.phrases]
        values = [
            float(m[0])
            for t in texts
            if (m := re.fullmatch(r"-?\d+(?:\.\d+)?", re.sub("[,%$ ]", "", t)))
        ]
        steps = {round(a - b, 6) for a, b in pairwise(values)}
        if len(values) > 3 and len(steps) == 1 and min(steps) > 0 and values[-1] <= 0:
            return True
    return False


def _is_list(rows: Sequence[Sequence[Block]]) -> bool:
    """Markers, section numbers or labels, each with one text beside it."""
    firsts = [
        _text(cells[0]) for cells in rows if len(cells) == 2 and not is_figure(_text(cells[1]))
    ]
    marked = sum(
        bool(LIST_MARKER.fullmatch(t) or _SECTION_NUMBER.fullmatch(t) or t[-1] in ":：")
        for t in firsts
    )
    return (2 * marked > len(rows) and marked == len(firsts)) or (
        marked > 0.8 * len(rows) and not rows[0][0].phrases[0].bold
    )


def _is_prose(rows: Sequence[Sequence[Block]]) -> bool:
    phrases = [phrase for cells in rows for cell in cells for phrase in cell.phrases]
    wordy_rows = sum(all(any(map(is_wordy, cell.phrases)) for cell in cells) for cells in rows)
    return 2 * wordy_rows >= len(rows) and 2 * sum(map(is_wordy, phrases)) > len(phrases)


def _is_contents(rows: Sequence[Sequence[Block]]) -> bool:
    """Titles with page numbers that never go down, and no header over them."""
    if rows and _text(rows[0][-1]).lower() in ("page", "頁", "頁次", "页码"):
        rows = rows[1:]
    numbers = [_text(cells[-1]) for cells in rows]
    if not all(map(_PAGE_NUMBER.fullmatch, numbers)) or any(
        len(cells) > 3 or is_figure(_text(cells[-2])) for cells in rows
    ):
        return False
    pages = [int(number) for number in numbers if number.isdecimal()]
    return len(pages) >= _UNRULED_ROWS and pages == sorted(pages)
