"""Whether a table's objects are its rows or its columns."""

from collections.abc import Sequence

from headrow.model import Grid, Orientation, Verdict


def orientation_of(grid: Grid, verdicts: Sequence[Verdict]) -> Orientation:
    headed = any(verdict.role == "header" for verdict in verdicts)
    return Orientation("vertical" if grid.width == 2 and not headed else "horizontal", 0.6)
