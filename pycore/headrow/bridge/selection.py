"""The cells that the user has selected on the page, as a table under their columns' headers."""

from dataclasses import replace

from ..model import Assembled, Grid, Message
from .tables import OpenTable

_SELECTION = Message(
    "selectionOnly",
    "These are only the rows and columns that are selected on the page. The whole table is in the "
    "list too.",
)
_ABOVE_THE_BODY = ("title", "header", "unit")


def selection_of(table: OpenTable) -> Assembled | None:
    """None for a single cell, in which a word may be selected by chance, and for all of them."""
    grid = table.grid
    cells = [
        grid.cell(at, column)
        for at, row in enumerate(grid.rows)
        if row.marks
        for column, marks in row.marks.items()
        if marks.selected
    ]
    if len(cells) < 2 or table.refusal:
        return None
    roles = [verdict.role for verdict in table.outline.verdicts]
    header = {at for at, role in enumerate(roles) if role in _ABOVE_THE_BODY}
    in_rows = [cell for cell in cells if cell.columns < grid.width] or cells
    columns = range(min(c.column for c in in_rows), max(c.column_end for c in in_rows) + 1)
    chosen = {cell.row for cell in cells} - header
    if not chosen:
        return None
    sections = [at for at, role in enumerate(roles) if role == "section"]
    if len(columns) > 1:
        chosen.update([at for at in sections if at < min(chosen)][-1:])
    else:
        chosen.difference_update(sections)  # in one column they would pass for values
    rows = sorted(chosen | {at for at in header if at < max(chosen, default=0)})
    is_whole = len(rows) >= grid.height - grid.filled.count(0) and len(columns) == grid.width
    if is_whole or not chosen:
        return None
    part = _cut_out(grid, rows, columns)
    named = {at for at in header if roles[at] == "header"}
    marked = [
        row._replace(group="head" if at in named else "body")
        for at, row in zip(rows, part.rows, strict=True)
    ]
    context = grid.context._replace(
        markup=grid.context.markup._replace(kind="selection"),
        partial=False,
        total_rows=None,
        warnings=(*grid.context.warnings, _SELECTION),
    )
    part = replace(part, rows=marked, context=context)
    fragment = table.fragments[0]
    return Assembled(part, (fragment._replace(grid=part, key=f"{fragment.key}.selection"),))


def _cut_out(grid: Grid, rows: list[int], columns: range) -> Grid:
    """A merged cell that starts outside is still shown inside."""
    places = {row: at for at, row in enumerate(rows)}
    cells = {}
    for row in rows:
        for cell in grid.cells_in(row):
            left, right = max(cell.column, columns.start), min(cell.column_end + 1, columns.stop)
            if left < right and (cell.row, cell.column) not in cells:
                down = sum(each in places for each in range(row, cell.row_end + 1))
                cells[cell.row, cell.column] = cell._replace(
                    row=places[row], column=left - columns.start, rows=down, columns=right - left
                )
    return grid.keep_rows(rows).keep_columns(columns).with_cells(cells.values())
