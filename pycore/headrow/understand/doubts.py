"""Warnings about a table that was read from a printed page, where it does not hang together.

On a web page the markup gives the cells, so the same signs there are only the table's own.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from ..model import SURE, Column, Grid, Message, Table
from ..text.joining import quoted
from ..text.kinds import kind_of
from ..text.totals import has_no_amount, label_of
from .roles.reasons import CHOSEN

_TOTAL = Message(
    "doubtSaysTotal", "On page {0} the row “{1}” was read as data, but may be a total. Check it."
)
_LONE = Message(
    "doubtLoneText",
    "On page {0} the row “{1}” has no other text. It may be a section, or part of another row.",
)
_SAME_NAME = Message(
    "doubtSameName",
    "On page {0} two columns are both named “{1}”. They may be one, or lack a name.",
)
_NO_NAME = Message(
    "doubtNoName",
    "On page {0} the column after “{1}” has no name. It may be part of its neighbour.",
)
_NO_HEADER = Message(
    "doubtNoHeader", "On page {0} no header was found above “{1}”. Check whether the page has one."
)
_FUSED = Message(
    "doubtFusedFigures", "On page {0} the cell “{1}” holds several figures. Check its neighbours."
)
_FIGURE = r"[-−(]?(?:[$€£] ?)?\d+(?:[.,]\d+)*(?: ?[%€])?"
_TWO_FIGURES = re.compile(rf"{_FIGURE}\)?(?: (?!\(){_FIGURE})+")
# With fewer columns a table is often a list of keys and values, with no header and with gaps.
_NARROW = 3


def reading_doubts(table: Table) -> Iterator[Message]:
    """The first of each kind."""
    grid, verdicts = table.grid, table.verdicts
    columns = [column for column in table.columns if not column.added and column.source >= 0]
    if not (grid.rows and grid.rows[0].origins):
        return
    # A row whose role is in doubt has a warning already, and the user's word needs none.
    data = [
        at
        for at, (role, reason, confidence) in enumerate(verdicts)
        if role == "data" and confidence >= SURE and reason != CHOSEN
    ]
    yield from _in_row(_TOTAL, grid, (at for at in data if _may_be_total(table, at)))
    yield from islice(_fused_figures(table, columns), 1)
    if len(columns) < _NARROW or not data:
        return
    lone = (at for at in data if grid.filled[at] == 1 and at not in grid.spanned)
    yield from _in_row(_LONE, grid, (r for r in lone if not has_no_amount(grid.rows[r].texts[0])))
    if not any(column.path for column in columns):
        yield from _in_row(_NO_HEADER, grid, data)
        return
    for left, right in pairwise(columns):
        is_unnamed = left.path and left.source != right.source and right.path in (left.path, ())
        if is_unnamed and not _is_as_printed(left, right, columns):
            doubt = _SAME_NAME if right.path else _NO_NAME
            if place := grid.cell(data[0], right.source).origin:
                yield doubt.about(place.page, quoted(left.path[-1])).at(place.page, place.box)
                return


def _may_be_total(table: Table, at: int) -> bool:
    """Not a record that is described in further words, nor "Total assets" with nothing above."""
    name, *others = table.grid.rows[at].texts
    label = label_of(name)
    if label in (None, "average") or "text" in map(kind_of, others):
        return False
    follows_data = at > 0 and table.verdicts[at - 1].role in ("data", "total")
    return label == "bare" or (follows_data and "bare" in map(label_of, name.split()))


def _fused_figures(table: Table, columns: Sequence[Column]) -> Iterator[Message]:
    """Among numbers, a text that is two of them on one line."""
    for column in (column for column in columns if column.type == "number"):
        for row, value in zip(table.rows, column.values, strict=True):
            if isinstance(value, str) and _TWO_FIGURES.fullmatch(value):
                cell = table.grid.cell(row.source, column.source)
                if place := cell.origin:
                    yield _FUSED.about(place.page, quoted(value)).at(place.page, place.box)


def _is_as_printed(left: Column, right: Column, columns: Sequence[Column]) -> bool:
    """The labels again, or full columns under too few words to be names run together."""
    if not right.path:
        return right.texts == columns[0].texts
    both = sum(map(all, zip(left.texts, right.texts, strict=True)))
    sharing = sum(column.path == left.path for column in columns)
    return 2 * both > len(left.texts) and len(left.path[-1].split()) < sharing


def _in_row(doubt: Message, grid: Grid, rows: Iterable[int]) -> Iterator[Message]:
    for row in islice(rows, 1):
        cell = next((cell for cell in grid.cells_in(row) if cell.text), None)
        if cell and (place := cell.origin):
            yield doubt.about(place.page, quoted(cell.text)).at(place.page, place.box)
