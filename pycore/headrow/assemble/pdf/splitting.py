"""A merged cell that the user's split cuts in two has its text on both sides."""

from collections.abc import Sequence

from ...model import Assembled, Cell, Grid


def with_merged_texts(parts: Sequence[Assembled], unsplit: Sequence[Assembled]) -> list[Assembled]:
    """`unsplit` are the tables as they are without the user's splits."""
    wholes = {one.key: whole for whole in unsplit for one in whole.fragments}
    filled = []
    for part in parts:
        whole = wholes[part.fragments[0].key]
        is_cut = len(part.fragments) < len(whole.fragments) and part.grid.width == whole.grid.width
        filled.append(part._replace(grid=_filled(part.grid, whole.grid)) if is_cut else part)
    return filled


def _filled(part: Grid, whole: Grid) -> Grid:
    places = {row.id: at for at, row in enumerate(whole.rows)}
    own = {row.id for row in part.rows}
    cells: list[Cell] = []
    for cell in part.cells():
        if not cell.text and (row := places.get(part.rows[cell.row].id)) is not None:
            merged = whole.cell(row, cell.column)
            ends = {whole.rows[merged.row].id, whole.rows[merged.row_end].id}
            if merged.text and merged.column == cell.column and not ends <= own:
                cells.append(cell._replace(text=merged.text, marks=merged.marks))
    return part.replacing(cells, cells)
