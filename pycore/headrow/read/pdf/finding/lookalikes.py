"""Tells tables from what lines up like one: charts, lists, contents pages and columns of prose."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from ....model import Box
from ..geometry import Index, height, width
from ..structure.layout import Layout
from ..structure.spans import Block
from ..wording import LIST_MARKER, is_figure
from .prose import is_wordy

# A scrap is too small to be a table by itself, but may be the end or the start of one.
Finding = Literal["table", "scrap", "other"]

# Shares of the slots that hold text. Below the first an unruled area is scattered labels; below
# the second so is one with curves in it.
_SPARSE = 0.4
_SPARSE_WITH_CURVES = 0.7
# A curve longer than this many points is no tick mark or round corner.
_PLOTTED = 20.0
# With no rule to go by, a table has this many rows with several cells.
_UNRULED_ROWS = 3

_SECTION_NUMBER = re.compile(r"(?:\d+|[A-Z])(?:\.\d+)*\.?|[\[(]?\w{1,3}[\])]|[*†‡§]+")
_PAGE_NUMBER = re.compile(r"\d{1,4}|[ivxl]{1,6}")
_CONTENTS = re.compile(
    r"contents|目[錄录次]|목차|inhalt|sommaire|índice|list of (?:tables|figures)", re.IGNORECASE
)


def judge(layout: Layout, curves: Index[Box], *, framed: bool) -> Finding:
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
    if not ruled and (_is_list(full_rows) or _is_prose(full_rows)):
        return "other"
    if _is_contents(full_rows):
        return "other"
    numeric = used_columns > 2 and any(is_figure(_text(cell)) for cell in filled)
    enough = _UNRULED_ROWS - (ruled and numeric)
    return "table" if len(full_rows) >= enough else "scrap"


def _text(cell: Block) -> str:
    return " ".join(phrase.text for phrase in cell.phrases)


def _is_chart(layout: Layout, curves: Index[Box], *, framed: bool) -> bool:
    filled = layout.filled
    share = len(filled) / len(layout.cells)
    plotted = [c for c in curves.inside(layout.box) if max(width(c), height(c)) > _PLOTTED]
    if plotted and share < _SPARSE_WITH_CURVES:
        return True
    if _has_scale(filled) and (plotted or share < _SPARSE_WITH_CURVES or len(layout.columns) == 3):
        return True
    if not framed:
        return share < _SPARSE and not _has_header(layout)
    return share < _SPARSE and not _has_header(layout) and len(layout.rows) > 3


def _has_header(layout: Layout) -> bool:
    named = {cell.column for cell in layout.filled if cell.row < 2}
    return len(named) >= 0.8 * (len(layout.columns) - 1) - 0.5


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
