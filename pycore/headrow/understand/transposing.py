"""Turns a table's columns into rows."""

from collections.abc import Sequence

from ..model import BodyRow, Cell, Grid, Style


def transposed(grid: Grid, header_rows: Sequence[int], body: Sequence[BodyRow] = ()) -> Grid:
    """Only the header and the body turn. Each level of section becomes a leading row."""
    depth = max((len(row.section) for row in body), default=0)
    places = {row: at for at, row in enumerate([*header_rows, *(row.source for row in body)])}
    cells = [
        Cell(level, places[row.source], name, style=Style(header=True))
        for row in body
        for level, name in enumerate(row.section)
    ]
    for cell in grid.cells():
        across = [places[row] for row in range(cell.row, cell.row_end + 1) if row in places]
        if across:
            style = Style(cell.style.header, bold=cell.style.bold, italic=cell.style.italic)
            row, columns = depth + cell.column, max(across) - min(across) + 1
            cells.append(
                cell._replace(
                    row=row, column=min(across), rows=cell.columns, columns=columns, style=style
                )
            )
    return Grid.from_cells(cells, grid.context, page=grid.rows[0].page if grid.rows else None)
