"""A grid with its seams closed."""

from collections.abc import Iterable, Sequence

from ...model import Context, Grid, Message
from ...text.joining import joined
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
                text = joined(above.text, below.text)
                is_alike = Pair(above, below).lines_up
                cells[above[:2]] = (
                    above.merged(below, text) if is_alike else above._replace(text=text)
                )
    gone = {seam.row for seam in seams if seam.whole}
    kept = [row for row in range(grid.height) if row not in gone]
    return grid.with_cells(cells.values()).keep_rows(kept).with_context(_context(grid, seams))


def _context(grid: Grid, seams: Sequence[Seam]) -> Context:
    doubts = {
        _GUESSED_ROW: [seam.row for seam in seams if seam.guessed],
        _MAY_GO_ON: [seam.row for seam in seams if seam.doubtful],
    }
    warnings = (_about(message, grid, rows) for message, rows in doubts.items() if rows)
    return grid.context._replace(warnings=(*grid.context.warnings, *warnings))


def _about(message: Message, grid: Grid, rows: Sequence[int]) -> Message:
    pages = ", ".join(dict.fromkeys(str(grid.rows[row].page) for row in rows))
    place = next(iter(grid.rows[rows[0]].origins.values()), None)
    return message.about(pages)._replace(place=place)
