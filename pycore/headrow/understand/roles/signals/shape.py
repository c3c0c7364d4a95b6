"""Signals from how a row fills and spans its slots."""

from ...learned.sampling import share
from ..survey import Line, Survey
from .registry import MANY, shared_signal, signal


@shared_signal
def fill(line: Line, survey: Survey) -> float:
    return 1 - line.slots.count("") / survey.width


@shared_signal
def cells(line: Line, survey: Survey) -> float:
    return min(len(line.cells), MANY)


@shared_signal
def corner_empty(line: Line, survey: Survey) -> float:
    return not line.slots[0]


@shared_signal
def widest_cell(line: Line, survey: Survey) -> float:
    widest = max([cell.columns for cell in line.cells])
    return widest / survey.width if widest > 1 else 0


@shared_signal
def from_above(line: Line, survey: Survey) -> float:
    return line.inherited / survey.width


@signal
def fill_against_body(line: Line, survey: Survey) -> float:
    return (survey.width - line.slots.count("")) / survey.body.fill


@signal
def first_column(line: Line, survey: Survey) -> float:
    return min(line.cells[0].column, MANY)


@signal
def spans_all_but_first(line: Line, survey: Survey) -> float:
    return 1 < line.cells[-1].columns == survey.width - 1


@signal
def spanning_cells(line: Line, survey: Survey) -> float:
    return share([cell.columns > 1 for cell in line.cells])


@signal
def reaching_down(line: Line, survey: Survey) -> float:
    return share([cell.rows > 1 for cell in line.cells])


@signal
def distinct_texts(line: Line, survey: Survey) -> float:
    return len({cell.text for cell in line.cells}) / len(line.cells)
