"""One page, read: its tables as cells, and the paragraphs around them."""

from collections.abc import Sequence
from typing import NamedTuple

from ...model import Box, Cell
from .content.tidy import main_direction, tidied, turned_page
from .finding.tables import find_tables
from .geometry import turned
from .page import Page
from .structure.cells import cells_of


class PageTable(NamedTuple):
    shown: Box  # on the page as it is shown
    column_edges: tuple[float, ...]
    cells: Sequence[Cell]
    scrap: bool


class Reading(NamedTuple):
    tables: Sequence[PageTable]
    has_text: bool


def read_page(page: Page, regions: Sequence[Box] = ()) -> Reading:
    turns = main_direction(page)
    upright = tidied(turned_page(page, -turns))
    findings = find_tables(upright, [turned(region, -turns) for region in regions])
    tables = [
        PageTable(
            turned(layout.box, turns),
            tuple(e.at for e in layout.columns),
            list(cells_of(layout, upright, ())),
            scrap,
        )
        for layout, scrap in findings.tables
    ]
    return Reading(sorted(tables, key=lambda table: table.shown.top), bool(page.runs))
