"""A typed heading reaches over its columns with dashes: `---WIND MPH---`."""

import re
from collections.abc import Sequence

from ..page import Run

_SPANNER = re.compile(r"<?[-=]{2,} ?(?=[^-=]*[^\W\d]{2})(\w(?:[^-=]|-(?!-))*?) ?[-=]{2,}>?")
_STARTS = ("--", "==", "<-", "<=")
# Its words are a typed space apart, in em, and are no more than so many.
_WIDEST_SPACE = 0.7
_MOST_PIECES = 8


def with_spanners(runs: Sequence[Run]) -> list[Run]:
    """Each is one run, without its dashes but as wide as they made it."""
    result: list[Run] = []
    at = 0
    while at < len(runs):
        found = runs[at].text.startswith(_STARTS) and _spanner(runs[at : at + _MOST_PIECES])
        run, pieces = found or (runs[at], 1)
        result.append(run)
        at += pieces
    return result


def _spanner(runs: Sequence[Run]) -> tuple[Run, int] | None:
    """The one that these start with, and how many of them it takes."""
    first, right = runs[0], runs[0].left
    for count, run in enumerate(runs, 1):
        if run.top != first.top or not 0 <= run.left - right < _WIDEST_SPACE * run.size:
            return None
        right = run.right
        if found := _SPANNER.fullmatch(" ".join(one.text for one in runs[:count])):
            return first._replace(right=right, text=found[1]), count
    return None
