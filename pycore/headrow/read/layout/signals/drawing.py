"""What the order of drawing says about lines. Most programs finish a cell before the next."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from ....learned import Signals
from ..lines import Line
from . import ABSENT


def drawing_signals(lines: Sequence[Line]) -> list[Signals]:
    """Of the space above each line, and below the last."""
    texts = sorted(
        (text.runs[0].order, at, text.left, text.right)
        for at, line in enumerate(lines)
        for text in line.phrases
    )
    steps, shifts, along = ([0] * (len(lines) + 1) for _ in range(3))
    for (_, start, left, right), (_, end, next_left, next_right) in pairwise(texts):
        if end < start:
            steps[end + 1] += 1
            steps[start + 1] -= 1
        elif end == start:
            along[start] += 1
        else:
            shifts[end] = (next_left > right) - (next_right < left)
    # How often the pen goes back up over each space, as it does for the next cell of a row.
    rises = list(accumulate(steps))
    tangled = sum(map(bool, rises)) / max(len(lines) - 1, 1)
    is_by_cell = 0 < tangled < 1
    pairs = [*(len(line.phrases) - 1 for line in lines), 0]
    return [
        {
            "rises": rise,
            "shift": ABSENT if rise else shift,
            "along": count / most if most else ABSENT,
            "tangled": tangled,
            "new_row": is_by_cell * (-1 if rise else shift < 0),
        }
        for rise, shift, count, most in zip(rises, shifts, along, pairs, strict=True)
    ]
