"""Puts the runs of a line on one baseline, though ink is uneven and paper bends."""

from collections.abc import Sequence
from statistics import median

from ...layout.lines import levels
from ...layout.page import Run, baseline

# In em. A run goes on from the one before it if their baselines are this near, and from the start
# of its line if this near. Cells that are centred beside two lines are further off.
_STEP, _DRIFT = 0.3, 0.8
# A run this many times smaller or larger than its neighbour is a raised mark, or a heading.
_OTHER_SIZE = 1.5


def on_straight_lines(runs: Sequence[Run]) -> list[Run]:
    """Line by line: `layout` takes their order for that of drawing."""
    moved = [run for run in runs if run.turns]
    for line in _followed([run for run in runs if not run.turns]):
        usual = median(map(baseline, line))
        for run in line:
            shift = usual - baseline(run)
            moved.append(run._replace(top=run.top + shift, bottom=run.bottom + shift))
    return [run for line in levels(moved) for run in line]


def _followed(runs: Sequence[Run]) -> list[list[Run]]:
    """From the left, each run joins the line that ends nearest to its height."""
    lines: list[list[Run]] = []
    ends: list[float] = []
    for run in sorted(runs):
        y = baseline(run)
        near = (at for at, end in enumerate(ends) if abs(end - y) < _STEP * run.size)
        fitting = (at for at in near if _goes_on(lines[at], run))
        at = max(fitting, key=lambda at: lines[at][-1].right, default=len(lines))
        if at == len(lines):
            lines.append([])
            ends.append(y)
        lines[at].append(run)
        ends[at] = (y + baseline(lines[at][max(len(lines[at]) - 2, 0)])) / 2
    return lines


def _goes_on(line: Sequence[Run], run: Run) -> bool:
    small, large = sorted((line[-1].size, run.size))
    return large < _OTHER_SIZE * small and abs(baseline(line[0]) - baseline(run)) < _DRIFT * small
