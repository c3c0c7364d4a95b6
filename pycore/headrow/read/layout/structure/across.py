"""A text of the body that is centred over several columns, with no wall to show it."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from ....model import Box, Extent
from ..geometry import around, centre
from ..signals.texts import wording_of
from .columns import Columns
from .rows import Rows
from .spans import PlacedCell

# In em: how far it may be off their centre, and how far out of its column a figure must stand.
_OFF_CENTRE = 0.8
_OUT_OF_LINE = 0.5
# It reaches at most so many columns to each side.
_WIDEST_REACH = 8
# Fewer letters than this may be a mark that stands for one figure.
_WORD = 4


def with_texts_across(
    cells: Sequence[PlacedCell], rows: Rows, columns: Columns
) -> list[PlacedCell]:
    """Each is merged with the empty slots beside it."""
    body = [cell for cell in cells if cell.row >= rows.header]
    empty = {(c.row, c.column) for c in body if not c.phrases and c.row == c.last_row}
    if columns.ruled or not empty:
        return list(cells)
    lone = [cell for cell in body if _is_lone(cell, empty)]
    places = {(cell.row, cell.column) for cell in lone}
    plain = [
        cell
        for cell in cells
        if cell.phrases
        and cell.column == cell.last_column
        and (cell.row, cell.column) not in places
    ]
    texts = {
        column: list(own)
        for column, own in groupby(sorted(plain, key=lambda c: c.column), lambda c: c.column)
    }
    boxes = {at: around(p for cell in own for p in cell.phrases) for at, own in texts.items()}
    numeric = {at for at, own in texts.items() if _are_figures(own, rows.header)}
    labelled = {cell.row for cell in body if cell.phrases and not cell.column}
    wide = []
    for cell in lone:
        if cell.row not in labelled or cell.column not in numeric:
            continue
        first, last = _reach(cell, empty, numeric, boxes)
        if _is_wide(cell, first, last, boxes[cell.column]):
            wide.append(cell._replace(column=first, last_column=last))
            empty -= {(cell.row, at) for at in range(first, last + 1)}
    taken = {(one.row, at) for one in wide for at in range(one.column, one.last_column + 1)}
    return [*(cell for cell in cells if (cell.row, cell.column) not in taken), *wide]


def _is_lone(cell: PlacedCell, empty: set[tuple[int, int]]) -> bool:
    beside = {(cell.row, cell.column - 1), (cell.row, cell.last_column + 1)}
    return bool(cell.phrases and cell.column and cell.row == cell.last_row and beside & empty)


def _are_figures(cells: Sequence[PlacedCell], header: int) -> bool:
    own = [wording_of(cell.text).numeric for cell in cells if cell.row >= header]
    return 2 * sum(own) > len(own)


def _is_wide(cell: PlacedCell, first: int, last: int, column: Box) -> bool:
    """A figure must stand out of its column. Words may also just have room on both sides."""
    text, slack = around(cell.phrases), _OUT_OF_LINE * cell.phrases[0].size
    is_out = text.left < column.left - slack or text.right > column.right + slack
    if any(map(str.isdigit, cell.text)):
        return is_out and not column.left < centre(text) < column.right
    is_worded = sum(map(str.isalpha, cell.text)) >= _WORD
    return is_worded and (is_out or first < cell.column <= cell.last_column < last)


def _reach(
    cell: PlacedCell, empty: set[tuple[int, int]], numeric: set[int], boxes: Mapping[int, Box]
) -> Extent:
    """The most columns of figures that it is centred over."""

    def ends(own: int, step: int) -> list[int]:
        found = [own]
        while len(found) <= _WIDEST_REACH and (cell.row, at := found[-1] + step) in empty:
            if at not in numeric:
                break
            found.append(at)
        return found

    def is_centred(first: int, last: int) -> bool:
        # Figures that are set to the right have their cells' room on their left.
        lefts = boxes[first].left, boxes.get(first - 1, boxes[first]).right
        off = min(abs(x - (left + boxes[last].right) / 2) for left in lefts)
        return off < _OFF_CENTRE * cell.phrases[0].size

    x = centre(around(cell.phrases))
    fits = [
        (first, last)
        for first in ends(cell.column, -1)
        for last in ends(cell.last_column, 1)
        if last in boxes and is_centred(first, last)
    ]
    return max(fits, key=lambda one: one[1] - one[0], default=(cell.column, cell.last_column))
