"""A narrow cell breaks a long word with no hyphen. The page may have it whole elsewhere."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ....text.joining import BREAK
from ..page import Run

_WORD = re.compile(r"[^\W\d]+")
# Korean breaks anywhere. Other scripts break only a long word that has a line to itself.
_START = re.compile(r"^[^\W\d]{5,}$|[가-힣]+$")
# In em, from the top of one line of a cell to that of the next.
_LEADING = (0.8, 2.0)


def with_broken_words(runs: Sequence[Run]) -> list[Run]:
    """The first part of each ends in a `BREAK`."""
    result = list(runs)
    wholes = {
        at: (start[0] + rest[0]).casefold()
        for at, (run, below) in enumerate(pairwise(runs))
        if _goes_on(run, below)
        and (start := _START.search(run.text[-40:]))
        and (rest := _WORD.match(below.text))
        and (not rest[0][0].isupper() or (start[0] + rest[0]).isupper())
    }
    if wholes:
        words = set(_WORD.findall(" ".join(run.text for run in runs).casefold()))
        for at in (at for at, whole in wholes.items() if whole in words):
            result[at] = runs[at]._replace(text=runs[at].text + BREAK)
    return result


def _goes_on(run: Run, below: Run) -> bool:
    is_next_line = _LEADING[0] < (below.top - run.top) / run.size < _LEADING[1]
    return is_next_line and below.left < run.right and run.left < below.right and not run.turns
