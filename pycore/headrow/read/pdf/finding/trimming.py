"""A border may take in a table's caption and notes. They are left out of the table."""

from collections.abc import Sequence

from ....model import Box
from ..geometry import Index
from ..lines import lines_of
from ..page import Run
from ..rules import SNAP, Ruling
from ..wording import CAPTION, NOTE
from .prose import is_wordy

# A rule along this share of a frame runs across it.
_ACROSS = 0.9


def without_caption_and_notes(frame: Box, runs: Sequence[Run], ruling: Ruling) -> Box:
    walls = [
        rule
        for rule in ruling.plumb_in(frame)
        if frame.left + 4 * SNAP < rule.top < frame.right - 4 * SNAP and rule.inked
    ]
    if not walls or not runs:
        return frame
    top, bottom = min(wall.left for wall in walls), max(wall.right for wall in walls)
    index = Index(runs)
    above, below = (
        lines_of(index.between(frame.top, top)),
        lines_of(index.between(bottom, frame.bottom)),
    )
    if (
        any(CAPTION.match(line.text) for line in above)
        or sum(is_wordy(line.phrases[0]) for line in above) > 1
    ):
        frame = frame._replace(top=top)
    if (
        any(NOTE.match(line.text) for line in below)
        or sum(is_wordy(line.phrases[-1]) for line in below) > 1
    ):
        frame = frame._replace(bottom=bottom)
    return frame
