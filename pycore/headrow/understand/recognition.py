"""Which cells of a table that was recognised from pixels may be misread.

Its sums have the last word: one that adds up clears its figures, and one that is a single
misreading away from adding up casts doubt on a figure that the model was sure of.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from ..model import DOUBTFUL, UNMARKED, Cell, Column, DoubtfulCell, Grid, Look, Message, Table
from ..text.joining import quoted
from .totals.adding import Sum
from .totals.misses import exact_sums, wrong_sums

_UNSURE = Message("recognitionUnsure", "Headrow is not sure that it read this cell right.")
_BREAKS_SUM = Message(
    "recognitionBreaksSum",
    "This cell may be misread: the total that it belongs to does not add up.",
)
DOUBTS = (_UNSURE, _BREAKS_SUM)
_CHECK_CELLS = Message("recognitionCheck", "Compare these cells with the picture: {0}.")
_CHECK_MORE = Message(
    "recognitionCheckMore", "Compare these cells with the picture: {0} and {1} more."
)
_CELL = Message("recognitionCell", "row {0}, column {1} (“{2}”)")
_AND = Message("recognitionAnd", "{0}; {1}")

_NAMED_CELLS = 4
_QUOTED_CHARACTERS = 24


def with_doubtful_cells(table: Table) -> Table:
    grid = table.grid
    kept = {column.source for column in table.columns}
    rows = {row.source for row in table.rows}
    rows |= {
        at for at, verdict in enumerate(table.verdicts) if verdict.role in ("header", "section")
    }
    reasons = {
        cell[:2]: _UNSURE
        for cell in grid.cells()
        if cell.row in rows and cell.column in kept and _confidence(cell) < DOUBTFUL
    }
    proven = {
        grid.cell(table.rows[at].source, column.source)[:2]
        for each in exact_sums(table)
        for at, column in _figures_of(each)
        if column.values[at] is not None
    }
    reasons = {place: reason for place, reason in reasons.items() if place not in proven}
    for each in wrong_sums(table):
        cells = (grid.cell(table.rows[at].source, c.source) for at, c in _suspects(each))
        unproven = [cell for cell in cells if cell[:2] not in proven and _is_as_read(cell)]
        if unproven:
            reasons[min(unproven, key=_confidence)[:2]] = _BREAKS_SUM
    doubtful = [DoubtfulCell(*place, reason) for place, reason in sorted(reasons.items())]
    return replace(
        table,
        doubtful_cells=doubtful,
        columns=[_commented(column, table, doubtful) for column in table.columns],
    )


def unsure_texts(grid: Grid) -> set[str]:
    cells = grid.cells() if grid.context.recognised else ()
    return {cell.text for cell in cells if _confidence(cell) < DOUBTFUL}


def recognition_warnings(table: Table) -> Iterator[Message]:
    cells = [table.grid.cell(row, column) for row, column, _ in table.doubtful_cells]
    if not cells:
        return
    listed, *others = (
        _CELL.about(cell.row + 1, cell.column + 1, quoted(cell.text, _QUOTED_CHARACTERS))
        for cell in cells[:_NAMED_CELLS]
    )
    for other in others:
        listed = _AND.about(listed, other)
    more = len(cells) - _NAMED_CELLS
    warning = _CHECK_MORE.about(listed, more) if more > 0 else _CHECK_CELLS.about(listed)
    yield warning._replace(place=cells[0].origin)


def _is_as_read(cell: Cell) -> bool:
    return bool(cell.origin and cell.origin.confidence is not None)


def _confidence(cell: Cell) -> float:
    return 1.0 if not cell.origin or cell.origin.confidence is None else cell.origin.confidence


def _figures_of(each: Sum) -> Iterator[tuple[int, Column]]:
    yield each.at, each.column
    rows = list(chain(each.terms.added, each.terms.deducted))
    yield from ((at, column) for column in each.terms.columns for at in rows)


def _suspects(each: Sum) -> Iterator[tuple[int, Column]]:
    """The figures that would make the sum right if one of their characters were another."""
    total = each.column.values[each.at]
    miss = total - each.made if isinstance(total, int | float) else 0.0
    for at, column in _figures_of(each):
        value = column.values[at]
        is_added = at in each.terms.added and (at, column.id) != (each.at, each.column.id)
        if isinstance(value, int | float):
            look = column.looks[at] or Look()
            if _is_one_slip(value, value + (miss if is_added else -miss), look):
                yield at, column


def _is_one_slip(read: float, right: float, look: Look) -> bool:
    """A wrong, lost or added digit, sign or mark."""
    places = look.decimals + 2 * look.percent
    one, other = (f"{abs(number):.{places}f}".replace(".", "") for number in (read, right))
    if f"{abs(read):.9e}"[:11] == f"{abs(right):.9e}"[:11]:
        return True
    short, long = sorted((one, other), key=len)
    if len(short) == len(long):
        return sum(a != b for a, b in zip(one, other, strict=True)) == 1
    return any(long[:at] + long[at + 1 :] == short for at in range(len(long)))


def _commented(column: Column, table: Table, doubtful: Sequence[DoubtfulCell]) -> Column:
    reasons = {cell.row: cell.reason for cell in doubtful if cell.column == column.source}
    marks = dict(column.marks)
    for at, row in enumerate(table.rows if reasons else ()):
        if reason := reasons.get(row.source):
            own = marks.get(at, UNMARKED)
            marks[at] = own._replace(comments=(*own.comments, reason))
    return column._replace(marks=marks)
