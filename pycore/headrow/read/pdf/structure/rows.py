"""A table's rows: between its horizontal rules, and between its lines where rules are left out."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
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
    return sum(map(floor.is_drawn_at, columns.centres)) >= _ACROSS * columns.count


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
    if len(band) < 2:
        return [band]
    rows = wrapping.rows(band)
    is_most = len(band) * _RULED_BANDS > body_lines
    if not columns.ruled:
        labelled = sum(
            any(0 in entry.cells for entry in row) and sum(len(e.cells) for e in row) > 1
            for row in rows
        )
        numbered = sum(any(entry.figures for entry in row) for row in rows)
        return rows if is_most or labelled > 1 or numbered > 1 else [band]
    records = [row for row in rows if any(entry.is_record for entry in row)]
    if len(records) > 1 and not _wraps(records, wrapping):
        return rows
    complete = [row for row in rows if 0 in row[0].cells and 2 * len(row[0].cells) > columns.count]
    return (
        rows
        if is_most and len(complete) >= _FEWEST_TEXT_ROWS and 2 * len(complete) > len(rows)
        else [band]
    )


def _wraps(records: Sequence[Sequence[Entry]], wrapping: Wrapping) -> bool:
    """Whether two lines with numbers are one row: a long label beside a pair of values."""
    if len(records) != 2 or len(records[0]) + len(records[1]) > 2:
        return False
    (first,), (second,) = records
    return len(first.cells) != len(second.cells) and wrapping.is_full(
        0, first.cells[0], second.cells[0]
    )
