"""A table's rows: between its horizontal rules, and between its lines where rules are left out."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from ....learned import Signals
from ..geometry import around, middle, width
from ..judging import Judge
from ..lines import Line
from ..reasons import NEW_ROW, WRAPS, Reason
from ..rules import Edge
from ..signals import ABSENT, named
from ..signals.drawing import drawing_signals
from ..signals.rows import RowSignals
from ..signals.spaces import Space
from ..signals.texts import wording_of
from .columns import Columns, Entry

# Where this share of the rows are ruled, a rule that is missing in one column merges its cells.
_MOSTLY = 0.8
# A table is ruled row by row if it has so many bands, most of so few lines.
_RULED_BANDS = 4
_MOST_WRAPPED = 2
# A full grid shows its cells. Only figures under one another speak for more rows within them.
_GRID_BANDS = 3
_AGAINST_GRID = 4.0
# The log odds that a lone label wraps, if it breaks off where no name would end.
_BROKEN_OFF = 2.5
# And that one wraps which is set in by at least so many em under a full line.
_HANGING, _INDENT = 2.5, 0.5
# A line that ends within this many em of the longest in its column was full.
_FULL_LINE = 1.5
# One of fewer em than this is a heading, even among names as short.
_SHORTEST_WRAPPED = 8
# A label is midway between two lines within this many em, and takes no room if they are at most
# so many times as far apart as others.
_MIDWAY = 0.4
_NO_ROOM = 1.3


class Rows(NamedTuple):
    edges: Sequence[Edge]  # one more than there are rows
    lines: Sequence[Sequence[Line]]
    ruled: bool  # most rows of the body have a rule above them, in some columns at least
    header: int  # how many rows are lines of the header, still to be stacked into cells
    reasons: Sequence[Reason]


def find_rows(
    entries: Sequence[Entry],
    spaces: Sequence[Space],
    in_header: int,
    floors: Sequence[Edge],
    columns: Columns,
    judge: Judge,
) -> Rows:
    """`floors` are the horizontal rules, the table's top and bottom included."""
    places = [floor.at for floor in floors[1:-1]]
    bands = [bisect_right(places, middle(entry.line)) for entry in entries]
    odds = _odds_of_new_rows(entries, spaces, bands, in_header, columns, judge)
    parts: list[list[list[Entry]]] = [[] for _ in floors[1:]]
    for at, (entry, band) in enumerate(zip(entries, bands, strict=True)):
        if not parts[band] or odds.get(at, 1) > 0:
            parts[band].append([])
        parts[band][-1].append(entry)

    edges, rows = [floors[0]], list[list[Entry]]()
    for own, floor in zip(parts, floors[1:], strict=True):
        edges += [*(_gap(above, below) for above, below in pairwise(own)), floor]
        rows += own or [[]]
    last = entries[in_header - 1] if in_header else None
    header = next((at for at, row in enumerate(rows, 1) if row and row[0] is last), 0)
    if rest := _lines_left_over(rows[header:]):
        rows[header : header + 1] = rows[header][:rest], rows[header][rest:]
        edges.insert(header + 1, _gap(rows[header], rows[header + 1]))
    inner = edges[header + 1 : -1]
    ruled = sum(bool(edge.drawn) for edge in inner) >= _MOSTLY * len(inner)
    reasons = [
        Reason(NEW_ROW if one > 0 else WRAPS, around([entries[at].line]), abs(one))
        for at, one in odds.items()
    ]
    return Rows(edges, [[entry.line for entry in row] for row in rows], ruled, header, reasons)


def _odds_of_new_rows(
    entries: Sequence[Entry],
    spaces: Sequence[Space],
    bands: Sequence[int],
    in_header: int,
    columns: Columns,
    judge: Judge,
) -> dict[int, float]:
    """For each line of the body that no rule parts from the one above."""
    unruled = [at for at in range(in_header + 1, len(entries)) if bands[at - 1] == bands[at]]
    if not unruled:
        return {}
    lines = Counter(bands[in_header:])
    # In a table that is ruled row by row, it takes more to see several rows between two rules.
    is_rowwise = len(lines) >= _RULED_BANDS and median(lines.values()) <= _MOST_WRAPPED
    odds = {
        at: math.inf
        for at in unruled
        if not is_rowwise and _are_records(_full_line_above(entries, bands, at), entries[at])
    }
    odds |= {
        at: -math.inf
        for at in _ends_of_coded_names(entries, in_header)
        if bands[at - 1] == bands[at]
    }
    for at in _floating_labels(entries, spaces, in_header):
        joint = at if bands[at - 1] == bands[at] else at + 1
        if bands[joint - 1] == bands[joint]:
            odds[joint] = -math.inf
    if asked := [at for at in unruled if at not in odds]:
        signals = RowSignals(entries[in_header:], spaces[in_header:], bands[in_header:], columns)
        is_grid = columns.ruled and len(lines) >= _GRID_BANDS
        cells = _bands_of_text(entries[in_header:], bands[in_header:]) if is_grid else ()
        drawing = drawing_signals([entry.line for entry in entries])
        for at in asked:
            own = {**signals.above(at - in_header), **named(drawing=drawing[at])}
            is_cell = bands[at] in cells or (columns.ruled and _is_stray(own))
            odds[at] = (
                judge.odds("rows", own, entries[at - 1].line, entries[at].line)
                - _AGAINST_GRID * is_cell
                - _BROKEN_OFF * (own["upper.texts"] == own["label.open"] == 1)
                - _HANGING * _hangs(own)
            )
    return odds


def _floating_labels(
    entries: Sequence[Entry], spaces: Sequence[Space], in_header: int
) -> list[int]:
    """Lone labels midway between two lines that are as close as if it were not there."""
    body = range(in_header + 1, len(entries))
    is_full = [len(entry.cells) > 1 for entry in entries]
    pitches = [spaces[at].pitch for at in body if is_full[at - 1] and is_full[at]]
    usual = median(pitches) if pitches else 0
    return [
        at
        for at in body[:-1]
        if entries[at].cells.keys() == {0}
        and all(is_full[one] and 0 not in entries[one].cells for one in (at - 1, at + 1))
        and abs(spaces[at].pitch - spaces[at + 1].pitch) < _MIDWAY
        and spaces[at].pitch + spaces[at + 1].pitch < _NO_ROOM * usual
    ]


def _is_stray(signals: Signals) -> bool:
    """Whether the lower line is one text under another, and neither a label nor a figure.

    One in other type, or nearer to the line below, may start a row.
    """
    if signals["cells.same_type"] < 1 or signals["over_after"] > _MIDWAY:
        return False
    is_lone = signals["lower.texts"] == signals["wraps"] == 1
    return is_lone and not (signals["lower.label"] or signals["lower.values"])


def _hangs(signals: Signals) -> bool:
    """Whether a label without values is set in under that of a record, and the next is not."""
    return (
        signals["lower.values"] == 0 < signals["upper.values"]
        and signals["wraps"] == 1
        and signals["label.indent"] > _INDENT
        and ABSENT != signals["label.next_indent"] < -_INDENT
        and (signals["label.room"] < _FULL_LINE or signals["label.open"] == 1)
        and not signals["label.item"]
    )


def _bands_of_text(entries: Sequence[Entry], bands: Sequence[int]) -> set[int]:
    """Those in which no column has more than one figure, unless as a list that wraps."""
    words = [
        ((band, column), wording_of(text.text))
        for entry, band in zip(entries, bands, strict=True)
        for column, text in entry.cells.items()
    ]
    lists = {box for box, one in words if one.open}
    figures = Counter(box for box, one in words if one.value and box not in lists)
    return set(bands) - {band for (band, _), count in figures.items() if count > 1}


def _ends_of_coded_names(entries: Sequence[Entry], in_header: int) -> list[int]:
    """Lines with values and no code, under a line with a code, a long name and no values."""
    body = entries[in_header:]
    ends = [
        (at, upper.cells[1])
        for at, (upper, lower) in enumerate(pairwise(body), in_header + 1)
        if 0 in upper.cells
        and 0 not in lower.cells
        and 1 in upper.cells
        and 1 in lower.cells
        and width(upper.cells[1]) > _SHORTEST_WRAPPED * upper.line.size
        and upper.cells[1].bold == lower.cells[1].bold
        and _has_values(lower)
        and not _has_values(upper)
    ]
    if not ends:
        return []
    coded = [0 in entry.cells for entry in body if _has_values(entry)]
    if 2 * sum(coded) <= len(coded):
        return []
    margin = max(entry.cells[1].right for entry in body if 1 in entry.cells)
    return [at for at, name in ends if margin - name.right < _FULL_LINE * name.size]


def _has_values(entry: Entry) -> bool:
    return any(wording_of(text.text).value for at, text in entry.cells.items() if at > 1)


def _full_line_above(entries: Sequence[Entry], bands: Sequence[int], at: int) -> Entry:
    """Past a label that is centred between two lines."""
    upper = entries[at - 1]
    if at < 2 or bands[at - 2] != bands[at] or len(upper.cells) > 1:
        return upper
    before, line, after = (entry.line for entry in entries[at - 2 : at + 1])
    return entries[at - 2] if before.bottom > line.top and line.bottom > after.top else upper


def _are_records(upper: Entry, lower: Entry) -> bool:
    """Two labels, each with its own values in the same columns."""
    first = min(lower.cells)
    if first not in upper.cells or (first and wording_of(lower.cells[first].text).numeric):
        return False
    words = (
        (wording_of(upper.cells[at].text), wording_of(text.text))
        for at, text in lower.cells.items()
        if at > first and at in upper.cells
    )
    values = ((a, b) for a, b in words if a.value and b.value and not a.open)
    # With no first column to go by, a second line of other figures may be of the same record.
    return sum(a.form == b.form if first else a.bracket >= b.bracket for a, b in values) > 1


def _gap(above: Sequence[Entry], below: Sequence[Entry]) -> Edge:
    return Edge(above[-1].line.bottom, below[0].line.top)


def _lines_left_over(body: Sequence[Sequence[Entry]]) -> int:
    """Lines of the first row above its label, where other rows start level with theirs.

    They are the end of a row on the page before.
    """
    wrapped = [row for row in body[1:] if len(row) > 1]
    if not wrapped or not all(0 in row[0].cells and 0 not in row[-1].cells for row in wrapped):
        return 0
    label = next((at for at, entry in enumerate(body[0]) if 0 in entry.cells), 0)
    return label if label and body[0][label].line.top >= body[0][label - 1].line.bottom else 0
