"""How high a text sits in its ruled cell, which shows whether a page break cut it."""

from ....model import VerticalAlignment
from ..geometry import around, height
from .layout import Layout
from .spans import PlacedCell

# Text within this many em of a rule has no room for another line there.
_LINE = 1.0
# Text higher than this many em has several lines.
_WRAPPED = 1.5


def alignments_of(layout: Layout) -> dict[tuple[int, int], VerticalAlignment]:
    """By row and column. One line in one row is left out: it sits the same whatever happens."""
    return {
        (cell.row, cell.column): _alignment(cell, layout)
        for cell in layout.filled
        if cell.row < cell.last_row or _is_wrapped(cell)
    }


def _is_wrapped(cell: PlacedCell) -> bool:
    return len(cell.phrases) > 1 and height(around(cell.phrases)) > _WRAPPED * cell.phrases[0].size


def _alignment(cell: PlacedCell, layout: Layout) -> VerticalAlignment:
    text, line = around(cell.phrases), _LINE * cell.phrases[0].size
    above = text.top - layout.rows[cell.row].at
    below = layout.rows[cell.last_row + 1].at - text.bottom
    if min(above, below) >= line:
        return "middle"
    if abs(above - below) >= line:
        return "top" if above < below else "bottom"
    return "full" if _is_wrapped(cell) else "middle"
