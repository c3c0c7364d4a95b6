"""Gives a table other mends, and keeps its other corrections on their rows."""

from ..model import Grid, Mend, Overrides, Table
from ..model.relocating import relocated
from .table import mended_grid


def with_mends(table: Table, mends: tuple[Mend, ...]) -> Overrides:
    """Without those that fit no row of it."""
    before = _row_ids(table.mended_grid)
    grid, made = mended_grid(table.source_grid, table.overrides._replace(mends=mends))
    overrides, after = table.overrides._replace(mends=made), _row_ids(grid)
    if before == after:
        return overrides
    if overrides.transpose:  # its columns are those rows
        return relocated(overrides, lambda row: row, lambda _: None)
    places = {id: at for at, id in enumerate(after)}
    rows = {at: places[id] for at, id in enumerate(before) if id in places}
    return relocated(overrides, rows.get, lambda column: column)


def _row_ids(grid: Grid) -> list[int]:
    return [row.id for row in grid.rows]
