"""The lines with a single text at the two ends of an unruled table, and its rules."""

from collections.abc import Sequence

from ....model import Box
from ....text.captions import CAPTION, FIGURE_CAPTION, NOTE, PAGE_LABEL
from ....text.joining import starts_midway
from ....text.kinds import is_figure
from ....text.units import is_unit_line
from ..geometry import Index, around, centre, middle, shared_height, shared_width, width
from ..lines import Line
from ..page import Rule
from ..rules import long_rules
from ..structure.columns import Columns
from .prose import is_wordy

# Gaps between lines, in em. Under the first a line is the next of the same cell; under the second
# it may be the table's; under the third too, if a rule closes the table beyond it.
_TIGHT = 0.5
_NEAR = 1.0
_WITHIN_RULE = 2.5
# Text within this many em of its column's left side is flush with it.
_FLUSH = 0.25
# Type within this many points of the table's size is the same.
_SAME = 0.4
# A rule this many times as long as a table is wide is the page's.
_PAGE_RULE = 1.5
# A running header has a text at the left, in the centre and at the right.
_RUNNING_TEXTS = 3


def is_apart(line: Line) -> bool:
    """A caption, a note or a page's own line: near a table and never in it."""
    texts = [phrase.text for phrase in line.phrases]
    if len(texts) <= _RUNNING_TEXTS and any(map(PAGE_LABEL.fullmatch, texts)):
        return True
    is_row = len(texts) > 2 or any(map(is_figure, texts[1:]))
    return not is_row and any(start.match(line.text) for start in (CAPTION, FIGURE_CAPTION, NOTE))


def count_above(
    above: Sequence[Line], table: Sequence[Line], columns: Columns, rules: Index[Rule]
) -> int:
    """How many lines, the nearest first, are headers or the starts of wrapped cells."""
    box, below = around(table), table[0]
    for count, line in enumerate(above):
        if not _may_belong(line, box) or not (
            _is_cell(line, below, columns) or _is_header(line, below, box, columns, rules)
        ):
            return count
        below = line
    return len(above)


def count_below(
    below: Sequence[Line], table: Sequence[Line], columns: Columns, rules: Index[Rule]
) -> int:
    """How many lines finish the last row."""
    box, above = around(table), table[-1]
    for count, line in enumerate(below):
        is_ruled_off = long_rules(box, middle(above), middle(line), rules)
        if (
            is_ruled_off
            or not _may_belong(line, box)
            or not _is_last_line(line, above, box, columns, rules)
        ):
            return count
        above = line
    return len(below)


def with_rules(lines: Sequence[Line], rules: Index[Rule]) -> Box:
    """The lines' box, widened to the rules that run along it."""
    box = around(phrase for line in lines for phrase in line.phrases)
    reach = _NEAR * lines[0].size
    along = long_rules(box, box.top - reach, box.bottom + reach, rules)
    return around([box, *(rule for rule in along if width(rule) < _PAGE_RULE * width(box))])


def _may_belong(line: Line, table: Box) -> bool:
    return shared_width(line, table) > 0 and not is_apart(line) and not is_unit_line(line.text)


def _gap(a: Line, b: Line) -> float:
    return -shared_height(a, b) / a.size


def _is_cell(line: Line, neighbour: Line, columns: Columns) -> bool:
    """In the table's type, and flush with a column after the first."""
    first, last = columns.reach(line.phrases[0])
    is_flush = 0 < first == last and abs(line.left - columns.edges[first].high) < _FLUSH * line.size
    return (
        is_flush
        and abs(line.size - neighbour.size) < _SAME
        and _gap(line, neighbour) < _WITHIN_RULE
    )


def _is_header(line: Line, below: Line, table: Box, columns: Columns, rules: Index[Rule]) -> bool:
    first, last = columns.reach(line.phrases[0])
    is_ruled_off = long_rules(table, middle(line), middle(below), rules)
    if long_rules(table, line.top - _WITHIN_RULE * line.size, middle(line), rules):
        if is_ruled_off and (first == 0 or is_wordy(line.phrases[0])):
            return False
        return _gap(line, below) < 2 * _NEAR and (first > 0 or last == 0)
    if is_ruled_off or _gap(line, below) > _NEAR:
        return False
    if first == 0:
        return last == 0 and (starts_midway(below.text) or _gap(line, below) < 0)
    is_title = first < last and abs(centre(line) - centre(table)) < line.size
    return not is_title


def _is_last_line(
    line: Line, above: Line, table: Box, columns: Columns, rules: Index[Rule]
) -> bool:
    first, last = columns.reach(line.phrases[0])
    if first != last or len(line.phrases) > 1 or abs(line.size - above.size) > _SAME:
        return False
    if _is_cell(line, above, columns):
        return True
    gap = _gap(line, above)
    is_closed = long_rules(table, middle(line), line.bottom + _WITHIN_RULE * line.size, rules)
    is_tight = gap < _TIGHT and not line.phrases[0].bold
    return is_tight or (gap < _NEAR and bool(is_closed or starts_midway(line.text)))
