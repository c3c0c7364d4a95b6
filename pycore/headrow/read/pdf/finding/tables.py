"""All the tables of one upright page."""

from collections.abc import Sequence
from typing import NamedTuple

from ....model import Box
from ..geometry import Index
from ..lines import Line, lines_of
from ..page import Page, Run
from ..rules import Ruling
from ..structure.layout import Layout, lay_out
from .aligned import find_aligned
from .frames import find_frames
from .lookalikes import judge
from .prose import zones_of
from .trimming import without_caption_and_notes


class Found(NamedTuple):
    layout: Layout
    scrap: bool = False  # only a table if it goes on from another, or another from it


class Findings(NamedTuple):
    tables: Sequence[Found]
    zones: Sequence[Sequence[Line]]  # the rest of the text, column by column


def find_tables(page: Page, regions: Sequence[Box] = ()) -> Findings:
    """`regions` are tables on the user's word; they win over what would be found there."""
    ruling, curves, index = Ruling(page), Index(page.curves), Index(page.runs)
    taken: set[Run] = set()
    tables: list[Found] = []

    def free_in(area: Box) -> list[Run]:
        return [run for run in index.inside(area) if run not in taken]

    def keep(layout: Layout, *, scrap: bool = False) -> None:
        tables.append(Found(layout, scrap))
        if not scrap:
            taken.update(run for cell in layout.cells for p in cell.phrases for run in p.runs)

    def free_zones() -> list[list[Line]]:
        lines = lines_of(run for run in page.runs if run not in taken and not run.turns)
        return zones_of(lines, ruling.level.items)

    for region in regions:
        runs = free_in(region)
        if layout := lay_out(region, runs, ruling):
            keep(layout)
    for frame in find_frames(ruling):
        area = without_caption_and_notes(frame, free_in(frame), ruling)
        layout = lay_out(area, free_in(area), ruling)
        if layout and (finding := judge(layout, curves, framed=True)) != "other":
            keep(layout, scrap=finding == "scrap")
    for zone in free_zones():
        for area in find_aligned(zone, ruling.level):
            runs = [
                run
                for line in Index(zone).between(area.top, area.bottom)
                for p in line.phrases
                for run in p.runs
            ]
            layout = lay_out(area, runs, ruling)
            if layout and (finding := judge(layout, curves, framed=False)) != "other":
                keep(layout, scrap=finding == "scrap")
    return Findings(tables, free_zones())
