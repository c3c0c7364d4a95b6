"""A column that stands beside the rest of its table: labels outside the rules, or far-off sums."""

from collections.abc import Callable, Sequence

from ....model import Box
from ....text.kinds import is_figure
from ..geometry import Index, around, middle
from ..lines import is_wordy, levels, lines_of
from ..page import Run
from ..signals.parts import Part
from ..signals.texts import wording_of

# It lies within this many em of the rest, and has a text for this share of the rows.
_REACH = 20
_OF_ROWS = 0.4
_FEWEST_TEXTS = 3
# This share of its texts are level with one of the table's.
_LEVEL = 0.7
# The labels of a frame of numbers end within this many em of it, and stand by this share of lines.
_NEAR = 12
_LABELLED = 0.9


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
        return any(0 < frame.left - run.right + 1 < _NEAR * em for run in level)

    return len(firsts) > 1 and sum(map(is_labelled, firsts)) >= _LABELLED * len(firsts)


def with_column_beside(part: Part, free: Callable[[Box], Sequence[Run]]) -> Box | None:
    """The table's area with such a column. `free` gives the text that no table has taken."""
    box, reach = part.box, _REACH * part.em
    sides = (
        box._replace(left=box.left - reach, right=box.left),
        box._replace(left=box.right, right=box.right + reach),
    )
    more = [runs for side in sides if (runs := free(side)) and _is_column(runs, part)]
    return around([box, *(run for runs in more for run in runs)]) if more else None


def _is_column(runs: Sequence[Run], part: Part) -> bool:
    lines = lines_of(runs)
    if len(lines) < max(_FEWEST_TEXTS, _OF_ROWS * len(part.split)):
        return False
    phrases = [phrase for line in lines for phrase in line.phrases]
    own, slack = Index(part.layout.runs), part.em / 4
    level = sum(bool(own.between(middle(one) - slack, middle(one) + slack)) for one in phrases)
    is_left = runs[0].left < part.box.left
    is_full = level == len(phrases) == len(part.rows) and not part.framed
    is_figures = 2 * sum(wording_of(one.text).numeric for one in phrases) > len(phrases)
    return (
        len(phrases) == len(lines)
        and level >= _LEVEL * len(phrases)
        and not any(run.turns for run in runs)
        and not any(map(is_wordy, phrases))
        and (is_left or is_full or is_figures)
    )
