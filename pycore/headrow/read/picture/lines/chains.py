"""Pieces of a rule that follow one another along a line."""

from collections.abc import Callable, Iterator, Sequence

from ....model import Box
from ...layout.geometry import Index, middle, width
from ...layout.page import Rule

# In em. Pieces of one rule lie this near to one line.
WAVER = 0.3


def spans(wall: Rule, rule: Rule, em: float) -> bool:
    return wall.top - em / 2 < middle(rule) < wall.bottom + em / 2


def joined(
    pieces: Sequence[Rule], is_break: Callable[[Rule, Rule], bool], em: float
) -> Iterator[Rule]:
    """Each level piece with those that go on from it."""
    index, taken = Index(pieces), set[Rule]()
    for first in sorted(pieces):
        if first in taken:
            continue
        own = [first]
        while following := _following(own[-1], index, taken, em):
            if not is_break(own[-1], following):
                break
            own.append(following)
            taken.add(following)
        y = sum(one.top * width(one) for one in own) / sum(map(width, own))
        yield Rule(first.left, y, own[-1].right, y, any(one.inked for one in own))


def gap_between(last: Rule, following: Rule) -> Box:
    top, bottom = sorted((last.top, following.top))
    return Box(last.right, top, following.left, bottom)


def _following(last: Rule, pieces: Index[Rule], taken: set[Rule], em: float) -> Rule | None:
    near = pieces.between(last.top - WAVER * em, last.top + WAVER * em)
    ahead = (
        one for one in near if one.left > max(last.right - em, last.left) and one.right > last.right
    )
    return min((one for one in ahead if one not in taken), default=None)
