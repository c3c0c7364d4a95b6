"""Areas where lines of text break at the same places, with or without horizontal rules."""

import re
from collections.abc import Iterator, Sequence

from ....model import Box
from ..geometry import Index, around, centre, middle, shared_height, shared_width, width
from ..lines import Line, cut_at
from ..page import Rule
from ..rules import Edge, long_rules
from ..structure.columns import Columns, gutters
from ..wording import (
    CAPTION,
    FIGURE_CAPTION,
    LIST_MARKER,
    NOTE,
    PAGE_LABEL,
    UNIT_LINE,
    is_figure,
    starts_midway,
)
from .prose import is_wordy
from .stacks import gap_between_tables, tables_in

# White space of more than this many em ends a table.
_WIDEST_GAP = 2.8
# So do more lines than this in a row with text in only one place.
_LONE_LINES = 6
# A line above or below belongs to the table only if it is within this many em.
_NEAR = 1.0
# Within this many em it is the next line of the same cell.
_TIGHT = 0.5
# A text along this share of a row's width, in place of several cells, is a sentence.
_LONG = 0.8
# Type this much larger than the table's is a heading.
_LARGER = 1.3
# A first or last line with few cells is no row if it is this many em from the others.
_FAR = 1.4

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
            if first < last and (columns := _columns(lines[first:last])).count > 1:
                first = _with_header(lines, first, last, free, columns, rules)
                free = _with_last_lines(lines, first, last, columns, rules)
                yield _with_rules(lines[first:free], rules)


def is_split(line: Line) -> bool:
    """Whether it has texts in several places. A list's marker is not one."""
    first = line.phrases[0].text
    marker = LIST_MARKER.fullmatch(first) and not is_figure(line.phrases[-1].text)
    return len(line.phrases) > 1 + bool(marker) and not is_apart(line)


def is_apart(line: Line) -> bool:
    """A caption, a note or a page's own line: near a table and never in it."""
    if len(line.phrases) <= 3 and any(PAGE_LABEL.fullmatch(p.text) for p in line.phrases):
        return True
    opens = any(pattern.match(line.text) for pattern in (CAPTION, FIGURE_CAPTION, NOTE))
    return (
        opens
        and len(line.phrases) <= 2
        and not (len(line.phrases) == 2 and is_figure(line.phrases[1].text))
    )


def _stretches(lines: Sequence[Line], rules: Index[Rule]) -> Iterator[tuple[int, int]]:
    """From a split line to the last that follows it without an interruption."""
    start = last = None
    for at, line in enumerate(lines):
        if start is not None and last is not None and _interrupts(lines, at, last, rules):
            yield start, last + 1
            start = last = None
        if is_split(line):
            start, last = at if start is None else start, at
    if start is not None and last is not None:
        yield start, last + 1


def _interrupts(lines: Sequence[Line], at: int, last_split: int, rules: Index[Rule]) -> bool:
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
    is_far = at - last_split > _LONE_LINES and shared_width(text, model.phrases[0]) > 0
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
    reaches = [columns.reach(phrase) for phrase in line.phrases]
    if not is_split(line) or len(set(reaches)) < 2:
        return False
    if len(set(reaches)) == columns.count or is_figure(line.phrases[-1].text):
        return True
    is_far = any(-shared_height(line, other) > _FAR * line.size for other in inner)
    is_stamp = all(_STAMP.search(p.text) or UNIT_LINE.match(p.text) for p in line.phrases[1:])
    is_sentence = any(
        first < last and (first == 0 or not header) and is_wordy(phrase)
        for phrase, (first, last) in zip(line.phrases, reaches, strict=True)
    )
    return not (is_stamp or is_sentence or (is_far and 2 * len(reaches) <= columns.count))


def _with_header(
    lines: Sequence[Line], first: int, last: int, free: int, columns: Columns, rules: Index[Rule]
) -> int:
    """Lines above that stand over the columns of values: headers of groups, and wrapped ones."""
    box = around(lines[first:last])
    while first > free:
        line, below = lines[first - 1], lines[first]
        gap = (below.top - line.bottom) / line.size
        ruled_off = long_rules(box, middle(line), middle(below), rules)
        ruled_over = long_rules(box, line.top - 2.5 * line.size, middle(line), rules)
        start, end = columns.reach(line.phrases[0])
        if (
            gap > (2 if ruled_over else 1) * _NEAR
            or is_apart(line)
            or UNIT_LINE.match(line.text)
            or shared_width(line, box) <= 0
        ):
            break
        if ruled_off and not (ruled_over and start > 0 and not is_wordy(line.phrases[0])):
            break
        if start == 0 and (end > 0 or not (ruled_over or starts_midway(below.text))):
            break
        if not ruled_over and abs(centre(line) - centre(box)) < line.size and end > start:
            break  # a title, centred over the whole table
        first -= 1
    return first


def _with_last_lines(
    lines: Sequence[Line], first: int, last: int, columns: Columns, rules: Index[Rule]
) -> int:
    """Lines below that finish the last row."""
    box = around(lines[first:last])
    while last < len(lines):
        line, above = lines[last], lines[last - 1]
        start, end = columns.reach(line.phrases[0])
        if (
            line.top - above.bottom > _NEAR * line.size * 0.7
            or start != end
            or len(line.phrases) > 1
            or is_apart(line)
        ):
            break
        if (
            long_rules(box, middle(above), middle(line), rules)
            or abs(line.size - above.size) > 0.3
            or shared_width(line, box) <= 0
        ):
            break
        closed = long_rules(box, middle(line), line.bottom + 3 * line.size, rules)
        is_tight = line.top - above.bottom < _TIGHT * line.size and not line.phrases[0].bold
        if not (closed or is_tight or start > 0 or starts_midway(line.text)):
            break
        last += 1
    return last


def _with_rules(lines: Sequence[Line], rules: Index[Rule]) -> Box:
    """The lines' box, widened to the rules that run along it."""
    box = around(phrase for line in lines for phrase in line.phrases)
    reach = _NEAR * lines[0].size
    own = [
        r
        for r in long_rules(box, box.top - reach, box.bottom + reach, rules)
        if width(r) < 1.5 * width(box)
    ]
    return around([box, *own])
