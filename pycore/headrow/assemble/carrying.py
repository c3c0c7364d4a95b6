"""Moves the corrections made on the rows that a page showed to those rows in the whole table."""

from collections.abc import Mapping

from ..model import ColumnId, Grid, Overrides, column_id, source_and_part
from ..model.relocating import relocated


def carried(overrides: Overrides, shown: Grid, whole: Grid) -> Overrides:
    """A correction whose row or column is not in the whole is dropped."""
    if overrides == Overrides():
        return overrides
    columns = _columns_in(shown, whole)
    rows = _rows_in(shown, whole, columns)
    if overrides.transpose:
        rows, columns = columns, rows

    def column(id: ColumnId) -> ColumnId | None:
        source, part = source_and_part(id)
        return column_id(columns[source], part) if source in columns else None

    return relocated(overrides, rows.get, column)


def _columns_in(shown: Grid, whole: Grid) -> dict[int, int]:
    """A grid that was scrolled sideways showed only some columns, which their headers name."""
    if shown.width == whole.width:
        return {column: column for column in range(shown.width)}
    height = max(sum(row.group == "head" for row in shown.rows), 1)
    own, all_names = (
        list(zip(*(row.texts for row in grid.rows[:height]), strict=True))
        for grid in (shown, whole)
    )
    columns, start = {}, 0
    for column, name in enumerate(own):
        if name in all_names[start:]:
            columns[column] = all_names.index(name, start)
            start = columns[column] + 1
    return columns


def _rows_in(shown: Grid, whole: Grid, columns: Mapping[int, int]) -> dict[int, int]:
    """Each row is the first with its text after the one that the row above it became."""
    places: dict[tuple[str, ...], list[int]] = {}
    for at in reversed(range(whole.height)):
        texts = whole.rows[at].texts
        places.setdefault(tuple(texts[column] for column in columns.values()), []).append(at)
    rows, last = {}, -1
    for at, row in enumerate(shown.rows):
        candidates = places.get(tuple(row.texts[column] for column in columns), [])
        while candidates and candidates[-1] <= last:
            candidates.pop()
        if candidates:
            rows[at] = last = candidates.pop()
    return rows
