"""Two halves of one list that are printed side by side, or more such parts, and their stacking."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from ..model import Cell, Grid, Half, Role, Row
from .headers import header_paths

# Under one repeated name stand the values of one row as often as a list.
_FEWEST_COLUMNS = 2


def halves_of(paths: Sequence[tuple[str, ...]]) -> Mapping[int, Half]:
    """By column, if the whole header is one run of names over and over."""
    names = [path for path in paths if path]
    count = names.count(names[0]) if names else 0
    if count < 2 or len(set(names)) * count != len(names):
        return {}
    width = len(paths) // count
    if width < _FEWEST_COLUMNS or list(paths) != list(paths[:width]) * count:
        return {}
    return {column: Half(*divmod(column, width)) for column in range(len(paths))}


def stacked_halves(grid: Grid, roles: Sequence[Role]) -> Grid | None:
    """Each half under the one to its left: page by page, and between the rows that head both."""
    header = [row for row, role in enumerate(roles) if role == "header"]
    halves = halves_of(header_paths(grid, header, ()))
    if not halves:
        return None
    last = halves[grid.width - 1]
    width = last.place + 1

    def is_shared(row: int) -> bool:
        if roles[row] in ("header", "repeat"):
            return True
        return roles[row] not in ("data", "total") and grid.filled[row] <= 1

    order: list[tuple[int, int | None]] = []  # a row and its half, or None for the whole row
    runs = groupby(range(grid.height), lambda row: (is_shared(row), grid.rows[row].page))
    for (shared, _), run in runs:
        rows = list(run)
        if shared:
            order += [(row, 0 if grid.filled[row] > 1 else None) for row in rows]
        else:
            order += [(row, half) for half in range(last.number + 1) for row in rows]
    return _rearranged(grid, order, width)


def _rearranged(grid: Grid, order: Sequence[tuple[int, int | None]], width: int) -> Grid:
    cells: list[Cell] = []
    rows: list[Row] = []
    unused_id = max(row.id for row in grid.rows) + 1
    latest: dict[tuple[int, int, int | None], int] = {}  # where in `cells` a merged cell is
    for row, half in order:
        own = _cells_of(grid, row, half, width)
        if half is not None and not any(cell.text for _, cell in own):
            continue  # the last half is often the shorter
        for column, cell in own:
            above = latest.get((cell.row, cell.column, half))
            if above is not None and cells[above].row_end == len(rows) - 1:
                cells[above] = cells[above]._replace(rows=cells[above].rows + 1)
                continue
            if cell.rows > 1:
                latest[cell.row, cell.column, half] = len(cells)
            across = min(cell.columns, width - column)
            cells.append(cell._replace(row=len(rows), column=column, rows=1, columns=across))
        rows.append(grid.rows[row]._replace(id=grid.rows[row].id + (half or 0) * unused_id))
    return Grid(rows, context=grid.context).with_cells(cells)


def _cells_of(grid: Grid, row: int, half: int | None, width: int) -> list[tuple[int, Cell]]:
    """Each with its column in the stacked grid."""
    cells = list(grid.cells_in(row))
    if half is None:
        lone = next((cell for cell in cells if cell.text), cells[0])
        return [(lone.column % width, lone)]
    return [(cell.column % width, cell) for cell in cells if cell.column // width == half]
