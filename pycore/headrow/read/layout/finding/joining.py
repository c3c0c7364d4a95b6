"""Parts of one table that were found apart: a boxed header and its body, say, or its sections."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ....learned import Signals
from ....model import Box
from ..geometry import around, holds, shared_width, width
from ..lines import levels, lines_of
from ..reasons import ENDS, GOES_ON, STARTS, Reason
from ..signals.joins import join_signals
from ..signals.parts import Part
from .search import Search

# A part is compared with this many of those that come before it from the top.
_NEIGHBOURS = 4
# Between two parts of a table stand at most so many em, and so many lines.
_WIDEST_GAP = 9
_SECTION_LINES = 4
# Together they take in at most so many lines of other text, those between them included.
_OTHER_LINES = 8


class Group(NamedTuple):
    parts: list[Part]
    reasons: list[Reason]


def groups_of(parts: Iterable[Part], search: Search, frames: Sequence[Box]) -> list[Group]:
    groups: list[Group] = []
    for part in sorted(parts, key=lambda part: part.box.top):
        near = [g for g in groups[-_NEIGHBOURS:] if _is_above(_lowest(g), part)]
        above = max(near, key=lambda g: _lowest(g).box.bottom, default=None)
        odds = _odds_of_join(_lowest(above), part, search, frames) if above else None
        seam = part.box._replace(bottom=part.box.top + part.em)
        if above is None or odds is None:
            groups.append(Group([part], []))
        elif odds > 0:
            above.parts.append(part)
            above.reasons.append(Reason(GOES_ON, seam, odds))
        else:
            upper = _lowest(above)
            foot = upper.box._replace(top=upper.box.bottom - upper.em)
            above.reasons.append(Reason(ENDS, foot, -odds))
            groups.append(Group([part], [Reason(STARTS, seam, -odds)]))
    return groups


def _odds_of_join(upper: Part, lower: Part, search: Search, frames: Sequence[Box]) -> float | None:
    """None if another table, or too much other text, stands between or beside them."""
    both = around([upper.box, lower.box])
    between = lines_of(search.free(both._replace(top=upper.box.bottom, bottom=lower.box.top)))
    beside = [
        r for r in search.runs.inside(both) if not (holds(upper.box, r) or holds(lower.box, r))
    ]
    if not search.taken.isdisjoint(beside):
        return None
    if len(between) > _SECTION_LINES or len(levels(beside)) > _OTHER_LINES:
        return None
    signals = join_signals(upper, lower, between, frames, search.ruling)
    return _plainly(signals) or search.judge.odds("joins", signals, upper.box, lower.box)


def _plainly(signals: Signals) -> float:
    """A caption parts two tables. A boxed row of words that fits on a grid is of its header."""
    if signals["title.caption"] > 0:
        return -math.inf
    is_row = signals["upper.framed"] and signals["upper.rows"] == 1 and not signals["upper.values"]
    fits = signals["lower.framed"] and max(signals["gap"], signals["unlike_sides"]) < 1
    return math.inf if is_row and fits and signals["up.edges"] == 1 else 0


def _lowest(group: Group) -> Part:
    return max(group.parts, key=lambda part: part.box.bottom)


def _is_above(upper: Part, lower: Part) -> bool:
    a, b = upper.box, lower.box
    is_in_line = 2 * shared_width(a, b) > min(width(a), width(b))
    return is_in_line and b.top - a.bottom < _WIDEST_GAP * upper.em
