"""Signals from where a row stands, and what stands above and below it."""

from ....text.captions import starts_like_note
from ...sampling import share
from .. import scattered
from ..line import Line
from ..lines import HEAD_ROWS, Lines
from .registry import MANY, signal


@signal
def rows_above(line: Line, lines: Lines) -> float:
    return min(line.place, HEAD_ROWS)


@signal
def rows_below(line: Line, lines: Lines) -> float:
    return min(len(lines.shown) - 1 - line.place, MANY)


@signal
def full_rows_above(line: Line, lines: Lines) -> float:
    return sum(place < line.place for place in lines.full[:MANY])


@signal
def full_rows_below(line: Line, lines: Lines) -> float:
    return sum(place > line.place for place in lines.full[-MANY:])


@signal
def past_first_numbers(line: Line, lines: Lines) -> float:
    if lines.first_numbers < 0:
        return -HEAD_ROWS
    return max(-MANY, min(line.place - lines.first_numbers, MANY))


@signal
def blank_below(line: Line, lines: Lines) -> float:
    return lines.filled[line.at + 1 : line.at + 2] == [0]


@signal
def blank_above(line: Line, lines: Lines) -> float:
    return lines.filled[line.at - 1 : line.at] == [0]


@signal
def like_lone_rows_below(line: Line, lines: Lines) -> float:
    """A lone cell under the header is the first of several sections if others look like it."""
    if len(line.cells) > 1 or line.place >= HEAD_ROWS:
        return False
    first = line.cells[0]
    return any(
        (cell.column, cell.columns) == (first.column, first.columns) and cell.text != first.text
        for cell in lines.lone_cells_in_body
    )


@signal
def prose_in_body(line: Line, lines: Lines) -> float:
    """Where each row is followed by a paragraph about it, the last is one of them."""
    return line.is_lone and scattered.paragraphs_in_body(lines)


@signal
def emphasis_lost(line: Line, lines: Lines) -> float:
    """Once rows in bold or `th` give way to plain ones, the header is over."""
    head = map(lines.line, lines.full[:MANY])
    marked = any(above.is_emphasised for above in head if above.place < line.place)
    return marked and not line.is_emphasised and lines.body.bold_values < 0.5


def _above(line: Line, lines: Lines) -> list[Line]:
    """The nearest rows above that may name columns."""
    before = map(lines.line, range(max(line.place - 4, 0), line.place))
    untitled = (above for above in before if not above.is_title_in_two_cells)
    return [above for above in untitled if not above.is_lone or above.cells[0].column]


@signal
def columns_told_apart(line: Line, lines: Lines) -> float:
    """Until the rows above give every column a name of its own, the header goes on."""
    names = set(zip(*[above.slots for above in _above(line, lines)], strict=True))
    return len(names) / lines.width


@signal
def fills_gaps_above(line: Line, lines: Lines) -> float:
    rows = [above.slots for above in _above(line, lines)]
    return share([not any(slots[cell.column] for slots in rows) for cell in line.cells])


@signal
def continues_heading(line: Line, lines: Lines) -> float:
    """One cell under a heading, in its style, before any numbers: the heading's next line."""
    cell, above = line.cells[0], lines.near(line, -1)
    if above is None or not line.is_lone or not cell.column or line.place >= lines.first_numbers:
        return False
    upper = lines.grid.cell(above.at, cell.column)
    return bool(upper.text) and (upper.columns, upper.style.bold) == (cell.columns, cell.style.bold)


@signal
def divides_span_above(line: Line, lines: Lines) -> float:
    above = lines.near(line, -1)
    spans = lines.grid.spanned.get(above.at, {}) if above else {}
    return share(
        [
            cell.column in spans and cell.columns < spans[cell.column].columns < lines.width
            for cell in line.cells
        ]
    )


@signal
def note_above(line: Line, lines: Lines) -> float:
    """A note runs on over the rows that follow it."""
    start = max(lines.full[-1], line.place - MANY)
    return any(
        starts_like_note(lines.line(place).cells[0].text) for place in range(start, line.place)
    )
