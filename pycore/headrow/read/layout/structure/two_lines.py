"""Records whose fields stand on two lines, under a header that names them on two lines."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ..lines import Line
from ..rules import Edge
from ..signals.spaces import Space
from ..signals.texts import wording_of
from .columns import Entry
from .rows import Rows

_FEWEST_RECORDS = 3
_FEWEST_FIELDS = 3
# Records are at least this many em further apart than their two lines, unless a rule parts them.
_SET_OFF = 0.15

_DIGITS, _LETTERS = re.compile(r"\d+"), re.compile(r"[^\W\d]+")


def has_two_line_records(entries: Sequence[Entry], spaces: Sequence[Space]) -> bool:
    """The first two of the lines are the header."""
    firsts, seconds = entries[2::2], entries[3::2]
    if not len(firsts) == len(seconds) >= _FEWEST_RECORDS:
        return False
    if any(0 not in entry.cells or len(entry.cells) < _FEWEST_FIELDS for entry in entries):
        return False
    within, between = spaces[3:-1:2], spaces[4:-1:2]
    widest = max(space.gap for space in within) + _SET_OFF
    if any(space.inked for space in within) or not all(
        space.gap > widest or space.inked or space.shaded for space in between
    ):
        return False
    # Wrapped text has no second number under the first, and rows in pairs have labels of one kind.
    has_numbers = any(
        all(at in entry.cells and wording_of(entry.cells[at].text).numeric for entry in entries[2:])
        for at in entries[1].cells
    )
    labels = {entry.cells[0].text for entry in seconds}
    is_wrapped = any(
        wording_of(text.text).midway or wording_of(text.text).bracket
        for entry in entries[1::2]
        for text in entry.cells.values()
    )
    return (
        has_numbers
        and not is_wrapped
        and len(labels) > 1
        and _forms(firsts).isdisjoint(_forms(seconds))
    )


def _forms(entries: Sequence[Entry]) -> set[str]:
    return {_DIGITS.sub("9", _LETTERS.sub("a", entry.cells[0].text)) for entry in entries}


def row_for_each_line(lines: Sequence[Line], floors: Sequence[Edge]) -> Rows:
    inner = (Edge(upper.bottom, lower.top) for upper, lower in pairwise(lines))
    return Rows([floors[0], *inner, floors[-1]], [[line] for line in lines], False, 0, ())
