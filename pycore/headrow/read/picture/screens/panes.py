"""Parts of a picture that have nothing to do with each other, and are read each by itself.

A PDF's page is one text. A picture also shows a menu, a toolbar or the facing page of a book.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import islice
from math import inf
from statistics import median

from ....model import Box
from ....text.kinds import is_figure
from ...layout.finding.frames import find_frames
from ...layout.geometry import (
    Boxed,
    Index,
    around,
    clusters,
    encloses,
    height,
    holds,
    middle,
    padded,
    width,
)
from ...layout.lines import Line, levels, lines_of
from ...layout.page import Page, Run, baseline
from ...layout.reading import Reading, read_page
from ...layout.region import Region
from ...layout.rules import Ruling
from ..setting.baselines import on_straight_lines
from .headings import Tones
from .sheets import sheet_in
from .status import status_lines

# In em. A border between panes is this long, and so is a rule that shows where a table ends.
_SHORTEST_BORDER = 6
# Lines are level within this many em. Across a table's column rule, more than this share are.
_LEVEL, _MOSTLY_LEVEL = 0.2, 0.6
# A picture has few panes. This bounds the work on one that is full of lines.
_MOST_BORDERS = 40
# A header's band is darker than this. More lines over it than so many are another pane.
_DARK, _MOST_TITLE_LINES = "#808080", 4
# A notebook sets this level with a table's header.
_OUTPUT_LABEL = re.compile(r"(?:[O0]ut ?)?\[ ?\d+ ?\] ?:")


def read_panes(panes: Sequence[Page], number: int = 1, regions: Sequence[Region] = ()) -> Reading:
    """Panes in which the user drew a table are read as one."""
    drawn = [p for p in panes if any(holds(one.box, run) for one in regions for run in p.runs)]
    if len(drawn) > 1:
        panes = [together(drawn), *(pane for pane in panes if pane not in drawn)]
    readings = [read_page(pane, number, regions) for pane in panes]
    return readings[0]._replace(
        items=[item for reading in readings for item in reading.items],
        has_text=any(reading.has_text for reading in readings),
    )


def together(panes: Sequence[Page]) -> Page:
    return Page(
        panes[0].box,
        [run for pane in panes for run in pane.runs],
        [rule for pane in panes for rule in pane.rules],
        [shade for pane in panes for shade in pane.shades],
    )


def panes_of(page: Page, tones: Tones | None = None) -> list[Page]:
    """From the left. Each has the box of the whole page. Only a screen has `tones`."""
    panes: list[Page] = []
    while sheet := sheet_in(page, tones):
        panes += sheet.panes
        page = _parted(page, sheet.window)[1]
    return [pane._replace(runs=on_straight_lines(pane.runs)) for pane in (*panes, *_split(page))]


def _split(page: Page) -> list[Page]:
    runs = [run for run in page.runs if not run.turns]
    if not runs:
        return [page]
    em, ruling = median(run.size for run in runs), Ruling(page)
    # A grid stands out by itself, and may go on in the one beside it.
    grids = [padded(frame.box, em) for frame in find_frames(ruling) if frame.inked]
    borders = (one for one in _borders(ruling, em) if not any(encloses(g, one[0]) for g in grids))
    for border, side in islice(borders, _MOST_BORDERS):
        if aside := _aside(border, side, Index(runs), ruling, em):
            parts = _parted(page, aside)
            return [pane for part in parts[::-side] for pane in _split(part)]
    lines = lines_of(runs)
    if above := _above_header(lines, page, em):
        return [pane for part in _parted(page, above) for pane in _split(part)]
    return _without_status(page, lines)


def _above_header(lines: Sequence[Line], page: Page, em: float) -> Box | None:
    """A dark band of names from side to side starts a table. A line over it may be its title."""
    bands = [
        shade
        for shade in page.shades
        if shade.colour < _DARK and width(shade) > width(page.box) - em and height(shade) < 4 * em
    ]
    for band in bands if len(bands) == 1 else ():
        above = [line for line in lines if middle(line) < band.top]
        names = [phrase for line in lines if holds(band, line) for phrase in line.phrases]
        is_header = len(names) > 1 and not any(is_figure(name.text) for name in names)
        is_titled = len(above) > _MOST_TITLE_LINES and len(above[-1].phrases) == 1
        if is_header and is_titled and lines[-1].top > band.bottom:
            return Box(-inf, -inf, inf, (middle(above[-2]) + middle(above[-1])) / 2)
    return None


def _without_status(page: Page, lines: Sequence[Line]) -> list[Page]:
    """The rest, and then each such line by itself."""
    areas = [Box(-inf, one.top, inf, one.bottom) for one in status_lines(lines)]
    labels = [one.phrases[0] for one in lines if _OUTPUT_LABEL.fullmatch(one.phrases[0].text)]
    areas += (around([one]) for one in labels if _is_in_margin(one, lines))
    if len(areas) >= len(lines) or len(areas) > _MOST_BORDERS:
        return [page]
    strips = []
    for area in areas:
        strip, rest = _parted(page._replace(rules=(), shades=()), area)
        page = page._replace(runs=rest.runs)
        strips.append(strip)
    return [page, *strips]


def _is_in_margin(label: Boxed, lines: Sequence[Line]) -> bool:
    below = next((line for line in lines if line.top > label.bottom), None)
    return below is not None and below.left > label.right


def _parted(page: Page, area: Box) -> tuple[Page, Page]:
    """What lies in the area, and what does not."""
    inner, outer = (
        Page(
            page.box,
            [run for run in page.runs if holds(area, run) == is_in],
            [rule for rule in page.rules if holds(area, rule) == is_in],
            [shade for shade in page.shades if holds(area, shade) == is_in],
        )
        for is_in in (True, False)
    )
    return inner, outer


def _borders(ruling: Ruling, em: float) -> Iterator[tuple[Box, int]]:
    """Plumb lines, and the ends of stacked rules, each with the side to look at: -1 or 1."""
    for wall in sorted(ruling.plumb, key=lambda wall: -height(wall)):
        if height(wall) >= _SHORTEST_BORDER * em:
            yield from ((Box(*wall[:4]), side) for side in (-1, 1))
    long = [rule for rule in ruling.level.items if width(rule) >= _SHORTEST_BORDER * em]
    for same_left in clusters(long, lambda rule: rule.left, em):
        for stack in clusters(same_left, lambda rule: rule.right, em):
            if height(box := around(stack)) >= _SHORTEST_BORDER * em:
                yield box._replace(right=box.left), -1
                yield box._replace(left=box.right), 1


def _aside(border: Box, side: int, runs: Index[Run], ruling: Ruling, em: float) -> Box | None:
    """The area beyond a border that nothing crosses, if its lines keep a step of their own."""
    x = border.left
    things: list[Boxed] = [*runs.items, *ruling.level.items]
    crossing = [one for one in things if one.left < x - em / 2 and x + em / 2 < one.right]
    if any(border.top + em < middle(one) < border.bottom - em for one in crossing):
        return None
    top = max((one.bottom for one in crossing if middle(one) < middle(border)), default=-inf)
    bottom = min((one.top for one in crossing if middle(one) > middle(border)), default=inf)
    area = padded(Box(x, top, inf, bottom) if side > 0 else Box(-inf, top, x, bottom), -em / 4)
    beyond = runs.inside(area)
    others = [run for run in runs.between(top, bottom) if not holds(area, run)]
    within = [run for run in others if border.top < middle(run) < border.bottom]
    beside = [run for run in beyond if border.top < middle(run) < border.bottom]
    if not beside or len(beyond) > len(others) or min(map(len, map(levels, (beyond, within)))) < 2:
        return None
    # Headings above and below a table say nothing of the labels beside its rules.
    labels = beside if len(levels(beside)) > 1 else beyond
    level = max(_level_share(labels, others, em), _level_share(within, beyond, em))
    return area if level <= _MOSTLY_LEVEL else None


def _level_share(runs: Sequence[Run], others: Sequence[Run], em: float) -> float:
    heights = sorted(map(baseline, others))
    lines = [baseline(line[0]) for line in levels(runs)]
    return sum(
        bisect_left(heights, y - _LEVEL * em) < bisect_left(heights, y + _LEVEL * em) for y in lines
    ) / len(lines)
