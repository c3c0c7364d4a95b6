"""Signals from how much the cells of a row resemble their columns."""

from ...sampling import share
from ..lines import Line, Lines, pattern_of
from .registry import mean, shared_signal, signal


@shared_signal
def kinds_like_columns(line: Line, lines: Lines) -> float:
    return mean(lines.body.agreement(line, lines.body.kinds, line.kinds))


@shared_signal
def patterns_like_columns(line: Line, lines: Lines) -> float:
    traits = [pattern_of(cell.text) for cell in line.cells]
    return mean(lines.body.agreement(line, lines.body.patterns, traits))


@shared_signal
def words_over_figures(line: Line, lines: Lines) -> float:
    columns = lines.body.figure_columns
    pairs = zip(line.cells, line.kinds, strict=True)
    return mean([kind == "text" for cell, kind in pairs if cell.column in columns])


@signal
def lengths_like_columns(line: Line, lines: Lines) -> float:
    traits = [len(cell.text).bit_length() for cell in line.cells]
    return mean(lines.body.agreement(line, lines.body.sizes, traits))


@signal
def recurs_in_columns(line: Line, lines: Lines) -> float:
    found = lines.body.agreement(line, lines.body.texts, [cell.text for cell in line.cells])
    return share([part > 0 for part in found])


@signal
def codes_like_columns(line: Line, lines: Lines) -> float:
    """A heading seldom has digits where the cells below it have them, as `F-3` over `F-4`."""
    traits = [pattern_of(cell.text) for cell in line.cells]
    found = lines.body.agreement(line, lines.body.patterns, traits)
    return max((part for part, trait in zip(found, traits, strict=True) if "9" in trait), default=0)


@signal
def label_like_column(line: Line, lines: Lines) -> float:
    traits = [pattern_of(cell.text) for cell in line.cells]
    return lines.body.agreement(line, lines.body.patterns, traits)[0]
