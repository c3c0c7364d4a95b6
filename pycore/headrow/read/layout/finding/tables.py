"""All the tables of one upright page.

Frames and stretches of lines propose parts. The models judge which are of a table, which of those
belong together, and where one holds several.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ....model import Box
from ..geometry import Index, around, encloses
from ..judging import Judge
from ..lines import Line, line_of, lines_of
from ..page import Page, Run
from ..reasons import ENDS, GOES_ON, LEFT_OVER, STARTS, Reason
from ..region import Region
from ..signals.parts import Part
from ..structure.layout import Layout
from .beside import has_labels_outside
from .dividing import later_starts
from .frames import find_frames
from .growing import from_its_top, lengthened, widened, with_names_above
from .joining import Group, groups_of
from .proposing import in_frame, in_loose_frame, in_region, in_text
from .search import Search
from .trimming import without_caption_and_notes
from .zones import parted_by, zones_of


class FoundTable(NamedTuple):
    layout: Layout
    is_short: bool = False  # only a table if it goes on from another, or another from it


class Findings(NamedTuple):
    tables: Sequence[FoundTable]
    zones: Sequence[Sequence[Line]]  # the rest of the upright text, column by column
    sideways: Sequence[Run]  # the rest of the other text


def find_tables(page: Page, judge: Judge, regions: Sequence[Region] = ()) -> Findings:
    """`regions` are tables on the user's word; they win over what would be found there."""
    search = Search(page, judge)
    drawn = [FoundTable(layout) for region in regions if (layout := in_region(search, region))]
    frames = find_frames(search.ruling)
    whole = [
        frame for frame in frames if frame.inked and not has_labels_outside(frame.box, search.runs)
    ]
    for frame in whole:
        in_frame(search, frame.box)
    zones = _zones(search)
    for zone in zones:
        in_text(search, zone)
    for frame in frames:
        if frame not in whole:
            in_loose_frame(search, frame.box)
    tables = _tables(search, [frame.box for frame in frames])
    sideways = [run for run in search.free() if run.turns]
    return Findings([*drawn, *tables], [_unread(search, zone) for zone in zones], sideways)


def _zones(search: Search) -> list[Sequence[Line]]:
    lines = lines_of(run for run in search.free() if not run.turns)
    zones = zones_of(lines, search.ruling, search.curves, search.judge)
    tables = Index(part.box for part, passes in search.parts.items() if passes)
    return [part for zone in zones for part in parted_by(tables, zone)]


def _unread(search: Search, zone: Sequence[Line]) -> list[Line]:
    rests = ([p for p in line.phrases if p.runs[0] not in search.taken] for line in zone)
    return [line_of(phrases) for phrases in rests if phrases]


def _tables(search: Search, frames: Sequence[Box]) -> list[FoundTable]:
    found = [
        widened(search, part) if part.framed else part for part in _each_once(search, search.parts)
    ]
    groups = groups_of(_each_once(search, found), search, frames)
    wholes = [widened(search, part) for group in groups for part in _as_one(search, group)]
    wholes = [with_names_above(search, lengthened(search, whole)) for whole in wholes]
    parts = [part for whole in wholes for part in _parted(search, whole)]
    return [
        FoundTable(_accounted(search, part.layout))
        if search.parts[part]
        else FoundTable(part.layout, is_short=True)
        for part in parts
        if search.parts[part] or search.taken.isdisjoint(part.layout.runs)
    ]


def _each_once(search: Search, parts: Iterable[Part]) -> Iterator[Part]:
    """A short part leaves its text on the page, to be found again. The fullest is kept."""
    seen = set(search.taken)
    for part in sorted(parts, key=lambda p: (len(p.layout.runs), p.framed), reverse=True):
        if search.parts[part] or seen.isdisjoint(part.layout.runs):
            seen.update(part.layout.runs)
            yield part


def _as_one(search: Search, group: Group) -> list[Part]:
    parts = group.parts
    if len(parts) == 1:
        parts[0].layout = parts[0].layout.because(*group.reasons)
        return parts
    taken = {run for part in parts if search.parts[part] for run in part.layout.runs}
    search.taken -= taken
    layout = search.laid_out(around(part.box for part in parts))
    if layout and not parts[0].framed:
        layout = from_its_top(search, layout)
        if layout and set(parts[0].layout.runs).isdisjoint(layout.runs):
            search.taken |= taken  # seen with the table's columns, the first is none of it
            return [parts[0], *_as_one(search, Group(parts[1:], group.reasons[1:]))]
    ends = [reason for reason in parts[-1].layout.reasons if reason.message == ENDS]
    framed = any(part.framed for part in parts)
    whole = search.add(layout and layout.because(*group.reasons, *ends), framed=framed)
    if whole and (search.parts[whole] or not taken):
        return [whole]
    search.taken |= taken
    return parts


def _parted(search: Search, part: Part) -> list[Part]:
    """Each table within another's bounds is laid out again, since it has columns of its own."""
    starts = list(later_starts(part, search.ruling, search.judge)) if search.parts[part] else []
    box, reasons = part.box, []
    for top, odds in starts:
        seam = box._replace(top=top, bottom=top + part.em)
        reasons.append(Reason(STARTS if odds > 0 else GOES_ON, seam, abs(odds)))
    tops = [box.top, *(top for top, odds in starts if odds > 0), box.bottom]
    if len(tops) == 2:
        part.layout = part.layout.because(*reasons)
        return [part]
    search.taken.difference_update(part.layout.runs)
    found = []
    for top, bottom in pairwise(tops):
        area = box._replace(top=top, bottom=bottom)
        if part.layout.ruled:
            area = without_caption_and_notes(area, search.free(area), search.ruling)
        layout = search.laid_out(area)
        # In a grid the title is a row of its table. Elsewhere it only stands above it.
        if layout and not layout.ruled and top > box.top:
            layout = from_its_top(search, layout)
        own = [reason for reason in reasons if top <= reason.box.top <= bottom]
        found.append(search.add(layout and layout.because(*own), framed=part.framed))
    return [one for one in found if one]


def _accounted(search: Search, layout: Layout) -> Layout:
    """With the first text within its bounds that no table took."""
    scales = [run for run in search.scales - search.taken if encloses(layout.box, run)]
    rest = (search.free(layout.box) or sorted(scales))[:1]
    return layout.because(*(Reason(LEFT_OVER.about(r.text), around([r]), 0) for r in rest))
