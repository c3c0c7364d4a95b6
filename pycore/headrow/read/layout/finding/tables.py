"""All the tables of one upright page.

Frames and stretches of lines propose parts. The models judge which are of a table, which of those
belong together, and where one holds several.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ....model import Box
from ..charts import Curves, axis_labels
from ..geometry import Index, around, encloses, holds, middle, overlap, padded
from ..judging import Judge
from ..lines import Line, line_of, lines_of
from ..page import Page, Run
from ..reasons import DRAWN, ENDS, FRAMED, GOES_ON, LEFT_OVER, STARTS, Reason
from ..region import Region
from ..rules import Ruling
from ..signals.parts import Part
from ..structure.columns import Columns
from ..structure.laying_out import lay_out
from ..structure.layout import Layout
from .aligned import Aligned, area_of
from .beside import has_labels_outside, widened
from .dividing import later_starts
from .frames import find_frames
from .joining import Group, groups_of
from .standing import REACH, is_table
from .top import LINES_UP, top_of
from .trimming import beside_plot, rest_of, without_caption_and_notes
from .walls import along_walls
from .zones import parted_by, zones_of

_OF_BOUNDS = (FRAMED, STARTS, GOES_ON, ENDS)
# Names end within so many em of a grid that is open at the top.
_NAMES_REACH = 2.5


class FoundTable(NamedTuple):
    layout: Layout
    is_short: bool = False  # only a table if it goes on from another, or another from it


class Findings(NamedTuple):
    tables: Sequence[FoundTable]
    zones: Sequence[Sequence[Line]]  # the rest of the upright text, column by column
    sideways: Sequence[Run]  # the rest of the other text


def find_tables(page: Page, judge: Judge, regions: Sequence[Region] = ()) -> Findings:
    """`regions` are tables on the user's word; they win over what would be found there."""
    search = _Search(page, judge)
    drawn = [FoundTable(layout) for region in regions if (layout := search.in_region(region))]
    frames = find_frames(search.ruling)
    whole = [frame for frame in frames if frame.inked and not search.lacks_labels(frame.box)]
    for frame in whole:
        search.in_frame(frame.box)
    zones = search.zones()
    for zone in zones:
        search.in_text(zone)
    for frame in frames:
        if frame not in whole:
            search.in_loose_frame(frame.box)
    tables = search.tables([frame.box for frame in frames])
    sideways = [run for run in search.free() if run.turns]
    return Findings([*drawn, *tables], [search.rest_of(zone) for zone in zones], sideways)


def _is_stray(part: Part, frame: Box, rest: Sequence[Run]) -> bool:
    """Whether it is a few of a frame's rows, with text that stands beside them."""
    is_level = frame.top < part.box.top and part.box.bottom < frame.bottom
    return is_level and sum(holds(frame, run) for run in part.layout.runs) < len(rest) / 2


class _Search:
    """Each part that passes for a table takes its text off the page."""

    def __init__(self, page: Page, judge: Judge) -> None:
        self.ruling, self._curves, self._judge = Ruling(page), Curves(page), judge
        self._page = page.box
        self._runs = Index(run._replace(order=at) for at, run in enumerate(page.runs))
        self._turned = [run for run in self._runs.items if run.turns]
        self._taken: set[Run] = set()
        self._scales: set[Run] = axis_labels(
            [r for r in self._runs.items if not r.turns], self.ruling
        )
        self._parts: dict[Part, bool] = {}  # with whether it passes

    def free(self, area: Box | None = None) -> list[Run]:
        runs = self._runs.inside(area) if area else self._runs.items
        return [run for run in runs if run not in self._taken and run not in self._scales]

    def lacks_labels(self, frame: Box) -> bool:
        return has_labels_outside(frame, self._runs)

    def zones(self) -> list[Sequence[Line]]:
        lines = lines_of(run for run in self.free() if not run.turns)
        zones = zones_of(lines, self.ruling, self._curves, self._judge)
        tables = Index(part.box for part, passes in self._parts.items() if passes)
        return [part for zone in zones for part in parted_by(tables, zone)]

    def rest_of(self, zone: Sequence[Line]) -> list[Line]:
        rests = ([p for p in line.phrases if p.runs[0] not in self._taken] for line in zone)
        return [line_of(phrases) for phrases in rests if phrases]

    def in_region(self, region: Region) -> Layout | None:
        runs = [run for run in self._runs.inside(region.box) if run not in self._taken]
        if not runs:
            return None
        # The user draws roughly. The table ends where its text or its rules do.
        area = around([*runs, *self.ruling.level_in(region.box)])
        layout = lay_out(area, runs, self.ruling, self._judge, region.dividers)
        self._taken.update(layout.runs if layout else ())
        return layout and layout.because(Reason(DRAWN, layout.box))

    def in_frame(self, frame: Box) -> None:
        if scales := self._scales.intersection(self._runs.inside(frame)):
            frame = beside_plot(frame, around(scales), self.free(frame), self.ruling)
        if not (runs := self.free(frame)):
            return
        if len(runs) < len(self._runs.inside(frame)):
            frame = rest_of(frame, runs, self.ruling)
        layout = self._laid_out(without_caption_and_notes(frame, runs, self.ruling))
        self._add(layout and layout.because(Reason(FRAMED, layout.box)), framed=True)

    def in_loose_frame(self, frame: Box) -> None:
        """Shading may mark out less than a table, or more. It counts if it holds one in parts."""
        inside, rest = [part for part in self._parts if overlap(part.box, frame)], self.free(frame)
        headed = sum(self._parts[p] and 0 < p.layout.header < len(p.split) - 1 for p in inside)
        crossing = [part for part in inside if not encloses(padded(frame, part.em), part.box)]
        is_whole = all(_is_stray(part, frame, rest) for part in crossing)
        if is_whole and headed < 2 and (len(inside) > 1 or crossing):
            for part in inside:
                if self._parts.pop(part):
                    self._taken.difference_update(part.layout.runs)
        elif not rest or any(self._parts[p] and encloses(around(rest), p.box) for p in inside):
            return  # it is the background of the page
        self.in_frame(frame)

    def in_text(self, zone: Sequence[Line]) -> None:
        turned = Index(run for run in self._turned if run not in self._taken)
        for layout, is_faint in Aligned(zone, turned, self.ruling, self._judge).layouts():
            if self._taken.isdisjoint(layout.runs):
                self._add(layout, framed=False, is_faint=is_faint)

    def tables(self, frames: Sequence[Box]) -> list[FoundTable]:
        found = [
            self._widened(part) if part.framed else part for part in self._each_once(self._parts)
        ]
        groups = groups_of(self._each_once(found), self.free, frames, self.ruling, self._judge)
        wholes = [self._widened(part) for group in groups for part in self._as_one(group)]
        wholes = [self._with_names_above(self._lengthened(whole)) for whole in wholes]
        parts = [part for whole in wholes for part in self._parted(whole)]
        return [
            FoundTable(self._accounted(part.layout))
            if self._parts[part]
            else FoundTable(part.layout, is_short=True)
            for part in parts
            if self._parts[part] or self._taken.isdisjoint(part.layout.runs)
        ]

    def _laid_out(self, area: Box) -> Layout | None:
        runs = self.free(area)
        if 2 * sum(bool(run.turns) for run in runs) > len(runs):
            return None  # it is read once the page has been turned its way
        return lay_out(area, runs, self.ruling, self._judge)

    def _add(self, layout: Layout | None, *, framed: bool, is_faint: bool = False) -> Part | None:
        if not layout or len(layout.columns) < 3:
            return None
        part = Part(layout, framed=framed)
        self._parts[part] = passes = not is_faint and is_table(
            part, self._runs, self._page, self.ruling, self._curves, self._judge
        )
        self._taken.update(layout.runs if passes else ())
        return part

    def _each_once(self, parts: Iterable[Part]) -> Iterator[Part]:
        """A short part leaves its text on the page, to be found again. The fullest is kept."""
        seen = set(self._taken)
        for part in sorted(parts, key=lambda p: (len(p.layout.runs), p.framed), reverse=True):
            if self._parts[part] or seen.isdisjoint(part.layout.runs):
                seen.update(part.layout.runs)
                yield part

    def _as_one(self, group: Group) -> list[Part]:
        parts = group.parts
        if len(parts) == 1:
            parts[0].layout = parts[0].layout.because(*group.reasons)
            return parts
        taken = {run for part in parts if self._parts[part] for run in part.layout.runs}
        self._taken -= taken
        layout = self._laid_out(around(part.box for part in parts))
        if layout and not parts[0].framed:
            layout = self._from_its_top(layout)
        ends = [reason for reason in parts[-1].layout.reasons if reason.message == ENDS]
        framed = any(part.framed for part in parts)
        whole = self._add(layout and layout.because(*group.reasons, *ends), framed=framed)
        if whole and (self._parts[whole] or not taken):
            return [whole]
        self._taken |= taken
        return parts

    def _widened(self, part: Part) -> Part:
        return self._grown(part, widened(part, self.free)) if self._parts[part] else part

    def _lengthened(self, part: Part) -> Part:
        """Whatever stands between a table's own vertical rules is in it."""
        if not self._parts[part] or not part.layout.ruled:
            return part
        area = along_walls(part.layout, self.ruling)
        more, own = self.free(area), len(part.layout.runs)
        is_free = more and len(more) + own == len(self._runs.inside(area))
        return self._grown(part, area if is_free else None)

    def _grown(self, part: Part, area: Box | None) -> Part:
        if not area:
            return part
        self._taken.difference_update(part.layout.runs)
        layout = self._laid_out(area)
        bounds = [reason for reason in part.layout.reasons if reason.message in _OF_BOUNDS]
        return self._instead_of(part, layout and layout.because(*bounds))

    def _parted(self, part: Part) -> list[Part]:
        """Each table within another's bounds is laid out again, since it has columns of its own."""
        starts = list(later_starts(part, self.ruling, self._judge)) if self._parts[part] else []
        box, reasons = part.box, []
        for top, odds in starts:
            seam = box._replace(top=top, bottom=top + part.em)
            reasons.append(Reason(STARTS if odds > 0 else GOES_ON, seam, abs(odds)))
        tops = [box.top, *(top for top, odds in starts if odds > 0), box.bottom]
        if len(tops) == 2:
            part.layout = part.layout.because(*reasons)
            return [part]
        self._taken.difference_update(part.layout.runs)
        found = []
        for top, bottom in pairwise(tops):
            area = box._replace(top=top, bottom=bottom)
            if part.layout.ruled:
                area = without_caption_and_notes(area, self.free(area), self.ruling)
            layout = self._laid_out(area)
            # In a grid the title is a row of its table. Elsewhere it only stands above it.
            if layout and not layout.ruled and top > box.top:
                layout = self._from_its_top(layout)
            own = [reason for reason in reasons if top <= reason.box.top <= bottom]
            found.append(self._add(layout and layout.because(*own), framed=part.framed))
        return [one for one in found if one]

    def _with_names_above(self, part: Part) -> Part:
        """The rules of a grid may start under its names, or under those of their groups."""
        layout, box, centres = part.layout, part.box, Columns(part.layout.columns).centres[1:]
        is_closed = layout.header and all(map(layout.rows[0].is_drawn_at, centres))
        if not (self._parts[part] and part.framed) or is_closed:
            return part
        near = self.free(box._replace(top=box.top - _NAMES_REACH * part.em, bottom=box.top))
        if all(run.left < layout.columns[1].at for run in near):
            return part
        self._taken.difference_update(layout.runs)
        return self._instead_of(part, self._from_its_top(layout, may_fall=False))

    def _instead_of(self, part: Part, layout: Layout | None) -> Part:
        """For a table that has grown, and so need not be judged again."""
        grown = Part(layout, framed=part.framed) if layout else part
        self._parts[grown] = True
        self._taken.update(grown.layout.runs)
        return grown

    def _from_its_top(self, layout: Layout, *, may_fall: bool = True) -> Layout | None:
        box = layout.box
        near = self.free(box._replace(top=box.top - REACH, bottom=box.top))
        above = lines_of(run for run in near if not run.turns and middle(run) < box.top)[-LINES_UP:]
        lines = [*above, *lines_of(layout.runs)]
        at, lead = top_of(
            lines, len(above), Columns(layout.columns), self.ruling, self._judge, may_fall=may_fall
        )
        found: Layout | None = layout
        if at != len(above):
            area = around([area_of(lines[at:], self.ruling), box._replace(top=box.bottom)])
            found = self._laid_out(area)
        return found and found.because(Reason(STARTS, around([lines[at]]), lead))

    def _accounted(self, layout: Layout) -> Layout:
        """With the first text within its bounds that no table took."""
        rest = self.free(layout.box)[:1]
        return layout.because(*(Reason(LEFT_OVER.about(r.text), around([r]), 0) for r in rest))
