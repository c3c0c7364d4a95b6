"""A grid with its seams closed."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from ...model import Cell, Context, Grid, Marks, Message
from ...read.joining import joined
from .seams import Seam

_GUESSED_ROW = Message(
    "pdfGuessedRow",
    "Text at the top of these pages was taken for the end of the row before it: {0}. "
    "Compare those rows with the PDF.",
)


def mended(grid: Grid, seams: Iterable[Seam]) -> Grid:
    seams = [seam for seam in seams if seam.whole or seam.merged or seam.moved]
    if not seams:
        return grid
    cells = {cell[:2]: cell for cell in grid.cells()}
    # From the bottom up, so that a cell that runs over many breaks gathers in its first slot.
    for seam in reversed(seams):
        for column, length in seam.moved:
            above, below = cells[grid.cell(seam.row - 1, column)[:2]], cells[seam.row, column]
            cells[above[:2]] = above._replace(text=joined(above.text, below.text[:length]))
            cells[below[:2]] = below._replace(text=below.text[length:].lstrip())
        for column in range(grid.width) if seam.whole else seam.merged:
            if below_ := cells.get((seam.row, column)):
                _absorb(cells, cells[grid.cell(seam.row - 1, column)[:2]], below_)
    gone = {seam.row for seam in seams if seam.whole}
    return _without_rows(grid, cells.values(), gone, _context(grid, seams))


def _absorb(cells: dict[tuple[int, int], Cell], above: Cell, below: Cell) -> None:
    if (above.column, above.columns) != (below.column, below.columns):
        # An empty cell that does not line up keeps only the slots under the row that goes.
        del cells[below[:2]]
        if below.rows > 1:
            cells[below.row + 1, below.column] = below._replace(
                row=below.row + 1, rows=below.rows - 1
            )
        return
    del cells[below[:2]]
    text = joined(above.text, below.text)
    shift = len(text) - len(below.text)
    marks = Marks(
        above.marks.notes + below.marks.notes,
        above.marks.links + below.marks.links,
        above.marks.struck
        + tuple((start + shift, end + shift) for start, end in below.marks.struck),
    )
    style = above.style if above.text else below.style
    cells[above[:2]] = above._replace(
        text=text, rows=below.row_end - above.row + 1, style=style, marks=marks
    )


def _without_rows(grid: Grid, cells: Iterable[Cell], gone: set[int], context: Context) -> Grid:
    places = [count - 1 for count in accumulate(row not in gone for row in range(grid.height))]
    closed = Grid.from_cells(
        cell._replace(row=places[cell.row], rows=places[cell.row_end] - places[cell.row] + 1)
        for cell in cells
    )
    kept = (row for at, row in enumerate(grid.rows) if at not in gone)
    rows = [
        row._replace(id=old.id, page=old.page) for row, old in zip(closed.rows, kept, strict=True)
    ]
    return Grid(rows, closed.spans, context)


def _context(grid: Grid, seams: Sequence[Seam]) -> Context:
    pages = dict.fromkeys(str(grid.rows[seam.row].page) for seam in seams if seam.guessed)
    if not pages:
        return grid.context
    return grid.context._replace(
        warnings=(*grid.context.warnings, _GUESSED_ROW.about(", ".join(pages)))
    )
