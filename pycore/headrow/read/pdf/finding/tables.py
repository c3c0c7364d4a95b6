"""All the tables of one upright page: the user's, then those in frames, then the unruled."""

from collections.abc import Sequence
from typing import NamedTuple

from ....model import Box
from ..geometry import Index, around
from ..lines import Line, lines_of
from ..page import Page, Run
from ..rules import Ruling
from ..structure.layout import Layout, lay_out
from .aligned import find_aligned
from .frames import find_frames
from .lookalikes import judge
from .neighbours import is_part_of
from .prose import zones_of
from .trimming import without_caption_and_notes

# A part is compared with this many of the frames that come before it from the top.
_NEIGHBOURS = 4


class Found(NamedTuple):
    layout: Layout
    framed: bool
    scrap: bool = False  # only a table if it goes on from another, or another from it


class Findings(NamedTuple):
    tables: Sequence[Found]
    zones: Sequence[Sequence[Line]]  # the rest of the upright text, column by column
    sideways: Sequence[Run]  # the rest of the other text


def find_tables(page: Page, regions: Sequence[Box] = ()) -> Findings:
    """`regions` are tables on the user's word; they win over what would be found there."""
    search = _Search(page)
    drawn = [table for region in regions if (table := search.in_region(region))]
    found = search.in_frames()
    tables = search.joined([*found, *search.in_text()])
    return Findings([*drawn, *tables], search.zones(), [run for run in search.free() if run.turns])


class _Search:
    """Each table that is found takes its text off the page."""

    def __init__(self, page: Page) -> None:
        self._ruling, self._curves, self._runs = Ruling(page), Index(page.curves), Index(page.runs)
        self._taken: set[Run] = set()
        self._zones: list[list[Line]] | None = None

    def free(self, area: Box | None = None) -> list[Run]:
        runs = self._runs.inside(area) if area else self._runs.items
        return [run for run in runs if run not in self._taken]

    def zones(self) -> list[list[Line]]:
        if self._zones is None:
            lines = lines_of(run for run in self.free() if not run.turns)
            self._zones = zones_of(lines, self._ruling.level.items)
        return self._zones

    def in_region(self, region: Box) -> Found | None:
        runs = self.free(region)
        if not runs:
            return None
        # The user draws roughly. The table ends where its text or its rules do.
        area = around([*runs, *self._ruling.level_in(region)])
        layout = lay_out(area, runs, self._ruling)
        return self._take(Found(layout, framed=False)) if layout else None

    def in_frames(self) -> list[Found]:
        found = []
        for frame in find_frames(self._ruling):
            area = without_caption_and_notes(frame, self.free(frame), self._ruling)
            found += self._judged(area, self.free(area), framed=True)
        return found

    def in_text(self) -> list[Found]:
        found = []
        for zone in self.zones():
            lines = Index(zone)
            for area in find_aligned(zone, self._ruling.level):
                inside = lines.between(area.top, area.bottom)
                runs = [run for line in inside for phrase in line.phrases for run in phrase.runs]
                turned = [run for run in self.free(area) if run.turns]
                found += self._judged(area, runs + turned, framed=False)
        return found

    def joined(self, found: Sequence[Found]) -> list[Found]:
        """With each part that adjoins a frame made one table with it."""
        groups: list[list[Found]] = []
        in_frames = {run for table in found if table.framed for run in table.layout.runs}
        for table in sorted(found, key=lambda table: table.layout.box.top):
            if table.scrap:
                # The text of a small frame is looked at again as unruled text.
                runs = set(table.layout.runs)
                if runs & self._taken or (not table.framed and runs <= in_frames):
                    continue
            group = next((g for g in groups[-_NEIGHBOURS:] if _adjoins(g, table)), None)
            if group:
                group.append(table)
            else:
                groups.append([table])
        return [table for group in groups for table in self._as_one(group)]

    def _as_one(self, parts: list[Found]) -> list[Found]:
        if len(parts) == 1:
            return parts
        area = around(part.layout.box for part in parts)
        runs = list(
            dict.fromkeys([*(run for part in parts for run in part.layout.runs), *self.free(area)])
        )
        return self._judged(area, runs, framed=True) or parts

    def _judged(self, area: Box, runs: Sequence[Run], *, framed: bool) -> list[Found]:
        layout = lay_out(area, runs, self._ruling)
        finding = judge(layout, self._curves, framed=framed) if layout else "other"
        if not layout or finding == "other":
            return []
        found = Found(layout, framed, scrap=finding == "scrap")
        return [found if found.scrap else self._take(found)]

    def _take(self, found: Found) -> Found:
        self._taken.update(found.layout.runs)
        self._zones = None
        return found


def _adjoins(group: Sequence[Found], table: Found) -> bool:
    last = group[-1]
    if last.framed:
        return is_part_of(table.layout, last.layout, framed=table.framed)
    return table.framed and is_part_of(last.layout, table.layout, framed=False)
