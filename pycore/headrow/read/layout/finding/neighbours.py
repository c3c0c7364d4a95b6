"""Parts of one table that were found apart: a boxed header, say, and its unruled body."""

from ....model import Box
from ....text.kinds import is_figure
from ..geometry import Index, middle, shared_width, width
from ..lines import levels
from ..page import Run
from ..signals.texts import wording_of
from ..structure.columns import Columns
from ..structure.layout import Layout

# Parts of one table are at most this many em apart; two frames at most the second.
_NEXT_LINE = 1.3
_NEXT_FRAME = 0.6
# They share this much of their width, and unruled lines fill this share of a frame's columns.
_SAME_WIDTH = 0.95
_FILLED = 0.7
# The labels of a frame's rows end within this many em of it, and stand by this share of its lines.
_LABEL_REACH = 12
_LABELLED = 0.9


def is_part_of(part: Layout, frame: Layout, *, framed: bool) -> bool:
    em = part.filled[0].phrases[0].size
    gap = max(part.box.top - frame.box.bottom, frame.box.top - part.box.bottom)
    if not -em < gap < (_NEXT_FRAME if framed else _NEXT_LINE) * em:
        return False
    compared = max(width(part.box), width(frame.box)) if framed else width(part.box)
    if shared_width(part.box, frame.box) < _SAME_WIDTH * compared:
        return False
    upper, lower = sorted((part, frame), key=lambda layout: layout.box.top)
    if framed and 0 < upper.header < len(upper.rows) - 1 and _has_names(lower):
        return False
    if len(upper.rows) == 2 and gap < _NEXT_FRAME * em and _names_groups(upper, lower):
        return True
    columns = Columns(frame.columns)
    phrases = [p for cell in part.filled if cell.column == cell.last_column for p in cell.phrases]
    reaches = {columns.reach(phrase) for phrase in phrases}
    is_label = any(":" in phrase.text or "：" in phrase.text for phrase in phrases[: columns.count])
    lines_up = all(first == last for first, last in reaches)
    is_missed = part is upper and not frame.header
    return (
        lines_up
        and not is_label
        and len(reaches) >= max(2, _FILLED * columns.count * (not is_missed))
    )


def _has_names(table: Layout) -> bool:
    names = [cell.text for cell in table.filled if cell.row < table.header]
    return table.header < len(table.rows) - 1 and len(names) > 1 and not any(map(is_figure, names))


def _names_groups(row: Layout, table: Layout) -> bool:
    """Whether its cells are boxes over the table's columns, or several names over its values."""
    if row.ruled:
        em = row.filled[0].phrases[0].size
        return all(any(abs(a.at - b.at) < em for b in table.columns) for a in row.columns)
    names = [p for cell in row.filled for p in cell.phrases if p.left > table.columns[1].at]
    return len(names) > 1 and not any(wording_of(name.text).labelled for name in names)


def has_labels_outside(frame: Box, runs: Index[Run]) -> bool:
    """Whether only a table's numbers are ruled, so that the frame is not all of it."""
    inside = runs.inside(frame)
    lower = inside[len(inside) // 2 :]
    if not all(is_figure(run.text) for run in lower):
        return False
    firsts = [line[0] for line in levels(lower)]

    def is_labelled(first: Run) -> bool:
        y, em = middle(first), first.size
        level = runs.between(y - em / 4, y + em / 4)
        return any(0 < frame.left - run.right + 1 < _LABEL_REACH * em for run in level)

    return len(firsts) > 1 and sum(map(is_labelled, firsts)) >= _LABELLED * len(firsts)
