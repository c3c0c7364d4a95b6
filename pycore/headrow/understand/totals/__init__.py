"""Rows and columns that aggregate others, found by their words and by arithmetic."""

from collections.abc import Iterator, Mapping, Sequence

from ...model import Grid, Verdict
from .columns import summed_columns
from .rows import find_totals

__all__ = ["covered_rows", "summed_columns", "total_verdicts"]


def total_verdicts(grid: Grid, verdicts: Sequence[Verdict]) -> Iterator[tuple[int, Verdict]]:
    """New verdicts for the data rows that are totals."""
    for at, total in find_totals(grid, verdicts, settled=False).items():
        yield at, total.verdict


def covered_rows(grid: Grid, verdicts: Sequence[Verdict]) -> Mapping[int, Sequence[int]]:
    """The data rows that each total row stands for, whether or not they add up to it."""
    return {at: total.covers for at, total in find_totals(grid, verdicts, settled=True).items()}
