"""A grid with its seams closed."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from ...model import Cell, Context, Grid, Marks, Message
from ...read.joining import joined
from .pairs import Pair
from .seams import Seam

_GUESSED_ROW = Message(
    "pdfGuessedRow",
    "Text at the top of these pages was taken for the end of the row before it: {0}. "
    "Compare those rows with the PDF.",
)
_MAY_GO_ON = Message(
    "pdfMayGoOn",
    "A merged cell at the top of these pages may hold the end of the text before it: {0}. "
    "The two were left apart. Compare them with the PDF.",
)


def mended(grid: Grid, seams: Iterable[Seam]) -> Grid:
    seams = [seam for seam in seams if seam != Seam(seam.row)]
    if not seams:
        return grid
    cells = {cell[:2]: cell for cell in grid.cells()}
    # From the bottom up, so that a cell that runs over many breaks gathers in its first slot.
    for seam in reversed(seams):
        for column, length in seam.moved:
            above, rest = cells[grid.cell(seam.row - 1, column)[:2]], cells[seam.row, column]
            cells[above[:2]] = above._replace(text=joined(above.text, rest.text[:length]))
            cells[rest[:2]] = rest._replace(text=rest.text[length:].lstrip())
        for column in range(grid.width) if seam.whole else seam.merged:
            if below := cells.pop((seam.row, column), None):
                above = cells[grid.cell(seam.row - 1, column)[:2]]
                if Pair(above, below).lines_up:
                    cells[above[:2]] = _one_cell(above, below)
    gone = {seam.row for seam in seams if seam.whole}
    return _without_rows(grid, cells.values(), gone, _context(grid, seams))


def _one_cell(above: Cell, below: Cell) -> Cell:
    text = joined(above.text, below.text)
    shift = len(text) - len(below.text)
    struck = tuple((start + shift, end + shift) for start, end in below.marks.struck)
    first, second = above.marks, below.marks
    return above._replace(
        text=text,
        rows=below.row_end - above.row + 1,
        style=above.style if above.text else below.style,
        marks=Marks(first.notes + second.notes, first.links + second.links, first.struck + struck),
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
    doubts = {
        _GUESSED_ROW: [seam.row for seam in seams if seam.guessed],
        _MAY_GO_ON: [seam.row for seam in seams if seam.doubtful],
    }
    warnings = (
        message.about(", ".join(dict.fromkeys(str(grid.rows[row].page) for row in rows)))
        for message, rows in doubts.items()
        if rows
    )
    return grid.context._replace(warnings=(*grid.context.warnings, *warnings))
