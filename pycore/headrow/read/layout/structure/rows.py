"""A table's rows: between its horizontal rules, and between its lines where rules are left out."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from ..geometry import middle
from ..lines import Line
from ..rules import Edge
from .columns import Columns
from .header import header_lines
from .wrapping import Entry, Wrapping, entry_of

# A table with this many ruled bands in its body, each with few of its lines, is ruled row by row.
_RULED_BANDS = 3
# Text alone gives up this many rows before a ruled cell is taken for a whole column of them.
_FEWEST_TEXT_ROWS = 3
# Lines this many em apart have a blank one between them.
_BLANK_LINE = 2.0
# Where this share of the rows are ruled, a rule that is missing in one column merges its cells.
_MOSTLY = 0.8


class Rows(NamedTuple):
    edges: Sequence[Edge]  # one more than there are rows
    lines: Sequence[Sequence[Line]]
    ruled: bool  # most rows of the body have a rule above them, in some columns at least
    header: int  # how many rows are lines of the header, still to be stacked into cells


def find_rows(lines: Sequence[Line], floors: Sequence[Edge], columns: Columns) -> Rows:
    """`floors` are the horizontal rules, the table's top and bottom included."""
    places = [floor.at for floor in floors[1:-1]]
    entries = [entry_of(line, columns) for line in lines]
    bands: list[list[Entry]] = [[] for _ in floors[1:]]
    for entry in entries:
        bands[bisect_right(places, middle(entry.line))].append(entry)

    in_header = header_lines(bands, floors, columns)
    body = entries[in_header:]
    wrapping = Wrapping(body, columns)
    edges, rows, header, seen = [floors[0]], list[list[Entry]](), 0, 0
    for band, floor in zip(bands, floors[1:], strict=True):
        cut = max(in_header - seen, 0)
        parts = [[entry] for entry in band[:cut]]
        if cut:
            header = len(rows) + len(parts)
        if band[cut:] or not band:
            parts += _rows_in(band[cut:], len(body), wrapping, columns)
        edges += [*(_gap(above, below) for above, below in pairwise(parts)), floor]
        rows += parts
        seen += len(band)
    if rest := _lines_left_over(rows[header:]):
        rows[header : header + 1] = rows[header][:rest], rows[header][rest:]
        edges.insert(header + 1, _gap(rows[header], rows[header + 1]))
    inner = edges[header + 1 : -1]
    ruled = sum(bool(edge.drawn) for edge in inner) >= _MOSTLY * len(inner)
    return Rows(edges, [[entry.line for entry in row] for row in rows], ruled, header)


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


def _rows_in(
    band: list[Entry], body_lines: int, wrapping: Wrapping, columns: Columns
) -> list[list[Entry]]:
    """What lies between two rules is one row, unless its text clearly makes several."""
    if len(band) < 2:
        return [band]
    rows = wrapping.rows(band)
    valued = [row for row in rows if any(map(wrapping.has_value, row))]
    if len(valued) > 1 and (not columns.ruled or _are_records(valued, wrapping)):
        return rows
    paragraphs = _between_blank_lines(band)
    if len(band) > len(paragraphs) and _count_complete(paragraphs, columns) >= max(
        2, len(paragraphs) - 1
    ):
        return paragraphs
    return rows if _are_text_rows(rows, body_lines, columns) else [band]


def _are_text_rows(rows: Sequence[Sequence[Entry]], body_lines: int, columns: Columns) -> bool:
    """The more of the body lies between the two rules, the less it takes."""
    lines, complete = sum(map(len, rows)), _count_complete(rows, columns)
    if lines == body_lines and not columns.ruled:
        return True
    if lines * _RULED_BANDS > body_lines:
        needed = _FEWEST_TEXT_ROWS if columns.ruled else _FEWEST_TEXT_ROWS - 1
        return complete >= needed and 2 * complete > len(rows)
    return not columns.ruled and complete == lines >= _FEWEST_TEXT_ROWS


def _count_complete(rows: Sequence[Sequence[Entry]], columns: Columns) -> int:
    """Those with a label, and text in most columns."""
    filled = ({column for entry in row for column in entry.cells} for row in rows)
    return sum(0 in found and 2 * len(found) > columns.count for found in filled)


def _between_blank_lines(band: Sequence[Entry]) -> list[list[Entry]]:
    parts = [[band[0]]]
    for above, entry in pairwise(band):
        if middle(entry.line) - middle(above.line) > _BLANK_LINE * entry.line.size:
            parts.append([])
        parts[-1].append(entry)
    return parts


def _are_records(rows: Sequence[Sequence[Entry]], wrapping: Wrapping) -> bool:
    """Whether each has its own label. One ruled cell may hold several numbers, one to a line."""
    labels = [next((e.cells[0] for e in row if 0 in e.cells), None) for row in rows]
    labelled = [row for row, label in zip(rows, labels, strict=True) if label]
    sizes = [len({column for entry in row for column in entry.cells}) for row in labelled]
    if len(labelled) != 2 or not (labels[0] and labels[1]):
        return len(labelled) > 2 and median(sizes) * 2 > max(sizes)
    return sizes[0] == sizes[1] or not (
        wrapping.is_full(0, labels[0], labels[1]) or min(sizes) * 2 <= max(sizes)
    )
