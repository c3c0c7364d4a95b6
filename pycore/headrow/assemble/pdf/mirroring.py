"""A table that is read from the right has its first column there."""

from ...model import Grid
from ...read.layout.direction import RIGHT_TO_LEFT

# The names of the columns are among so many rows at the top.
_TOP_ROWS = 3


def in_reading_order(grid: Grid) -> Grid:
    """Mirrored, if most names of its columns run leftwards."""
    header = next((row for row in grid.rows[:_TOP_ROWS] if sum(map(bool, row.texts)) > 1), None)
    names = [text for text in header.texts if any(map(str.isalpha, text))] if header else []
    if 2 * sum(bool(RIGHT_TO_LEFT.search(name)) for name in names) <= len(names):
        return grid
    return grid.with_cells(c._replace(column=grid.width - 1 - c.column_end) for c in grid.cells())
