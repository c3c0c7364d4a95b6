"""A page's table without some rows at its ends."""

from ....model import Box, Cell
from ..geometry import around, middle, turned
from ..reading import PageTable


def box_of(cell: Cell, table: PageTable) -> Box:
    """On the upright page."""
    return turned(cell.origin.box if cell.origin else table.shown, -table.turns)


def with_rows(table: PageTable, start: int, end: int) -> PageTable:
    if end - start == table.grid.height:
        return table
    grid = table.grid.cut(start, end)
    _, top, _, bottom = around([box_of(cell, table) for cell in grid.cells() if cell.origin])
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


def without_empty_sides(table: PageTable) -> PageTable:
    filled = [cell for cell in table.grid.cells() if cell.text]
    start = min((cell.column for cell in filled), default=0)
    end = max((cell.column_end + 1 for cell in filled), default=table.grid.width)
    return table._replace(
        left=table.column_edges[start],
        right=table.column_edges[end],
        grid=table.grid.keep_columns(range(start, end)),
        column_edges=table.column_edges[start : end + 1],
        column_texts=table.column_texts[start:end],
        alignments={},
    )


def _is_in(box: Box, table: Box) -> bool:
    return table.top <= middle(box) <= table.bottom
