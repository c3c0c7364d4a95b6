"""All the tables of one upright page: the user's, then those in frames, then the unruled."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ....model import Box
from ....text.captions import CAPTION
from ..geometry import Index, around, overlap, padded
from ..lines import Line, lines_of
from ..page import Page, Run
from ..reasons import ALIGNED, DRAWN, FRAMED, Reason
from ..region import Region
from ..rules import SNAP, Ruling
from ..structure.layout import Layout, lay_out
from .aligned import find_aligned
from .charts import Curves
from .dividing import tables_in_grid
from .frames import find_frames
from .lookalikes import judge
from .neighbours import is_part_of
from .prose import zones_of
from .row_ruled import find_row_ruled
from .trimming import rest_of, without_caption_and_notes

# A part is compared with this many of the frames that come before it from the top.
_NEIGHBOURS = 4
# A caption starts within this many points above its table.
_CAPTION_REACH = 50


class FoundTable(NamedTuple):
    layout: Layout
    framed: bool
    is_short: bool = False  # only a table if it goes on from another, or another from it


class Findings(NamedTuple):
    tables: Sequence[FoundTable]
    zones: Sequence[Sequence[Line]]  # the rest of the upright text, column by column
    sideways: Sequence[Run]  # the rest of the other text


def find_tables(page: Page, regions: Sequence[Region] = ()) -> Findings:
    """`regions` are tables on the user's word; they win over what would be found there."""
    search = _Search(page)
    drawn = [table for region in regions if (table := search.in_region(region))]
    frames = find_frames(search.ruling)
    found = search.in_frames(frame.box for frame in frames if frame.inked)

    shaded = [frame.box for frame in frames if not frame.inked]
    hints = Index([*shaded, *find_row_ruled(search.ruling.level.items, search.free)])
    zones, free = search.zones(hints), len(search.free())
    found += search.in_text(zones, hints)
    joined = search.joined(found + search.in_frames(shaded))
    tables = [part for table in joined for part in search.divided(table)]

    rest = search.free()
    zones = zones if len(rest) == free else search.zones(hints)
    return Findings([*drawn, *tables], zones, [run for run in rest if run.turns])


class _Search:
    """Each table that is found takes its text off the page."""

    def __init__(self, page: Page) -> None:
        self.ruling, self._curves, self._runs = Ruling(page), Curves(page), Index(page.runs)
        self._taken: set[Run] = set()

    def free(self, area: Box | None = None) -> list[Run]:
        runs = self._runs.inside(area) if area else self._runs.items
        return [run for run in runs if run not in self._taken]

    def zones(self, hints: Index[Box]) -> list[list[Line]]:
        lines = lines_of(run for run in self.free() if not run.turns)
        return zones_of(lines, self.ruling.level.items, hints)

    def in_region(self, region: Region) -> FoundTable | None:
        runs = self.free(region.box)
        if not runs:
            return None
        # The user draws roughly. The table ends where its text or its rules do.
        area = around([*runs, *self.ruling.level_in(region.box)])
        layout = lay_out(area, runs, self.ruling, region.dividers)
        if not layout:
            return None
        return self._take(FoundTable(layout.because(Reason(DRAWN, layout.box)), framed=False))

    def in_frames(self, frames: Iterable[Box]) -> list[FoundTable]:
        found = []
        for frame in frames:
            if runs := self.free(frame):
                if len(runs) < len(self._runs.inside(frame)):
                    frame = rest_of(frame, runs, self.ruling)
                area = without_caption_and_notes(frame, runs, self.ruling)
                found += self._judged(area, self.free(area), framed=True)
        return found

    def divided(self, table: FoundTable) -> list[FoundTable]:
        """Each table of a grid is laid out again, since it has columns of its own."""
        areas = tables_in_grid(table.layout) if table.layout.ruled and not table.is_short else []
        if len(areas) < 2:
            return [table]
        runs = Index(table.layout.runs)
        layouts = [lay_out(area, runs.inside(area), self.ruling) for area in areas]
        parts = [table._replace(layout=layout) for layout in layouts if layout]
        return parts if len(parts) == len(areas) else [table]

    def in_text(self, zones: Sequence[Sequence[Line]], hints: Index[Box]) -> list[FoundTable]:
        """Shading or rules that reach beyond the aligned lines show how far their table goes."""
        found = []
        for zone in zones:
            lines = Index(zone)
            for area in _grown(find_aligned(zone, self.ruling.level), hints):
                inside = lines.between(area.top, area.bottom)
                own = {run for line in inside for phrase in line.phrases for run in phrase.runs}
                runs = [run for run in self.free(area) if run.turns or run in own]
                above = lines.between(area.top - _CAPTION_REACH, area.top)
                captioned = any(CAPTION.match(line.text) for line in above)
                found += self._judged(area, runs, framed=False, captioned=captioned)
        return found

    def joined(self, found: Sequence[FoundTable]) -> list[FoundTable]:
        """With each part that adjoins a frame made one table with it."""
        groups: list[list[FoundTable]] = []
        for table in sorted(self._each_once(found), key=lambda table: table.layout.box.top):
            group = next((g for g in groups[-_NEIGHBOURS:] if _adjoins(g, table)), None)
            if group:
                group.append(table)
            else:
                groups.append([table])
        return [table for group in groups for table in self._as_one(group)]

    def _each_once(self, found: Sequence[FoundTable]) -> Iterator[FoundTable]:
        """A short part leaves its text on the page, to be found again. The fullest is kept."""
        seen = set(self._taken)
        for table in sorted(found, key=lambda t: (len(t.layout.runs), t.framed), reverse=True):
            if not table.is_short or seen.isdisjoint(table.layout.runs):
                seen.update(table.layout.runs)
                yield table

    def _as_one(self, parts: list[FoundTable]) -> list[FoundTable]:
        if len(parts) == 1:
            return parts
        area = around(part.layout.box for part in parts)
        runs = list(
            dict.fromkeys([*(run for part in parts for run in part.layout.runs), *self.free(area)])
        )
        return self._judged(area, runs, framed=True) or parts

    def _judged(
        self, area: Box, runs: Sequence[Run], *, framed: bool, captioned: bool = False
    ) -> list[FoundTable]:
        if 2 * sum(bool(run.turns) for run in runs) > len(runs):
            return []  # it is read once the page has been turned its way
        layout = lay_out(area, runs, self.ruling)
        finding = (
            judge(layout, self._curves, framed=framed, captioned=captioned) if layout else "other"
        )
        if not layout or finding == "other":
            return []
        layout = layout.because(Reason(FRAMED if framed else ALIGNED, layout.box))
        found = FoundTable(layout, framed, is_short=finding == "short")
        return [found if found.is_short else self._take(found)]

    def _take(self, found: FoundTable) -> FoundTable:
        self._taken.update(found.layout.runs)
        return found


def _grown(areas: Iterable[Box], hints: Index[Box]) -> list[Box]:
    grown: list[Box] = []
    for area in areas:
        area = around([area, *hints.touching(area)])
        while grown and overlap(grown[-1], padded(area, -SNAP)):
            area = around([grown.pop(), area])
        grown.append(area)
    return grown


def _adjoins(group: Sequence[FoundTable], table: FoundTable) -> bool:
    last = group[-1]
    if last.framed:
        return is_part_of(table.layout, last.layout, framed=table.framed)
    return table.framed and is_part_of(last.layout, table.layout, framed=False)
