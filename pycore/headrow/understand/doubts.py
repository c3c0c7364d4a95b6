"""Warnings about a table that was read from a printed page, where it does not hang together.

On a web page the markup gives the cells, so the same signs there are only the table's own.
"""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from ..model import SURE, Grid, Message, Table
from ..text.joining import quoted
from ..text.totals import label_of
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
    yield from _in_row(_TOTAL, grid, (at for at in data if _says_total(grid.rows[at].texts[0])))
    if len(columns) < _NARROW or not data:
        return
    lone = [at for at in data if grid.filled[at] == 1 and at not in grid.spanned]
    yield from _in_row(_LONE, grid, lone)
    if not any(column.path for column in columns):
        yield from _in_row(_NO_HEADER, grid, data)
        return
    for left, right in pairwise(columns):
        if left.path and left.source != right.source and right.path in (left.path, ()):
            doubt = _SAME_NAME if right.path else _NO_NAME
            if place := grid.cell(data[0], right.source).origin:
                yield doubt.about(place.page, quoted(left.path[-1])).at(place.page, place.box)
                return


def _says_total(label: str) -> bool:
    return label_of(label) in ("bare", "phrase")


def _in_row(doubt: Message, grid: Grid, rows: Iterable[int]) -> Iterator[Message]:
    for row in islice(rows, 1):
        cell = next((cell for cell in grid.cells_in(row) if cell.text), None)
        if cell and (place := cell.origin):
            yield doubt.about(place.page, quoted(cell.text)).at(place.page, place.box)
