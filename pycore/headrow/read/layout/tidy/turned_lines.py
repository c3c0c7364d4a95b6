"""Turned text that is drawn letter by letter. Left so, each letter would count as a line."""

from collections.abc import Sequence

from ..geometry import around
from ..lines import space_between
from ..page import Run, turned_run

# In em. Two letters of one line are no further apart, and no more out of line than the second.
_SPACE = 0.33
_LEVEL = 0.05


def with_turned_lines(runs: Sequence[Run]) -> list[Run]:
    result: list[Run] = []
    for run in runs:
        if run.turns and len(run.text) == 1 and result and (whole := _joined(result[-1], run)):
            result[-1] = whole
        else:
            result.append(run)
    return result


def _joined(line: Run, letter: Run) -> Run | None:
    before, after = (turned_run(run, -letter.turns) for run in (line, letter))
    is_alike = (line.turns, line.size, line.bold) == (letter.turns, letter.size, letter.bold)
    is_level = abs(before.top - after.top) < _LEVEL * line.size
    if not (is_alike and is_level and abs(after.left - before.right) < _SPACE * line.size):
        return None
    text = line.text + space_between(before, after) + letter.text
    left, top, right, bottom = around([line, letter])
    return line._replace(left=left, top=top, right=right, bottom=bottom, text=text)
