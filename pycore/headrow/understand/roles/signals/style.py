"""Signals from markup and style, mostly against those of the body."""

from ...sampling import share
from ..line import Line
from ..lines import Lines
from .registry import mean, shared_signal, signal


@shared_signal
def in_thead(line: Line, lines: Lines) -> float:
    return lines.is_in_thead(line)


@shared_signal
def th_against_body(line: Line, lines: Lines) -> float:
    flags = [cell.style.header for cell in line.cells[1:] or line.cells]
    return share(flags) - lines.body.th_values


@shared_signal
def bold_against_body(line: Line, lines: Lines) -> float:
    flags = [cell.style.bold for cell in line.cells[1:] or line.cells]
    return share(flags) - lines.body.bold_values


@shared_signal
def shaded_against_body(line: Line, lines: Lines) -> float:
    usual, itself = lines.body.backgrounds, line.place in lines.body.places
    return share([usual[cell.style.background] <= itself * len(line.cells) for cell in line.cells])


@shared_signal
def indent(line: Line, lines: Lines) -> float:
    """Against the row below, whose indent makes this one its parent."""
    below = lines.near(line, 1)
    return line.cells[0].style.indent - below.cells[0].style.indent if below else 0


@signal
def th(line: Line, lines: Lines) -> float:
    return share([cell.style.header for cell in line.cells])


@signal
def column_scope(line: Line, lines: Lines) -> float:
    return share([cell.style.scope == "col" for cell in line.cells])


@signal
def in_tfoot(line: Line, lines: Lines) -> float:
    return lines.grid.rows[line.at].group == "foot"


@signal
def first_bold(line: Line, lines: Lines) -> float:
    return line.cells[0].style.bold


@signal
def aligned_like_columns(line: Line, lines: Lines) -> float:
    traits = [cell.style.align for cell in line.cells]
    return mean(lines.body.agreement(line, lines.body.alignments, traits))
