"""All the tables of one upright page: the user's, then those in frames, then the unruled."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ....model import Box
from ....text.captions import CAPTION
from ..geometry import Index, around
from ..judging import Judge
from ..lines import Line, line_of, lines_of
from ..page import Page, Run
from ..reasons import DRAWN, FRAMED, LEFT_OVER, Reason
from ..region import Region
from ..rules import Ruling
from ..structure.laying_out import lay_out
from ..structure.layout import Layout
from .aligned import Aligned
from .charts import Curves, axis_labels
from .dividing import tables_within
from .frames import find_frames
from .lookalikes import Standing, standing_of
from .neighbours import has_labels_outside, is_part_of
from .trimming import rest_of, without_caption_and_notes
from .zones import parted_by, zones_of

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


def find_tables(page: Page, judge: Judge, regions: Sequence[Region] = ()) -> Findings:
    """`regions` are tables on the user's word; they win over what would be found there."""
    search = _Search(page, judge)
    drawn = [table for region in regions if (table := search.in_region(region))]
    frames = find_frames(search.ruling)
    whole = [frame for frame in frames if frame.inked and not search.lacks_labels(frame.box)]
    found = search.in_frames(frame.box for frame in whole)
    zones = search.zones([table.layout.box for table in found if not table.is_short])
    found += (table for zone in zones for table in search.in_text(zone))
    found += search.in_frames(frame.box for frame in frames if frame not in whole)
    tables = [part for table in search.joined(found) for part in search.divided(table)]
    tables = list(map(search.accounted, tables))
    sideways = [run for run in search.free() if run.turns]
    return Findings([*drawn, *tables], [search.rest_of(zone) for zone in zones], sideways)


class _Search:
    """Each table that is found takes its text off the page."""

    def __init__(self, page: Page, judge: Judge) -> None:
        self.ruling, self._curves, self._judge = Ruling(page), Curves(page), judge
        self._runs = Index(run._replace(order=at) for at, run in enumerate(page.runs))
        self._turned = [run for run in self._runs.items if run.turns]
        self._taken: set[Run] = set()

    def free(self, area: Box | None = None) -> list[Run]:
        runs = self._runs.inside(area) if area else self._runs.items
        return [run for run in runs if run not in self._taken]

    def lacks_labels(self, frame: Box) -> bool:
        return has_labels_outside(frame, self._runs)

    def zones(self, tables: Sequence[Box]) -> list[Sequence[Line]]:
        runs = [run for run in self.free() if not run.turns]
        labels = axis_labels(runs, self.ruling)
        lines = lines_of(run for run in runs if run not in labels)
        zones = zones_of(lines, self.ruling, self._curves, self._judge)
        return [part for zone in zones for part in parted_by(Index(tables), zone)]

    def rest_of(self, zone: Sequence[Line]) -> list[Line]:
        rests = ([p for p in line.phrases if p.runs[0] not in self._taken] for line in zone)
        return [line_of(phrases) for phrases in rests if phrases]

    def in_region(self, region: Region) -> FoundTable | None:
        runs = self.free(region.box)
        if not runs:
            return None
        # The user draws roughly. The table ends where its text or its rules do.
        area = around([*runs, *self.ruling.level_in(region.box)])
        layout = lay_out(area, runs, self.ruling, self._judge, region.dividers)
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
                found += self._in_frame(area, self.free(area))
        return found

    def divided(self, table: FoundTable) -> list[FoundTable]:
        """Each table within another's bounds is laid out again, since it has columns of its own."""
        areas = [] if table.is_short else tables_within(table.layout)
        if len(areas) < 2:
            return [table]
        runs = Index(table.layout.runs)
        layouts = [lay_out(area, runs.inside(area), self.ruling, self._judge) for area in areas]
        parts = [table._replace(layout=layout) for layout in layouts if layout]
        if len(parts) < len(areas):
            return [table]
        self._taken.difference_update(table.layout.runs)  # a title between them is a paragraph
        return list(map(self._take, parts))

    def accounted(self, table: FoundTable) -> FoundTable:
        """With the first text within its bounds that no table took."""
        rest = [] if table.is_short else self.free(table.layout.box)
        reasons = (Reason(LEFT_OVER.about(run.text), around([run]), 0) for run in rest[:1])
        return table._replace(layout=table.layout.because(*reasons))

    def in_text(self, zone: Sequence[Line]) -> Iterator[FoundTable]:
        turned = Index(run for run in self._turned if run not in self._taken)
        lines = Index(zone)
        for layout, is_faint in Aligned(zone, turned, self.ruling, self._judge).layouts():
            if self._taken.isdisjoint(layout.runs):
                above = lines.between(layout.box.top - _CAPTION_REACH, layout.box.top)
                captioned = any(CAPTION.match(line.text) for line in above)
                standing = standing_of(layout, self._curves, framed=False, captioned=captioned)
                standing = "short" if is_faint and standing == "table" else standing
                yield from self._kept(layout, standing, framed=False)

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
        return self._in_frame(area, runs) or parts

    def _in_frame(self, area: Box, runs: Sequence[Run]) -> list[FoundTable]:
        layout = self._laid_out(area, runs)
        if not layout:
            return []
        standing = standing_of(layout, self._curves, framed=True)
        return self._kept(layout.because(Reason(FRAMED, layout.box)), standing, framed=True)

    def _laid_out(self, area: Box, runs: Sequence[Run]) -> Layout | None:
        if 2 * sum(bool(run.turns) for run in runs) > len(runs):
            return None  # it is read once the page has been turned its way
        return lay_out(area, runs, self.ruling, self._judge)

    def _kept(self, layout: Layout, standing: Standing, *, framed: bool) -> list[FoundTable]:
        if standing == "other":
            return []
        found = FoundTable(layout, framed, is_short=standing == "short")
        return [found if found.is_short else self._take(found)]

    def _take(self, found: FoundTable) -> FoundTable:
        self._taken.update(found.layout.runs)
        return found


def _adjoins(group: Sequence[FoundTable], table: FoundTable) -> bool:
    last = group[-1]
    if last.framed:
        return is_part_of(table.layout, last.layout, framed=table.framed)
    return table.framed and is_part_of(last.layout, table.layout, framed=False)
