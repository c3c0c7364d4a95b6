"""A minus that is drawn as a stroke, or printed apart, is given to its number."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from ....model import Box
from ..geometry import Index, height, middle, padded, shared_width, width
from ..lines import levels
from ..page import Rule, Run, baseline

_DASHES = frozenset("-−–")
CURRENCY = r"(?:[A-Z]{0,2}[$€£¥₩₹]|kr\.?|R)"
AMOUNT = re.compile(rf"(?:{CURRENCY} ?)?[.,]?\d[\d.,'’ ]*(?: ?(?:%|{CURRENCY}))?")
_SIGNED_CURRENCY = re.compile(rf"[-−–] ?({CURRENCY})")
_LONE_CURRENCY = re.compile(CURRENCY)

# Distances in em. A stroke this long, this far above the baseline and this near is a minus.
_STROKE_LENGTH = (0.2, 0.95)
STROKE_RISE = (0.15, 0.5)
_STROKE_GAP = 0.5
# A sign position after an amount is no further from it than this.
_TRAILING_GAP = 1.3
# Edges this close are in line.
_IN_LINE = 0.15
# Lines further apart than this are not one table.
_ROW_GAP = 3.0
# A column's name stands within this many lines above its first amount.
_HEADER_LINES = 3

Line = list[Run]


def with_drawn_signs(runs: list[Run], rules: list[Rule]) -> tuple[list[Run], list[Rule]]:
    longest = _STROKE_LENGTH[1] * max((run.size for run in runs), default=0)
    strokes = [rule for rule in rules if rule.inked and not height(rule) and width(rule) < longest]
    if not strokes:
        return runs, rules
    texts, lines = Index(runs), Index(padded(rule, 0.1) for rule in set(rules))
    signed: dict[Run, Run] = {}
    used: set[Rule] = set()
    for stroke in strokes:
        near = texts.touching(
            Box(stroke.left - longest, stroke.top - 1, stroke.right + longest, stroke.top + 1)
        )
        figure = max((run for run in near if _is_sign_of(stroke, run)), default=None)
        if figure and _stands_alone(stroke, figure, near, lines):
            is_leading = stroke.left < figure.left
            text = "−" + figure.text if is_leading else figure.text + "-"
            signed[figure] = figure._replace(text=text, left=min(figure.left, stroke.left))
            used.add(stroke)
    return [signed.get(run, run) for run in runs], [rule for rule in rules if rule not in used]


def _is_sign_of(stroke: Rule, run: Run) -> bool:
    return (
        not run.turns
        and _STROKE_LENGTH[0] < width(stroke) / run.size < _STROKE_LENGTH[1]
        and STROKE_RISE[0] < (baseline(run) - stroke.top) / run.size < STROKE_RISE[1]
        and -_IN_LINE < -shared_width(stroke, run) / run.size < _STROKE_GAP
        and bool(AMOUNT.match(run.text) if stroke.left < run.left else AMOUNT.fullmatch(run.text))
    )


def _stands_alone(stroke: Rule, figure: Run, near: Sequence[Run], lines: Index[Box]) -> bool:
    """Not so a dash of a broken line, the tick of an axis, or a line that strikes out a digit."""
    reach = _STROKE_GAP * figure.size
    along = Box(stroke.left - reach, stroke.top - 1, stroke.right + reach, stroke.top + 1)
    others = lines.touching(along)
    return sum(
        width(line) > height(line) or shared_width(line, stroke) > 0 for line in others
    ) == 1 and all(shared_width(stroke, run) < width(stroke) / 2 for run in near)


def with_signs_joined(runs: list[Run], walls: Index[Box]) -> list[Run]:
    if not any(run.text in _DASHES or _SIGNED_CURRENCY.fullmatch(run.text) for run in runs):
        return runs
    texts: dict[Run, str] = {}
    for block in _blocks(levels(run for run in runs if not run.turns)):
        for sign, amount in _signs_in(block, walls):
            texts[sign] = sign.text[1:].strip()
            is_leading = sign.left < amount.left
            texts[amount] = sign.text[0] + amount.text if is_leading else amount.text + "-"
    changed = (run._replace(text=texts[run]) if run in texts else run for run in runs)
    return [run for run in changed if run.text]


def _blocks(lines: Sequence[Line]) -> Iterator[Sequence[Line]]:
    breaks = [
        at
        for at, (above, below) in enumerate(pairwise(lines), 1)
        if below[0].top - above[0].bottom > _ROW_GAP * below[0].size
    ]
    return (lines[start:end] for start, end in pairwise([0, *breaks, len(lines)]))


class _Dash(NamedTuple):
    run: Run
    before: Run | None  # in its line
    after: Run | None  # the same, past a currency sign


def _signs_in(block: Sequence[Line], walls: Index[Box]) -> Iterator[tuple[Run, Run]]:
    """Each sign with its amount."""
    positions: dict[tuple[int, int], bool] = {}
    found: list[tuple[Run, Run | None, Run | None]] = []
    for dash in (dash for line in block for dash in _dashes(line)):
        sign, before, after = dash
        left, right = _amount(before, sign, walls), _amount(after, sign, walls)
        if right and _SIGNED_CURRENCY.fullmatch(sign.text):
            yield sign, right
        elif sign.text in _DASHES and _stands_apart(dash):
            left = left if left and _gap(left, sign) <= _TRAILING_GAP else None
            if amount := left or right:
                key = round(sign.left), round(amount.right)
                if key not in positions:
                    positions[key] = _is_sign_position(dash, amount, block)
                if positions[key]:
                    found.append((sign, left, right))
    # Between two amounts a sign trails the nearer, unless the table shows that its signs lead.
    sides = {bool(left) for _, left, right in found if not (left and right)}
    for sign, left, right in found:
        if amount := (right or left) if sides == {False} else (left or right):
            yield sign, amount


def _dashes(line: Line) -> Iterator[_Dash]:
    for at, run in enumerate(line):
        if run.text[0] in _DASHES:
            before, rest = line[at - 1] if at else None, line[at + 1 : at + 3]
            is_priced = bool(rest and _LONE_CURRENCY.fullmatch(rest[0].text))
            # In "£ - £ 12" the dash stands for nothing, and the next column follows.
            if not (is_priced and before and _LONE_CURRENCY.fullmatch(before.text)):
                yield _Dash(run, before, next(iter(rest[is_priced:]), None))


def _stands_apart(dash: _Dash) -> bool:
    """Not so a hyphen, the dash of a range, or a minus that is read with its number anyway."""
    before = _gap(dash.before, dash.run) if dash.before else inf
    after = _gap(dash.run, dash.after) if dash.after else inf
    return (
        min(before, after) > _IN_LINE
        and after > _TRAILING_GAP / 2
        and max(before, after) > _TRAILING_GAP
    )


def _gap(before: Run, after: Run) -> float:
    return (after.left - before.right) / after.size


def _amount(run: Run | None, sign: Run, walls: Index[Box]) -> Run | None:
    """The run, if it is an amount in the sign's cell."""
    if not run or run.script or not AMOUNT.fullmatch(run.text):
        return None
    y = middle(sign)
    between = Box(min(run.right, sign.right), y - 1, max(run.left, sign.left), y + 1)
    return None if walls.touching(between) else run


def _is_sign_position(dash: _Dash, amount: Run, block: Sequence[Line]) -> bool:
    """A dash for a missing value has a column: a name above it, or values in other rows.

    A sign has only other signs above and below, and some of the amounts there go without.
    """
    rows = [
        at
        for at, line in enumerate(block)
        if any(
            abs(run.right - amount.right) < _IN_LINE * run.size and AMOUNT.fullmatch(run.text)
            for run in line
        )
    ]
    sign, before, after = dash
    start, end = before.right if before else sign.left, after.left if after else inf

    def between(lines: Sequence[Line]) -> list[Run]:
        runs = (run for line in lines for run in line if start <= run.left and run.right <= end)
        return [run for run in runs if not _LONE_CURRENCY.fullmatch(run.text)]

    header = block[max(rows[0] - _HEADER_LINES, 0) : rows[0]]
    # One name there may be that of the next column, set to its left.
    names = [r for line in header for r in line if after and start <= r.left < after.right]
    for name in between(header):
        if not after or any(-shared_width(name, other) > name.size / 2 for other in names):
            return False
    dashes = between(block[rows[0] : rows[-1] + 1])
    is_mixed = len(dashes) < len(rows) or (after is None and len(rows) > 1)
    return is_mixed and all(run.text in _DASHES for run in dashes)
