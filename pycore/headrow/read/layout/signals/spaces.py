"""What lies between two lines: white space, rules, shading, and a step in the order of drawing."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from ..geometry import Boxed, Interval, around, middle, padded, shared_width, united, width
from ..lines import Line
from ..page import Rule
from ..rules import SNAP, Ruling
from . import ABSENT

# Rules are looked for this many em above the first line and below the last.
_BEYOND = 2.5
# Further apart than this in the order of drawing, two lines are simply far apart.
_FAR_STEP = 9


class Space(NamedTuple):
    gap: float
    pitch: float
    inked: Sequence[Interval]
    shaded: Sequence[Interval]  # where shading starts or ends
    rules: int  # how many lie one under another
    rule_drop: float  # from the upper line to the first
    rule_rise: float  # from the lower line to the last
    walls: int  # vertical rules and sides of shading that pass both lines
    shade_below: bool
    within_shade: bool  # one box of shading lies behind both lines
    step: float  # 1 if the lower line is drawn straight after the upper


def spaces_of(lines: Sequence[Line], ruling: Ruling) -> list[Space]:
    """Above each line, and below the last."""
    box, reach = around(lines), _BEYOND * lines[0].size
    middles = sorted(map(middle, lines))
    plumb = (rule for rule in ruling.plumb_in(box) if box.left < rule.top < box.right)
    walls = _passing(((rule.left, rule.right) for rule in plumb), middles, 1)
    near = padded(box, SNAP)
    shades = [(s.top, s.bottom) for s in ruling.shades if shared_width(s, near) > 0]
    shaded, within = _passing(shades, middles, 0), _passing(shades, middles, 1)
    orders = [[run.order for phrase in line.phrases for run in phrase.runs] for line in lines]
    spaces = []
    for at, (top, bottom) in enumerate(pairwise([box.top - reach, *middles, box.bottom + reach])):
        upper, lower = lines[max(at - 1, 0)], lines[min(at, len(lines) - 1)]
        is_inner, em = upper is not lower, min(upper.size, lower.size)
        rules = [
            rule
            for rule in ruling.level.between(top, bottom)
            if shared_width(rule, box) > 0 and not underlines(rule, upper.phrases)
        ]
        inked = [rule for rule in rules if rule.inked]
        step = min(orders[at]) - max(orders[at - 1]) if is_inner else _FAR_STEP
        spaces.append(
            Space(
                (lower.top - upper.bottom) / em if is_inner else 2 * _BEYOND,
                (bottom - top) / em if is_inner else 2 * _BEYOND,
                united((rule.left, rule.right) for rule in inked),
                united((rule.left, rule.right) for rule in rules if not rule.inked),
                len({round(rule.top / SNAP) for rule in inked}),
                (inked[0].top - upper.bottom) / em if inked and at else ABSENT,
                (lower.top - inked[-1].top) / em if inked and at < len(lines) else ABSENT,
                walls[at],
                shaded[at] > 0,
                within[at] > 0,
                max(-_FAR_STEP, min(step, _FAR_STEP)),
            )
        )
    return spaces


def underlines(rule: Rule, texts: Iterable[Boxed]) -> bool:
    """Or strikes one out."""
    return any(
        text.left - SNAP < rule.left
        and rule.right < text.right + SNAP
        and text.top < rule.top < text.bottom + 1
        for text in texts
    )


def space_signals(space: Space, table: Boxed) -> dict[str, float]:
    """`table` is as wide as the table that the rules may belong to."""
    whole = max(width(table), 1)
    inked = space.inked
    return {
        "gap": space.gap,
        "pitch": space.pitch,
        "inked": cover(inked, table),
        "shaded": cover(space.shaded, table),
        "rules": space.rules,
        "rule_pieces": len(inked),
        "rule_start": (inked[0][0] - table.left) / whole if inked else ABSENT,
        "rule_end": (inked[-1][1] - table.right) / whole if inked else ABSENT,
        "rule_drop": space.rule_drop,
        "rule_rise": space.rule_rise,
        "walls": space.walls,
        "shade_below": space.shade_below,
        "within_shade": space.within_shade,
        "step": space.step,
    }


def cover(stretches: Sequence[Interval], box: Boxed) -> float:
    """The share of the box's width."""
    if not stretches:
        return 0.0
    lengths = (min(end, box.right) - max(start, box.left) for start, end in stretches)
    return sum(length for length in lengths if length > 0) / max(width(box), 1)


def _passing(stretches: Iterable[Interval], places: Sequence[float], skipped: int) -> list[int]:
    """How many stretches hold each place, with the `skipped` places before it."""
    steps = [0] * (len(places) + 1)
    for start, end in stretches:
        first, after = bisect_left(places, start) + skipped, bisect_right(places, end)
        if first < after:
            steps[first] += 1
            steps[after] -= 1
    return list(accumulate(steps))
