"""A frame may take in more than a table: its caption and notes, or rows that are read already."""

from collections.abc import Sequence

from ....model import Box
from ....text.captions import CAPTION, NOTE
from ..geometry import Index, around
from ..lines import Line, is_wordy, lines_of
from ..page import Run
from ..rules import SNAP, Ruling, flipped
from .frames import is_inner


def without_caption_and_notes(frame: Box, runs: Sequence[Run], ruling: Ruling) -> Box:
    """They stand above and below the reach of the rules between the columns."""
    walls = [flipped(rule) for rule in ruling.plumb_in(frame) if rule.inked]
    walls = [wall for wall in walls if is_inner(wall, frame)]
    if not walls:
        return frame
    reach, index = around(walls), Index(runs)
    above = lines_of(index.between(frame.top, reach.top))
    below = lines_of(index.between(reach.bottom, frame.bottom))
    if any(CAPTION.match(line.text) for line in above) or _is_prose(above):
        frame = frame._replace(top=reach.top)
    if any(NOTE.match(line.text) for line in below) or _is_prose(below):
        frame = frame._replace(bottom=reach.bottom)
    return frame


def _is_prose(lines: Sequence[Line]) -> bool:
    return sum(any(map(is_wordy, line.phrases)) for line in lines) > 1


def rest_of(frame: Box, runs: Sequence[Run], ruling: Ruling) -> Box:
    """The rows of a frame that hold the runs."""
    text, floors = around(runs), [rule.top for rule in ruling.level_in(frame)]
    return frame._replace(
        top=max((y for y in floors if y < text.top + SNAP), default=frame.top),
        bottom=min((y for y in floors if y > text.bottom - SNAP), default=frame.bottom),
    )
