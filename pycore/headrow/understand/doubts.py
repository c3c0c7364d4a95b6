"""Warnings about a table that was read from a printed page, where it does not hang together.

On a web page the markup gives the cells, so the same signs there are only the table's own.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise, takewhile

from ..model import SURE, Column, Grid, Message, Table
from ..text.joining import quoted
from ..text.kinds import kind_of, rough_number
from ..text.totals import has_no_amount, label_of
from .roles.reasons import CHOSEN
from .sampling import share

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
# So many columns of one name are a group, as the runs of a timetable are.
_GROUP = 5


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
    """Not a record that is described in further words, nor one too small for the rows above."""
    rows = table.grid.rows
    name, *others = filter(None, rows[at].texts)
    label = label_of(name)
    if label in (None, "average") or "text" in map(kind_of, others):
        return False
    if label == "bare":
        return True
    words, nearest = name.split(), range(at - 1, max(at - 3, -1), -1)
    above = [*takewhile(lambda row: table.verdicts[row].role in ("data", "total"), nearest)]
    if not above or "bare" not in map(label_of, (words[0], " ".join(words[:2]), words[-1])):
        return False
    parts = takewhile(lambda row: table.verdicts[row].role == "data", above)
    return not any(_is_less(rows[at].texts, rows[row].texts) for row in [*parts] or above[:1])


def _is_less(texts: Sequence[str], others: Sequence[str]) -> bool:
    pairs = zip(map(rough_number, texts), map(rough_number, others), strict=True)
    return share([abs(a) < abs(b) for a, b in pairs if a is not None and b is not None]) >= 0.5


def _fused_figures(table: Table, columns: Sequence[Column]) -> Iterator[Message]:
    """Among numbers, a text that is two of them on one line."""
    for column in (column for column in columns if column.type == "number"):
        for row, value in zip(table.rows, column.values, strict=True):
            if isinstance(value, str) and _TWO_FIGURES.fullmatch(value):
                cell = table.grid.cell(row.source, column.source)
                if place := cell.origin:
                    yield _FUSED.about(place.page, quoted(value)).at(place.page, place.box)


def _is_as_printed(left: Column, right: Column, columns: Sequence[Column]) -> bool:
    """More labels, a count's share, or columns under too few words to be names run together."""
    if not right.path:
        return right.texts == columns[0].texts or _is_second_label(right, columns)
    sharing = sum(column.path == left.path for column in columns)
    if sharing >= _GROUP or (sharing == 2 and _is_shares(right) and not _is_shares(left)):
        return True
    both = sum(map(all, zip(left.texts, right.texts, strict=True)))
    return 2 * both > len(left.texts) and len(left.path[-1].split()) < sharing


def _is_second_label(column: Column, columns: Sequence[Column]) -> bool:
    """A few words that recur between the names and the figures, as "Male" and "Female" do."""
    texts = [*filter(None, column.texts)]
    before = takewhile(lambda other: other.type == "text", columns)
    is_words = all(text.lstrip("-– ")[:1].isalpha() for text in texts)
    return is_words and 2 * len(set(texts)) <= len(texts) and any(one is column for one in before)


def _is_shares(column: Column) -> bool:
    return share([text.endswith("%") for text in column.texts if kind_of(text) == "number"]) > 0.5


def _in_row(doubt: Message, grid: Grid, rows: Iterable[int]) -> Iterator[Message]:
    for row in islice(rows, 1):
        cell = next((cell for cell in grid.cells_in(row) if cell.text), None)
        if cell and (place := cell.origin):
            yield doubt.about(place.page, quoted(cell.text)).at(place.page, place.box)
