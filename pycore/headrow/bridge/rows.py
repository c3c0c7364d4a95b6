"""The ways in which a row can be joined to its neighbours, or parted."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ..model import Fragment, KnownRow, Mend, RowJoin, RowParting, Table
from ..understand.mending import known_row, quoted
from ..understand.remending import with_mends
from . import shapes
from .wire import overrides_json

if TYPE_CHECKING:
    from ..read.pdf import PdfReader

# A row of more lines than a menu can show is parted in several steps.
_MOST_PARTINGS = 8


def row_changes(
    table: Table, row: int, parts: Sequence[Fragment], reader: "PdfReader | None"
) -> list[shapes.RowChange]:
    grid = table.grid
    if table.overrides.transpose or row >= grid.height:
        return []
    known = known_row(grid, row)
    changes = []

    def offer(kind: shapes.RowChangeKind, texts: tuple[str, ...], mend: Mend) -> None:
        overrides = overrides_json(with_mends(table, (*table.overrides.mends, mend)))
        changes.append(shapes.RowChange(kind=kind, text=quoted(texts), overrides=overrides))

    if row > 0:
        above = grid.rows[row - 1].texts
        offer("joinAbove", above, RowJoin(known, above))
    if row + 1 < grid.height:
        below = known_row(grid, row + 1)
        offer("joinBelow", below.texts, RowJoin(below, known.texts))
    cells = [cell for cell in grid.cells_in(row) if cell.rows == 1]
    partings = _at_line_breaks(known)
    if reader and (page := grid.rows[row].page):
        from ..read.layout.line_breaks import printed_partings

        turns = next(part.turns for part in parts if part.page == page)
        here = [cell for cell in cells if cell.origin and cell.origin.page == page]
        partings = printed_partings(known, here, reader.page(page), turns)
    by_rest: dict[tuple[str, ...], RowParting] = {}
    for parting in partings:
        rest = tuple(cell.text[parting.lengths[cell.column] :].strip() for cell in cells)
        if any(rest) and rest != tuple(cell.text for cell in cells):
            by_rest.setdefault(rest, parting)
    for rest, parting in list(by_rest.items())[:_MOST_PARTINGS]:
        offer("part", rest, parting)
    return changes


def _at_line_breaks(row: KnownRow) -> Iterator[RowParting]:
    lines = [text.split("\n") for text in row.texts]
    for count in range(1, min(max(map(len, lines)), _MOST_PARTINGS + 1)):
        yield RowParting(row, tuple(len("\n".join(own[:count])) for own in lines))
