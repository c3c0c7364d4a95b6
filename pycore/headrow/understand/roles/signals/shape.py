"""Signals from how a row fills and spans its slots."""

from ...sampling import share
from ..line import Line
from ..lines import Lines
from .registry import MANY, shared_signal, signal


@shared_signal
def fill(line: Line, lines: Lines) -> float:
    return 1 - line.slots.count("") / lines.width


@shared_signal
def cells(line: Line, lines: Lines) -> float:
    return min(len(line.cells), MANY)


@shared_signal
def corner_empty(line: Line, lines: Lines) -> float:
    return not line.slots[0]


@shared_signal
def widest_cell(line: Line, lines: Lines) -> float:
    widest = max([cell.columns for cell in line.cells])
    return widest / lines.width if widest > 1 else 0


@shared_signal
def from_above(line: Line, lines: Lines) -> float:
    return line.inherited / lines.width


@signal
def fill_against_body(line: Line, lines: Lines) -> float:
    return (lines.width - line.slots.count("")) / lines.body.fill


@signal
def first_column(line: Line, lines: Lines) -> float:
    return min(line.cells[0].column, MANY)


@signal
def spans_all_but_first(line: Line, lines: Lines) -> float:
    return 1 < line.cells[-1].columns == lines.width - 1


@signal
def spanning_cells(line: Line, lines: Lines) -> float:
    return share([cell.columns > 1 for cell in line.cells])


@signal
def reaching_down(line: Line, lines: Lines) -> float:
    return share([cell.rows > 1 for cell in line.cells])


@signal
def distinct_texts(line: Line, lines: Lines) -> float:
    return len({cell.text for cell in line.cells}) / len(line.cells)
