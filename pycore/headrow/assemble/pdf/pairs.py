"""A cell and the one above it, with a page break or a rule between them."""

from typing import NamedTuple

from ...model import Cell, Grid
from ...text.joining import ends_open, starts_midway
from .usual_row import UsualRow


class Pair(NamedTuple):
    above: Cell
    below: Cell

    @property
    def lines_up(self) -> bool:
        return (self.above.column, self.above.columns) == (self.below.column, self.below.columns)

    def starts_midway(self, usual: UsualRow) -> bool:
        return starts_midway(self.below.text) and self.below.column not in usual.lower_case

    def reads_on(self, usual: UsualRow) -> bool:
        """Whether the words show that the two texts are one."""
        has_texts = bool(self.above.text and self.below.text)
        lacks_stop = self.above.column in usual.sentences and self.above.text[-1:].isalpha()
        return has_texts and (self.starts_midway(usual) or ends_open(self.above.text) or lacks_stop)


def pairs_in(grid: Grid, row: int) -> list[Pair]:
    """One for each cell that starts in the row."""
    starting = (cell for cell in grid.cells_in(row) if cell.row == row)
    return [Pair(grid.cell(row - 1, cell.column), cell) for cell in starting]
