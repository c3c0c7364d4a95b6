"""The verdicts of the classic rules, as signals."""

from .. import ladder, scattered
from ..survey import Line, Survey
from .registry import MANY, shared_signal, signal


@signal
def title_row(line: Line, survey: Survey) -> float:
    return ladder.is_title_row(line)


@signal
def header_like(line: Line, survey: Survey) -> float:
    return ladder.looks_like_header(line)


@shared_signal
def data_like(line: Line, survey: Survey) -> float:
    return ladder.looks_like_data(line)


@signal
def group_header(line: Line, survey: Survey) -> float:
    return ladder.is_group_header(line, survey.near(line, 1))


@signal
def past_ladder_header(line: Line, survey: Survey) -> float:
    return min(line.place - ladder.ladder_header(survey), MANY)


@signal
def scattered_header(line: Line, survey: Survey) -> float:
    return scattered.scattered_kind(line, survey) is not None


@signal
def decorated(line: Line, survey: Survey) -> float:
    return scattered.is_decorated(line, survey)


@signal
def sparse_nearby(line: Line, survey: Survey) -> float:
    return scattered.gaps_nearby(line, survey)


@signal
def twin(line: Line, survey: Survey) -> float:
    return line.is_lone and scattered.has_twin(line, survey)
