"""A statement's first section may be named on the header's last line, to save a line."""

from itertools import groupby

from ..geometry import around
from ..reasons import FIRST_SECTION, Reason
from ..rules import Edge
from ..signals import FLUSH
from .layout import Layout
from .spans import PlacedCell


def with_first_section(layout: Layout) -> Layout:
    """With that name in a row of its own, if it is set as the later sections' names are."""
    header = layout.header
    corner = next((c for c in layout.filled if (c.column, c.last_row) == (0, header - 1)), None)
    if not corner or layout.ruled or len(corner.phrases) > 1:
        return layout
    body = (cell for cell in layout.filled if cell.row >= header)
    rows = [list(cells) for _, cells in groupby(body, lambda cell: cell.row)]
    sections = [at for at, cells in enumerate(rows[:-1]) if len(cells) == 1]
    if not sections or not sections[0]:
        return layout
    name, first = corner.phrases[0], rows[0][0].phrases[0]
    later, under = (rows[sections[0] + step][0].phrases[0] for step in (0, 1))
    reach = FLUSH * name.size
    is_alike = (name.bold, name.size, name.text.isupper()) == (
        later.bold,
        later.size,
        later.text.isupper(),
    )
    is_flush = abs(name.left - later.left) < reach and abs(first.left - under.left) < reach
    if not (is_alike and is_flush and first.left > name.left + 2 * reach):
        return layout
    kept = (cell._replace(phrases=()) if cell is corner else cell for cell in layout.cells)
    moved = (
        c._replace(row=c.row + 1, last_row=c.last_row + 1) if c.row >= header else c for c in kept
    )
    own = (
        PlacedCell(header, header, at, at, () if at else [name])
        for at in range(len(layout.columns) - 1)
    )
    rows_edges = [*layout.rows[:header], Edge(name.bottom, name.bottom), *layout.rows[header:]]
    return layout._replace(rows=rows_edges, cells=sorted([*moved, *own])).because(
        Reason(FIRST_SECTION, around([name]))
    )
