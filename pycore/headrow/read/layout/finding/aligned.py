"""Tables that no frame marks out: stretches of lines that belong together."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ....model import Box
from ..geometry import Boxed, Index, around, holds, middle, padded, width
from ..judging import Judge
from ..lines import Line
from ..page import Run
from ..reasons import ENDS, STARTS, Reason
from ..rules import Ruling, long_rules
from ..signals.links import link_signals
from ..structure.columns import Columns
from ..structure.laying_out import lay_out
from ..structure.layout import Layout
from .bands import as_one_line, bands_of
from .top import LINES_UP, top_of

# Lines with these log odds of a link are no table by themselves, but may be more of one.
_FAINTLY = -4.0
# Those of two lines so alike that no model is asked.
_PLAINLY = 4.0
# So many such stretches are kept at each end of a zone, in case they go on from another page.
_FAINT_ENDS = 2
# What the links say of the top counts this much beside what the columns say.
_LINK_WEIGHT = 0.5
# A lone line of several texts may be more of a table within so many lines of it.
_NEAR = 3
# The lines of a cell have less than this many em between them.
_LEADING = 0.5
# A rule within this many em of the text is the table's, unless it is this many times as long.
_RULE_REACH = 1.0
_PAGE_RULE = 1.5
# Turned names of columns end within this many em of the first line.
_TURNED_REACH = 2.5


class _Stretch(NamedTuple):
    start: int
    end: int  # the line after its last


def area_of(lines: Sequence[Line], ruling: Ruling, *more: Boxed) -> Box:
    """With the rules that run along them."""
    box = around([*(run for line in lines for p in line.phrases for run in p.runs), *more])
    reach = _RULE_REACH * lines[0].size
    along = long_rules(box, box.top - reach, box.bottom + reach, ruling.level)
    return around([box, *(rule for rule in along if width(rule) < _PAGE_RULE * width(box))])


def _links(lines: Sequence[Line], ruling: Ruling, judge: Judge) -> list[float]:
    """The log odds that each line is in one table with the line above it."""
    odds = [-math.inf] * (len(lines) + 1)
    if all(len(line.phrases) == 1 for line in lines):
        return odds
    bands = list(bands_of(lines))
    rows = [as_one_line(lines[band.start : band.stop]) for band in bands]
    for band, signals in zip(bands[1:], link_signals(rows, ruling), strict=True):
        at = band.start
        if signals is True:
            odds[at] = _PLAINLY
        elif signals:
            odds[at] = judge.odds("links", signals, lines[at - 1], lines[at])
    for band in bands:
        odds[band.start + 1 : band.stop] = [max(odds[band.start], odds[band.stop])] * len(band[1:])
    return odds


class Aligned:
    """The tables among a zone's lines. `turned` are the page's other texts."""

    def __init__(
        self, lines: Sequence[Line], turned: Index[Run], ruling: Ruling, judge: Judge
    ) -> None:
        self._lines, self._turned, self._ruling, self._judge = lines, turned, ruling, judge
        self._odds = _links(lines, ruling, judge)

    def layouts(self) -> Iterator[tuple[Layout, bool]]:
        """Each with whether it is only faintly a table."""
        linked, free = self._over(0), 0
        for stretch, (limit, _) in zip(linked, [*linked[1:], (len(self._lines), 0)], strict=False):
            if stretch.end - stretch.start > 1 and (found := self._whole(stretch, free, limit)):
                layout, free = found
                yield layout, False
        faint = [one for one in self._over(_FAINTLY) if max(self._odds[one.start : one.end]) <= 0]
        beside = [
            one
            for pair in pairwise(linked)
            for one, other in (pair, pair[::-1])
            if one.end - one.start == 1 < other.end - other.start
            if pair[1].start - pair[0].end < _NEAR
        ]
        for stretch in sorted({*faint[:_FAINT_ENDS], *beside, *faint[-_FAINT_ENDS:]}):
            if short := self._laid_out(stretch):
                end = self._past_wrapped(stretch.end, len(self._lines), Columns(short.columns))
                longer = self._laid_out(stretch._replace(end=end)) if end > stretch.end else None
                yield longer or short, True

    def _whole(self, linked: _Stretch, free: int, limit: int) -> tuple[Layout, int] | None:
        """Its bounds, judged again by its columns. It may have the lines from `free` to `limit`."""
        layout = self._laid_out(linked)
        if not layout or len(layout.columns) < 3:
            return None
        lines, columns = self._lines, Columns(layout.columns)
        first, end = max(free, linked.start - LINES_UP), linked.end
        links = [_LINK_WEIGHT * max(odds, 2 * _FAINTLY) for odds in self._odds[first + 1 :]]
        at, lead = top_of(
            lines[first:end], linked.start - first, columns, self._ruling, self._judge, links
        )
        start = first + at
        reasons = [Reason(STARTS, around([lines[start]]), lead)]
        end = self._past_wrapped(end, limit, columns)
        last = lines[end - 1].phrases
        if len(lines) > limit == end > start + 2 and len(last) == 1 and last[0].bold:
            end -= 1  # the title of what follows
        is_full = 2 * len(lines[end - 1].phrases) > columns.count
        lead = min(abs(self._odds[end]), math.inf if is_full else abs(self._odds[end - 1]))
        reasons.append(Reason(ENDS, around([lines[end - 1]]), lead))
        if (start, end) != linked:
            layout = self._laid_out(_Stretch(start, end))
        return (layout.because(*reasons), end) if layout else None

    def _past_wrapped(self, end: int, limit: int, columns: Columns) -> int:
        return next((at for at in range(end, limit) if not self._is_wrapped(at, columns)), limit)

    def _is_wrapped(self, at: int, columns: Columns) -> bool:
        """Whether a line only goes on with a cell of the last row, other than its label."""
        upper, line = self._lines[at - 1 : at + 1]
        first, last = columns.reach(line.phrases[0])
        return (
            0 < first == last
            and len(line.phrases) == 1
            and line.top - upper.bottom < _LEADING * line.size
            and any(abs(p.left - line.left) < 1 and p.size == line.size for p in upper.phrases)
            and not long_rules(line, middle(upper), middle(line), self._ruling.level)
        )

    def _laid_out(self, stretch: _Stretch) -> Layout | None:
        """With the turned texts that name its columns."""
        lines = self._lines[stretch.start : stretch.end]
        runs = [run for line in lines for phrase in line.phrases for run in phrase.runs]
        box, em = around(runs), lines[0].size
        reach = _TURNED_REACH * em
        near = self._turned.touching(padded(box, reach))
        names = [run for run in near if run.left > box.left and abs(run.bottom - box.top) < reach]
        if len(names) > 1:
            box = self._up_its_walls(around([box, *names]))
            beside = (line for line in self._lines[: stretch.start] if middle(line) > box.top)
            runs += (run for line in beside for phrase in line.phrases for run in phrase.runs)
        runs += (run for run in near if holds(box, run))
        return lay_out(area_of(lines, self._ruling, box), runs, self._ruling, self._judge)

    def _up_its_walls(self, box: Box) -> Box:
        """The boxes of turned names are tall, and those of their groups stand on top of them."""
        tops = [
            wall.top
            for wall in self._ruling.plumb
            if wall.inked and box.left < wall.left < box.right and wall.top < box.top < wall.bottom
        ]
        # The highest two may be the sides of a border round more than the table.
        return box._replace(top=sorted(tops)[2]) if len(tops) > 2 else box

    def _over(self, least: float) -> list[_Stretch]:
        breaks = [at for at, odds in enumerate(self._odds) if odds <= least]
        return [
            _Stretch(start, end)
            for start, end in pairwise(breaks)
            if any(len(line.phrases) > 1 for line in self._lines[start:end])
        ]
