"""Signals from how much the cells of a row resemble their columns."""

from ...sampling import share
from ..line import Line, pattern_of
from ..lines import Lines
from .registry import ABSENT, MANY, mean, shared_signal, signal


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


@shared_signal
def breaks_pattern(line: Line, lines: Lines) -> float:
    """How uniform the most uniform column is in which the row's cell is like no other."""
    traits = [pattern_of(cell.text) for cell in line.cells]
    found = lines.body.agreement(line, lines.body.patterns, traits)
    unlike = (cell.column for cell, part in zip(line.cells, found, strict=True) if not part)
    return max((lines.body.commonest_pattern[column] for column in unlike), default=0)


@signal
def breaks_categories(line: Line, lines: Lines) -> float:
    """The same for columns of a few recurring texts, such as "Yes" and "No"."""
    found = lines.body.agreement(line, lines.body.texts, [cell.text for cell in line.cells])
    unlike = (cell.column for cell, part in zip(line.cells, found, strict=True) if not part)
    return max((lines.body.recurring[column] for column in unlike), default=0)


@signal
def shortest_against_column(line: Line, lines: Lines) -> float:
    """A heading is short above sentences."""
    return min(_length_ratios(line, lines), default=ABSENT)


@signal
def longest_against_column(line: Line, lines: Lines) -> float:
    """A heading is long above figures and ticks."""
    return max(_length_ratios(line, lines), default=ABSENT)


def _length_ratios(line: Line, lines: Lines) -> list[float]:
    body = lines.body
    return [
        len(cell.text) * body.counts[cell.column] / body.lengths[cell.column]
        for cell in line.cells[:MANY]
        if body.counts[cell.column]
    ]


@signal
def unlinked_over_links(line: Line, lines: Lines) -> float:
    body = lines.body
    unlinked = (cell.column for cell in line.cells if not cell.marks.links)
    return max((body.linked[at] / (body.counts[at] or 1) for at in unlinked), default=0)
