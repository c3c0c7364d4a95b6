"""A gap that runs through the words of one column by chance, as on a page with few rows."""

from collections.abc import Sequence
from functools import reduce

from ...model import Cell, Fragment
from ...text.kinds import is_figure
from .placing import across, by_place, covered_columns, is_in_line
from .usual_row import MOSTLY_FIGURES


def without_false_gaps(fragment: Fragment, model: Fragment) -> Fragment:
    """`model` is another part of the table, whose text runs over such a gap."""
    placing = covered_columns(fragment, model) or ()
    gaps = [at for at in range(1, len(placing)) if placing[at - 1] == placing[at]]
    if not gaps or any(_parts_cells(fragment, at) for at in gaps):
        return fragment
    closed = reduce(_closed, reversed(gaps), fragment)
    if fragment.grid.width == model.grid.width and not is_in_line(closed, model):
        return fragment
    return closed if by_place(closed, model) or across(closed, model) else fragment


def _parts_cells(fragment: Fragment, gap: int) -> bool:
    grid = fragment.grid
    is_merged = any(s.rows > 1 and s.column <= gap <= s.column + s.columns for s in grid.spans)
    columns = grid.column_texts[gap - 1 : gap + 1]
    if fragment.row_edges or is_merged or all(map(_holds_figures, columns)):
        return True
    # Figures under a name of their own, beside another name.
    are_named = all(texts[0] and not is_figure(texts[0]) for texts in columns)
    return are_named and any(any(texts[1:]) and _holds_figures(texts) for texts in columns)


def _holds_figures(texts: Sequence[str]) -> bool:
    """Below the first text, which may be its name."""
    filled = [*filter(None, texts)]
    body = filled[1:] or filled
    return sum(map(is_figure, body)) >= MOSTLY_FIGURES * len(body)


def _closed(fragment: Fragment, gap: int) -> Fragment:
    """With the column after the gap made part of the one before it."""
    cells: list[Cell] = []
    for cell in fragment.grid.cells():
        first, last = (at - (at >= gap) for at in (cell.column, cell.column_end))
        if cell.column == gap:
            cell = cells[-1].merged(cell, f"{cells[-1].text} {cell.text}".strip())
            first = cells.pop().column
        cells.append(cell._replace(column=first, columns=last - first + 1))
    edges, texts = fragment.column_edges, fragment.column_texts
    return fragment._replace(
        grid=fragment.grid.with_cells(cells),
        column_edges=edges[:gap] + edges[gap + 1 :],
        column_texts=(*texts[: gap - 1], (texts[gap - 1][0], texts[gap][1]), *texts[gap + 1 :]),
    )
