"""Warnings about a table that was read from a printed page, where it does not hang together.

On a web page the markup gives the cells, so the same signs there are only the table's own.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..model import SURE, Grid, Message, Table, Verdict
from ..text.totals import label_of
from .roles.reasons import CHOSEN

_ROLE = Message(
    "doubtRole", "On page {0} the row “{1}” could be data, a total or a section. Check its role."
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
    body = [at for at, one in enumerate(verdicts) if one.role in ("data", "total", "section")]
    guessed = [at for at in body if verdicts[at].reason != CHOSEN]
    unsure = [
        at for at in guessed if verdicts[at].confidence < SURE or _denies(grid, at, verdicts[at])
    ]
    yield from _in_row(_ROLE, grid, unsure)
    if len(columns) < _NARROW:
        return
    data = [at for at in guessed if verdicts[at].role == "data" and at not in unsure]
    lone = [at for at in data if grid.filled[at] == 1 and at not in grid.spanned]
    yield from _in_row(_LONE, grid, lone)
    if not any(column.path for column in columns):
        yield from _in_row(_NO_HEADER, grid, data)
        return
    for left, right in pairwise(columns):
        if left.path and left.source != right.source and right.path in (left.path, ()):
            doubt = _SAME_NAME if right.path else _NO_NAME
            if place := grid.cell(body[0] if body else 0, right.source).origin:
                yield doubt.about(place.page, left.path[-1]).at(place.page, place.box)
                return


def _denies(grid: Grid, row: int, verdict: Verdict) -> bool:
    """Whether a row of data calls itself a total."""
    return verdict.role == "data" and label_of(grid.rows[row].texts[0]) in ("bare", "phrase")


def _in_row(doubt: Message, grid: Grid, rows: Sequence[int]) -> Iterator[Message]:
    for row in rows[:1]:
        cell = next((cell for cell in grid.cells_in(row) if cell.text), None)
        if cell and (place := cell.origin):
            yield doubt.about(place.page, " ".join(cell.text.split()[:6])).at(place.page, place.box)
