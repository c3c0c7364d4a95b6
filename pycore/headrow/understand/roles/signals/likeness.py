"""Signals from how much the cells of a row resemble their columns."""

from ...learned.sampling import share
from ..survey import Line, Survey, pattern_of
from .registry import mean, shared_signal, signal


@shared_signal
def kinds_like_columns(line: Line, survey: Survey) -> float:
    return mean(survey.body.agreement(line, survey.body.kinds, line.kinds))


@shared_signal
def patterns_like_columns(line: Line, survey: Survey) -> float:
    traits = [pattern_of(cell.text) for cell in line.cells]
    return mean(survey.body.agreement(line, survey.body.patterns, traits))


@shared_signal
def words_over_figures(line: Line, survey: Survey) -> float:
    columns = survey.body.figure_columns
    pairs = zip(line.cells, line.kinds, strict=True)
    return mean([kind == "text" for cell, kind in pairs if cell.column in columns])


@signal
def lengths_like_columns(line: Line, survey: Survey) -> float:
    traits = [len(cell.text).bit_length() for cell in line.cells]
    return mean(survey.body.agreement(line, survey.body.sizes, traits))


@signal
def recurs_in_columns(line: Line, survey: Survey) -> float:
    found = survey.body.agreement(line, survey.body.texts, [cell.text for cell in line.cells])
    return share([part > 0 for part in found])


@signal
def codes_like_columns(line: Line, survey: Survey) -> float:
    """A heading seldom has digits where the cells below it have them, as `F-3` over `F-4`."""
    traits = [pattern_of(cell.text) for cell in line.cells]
    found = survey.body.agreement(line, survey.body.patterns, traits)
    return max((part for part, trait in zip(found, traits, strict=True) if "9" in trait), default=0)


@signal
def label_like_column(line: Line, survey: Survey) -> float:
    traits = [pattern_of(cell.text) for cell in line.cells]
    return survey.body.agreement(line, survey.body.patterns, traits)[0]
