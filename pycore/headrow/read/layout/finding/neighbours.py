"""Parts of one table that were found apart: a boxed header, say, and its unruled body."""

from ..geometry import shared_width, width
from ..structure.columns import Columns
from ..structure.layout import Layout

# Parts of one table are at most this many em apart; two frames at most the second.
_NEXT_LINE = 1.3
_NEXT_FRAME = 0.6
# They share this much of their width, and unruled lines fill this share of a frame's columns.
_SAME_WIDTH = 0.95
_FILLED = 0.7


def is_part_of(part: Layout, frame: Layout, *, framed: bool) -> bool:
    em = part.filled[0].phrases[0].size
    gap = max(part.box.top - frame.box.bottom, frame.box.top - part.box.bottom)
    if not -em < gap < (_NEXT_FRAME if framed else _NEXT_LINE) * em:
        return False
    compared = max(width(part.box), width(frame.box)) if framed else width(part.box)
    if shared_width(part.box, frame.box) < _SAME_WIDTH * compared:
        return False
    columns = Columns(frame.columns)
    phrases = [p for cell in part.filled if cell.column == cell.last_column for p in cell.phrases]
    reaches = {columns.reach(phrase) for phrase in phrases}
    is_label = any(":" in phrase.text or "：" in phrase.text for phrase in phrases[: columns.count])
    lines_up = all(first == last for first, last in reaches)
    return lines_up and not is_label and len(reaches) >= max(2, _FILLED * columns.count)
