"""The HTML table model: gives every cell its slots, as browsers do."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import repeat
from operator import contains

from ... import limits
from ...model import Grid, Span
from .format import SnapshotCell, SnapshotRow, SnapshotTable

MAX_COLSPAN = 1_000
_MAX_ROWSPAN = 65_534
_LEADING_DIGITS = re.compile(r"[ \t\n\f\r]*\+?0*([0-9]{1,9})")


def place(
    rows: Sequence[SnapshotRow], plain: Sequence[bool]
) -> tuple[dict[int, list[int]], list[Span], int]:
    """The columns of each row whose cells do not simply follow one another, the spans, the width.

    The width ends with the last column in which a cell starts: `colspan=100` draws no others.
    """
    height, width = len(rows), 0
    if all(plain):
        width = max([len(row["cells"]) for row in rows], default=0)
        limits.check_cells(height, width)
        return {}, [], width
    starts: dict[int, list[int]] = {}
    spans: list[Span] = []
    taken_until: list[int] = []  # for each column, the first row that no span from above covers
    all_free = 0  # the first row at which that holds for every column
    group_ends = [at for at, row in enumerate(rows) if row.get("opens")] + [height]
    stated = _stated_columns(rows, plain)
    for at, row in enumerate(rows):
        cells = row["cells"]
        if at >= all_free and (plain[at] or not _claim_slots(cells)):
            if len(cells) > width:
                width = len(cells)
            continue
        group_end = group_ends[bisect_left(group_ends, at + 1)]
        columns = starts[at] = []
        column = 0
        for cell in cells:
            across = down = 1
            if not isinstance(cell, str):
                column = max(column, stated.get(cell.get("column", 0), 0))
                across, down = _extent(cell, group_end - at)
            while column < len(taken_until) and taken_until[column] > at:
                column += 1
            columns.append(column)
            if column >= width:
                width = column + 1
                limits.check_cells(height, width)
            if across > 1 or down > 1:
                # Where a span runs into one from above, it gives way, and later cells stay put.
                ahead = taken_until[column : column + across] if at < all_free else ()
                free = next((n for n, until in enumerate(ahead) if until > at), across)
                spans.append(Span(at, column, down, free))
                if down > 1:
                    taken_until += [0] * (column + free - len(taken_until))
                    taken_until[column : column + free] = [at + down] * free
                    all_free = max(all_free, at + down)
            column += across
    limits.check_cells(height, width)
    clipped = (Span(r, c, down, min(across, width - c)) for r, c, down, across in spans)
    return starts, [span for span in clipped if span.rows * span.columns > 1], width


def _claim_slots(cells: Sequence[SnapshotCell]) -> bool:
    """Whether any has more to say than its children."""
    return any(len(cell) > 1 for cell in cells if not isinstance(cell, str))


def _extent(cell: SnapshotCell, rows_left: int) -> tuple[int, int]:
    if isinstance(cell, str) or ("colspan" not in cell and "rowspan" not in cell):
        return 1, 1
    across = min(span_value(cell.get("colspan", "")) or 1, MAX_COLSPAN)
    down = min(span_value(cell.get("rowspan", "")), _MAX_ROWSPAN) or rows_left
    return across, min(down, rows_left)


def span_value(written: str) -> int:
    digits = _LEADING_DIGITS.match(written)
    return int(digits[1]) if digits else 1


def _stated_columns(rows: Sequence[SnapshotRow], plain: Sequence[bool]) -> dict[int, int]:
    """The column for each `aria-colindex`, leaving no room for those that are not in the page."""
    stated = {
        cell["column"]
        for row, is_plain in zip(rows, plain, strict=True)
        if not is_plain
        for cell in row["cells"]
        if not isinstance(cell, str) and "column" in cell
    }
    return {index: column for column, index in enumerate(sorted(stated))}


def any_row_has(table: SnapshotTable, key: str) -> bool:
    return any(map(contains, table["rows"], repeat(key)))


def without_collapsed(table: SnapshotTable, grid: Grid) -> Grid:
    """`visibility: collapse` takes rows and columns away after the cells have been placed."""
    gone = set(table.get("collapsed_columns", ()))
    if not gone and not any_row_has(table, "collapsed"):
        return grid
    rows = [at for at, row in enumerate(table["rows"]) if "collapsed" not in row]
    return grid.keep_rows(rows).keep_columns([at for at in range(grid.width) if at not in gone])
