"""The verdicts of the classic rules, as signals."""

from .. import header_rules, scattered
from ..line import Line
from ..lines import Lines
from .registry import MANY, shared_signal, signal


@signal
def title_row(line: Line, lines: Lines) -> float:
    return header_rules.is_title_row(line)


@signal
def header_like(line: Line, lines: Lines) -> float:
    return header_rules.looks_like_header(line)


@shared_signal
def data_like(line: Line, lines: Lines) -> float:
    return header_rules.looks_like_data(line)


@signal
def group_header(line: Line, lines: Lines) -> float:
    return header_rules.is_group_header(line, lines.near(line, 1))


@signal
def past_rule_header(line: Line, lines: Lines) -> float:
    return min(line.place - header_rules.header_place(lines), MANY)


@signal
def scattered_header(line: Line, lines: Lines) -> float:
    return scattered.scattered_kind(line, lines) is not None


@signal
def decorated(line: Line, lines: Lines) -> float:
    return scattered.is_decorated(line, lines)


@signal
def sparse_nearby(line: Line, lines: Lines) -> float:
    return scattered.gaps_nearby(line, lines)


@signal
def twin(line: Line, lines: Lines) -> float:
    return line.is_lone and scattered.has_twin(line, lines)
