"""A frame may take in more than a table: its caption and notes, a chart, or rows already read."""

from collections.abc import Sequence

from ....model import Box
from ....text.captions import CAPTION, NOTE, PAGE_LABEL
from ....text.kinds import is_figure
from ..geometry import Index, around, height, holds, width
from ..lines import Line, is_wordy, lines_of
from ..page import Rule, Run
from ..rules import SNAP, Ruling, flipped
from .frames import is_inner

# Notes have less than this share of the size of the figures.
_SMALL_PRINT = 0.95


def without_caption_and_notes(frame: Box, runs: Sequence[Run], ruling: Ruling) -> Box:
    """They stand above and below the reach of the rules between the columns."""
    walls = [wall for wall in map(flipped, ruling.plumb_in(frame)) if is_inner(wall, frame)]
    if not (inked := [wall for wall in walls if wall.inked]):
        return _without_small_print(frame, runs)
    reach, index = around(_on_floors(inked, frame, ruling) or inked), Index(runs)
    above = lines_of(index.between(frame.top, reach.top))
    below = lines_of(index.between(reach.bottom, frame.bottom))
    if any(CAPTION.match(line.text) or PAGE_LABEL.search(line.text) for line in above) or _is_prose(
        above
    ):
        frame = frame._replace(top=reach.top)
    if any(NOTE.match(line.text) for line in below) or _is_prose(below):
        frame = frame._replace(bottom=reach.bottom)
    return frame


def _on_floors(walls: Sequence[Rule], frame: Box, ruling: Ruling) -> list[Rule]:
    """Those that meet a rule across the frame. The lines of a drawing under the table do not."""
    floors = Index(rule for rule in ruling.level_in(frame) if 2 * width(rule) > width(frame))
    return [wall for wall in walls if floors.between(wall.top - 2 * SNAP, wall.bottom + 2 * SNAP)]


def _without_small_print(frame: Box, runs: Sequence[Run]) -> Box:
    """Where no rule shows the end of the columns, the notes start under the last figures."""
    lines = lines_of(runs)
    ends = [at for at, line in enumerate(lines, 1) if is_figure(line.phrases[-1].text)]
    if not ends or not _is_prose(notes := lines[ends[-1] :]):
        return frame
    last = lines[ends[-1] - 1]
    is_small = all(line.size < _SMALL_PRINT * last.size for line in notes)
    return frame._replace(bottom=(last.bottom + notes[0].top) / 2) if is_small else frame


def _is_prose(lines: Sequence[Line]) -> bool:
    return sum(any(map(is_wordy, line.phrases)) for line in lines) > 1


def beside_plot(frame: Box, plot: Box, runs: Sequence[Run], ruling: Ruling) -> Box:
    """The side of a frame that has most text, where a chart is drawn against a table's rules."""
    tall = (wall for wall in ruling.plumb_in(frame) if width(wall) >= height(plot))
    walls = [frame.left, *(wall.top for wall in tall), frame.right]
    sides = (
        frame._replace(top=plot.bottom),
        frame._replace(bottom=plot.top),
        frame._replace(right=max((x for x in walls if x < plot.left), default=frame.left)),
        frame._replace(left=min((x for x in walls if x > plot.right), default=frame.right)),
    )
    return max(sides, key=lambda side: sum(holds(side, run) for run in runs))


def rest_of(frame: Box, runs: Sequence[Run], ruling: Ruling) -> Box:
    """The rows of a frame that hold the runs."""
    text, floors = around(runs), [rule.top for rule in ruling.level_in(frame)]
    return frame._replace(
        top=max((y for y in floors if y < text.top + SNAP), default=frame.top),
        bottom=min((y for y in floors if y > text.bottom - SNAP), default=frame.bottom),
    )
