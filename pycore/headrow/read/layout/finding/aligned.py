"""Areas where lines of text break at the same places, with or without horizontal rules."""

import math
import re
from collections.abc import Iterator, Sequence

from ....model import Box
from ....text.joining import LIST_MARKER
from ....text.kinds import is_figure
from ....text.units import is_unit_line
from ..geometry import Index, around, shared_height, shared_width, width
from ..lines import Line, cut_at
from ..page import Rule
from ..rules import Edge, long_rules
from ..structure.columns import Columns, gutters
from .ends import count_above, count_below, is_apart, with_rules
from .prose import is_wordy
from .stacks import gap_between_tables, tables_in

# White space of more than this many em ends a table.
_WIDEST_GAP = 2.8
# So do more lines than this in a row with text in only one place.
_LONE_LINES = 6
# One cell at an end of a table has no more lines than fill a page.
_END_LINES = 80
# A text along this share of a row's width, in place of several cells, is a sentence.
_LONG = 0.8
# Type this much larger than the table's is a heading.
_LARGER = 1.3
# A first or last line with few cells is no row if it is this many em from the others.
_FAR = 1.4
# It is one all the same if it ends in a number, in type within this share of the table's size.
_SAME_SIZE = 0.05

_STAMP = re.compile(r"\D[:：] ?\S")  # such as "Printed: 3 May"


def find_aligned(lines: Sequence[Line], rules: Index[Rule]) -> Iterator[Box]:
    free = 0  # the first line that no table has taken
    for start, end in _stretches(lines, rules):
        if (x := gap_between_tables(lines[start:end], rules)) is not None:
            for side in cut_at(lines[start:end], x):
                yield from find_aligned(side, rules)
            free = end
            continue
        for offset, stop in tables_in(lines[start:end], rules):
            first, last = _trimmed(lines, max(start + offset, free), start + stop)
            table = lines[first:last]
            if table and (columns := _columns(table)).count > 1:
                first -= count_above(
                    lines[max(free, first - _END_LINES) : first][::-1], table, columns, rules
                )
                free = last + count_below(lines[last : last + _END_LINES], table, columns, rules)
                yield with_rules(lines[first:free], rules)


def is_split(line: Line) -> bool:
    """Whether it has texts in several places. A list's marker is not one."""
    first = line.phrases[0].text
    marker = LIST_MARKER.fullmatch(first) and not is_figure(line.phrases[-1].text)
    return len(line.phrases) > 1 + bool(marker) and not is_apart(line)


def _stretches(lines: Sequence[Line], rules: Index[Rule]) -> Iterator[tuple[int, int]]:
    """From a split line to the last that follows it without an interruption."""
    start = last = -1
    margin = math.inf  # where the stretch's first column starts
    for at, line in enumerate(lines):
        if start >= 0 and _interrupts(lines, at, last, margin, rules):
            yield start, last + 1
            start, margin = -1, math.inf
        if is_split(line):
            start, last, margin = at if start < 0 else start, at, min(margin, line.left)
    if start >= 0:
        yield start, last + 1


def _interrupts(
    lines: Sequence[Line], at: int, last_split: int, margin: float, rules: Index[Rule]
) -> bool:
    line, above, model = lines[at], lines[at - 1], lines[last_split]
    gap = (line.top - above.bottom) / max(line.size, above.size)
    if gap > _WIDEST_GAP:
        between = {round(rule.top) for rule in long_rules(model, above.bottom, line.top, rules)}
        if gap > 2 * _WIDEST_GAP or len(between) != 1 or not is_split(line):
            return True
    if is_split(line) or is_apart(line):
        return is_apart(line)
    text = line.phrases[-1]
    covered = sum(shared_width(text, phrase) > 0 for phrase in model.phrases)
    follows_long = at - 1 > last_split and is_wordy(above.phrases[-1])
    is_sentence = (
        is_wordy(text) and covered > 1 and (follows_long or width(text) > _LONG * width(model))
    )
    is_far = at - last_split > _LONE_LINES and text.left < margin + line.size
    return is_sentence or is_far or line.size > _LARGER * model.size


def _trimmed(lines: Sequence[Line], start: int, end: int) -> tuple[int, int]:
    """Without lines at either end that break elsewhere than the rest."""
    if start >= end:
        return start, end
    columns = _columns(lines[start:end])
    while start < end and not _fits(
        lines[start], lines[start + 1 : start + 2], columns, header=True
    ):
        start += 1
    while start < end and not _fits(
        lines[end - 1], lines[max(end - 2, start) : end - 1], columns, header=False
    ):
        end -= 1
    return start, end


def _columns(lines: Sequence[Line]) -> Columns:
    box = around(lines)
    inner = gutters([line.phrases for line in lines])
    return Columns([Edge(box.left, box.left), *inner, Edge(box.right, box.right)])


def _fits(line: Line, inner: Sequence[Line], columns: Columns, *, header: bool) -> bool:
    """`inner` is the next line towards the middle of the table, if there is one."""
    line = columns.parted(line)
    reaches = [columns.reach(phrase) for phrase in line.phrases]
    if not is_split(line) or len(set(reaches)) < 2:
        return False
    is_far = any(-shared_height(line, other) > _FAR * line.size for other in inner)
    is_alike = not is_far or abs(line.size - inner[0].size) < _SAME_SIZE * line.size
    if len(set(reaches)) == columns.count or (is_alike and is_figure(line.phrases[-1].text)):
        return True
    is_stamp = all(_STAMP.search(p.text) or is_unit_line(p.text) for p in line.phrases[1:])
    is_sentence = any(
        first < last and (first == 0 or not header) and is_wordy(phrase)
        for phrase, (first, last) in zip(line.phrases, reaches, strict=True)
    )
    return not (is_stamp or is_sentence or (is_far and 2 * len(reaches) <= columns.count))
