"""Folds a grid down to the columns that a reader sees.

Filings and spreadsheets give each real column several slots: spacers, and cells for `$` and `)`.
Rows are left as they are, so a row has the same number before and after.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise
from operator import itemgetter

from ..model import UNMARKED, Cell, Extent, Grid, Marks, Origin, Row, Span
from .affixes import AFFIXES, glue_affixes
from .colons import without_colons
from .sign_cells import sign_columns, with_signs


def fold(grid: Grid) -> Grid:
    grid = without_colons(grid)
    signs = sign_columns(grid)
    if not signs and _is_tidy(grid):
        return grid
    rows = map(grid.cells_in, range(grid.height))
    cells = glue_affixes([[cell for cell in row if cell.text] for row in rows])
    if signs:
        cells = [with_signs(row, signs) for row in cells]
    layouts = {tuple((cell.column, cell.column_end) for cell in row) for row in cells}
    kept = _fewest_columns({extent for layout in layouts for extent in layout}) or [0]
    folded = _merge_complements(kept, layouts)
    return _rebuilt(grid, cells, kept, folded)


def _is_tidy(grid: Grid) -> bool:
    """Whether there is plainly nothing to fold, as in the usual table."""
    if not all(map(AFFIXES.isdisjoint, grid.column_texts)):
        return False
    wide = {(span.row, span.column) for span in grid.spans if span.columns > 1}
    pairs = {span.column for span in grid.spans if span.columns == 2}
    return all(
        any(row.texts[column] and (at, column) not in wide for at, row in enumerate(grid.rows))
        for column in range(grid.width)
    ) and all(any(row.texts[left] and row.texts[left + 1] for row in grid.rows) for left in pairs)


def _fewest_columns(extents: Iterable[Extent]) -> list[int]:
    """The fewest columns such that every cell lies over one of them."""
    kept: list[int] = []
    for first, last in sorted(extents, key=itemgetter(1)):
        if not kept or kept[-1] < first:
            kept.append(last)
    return kept


def _merge_complements(kept: list[int], layouts: Iterable[Sequence[Extent]]) -> list[int]:
    """The folded column of each kept one.

    Two neighbours are one column when some cell covers just the two, and no row fills both: a
    heading over the `$` with the numbers beside it, or labels indented by an empty cell.
    """
    linked: set[int] = set()
    shared_by_a_row: set[Extent] = set()
    for layout in layouts:
        reaches = [_reach(kept, extent) for extent in layout]
        linked.update(last for first, last in reaches if last == first + 1)
        shared_by_a_row.update((left[1], right[0]) for left, right in pairwise(reaches))
    folded, group = [0], [0]
    for column in range(1, len(kept)):
        if column in linked and not any((other, column) in shared_by_a_row for other in group):
            group.append(column)
            folded.append(folded[-1])
        else:
            group = [column]
            folded.append(folded[-1] + 1)
    return folded


def _reach(kept: list[int], extent: Extent) -> Extent:
    """The first and last of the kept columns that a cell lies over."""
    return bisect_left(kept, extent[0]), bisect_right(kept, extent[1]) - 1


def _rebuilt(grid: Grid, cells: list[list[Cell]], kept: list[int], folded: list[int]) -> Grid:
    slots = list(dict(zip(folded, kept, strict=False)).values())
    rows: list[Row] = []
    spans: list[Span] = []
    for at, (source, filled) in enumerate(zip(grid.rows, cells, strict=True)):
        texts = [""] * len(slots)
        styles = [source.styles[slot] for slot in slots]
        marks: dict[int, Marks] = {}
        origins: dict[int, Origin] = {}
        for cell in filled:
            if cell.row < at:
                continue
            first, last = _reach(kept, (cell.column, cell.column_end))
            column, columns = folded[first], folded[last] - folded[first] + 1
            # An empty cell in front of a label is an indent.
            skipped = first - bisect_left(folded, column)
            texts[column] = cell.text
            styles[column] = cell.style._replace(indent=cell.style.indent + skipped)
            if cell.marks != UNMARKED:
                marks[column] = cell.marks
            if cell.origin:
                origins[column] = cell.origin
            if cell.rows * columns > 1:
                spans.append(Span(at, column, cell.rows, columns))
        for slot, lone in source.marks.items():
            # A note mark in a cell of its own belongs to what stands before it.
            if lone.notes and not source.texts[slot]:
                column = folded[max(0, bisect_right(kept, slot) - 1)]
                own = marks.get(column, UNMARKED)
                marks[column] = own._replace(notes=own.notes + lone.notes)
        rows.append(
            source._replace(texts=tuple(texts), styles=tuple(styles), marks=marks, origins=origins)
        )
    return Grid(rows, spans, grid.context)
