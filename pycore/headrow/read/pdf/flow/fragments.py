"""The tables of all pages as fragments."""

from collections.abc import Mapping

from ....model import Context, Fragment, Grid
from ..reading import Reading

# Row ids count from a multiple of this on each page, so they hold whichever pages are chosen.
_IDS_PER_PAGE = 1_000_000


def fragments_of(readings: Mapping[int, Reading], document: Context) -> list[Fragment]:
    fragments = []
    for number, reading in readings.items():
        first_id = number * _IDS_PER_PAGE
        for table in reading.tables:
            if not table.scrap:
                grid = Grid.from_cells(table.cells, document, first_id=first_id, page=number)
                first_id += grid.height
                key = f"{number}:{table.shown.left:.0f},{table.shown.top:.0f}"
                fragments.append(Fragment(grid, key, number, table.shown, table.column_edges))
    return fragments
