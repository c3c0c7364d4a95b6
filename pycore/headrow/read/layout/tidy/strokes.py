"""Dashes, degree signs and the bars of ± and ≤ that are drawn, not typed."""

import re
from collections import Counter
from collections.abc import Sequence

from ....model import Box
from ..geometry import Boxed, Index, centre, height, middle, padded, width
from ..page import Page, Rule, Run, baseline
from .signs import AMOUNT, STROKE_RISE

# In em of the text on its line. A dash is so long, and no other line comes as near as the second.
_DASH_LENGTH = (0.4, 1.3)
_CLEARANCE = 0.15
# The next dash of a broken line is nearer than the first, and the ends of a range than the second.
_BROKEN_LINE_GAP = 0.6
_RANGE_GAP = 0.7
# A dash that stands for a missing value is one of at least this many of its length.
_FEWEST_DASHES = 2
# In its column, within the first many em, stand at least the second many figures.
_COLUMN_REACH = 20
_FEWEST_FIGURES = 2
# A degree sign is so many em across, and its middle so far above the baseline.
_RING = (0.12, 0.45)
_RING_RISE = (0.45, 0.95)
_SCALE = re.compile(r"[CF](?:[/),].*)?")
_SIGNS = frozenset("-−+")
# Typists underline these. The line is so many em long, and at most the last below the baseline.
_UNDERLINED = {"+": "±", "<": "≤", ">": "≥"}
_UNDERLINE_LENGTH = (0.35, 0.8)
_UNDERLINE_DROP = 0.25


def with_drawn_dashes(runs: list[Run], rules: list[Rule]) -> tuple[list[Run], list[Rule]]:
    longest = _DASH_LENGTH[1] * max((run.size for run in runs), default=0)
    strokes = {r for r in rules if r.inked and r.top == r.bottom and r.right - r.left < longest}
    if not strokes:
        return runs, rules
    texts = Index(run for run in runs if not run.turns)
    lines = _Lines(rules)
    lengths = Counter(round(width(stroke)) for stroke in strokes)
    dashes: dict[Rule, Run] = {}
    for stroke in sorted(strokes):
        level = texts.between(stroke.top - longest / 4, stroke.top + longest / 4)
        line = [run for run in level if _fits(stroke, run)]
        if not line or not lines.stands_alone(stroke, line[0].size):
            continue
        nearest = min(line, key=lambda run: abs(run.left - stroke.left))
        em = nearest.size
        beside = sorted(
            run
            for run in texts.touching(padded(stroke, _RANGE_GAP * em))
            if run.top < stroke.top < run.bottom
        )
        is_repeated = lengths[round(width(stroke))] >= _FEWEST_DASHES
        if _is_range(stroke, beside) or (
            not beside and is_repeated and _is_among_figures(stroke, texts, em)
        ):
            dashes[stroke] = Run(stroke.left, nearest.top, stroke.right, nearest.bottom, "–", em)
    return [*runs, *dashes.values()], [rule for rule in rules if rule not in dashes]


def _is_range(stroke: Rule, beside: Sequence[Run]) -> bool:
    before = "".join(run.text for run in beside if run.right < stroke.left + 1)
    after = "".join(run.text for run in beside if run.left > stroke.right - 1)
    is_clear = len(before + after) == sum(len(run.text) for run in beside)
    return is_clear and before[-1:].isdecimal() and (after[:1].isdecimal() or after[:1] in _SIGNS)


def _is_among_figures(stroke: Rule, texts: Index[Run], em: float) -> bool:
    """Not so a line in a drawing, a chart's key or a blank to fill in."""
    above_and_below = texts.between(
        stroke.top - _COLUMN_REACH * em, stroke.top + _COLUMN_REACH * em
    )
    column = [run for run in above_and_below if run.left < centre(stroke) < run.right]
    figures = sum(
        bool(AMOUNT.search(run.text)) and not any(map(str.isalpha, run.text)) for run in column
    )
    return figures >= _FEWEST_FIGURES and 2 * figures >= len(column)


def _fits(stroke: Rule, run: Run) -> bool:
    return (
        _DASH_LENGTH[0] < width(stroke) / run.size < _DASH_LENGTH[1]
        and STROKE_RISE[0] < (baseline(run) - stroke.top) / run.size < STROKE_RISE[1]
    )


class _Lines:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self._level = Index(padded(rule, 0.1) for rule in set(rules) if not height(rule))
        self._plumb = Index(padded(rule, 0.1) for rule in rules if height(rule))

    def stands_alone(self, stroke: Rule, em: float) -> bool:
        """Not so a piece of a broken line, the tick of an axis or the side of a box."""
        around, reach = padded(stroke, _CLEARANCE * em), _BROKEN_LINE_GAP * em
        along = around._replace(left=stroke.left - reach, right=stroke.right + reach)
        return len(self._level.touching(along)) == 1 and not self._plumb.touching(around)


def with_underlined_signs(runs: list[Run], rules: list[Rule]) -> tuple[list[Run], list[Rule]]:
    signed = [run for run in runs if run.text[0] in _UNDERLINED or run.text[-1] in _UNDERLINED]
    if not signed:
        return runs, rules
    strokes = Index(padded(rule, 0.1) for rule in rules if rule.inked and not height(rule))
    changed: dict[Run, Run] = {}
    used: set[Box] = set()
    for run in (run for run in signed if not run.turns):
        y, em, text = baseline(run), run.size, run.text
        for stroke in strokes.touching(Box(run.left, y, run.right, y + _UNDERLINE_DROP * em)):
            is_first = abs(stroke.left - run.left) < _CLEARANCE * em
            at = 0 if is_first else len(text) - 1
            is_under = is_first or abs(stroke.right - run.right) < _CLEARANCE * em
            fits = _UNDERLINE_LENGTH[0] < width(stroke) / em < _UNDERLINE_LENGTH[1]
            if is_under and fits and text[at] in _UNDERLINED:
                changed[run] = run._replace(text=text[:at] + _UNDERLINED[text[at]] + text[at + 1 :])
                used.add(stroke)
    if not used:
        return runs, rules
    return [changed.get(r, r) for r in runs], [r for r in rules if padded(r, 0.1) not in used]


def with_drawn_degrees(page: Page) -> Page:
    """A small ring, high up before a C or an F. The smallest rings have passed for rules."""
    scales = [run for run in page.runs if _SCALE.fullmatch(run.text) and not run.turns]
    if not scales:
        return page
    largest = _RING[1] * max(run.size for run in scales)
    shapes: list[Boxed] = [*page.curves, *page.rules]
    drawn = Index(one for one in shapes if max(width(one), height(one)) < largest)
    rings = {run: own for run in scales if (own := _ring_before(run, drawn))}
    used = {ring for own in rings.values() for ring in own}
    return page._replace(
        runs=[
            run._replace(text="°" + run.text, left=rings[run][0].left) if run in rings else run
            for run in page.runs
        ],
        rules=[rule for rule in page.rules if rule not in used],
        curves=[curve for curve in page.curves if curve not in used],
    )


def _ring_before(run: Run, drawn: Index[Boxed]) -> list[Boxed]:
    """Its pieces. The dots of a dotted rule go on over the letter."""
    pieces = [
        one
        for one in drawn.inside(padded(run, run.size / 2))
        if _RING[0] < max(width(one), height(one)) / run.size < _RING[1]
        and _RING_RISE[0] < (baseline(run) - middle(one)) / run.size < _RING_RISE[1]
    ]
    goes_on = any(one.left > centre(run) for one in pieces)
    return [] if goes_on else [one for one in pieces if one.left < run.left]
