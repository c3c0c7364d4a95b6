"""A table with the answers that are known for it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from headrow.model import Cell, Direction, Grid, Role, Row
from headrow.understand.folding import fold


class Example(NamedTuple):
    grid: Grid  # folded, as the product sees it
    roles: Sequence[Role | None]  # None where the source does not say
    direction: Direction | None = None


def example_of(
    cells: Iterable[Cell],
    roles: Sequence[Role | None],
    direction: Direction | None = None,
    *,
    thead: bool = False,
    tfoot: bool = False,
) -> Example:
    """`thead` holds the rows down to the last of the header, and `tfoot` those after the data."""
    grid = Grid.from_cells(cells)
    head = max((at for at, role in enumerate(roles) if role == "header"), default=-1)
    foot = max((at for at, role in enumerate(roles) if role == "data"), default=len(roles))

    def grouped(at: int, row: Row) -> Row:
        if thead and at <= head:
            return row._replace(group="head")
        return row._replace(group="foot") if tfoot and at > foot else row

    rows = [grouped(at, row) for at, row in enumerate(grid.rows)]
    return Example(fold(Grid(rows, grid.spans)), roles[: grid.height], direction)
