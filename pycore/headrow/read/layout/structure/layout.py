"""A table as it lies on its page: its edges, and the text in each of its cells."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ....model import Box
from ..geometry import Interval, around
from ..lines import Phrase
from ..page import Run
from ..reasons import Reason
from ..rules import SNAP, Edge
from .columns import Columns
from .spans import PlacedCell


class Layout(NamedTuple):
    box: Box
    columns: Sequence[Edge]  # one more edge than there are columns
    rows: Sequence[Edge]
    cells: Sequence[PlacedCell]
    ruled: bool  # vertical rules make the columns
    header: int  # how many of its rows
    reasons: Sequence[Reason]
    is_doubled: bool = False  # each record, and the header, has its fields in two rows

    def box_of(self, cell: PlacedCell) -> Box:
        left, right = self.columns[cell.column], self.columns[cell.last_column + 1]
        return Box(left.at, self.rows[cell.row].at, right.at, self.rows[cell.last_row + 1].at)

    def because(self, *reasons: Reason) -> "Layout":
        return self._replace(reasons=[*reasons, *self.reasons])

    @property
    def filled(self) -> list[PlacedCell]:
        return [cell for cell in self.cells if cell.phrases]

    @property
    def runs(self) -> list[Run]:
        return [run for cell in self.cells for phrase in cell.phrases for run in phrase.runs]


def text_extents(layout: Layout) -> tuple[Interval, ...]:
    """From where to where each column has text. A ruled column is as wide as its rules say."""
    texts: dict[int, list[Phrase]] = {}
    for cell in layout.filled:
        if cell.column == cell.last_column and not layout.ruled:
            texts.setdefault(cell.column, []).extend(cell.phrases)
    boxes = {column: around(phrases) for column, phrases in texts.items()}
    return tuple(
        (boxes[at].left, boxes[at].right) if at in boxes else (left.high + SNAP, right.low - SNAP)
        for at, (left, right) in enumerate(pairwise(layout.columns))
    )


def open_columns(layout: Layout) -> tuple[int, ...]:
    """Those that the rule under the table leaves out, if it has one."""
    floor, centres = layout.rows[-1], Columns(layout.columns).centres
    return tuple(at for at, x in enumerate(centres) if floor.drawn and not floor.is_drawn_at(x))
