"""Rows and columns that aggregate others."""

from collections.abc import Mapping, Sequence

from headrow.model import Grid, Row, Verdict


def is_labelled_total(row: Row) -> bool:
    return row.texts[0].casefold() == "total"


def covered_rows(grid: Grid, verdicts: Sequence[Verdict]) -> Mapping[int, Sequence[int]]:
    """The data rows that each total row stands for."""
    covered: dict[int, Sequence[int]] = {}
    parts: list[int] = []
    for at, verdict in enumerate(verdicts):
        if verdict.role == "data":
            parts.append(at)
        elif verdict.role == "total":
            covered[at], parts = parts, []
    return covered


def summed_columns(grid: Grid, verdicts: Sequence[Verdict]) -> Mapping[int, tuple[int, ...]]:
    """The columns that each total column stands for."""
    return {
        column: tuple(range(1, column))
        for row, verdict in zip(grid.rows, verdicts, strict=True)
        if verdict.role == "header"
        for column, text in enumerate(row.texts)
        if column > 2 and text.casefold() == "total"
    }
