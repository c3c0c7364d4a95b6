"""A table's rows: between its horizontal rules, and between its lines where rules are left out."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from ..geometry import middle
from ..lines import Line
from ..rules import Edge
from ..wording import is_figure, is_year
from .columns import Columns
from .wrapping import Entry, Wrapping, entry_of

# A rule under this share of the columns runs across the table.
_ACROSS = 0.85
# No header has more lines.
_HEADER_LINES = 12
# A table with this many ruled bands in its body, each with few of its lines, is ruled row by row.
_RULED_BANDS = 3
# Text alone gives up this many rows before a ruled cell is taken for a whole column of them.
_FEWEST_TEXT_ROWS = 3
# Lines this many em apart have a blank one between them.
_BLANK_LINE = 2.0


class Rows(NamedTuple):
    edges: Sequence[Edge]  # one more than there are rows
    lines: Sequence[Sequence[Line]]
    header: int  # how many rows are lines of the header, still to be stacked into cells


def find_rows(lines: Sequence[Line], floors: Sequence[Edge], columns: Columns) -> Rows:
    """`floors` are the horizontal rules, the table's top and bottom included."""
    places = [floor.at for floor in floors[1:-1]]
    entries = [entry_of(line, columns) for line in lines]
    bands: list[list[Entry]] = [[] for _ in floors[1:]]
    for entry in entries:
        bands[bisect_right(places, middle(entry.line))].append(entry)

    in_header = _ruled_header(bands, floors, columns) or _plain_header(entries, columns)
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
        edges += [Edge(a[-1].line.bottom, b[0].line.top) for a, b in pairwise(parts)]
        edges.append(floor)
        rows += parts
        seen += len(band)
    return Rows(edges, [[entry.line for entry in row] for row in rows], header)


def runs_across(floor: Edge, columns: Columns) -> bool:
    drawn = [floor.is_drawn_at(x) for x in columns.centres]
    return drawn[0] and sum(drawn) >= _ACROSS * columns.count


def _ruled_header(
    bands: Sequence[Sequence[Entry]], floors: Sequence[Edge], columns: Columns
) -> int:
    """The number of lines above the first rule across the table, if they can be a header."""
    above: list[Entry] = []
    total = sum(map(len, bands))
    for band, floor in zip(bands, floors[1:-1], strict=False):
        above += band
        if len(above) > _HEADER_LINES or sum(entry.is_record for entry in above) > 1:
            break
        full = [entry for entry in above if len(entry.cells) > 1]
        if full and runs_across(floor, columns) and len(above) < total:
            early_record = any(entry.is_record for entry in above[:-1]) and not columns.ruled
            return 0 if early_record else len(above)
    return 0


def _plain_header(entries: Sequence[Entry], columns: Columns) -> int:
    """The number of lines above the first with numbers, or of the bold lines at the top."""
    if columns.ruled:
        return 0
    top = entries[: _HEADER_LINES + 1]
    end = next((at for at, entry in enumerate(top) if _has_values(entry)), 0)
    if sum(len(entry.cells) == columns.count for entry in top[:end]) > _FEWEST_TEXT_ROWS:
        end = 0
    bold = next((at for at, e in enumerate(top) if not all(p.bold for p in e.line.phrases)), 0)
    end = (
        min(end, bold)
        if end and bold and len(top[bold - 1].cells) > 1 and 0 in top[bold].cells
        else end or bold
    )
    while end and set(top[end - 1].cells) == {0}:
        end -= 1
    return end


def _has_values(entry: Entry) -> bool:
    texts = [phrase.text for phrase in entry.cells.values()]
    return 0 in entry.cells and any(is_figure(t) and not is_year(t) and t[0] != "(" for t in texts)


def _rows_in(
    band: list[Entry], body_lines: int, wrapping: Wrapping, columns: Columns
) -> list[list[Entry]]:
    """What lies between two rules is one row, unless its text clearly makes several."""
    if len(band) < 2:
        return [band]
    rows = wrapping.rows(band)
    is_most = len(band) * _RULED_BANDS > body_lines

    def count_complete(parts: Sequence[Sequence[Entry]]) -> int:
        filled = ({column for entry in part for column in entry.cells} for part in parts)
        return sum(0 in found and 2 * len(found) > columns.count for found in filled)

    valued = [row for row in rows if any(map(wrapping.has_value, row))]
    if len(valued) > 1 and (not columns.ruled or _are_records(valued, wrapping)):
        return rows
    paragraphs = _between_blank_lines(band)
    if len(band) > len(paragraphs) and count_complete(paragraphs) >= max(2, len(paragraphs) - 1):
        return paragraphs
    complete = count_complete(rows)
    if len(band) == body_lines and not columns.ruled:
        return rows
    if is_most:
        return (
            rows
            if complete >= _FEWEST_TEXT_ROWS - (not columns.ruled) and 2 * complete > len(rows)
            else [band]
        )
    return rows if not columns.ruled and complete == len(band) >= _FEWEST_TEXT_ROWS else [band]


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
