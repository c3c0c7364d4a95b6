"""Rows of dots or dashes lead the eye to the next column and would hide the gap before it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from ..geometry import width
from ..page import Run

_LEADER = re.compile(r"(?: ?[.·・･]){4,}|[…‥]{2,}|(?: ?[-–—]){5,}| ?_{3,}")
# A long label leaves room for only a few dots. They end where at least this many leaders do.
_SHORT_LEADER = re.compile(r"(?: ?\.){2,3}$|(?:^| )\.$| ?…$")
_FEWEST_LEADERS = 2
# A leader may be drawn in such pieces.
_DOTS = frozenset({".", "..", ". .", "·", "・", "…"})
_FEWEST_PIECES = 4


def without_leaders(runs: Sequence[Run]) -> list[Run]:
    kept: list[Run] = []
    ends = Counter[int]()
    for (is_dot, _), group in groupby(runs, lambda run: (run.text in _DOTS, round(run.top))):
        together = list(group)
        if not is_dot:
            for run in together:
                if not run.turns and (leader := _LEADER.search(run.text)):
                    kept += _around(leader, run)
                    ends[round(run.right)] += 1
                else:
                    kept.append(run)
        elif len(together) < _FEWEST_PIECES or _widest_gap(together) > together[0].size:
            kept += together
        else:
            ends[round(together[-1].right)] += 1
    usual = {x + off for x, count in ends.items() if count >= _FEWEST_LEADERS for off in (-1, 0, 1)}
    return _without_short_leaders(kept, usual) if usual else kept


def _without_short_leaders(runs: Sequence[Run], ends: set[int]) -> list[Run]:
    kept: list[Run] = []
    for run in runs:
        leader = round(run.right) in ends and not run.turns and _SHORT_LEADER.search(run.text)
        if not leader:
            kept.append(run)
        elif leader.start():
            kept += _around(leader, run)
        else:
            while kept and kept[-1].text == "." and kept[-1].top == run.top:
                kept.pop()
    return kept


def _widest_gap(runs: Sequence[Run]) -> float:
    return max(after.left - before.right for before, after in pairwise(runs))


def _around(leader: re.Match[str], run: Run) -> Iterator[Run]:
    before, after = run.text[: leader.start()].rstrip(), run.text[leader.end() :].lstrip(". ")
    after = after.rstrip("_")  # of a blank that was filled in
    # The run keeps no character's position. A dot is about half as wide as a letter.
    dots = len(run.text) - len(before) - len(after)
    letter = width(run) / (len(run.text) - (0 if run.monospaced else dots / 2))
    if before:
        yield run._replace(text=before, right=run.left + letter * len(before))
    if after:
        yield run._replace(text=after, left=run.right - letter * len(after))
