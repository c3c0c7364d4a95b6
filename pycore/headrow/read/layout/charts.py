"""Tells a chart, whose grid lines and labels line up too, from a table."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from itertools import pairwise

from ...learned import Signals
from ...model import Box
from ...text.kinds import is_year
from .geometry import Index, area, around, centre, clusters, height, holds, middle, width
from .page import Page, Rule, Run
from .rules import SNAP, Ruling
from .structure.layout import Layout

# A plotted curve is this many points long and high. Smaller ones are ticks and round corners.
_PLOTTED = 15.0
_NOT_FLAT = 4.0
# A page has no more plotted lines and areas than this that are large enough to hold a legend.
_PLOTS = 30
# An axis has this many labels at least, and a row of bars this many heights.
_TICKS = 4
# Its labels stand within this many em of the plot.
_TICK_REACH = 2.5
# The names under it stand within this many.
_NAME_REACH = 1.5
_NEARLY_ALL = 0.8
# The share of its cells that hold text.
_SCATTERED = 0.5

_TICK = re.compile(r"-?\d+(?:\.\d+)?")


class Curves(Index[Box]):
    def __init__(self, page: Page) -> None:
        super().__init__(page.curves)
        # The largest, but for any that only decorate the page.
        plots = (curve for curve in page.curves if height(curve) < height(page.box) / 2)
        self.plots = nlargest(_PLOTS, plots, key=area)


def chart_signals(layout: Layout, curves: Curves) -> Signals:
    inside = curves.inside(layout.box)
    return {
        "curves": len(inside),
        "plotted": sum([_is_plotted(curve, layout) for curve in inside[:_PLOTS]]),
        "in_plot": any(holds(plot, layout.box) for plot in curves.plots),
        "scale": _has_scale(layout),
        "bars": _labels_bars(layout),
        "gridded": layout.ruled and _is_gridded(layout),
    }


def is_plainly_chart(signals: Signals) -> bool:
    """Scattered texts, under no names, with a scale, bars or a curve."""
    is_drawn = signals["scale"] or signals["bars"] or signals["plotted"]
    return bool(is_drawn) and signals["filled"] < _SCATTERED and signals["named"] < _NEARLY_ALL


def _is_plotted(curve: Box, layout: Layout) -> bool:
    """Not a tick, a round corner, or the diagonal that splits or crosses out a cell."""
    short, long = sorted((width(curve), height(curve)))
    if short < _NOT_FLAT or long < _PLOTTED:
        return False
    sides = zip(curve, (layout.columns, layout.rows) * 2, strict=True)
    return not all(any(abs(edge.at - side) < SNAP for edge in edges) for side, edges in sides)


def _is_gridded(layout: Layout) -> bool:
    """Whether the vertical rules run the whole height, and most rows have text within them."""
    edges, filled = layout.columns, layout.filled
    whole = all(edge.drawn_length() > _NEARLY_ALL * height(layout.box) for edge in edges[1:-1])
    crossed = any(
        phrase.left < edges[cell.column].low - SNAP
        or phrase.right > edges[cell.last_column + 1].high + SNAP
        for cell in filled
        for phrase in cell.phrases
    )
    return whole and not crossed and 2 * len({cell.row for cell in filled}) >= len(layout.rows)


def _has_scale(layout: Layout) -> bool:
    """Whether the first or the last column counts down to zero in equal steps, as an axis does."""
    for column in (0, len(layout.columns) - 2):
        phrases = (p for cell in layout.filled if cell.column == column for p in cell.phrases)
        if (values := _scale(phrase.text for phrase in phrases)) and values[-1] <= 0:
            return True
    return False


def _scale(texts: Iterable[str]) -> list[float]:
    """The numbers among the texts, if they count down in equal steps."""
    bare = (re.sub("[,%$ ]", "", text) for text in texts)
    values = [float(text) for text in bare if _TICK.fullmatch(text)]
    steps = {round(a - b, 6) for a, b in pairwise(values)}
    return values if len(values) >= _TICKS and len(steps) == 1 and min(steps) > 0 else []


def axis_labels(runs: Sequence[Run], ruling: Ruling) -> set[Run]:
    """The texts in and under each plot whose scale stands at the ends of its grid lines."""
    labels: set[Run] = set()
    index = Index(runs)
    for rules in clusters(ruling.level.items, lambda rule: rule.left, 2 * SNAP):
        beside = [
            (run, rule)
            for rule in (sorted(rules, key=middle) if len(rules) >= _TICKS else ())
            for run in index.between(rule.top - SNAP, rule.top + SNAP)
            if 0 < rule.left - run.right < _TICK_REACH * run.size
        ]
        for ticks in _axes(beside):
            if _are_merged_labels([run for run, _ in ticks], ruling):
                continue
            plot, em = around(part for tick in ticks for part in tick), ticks[0][0].size
            below = plot._replace(top=plot.bottom, bottom=plot.bottom + _NAME_REACH * em)
            # Between vertical rules, the names under the plot head a table of its values.
            is_ruled = sum(width(wall) > em / 2 for wall in ruling.plumb_in(below)) > _TICKS
            labels.update(index.inside(plot if is_ruled else around([plot, below])))
    return labels


def _axes(beside: Sequence[tuple[Run, Rule]]) -> Iterator[list[tuple[Run, Rule]]]:
    """Plots may stand one under another. Each has its grid lines an even step apart."""
    ticks, start = list(dict(beside).items()), 0
    steps = [b.top - a.top for (_, a), (_, b) in pairwise(ticks)]
    for end in range(1, len(ticks) + 1):
        if end == len(ticks) or abs(steps[end - 1] - steps[start]) > SNAP:
            is_axis = bool(_scale(run.text for run, _ in ticks[start:end]))
            if is_axis:
                yield ticks[start:end]
            start = end if is_axis else end - 1


def _are_merged_labels(ticks: Sequence[Run], ruling: Ruling) -> bool:
    """A label of two rows stands at the end of the rule between them, as a tick does."""
    x, between = centre(ticks[0]), ruling.level.between(ticks[0].bottom, ticks[-1].top)
    crossing = sum(rule.left < x < rule.right for rule in between)
    return crossing >= len(ticks) - 1 or all(is_year(run.text) for run in ticks)


def _labels_bars(layout: Layout) -> bool:
    """Whether nearly every column has one number, at a height of its own, and a name under it."""
    counts = Counter(cell.column for cell in layout.filled)
    pairs = sum(count <= 2 for count in counts.values())
    return len(layout.rows) > _TICKS and pairs >= max(_TICKS, _NEARLY_ALL * len(counts))
