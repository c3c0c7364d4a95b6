"""An area drawn on a PDF follows its first line, and ends where the rows now end."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..model import Box
from ..read.layout.lines import levels
from ..read.pdf import PdfReader, Region
from .recipe import Area
from .texts import undated

# A gap this many times the widest between the area's lines lies under the table, not in it.
_ENDING_GAP = 1.4


class _Line(NamedTuple):
    top: float
    bottom: float
    text: str

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def reads_as(self, text: str) -> bool:
        return _wording(self.text) == _wording(text)


def area_of(region: Region, reader: PdfReader) -> Area:
    """It stays where it was drawn if following its lines would not give the same ones."""
    box = region.box
    fixed = Area(region.page, box, tuple(region.dividers), exclusive=region.exclusive)
    lines = _lines(reader, region.page, box)
    inside = [line for line in lines if box.top <= line.middle <= box.bottom]
    if len(inside) < 2:
        return fixed
    area = fixed._replace(
        first_line=inside[0].text,
        line_top=round(inside[0].top, 1),
        line_step=round(max(lower.top - upper.top for upper, lower in pairwise(inside)), 1),
        line_below=next((line.text for line in lines if line.middle > box.bottom), ""),
    )
    return area if _lines_of(area, lines) == inside else fixed


def regions_of(areas: Sequence[Area], reader: PdfReader, pages_added: int) -> list[Region]:
    """Where a PDF has grown, the last area may go on over so many more pages."""
    pages = range(1, reader.page_count + 1)
    regions: dict[tuple[int, float, float], Region] = {}

    def add(region: Region) -> None:
        regions.setdefault((region.page, region.box.left, round(region.box.top)), region)

    for area in areas:
        nearest_first = sorted(pages, key=lambda page: abs(page - area.page))
        if region := next(_placed(area, reader, nearest_first), None):
            add(region)
            if area is areas[-1]:
                for later in _placed(area, reader, pages[region.page :][: max(pages_added, 0)]):
                    add(later)
    return list(regions.values())


def _placed(area: Area, reader: PdfReader, pages: Sequence[int]) -> Iterator[Region]:
    for page in pages:
        if not area.first_line:
            if page == area.page:
                yield Region(page, area.box, area.dividers, area.exclusive)
            continue
        lines = _lines(reader, page, area.box)
        if own := _lines_of(area, lines):
            above = max((line.bottom for line in lines if line.middle < own[0].top), default=0.0)
            top = max(own[0].top - (area.line_top - area.box.top), min(above, own[0].top))
            below = next((line.top for line in lines if line.middle > own[-1].bottom), None)
            room = area.line_step if below is None else min(area.line_step, below - own[-1].bottom)
            box = area.box._replace(top=top, bottom=own[-1].bottom + room / 2)
            yield Region(page, box, area.dividers, area.exclusive)


def _lines_of(area: Area, lines: Sequence[_Line]) -> list[_Line]:
    starts = [at for at, line in enumerate(lines) if line.reads_as(area.first_line)]
    if not starts:
        return []
    start = min(starts, key=lambda at: abs(lines[at].top - area.line_top))
    own = [lines[start]]
    for line in lines[start + 1 :]:
        if line.top - own[-1].top > _ENDING_GAP * area.line_step or line.reads_as(area.line_below):
            break
        own.append(line)
    return own


def _lines(reader: PdfReader, page: int, box: Box) -> list[_Line]:
    """The upright lines of a page, as far as they lie between the box's sides."""
    runs = (
        run
        for run in reader.page(page).runs
        if not run.turns and box.left <= (run.left + run.right) / 2 <= box.right
    )
    return [
        _Line(
            min(run.top for run in level),
            max(run.bottom for run in level),
            " ".join(run.text for run in sorted(level, key=lambda run: run.left)),
        )
        for level in levels(runs)
    ]


def _wording(text: str) -> str:
    return undated(text, any_number=True).replace(" ", "")
