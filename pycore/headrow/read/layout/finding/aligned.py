"""Tables that no frame marks out: stretches of lines that belong together."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ....model import Box
from ....text.captions import is_annotation
from ..geometry import Index, around, holds, middle, padded, width
from ..judging import Choice, Judge, best_of, prefix_scores
from ..lines import Line
from ..page import Run
from ..reasons import ENDS, GOES_ON, STARTS, Reason
from ..rules import Ruling, long_rules
from ..signals.head import before_body, head_signals
from ..signals.links import link_signals
from ..signals.spaces import spaces_of
from ..signals.texts import wording_of
from ..structure.columns import Columns, Entry, entry_of
from ..structure.header import header_lines
from ..structure.laying_out import lay_out
from ..structure.layout import Layout

# Lines with these log odds of a link are no table by themselves, but may be more of one.
_FAINTLY = -4.0
# Those of two lines so alike that no model is asked.
_PLAINLY = 4.0
# So many such stretches are kept at each end of a zone, in case they go on from another page.
_FAINT_ENDS = 2
# Once the columns are known, the top may move up or down by this many lines.
_LINES_UP = 4
_LINES_DOWN = 8
# What the links say of the top counts this much beside what the columns say.
_LINK_WEIGHT = 0.5
# The log odds that a line is the table's, if it names every column and a rule sets it off.
_RULED_OFF_NAMES = 4.0
# Lines are more of the table above if this share of their texts lie in one of its columns each.
_FITTING = 0.9
# Between them stand at most so many lines, and gaps of so many em.
_SECTION_LINES = 3
_WIDEST_GAP = 2.8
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


def _names_all(entry: Entry, columns: Columns) -> bool:
    words = [wording_of(text.text) for text in entry.cells.values()]
    return len(words) == columns.count and not any(one.numeric or one.labelled for one in words)


class Aligned:
    """The tables among a zone's lines. `turned` are the page's other texts."""

    def __init__(
        self, lines: Sequence[Line], turned: Index[Run], ruling: Ruling, judge: Judge
    ) -> None:
        self._lines, self._turned, self._ruling, self._judge = lines, turned, ruling, judge
        # The log odds that each line is in one table with the line above it.
        self._odds = [-math.inf] * (len(lines) + 1)
        if any(len(line.phrases) > 1 for line in lines):
            for at, signals in enumerate(link_signals(lines, ruling), 1):
                if signals is True:
                    self._odds[at] = _PLAINLY
                elif signals:
                    self._odds[at] = judge.odds("links", signals, lines[at - 1], lines[at])

    def layouts(self) -> Iterator[tuple[Layout, bool]]:
        """Each with whether it is only faintly a table."""
        pending, free = self._over(0)[::-1], 0
        while pending:
            stretch = pending.pop()
            if stretch.end - stretch.start > 1 and (found := self._whole(stretch, pending, free)):
                layout, free = found
                yield layout, False
        faint = [one for one in self._over(_FAINTLY) if max(self._odds[one.start : one.end]) <= 0]
        for stretch in sorted({*faint[:_FAINT_ENDS], *faint[-_FAINT_ENDS:]}):
            if short := self._laid_out(stretch):
                yield short, True

    def _whole(
        self, linked: _Stretch, pending: list[_Stretch], free: int
    ) -> tuple[Layout, int] | None:
        """Its bounds, judged again by its columns. Lines before `free` are another table's."""
        layout = self._laid_out(linked)
        if not layout or len(layout.columns) < 3:
            return None
        lines, columns = self._lines, Columns(layout.columns)
        start, lead = self._top_of(linked, free, columns)
        end, reasons = linked.end, [Reason(STARTS, around([lines[start]]), lead)]
        while True:
            limit = pending[-1].start if pending else len(lines)
            while end < limit and self._is_wrapped(end, columns):
                end += 1
            if not pending or not self._goes_on(end, pending[-1], columns):
                break
            more = pending.pop()
            reasons.append(Reason(GOES_ON, around([lines[more.start]])))
            end = more.end
        last = lines[end - 1].phrases
        if pending and pending[-1].start == end > start + 2 and len(last) == 1 and last[0].bold:
            end -= 1  # the title of what follows
        is_full = 2 * len(lines[end - 1].phrases) > columns.count
        lead = min(abs(self._odds[end]), math.inf if is_full else abs(self._odds[end - 1]))
        reasons.append(Reason(ENDS, around([lines[end - 1]]), lead))
        if (start, end) != linked:
            layout = self._laid_out(_Stretch(start, end))
        return (layout.because(*reasons), end) if layout else None

    def _top_of(self, stretch: _Stretch, free: int, columns: Columns) -> Choice:
        first = max(free, stretch.start - _LINES_UP)
        lines = self._lines[first : stretch.end]
        entries = [entry_of(line, columns) for line in lines]
        count = min(stretch.start + _LINES_DOWN, stretch.end - 1) - first
        count = max(min(count, before_body(entries)), stretch.start - first)
        spaces = spaces_of(lines, self._ruling)
        found = head_signals(entries, spaces, columns, count)
        outside = [
            -self._judge.odds("top", signals, line, lines[-1])
            - _LINK_WEIGHT * max(link, 2 * _FAINTLY)
            for signals, line, link in zip(found, lines, self._odds[first + 1 :], strict=False)
        ]
        for at in range(min(len(outside), len(lines) - 2)):
            if spaces[at + 1].inked and not spaces[at + 2].inked:
                outside[at] -= _RULED_OFF_NAMES * _names_all(entries[at], columns)
        at, lead = best_of(prefix_scores(outside))
        return Choice(first + at, lead)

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

    def _goes_on(self, end: int, more: _Stretch, columns: Columns) -> bool:
        """Whether lines just under a table fit its columns, and have no header or caption."""
        between = self._lines[end - 1 : more.start + 1]
        if len(between) - 2 > _SECTION_LINES or any(
            lower.top - upper.bottom > _WIDEST_GAP * upper.size or is_annotation(lower.text)
            for upper, lower in pairwise(between)
        ):
            return False
        lines = self._lines[more.start : more.end]
        entries = [entry_of(line, columns) for line in lines]
        reaches = [columns.reach(phrase) for line in lines for phrase in line.phrases[1:]]
        fitting = sum(first == last for first, last in reaches)
        fitting -= sum(len(entry.line.phrases) - len(entry.cells) for entry in entries)
        filled = {column for entry in entries for column in entry.cells}
        if fitting < _FITTING * len(reaches) or 2 * len(filled) <= columns.count:
            return False
        if len(lines) > 2:
            return not header_lines(
                entries, spaces_of(lines, self._ruling), columns, self._judge
            ).at
        # Too few lines to tell a header by. They must have values, or be full and in the same type.
        values = sum(wording_of(p.text).value for line in lines for p in line.phrases[1:])
        is_alike = round(lines[-1].size) == round(self._lines[end - 1].size)
        is_row = len(filled) == columns.count and not lines[0].phrases[-1].bold
        is_near = min(self._odds[end : more.start + 1]) > _FAINTLY
        return is_near and (values > 1 or (is_alike and (values > 0 or is_row)))

    def _laid_out(self, stretch: _Stretch) -> Layout | None:
        """With the turned texts that name its columns, and the rules that run along it."""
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
        reach = _RULE_REACH * em
        along = long_rules(box, box.top - reach, box.bottom + reach, self._ruling.level)
        area = around([box, *(rule for rule in along if width(rule) < _PAGE_RULE * width(box))])
        return lay_out(area, runs, self._ruling, self._judge)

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
