"""A screen's controls, which the model reads as text."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf

import numpy as np

from ....model import Box
from ....text.joining import CJK
from ....text.kinds import is_figure
from ...layout.geometry import (
    B,
    Boxed,
    Index,
    area,
    around,
    centre,
    clusters,
    encloses,
    height,
    middle,
    padded,
    width,
)
from ...layout.lines import levels
from ...layout.page import Run
from ..patches import Patch, stretches
from ..pixels import Mask, window

# In em. A check box, or three dots that open a menu, is at least this high.
_CONTROL = 0.62
# In em. A text that is this near to a column of check boxes is its heading, or its row's label.
_NEAR_BOXES = 4
# A side of a box is inked along this share of it. A letter's bowl is not.
_SIDE = 0.8
_SORT_ARROW = re.compile(r"\s*(?:[▲△▴▼▽▾⇅⇵↕♦◆]+|↓ ?↑|↑ ?↓)$")
# Without other sort arrows in its line, this says whether more is better.
_ANY_ARROW = re.compile(r"\s*[▲△▴▼▽▾⇅⇵↕♦◆↓↑][ ▲△▴▼▽▾↓↑]*$")
# In em. Arrows this near to each other are a column of values.
_ARROWS_APART = 5
# In em. An accent is a triangle too, and is this near to its letter.
_ACCENT_GAP = 0.15
# A triangle of a few pixels may be so many times as high as wide.
_STEEPEST = 1.2
# In em: a bar with a space on each side.
_BAR_IN_TEXT = 1.0
# In em. Bars this near to each other are a pair, as in | x |.
_BAR_PAIR = 2.5
# In em: how far the row above lies at most, and how far out of line the texts of a column are.
_ROW_ABOVE, _IN_LINE = 3.5, 0.25
# A program fills a ticked box but for the tick, so that between these shares of it are ink.
_TICKED = (0.6, 0.97)


def is_in_body(mark: Boxed, texts: Index[B], em: float) -> bool:
    """Its line follows the columns of one above it. So it is no header, and no toolbar."""
    line = texts.touching(Box(-inf, mark.top, inf, mark.bottom))
    above = texts.between(mark.top - _ROW_ABOVE * em, mark.top - em / 2)
    return sum(any(offset(one, other) < _IN_LINE * em for other in above) for one in line) > 1


def offset(a: Boxed, b: Boxed) -> float:
    """How far two texts are from being aligned, in whichever way."""
    return min(abs(a.left - b.left), abs(a.right - b.right), abs(centre(a) - centre(b)))


def is_control(ink: Mask, text: str, em: float) -> bool:
    """An empty check box, or a row's menu."""
    rows, columns = (stretches(ink.any(axis=axis)) for axis in (1, 0))
    if len(columns) != 1 or len(text) > 1 or rows[-1][1] - rows[0][0] < _CONTROL * em:
        return False
    own = ink[rows[0][0] : rows[-1][1], slice(*columns[0])]
    high, wide = own.shape
    if len(rows) == 3:
        return bool(3 * wide < high)
    edge = max(high // 7, 1)
    sides = (own[:edge], own[-edge:], own.T[:edge], own.T[-edge:])
    return (
        abs(high - wide) <= edge
        and all(side.any(axis=0).mean() > _SIDE for side in sides)
        and not own[2 * edge : -2 * edge, 2 * edge : -2 * edge].any()
        and not CJK.match(text)
    )


def controls_in(ink: Mask, marks: Sequence[Patch], cores: Index[Box], em: float) -> list[Box]:
    """`marks` are the patches of the ink."""
    return [
        *_sort_arrows_in(ink, marks, cores, em),
        *_check_boxes_in(ink, marks, cores, em),
        *_funnels_in(marks, em),
    ]


def _funnels_in(marks: Sequence[Patch], em: float) -> Iterator[Box]:
    """A filter's sign: three bars, each centred under a longer one."""
    bars = Index(one for one in marks if height(one) < em / 5 and width(one) < 1.5 * em)
    for top in (one for one in bars.items if width(one) > em / 2):
        stack = sorted(bars.inside(Box(*top[:3], top.top + em)), key=middle)
        if len(stack) == 3 and all(
            abs(centre(a) - centre(b)) < em / 10 and width(b) < width(a) - em / 10
            for a, b in pairwise(stack)
        ):
            yield padded(around(stack), em / 12)


def _check_boxes_in(
    ink: Mask, marks: Sequence[Patch], cores: Index[Box], em: float
) -> Iterator[Box]:
    """Those that are not taken for text, or that stand alone in several rows."""
    boxes = [
        one
        for one in marks
        if _CONTROL * em < min(width(one), height(one)) and width(one) < 2 * em
        if is_control(ink[window(one)], "", em)
        and all(width(core) < 1.5 * width(one) for core in cores.touching(one))
    ]
    columns = clusters(boxes, centre, em / 4)
    for column in columns:
        yield from (
            padded(one, em / 12) for one in column if len(column) > 2 or not cores.touching(one)
        )
        if len(column) > 2 and _chooses_rows(column, cores, em):
            strip = padded(around(column), em / 4)
            own = (one for one in marks if encloses(strip, one))
            yield from (
                padded(one, em / 12)
                for one in own
                if _TICKED[0] < one.area / area(one) < _TICKED[1]
            )


def _chooses_rows(column: Sequence[Patch], cores: Index[Box], em: float) -> bool:
    """They lead their rows, and the header has one for a name. So a tick in one is no value."""
    boxes = around(column)
    if is_in_body(min(column, key=middle), cores, em):
        return False
    rows = cores.between(boxes.top, boxes.bottom)
    if any(boxes.left - _NEAR_BOXES * em < core.right < boxes.left for core in rows):
        return False
    start = min((core.left for core in rows if core.left > boxes.right), default=boxes.right)
    strip = Box(boxes.left, boxes.top - _NEAR_BOXES * em, boxes.right, boxes.bottom)
    return not any(core.right < start and width(core) > 1.5 * em for core in cores.touching(strip))


def _sort_arrows_in(
    ink: Mask, marks: Sequence[Patch], cores: Index[Box], em: float
) -> Iterator[Box]:
    """Two triangles back to back, or one that points down in a header and stands before nothing."""
    small = [one for one in marks if em / 4 < width(one) < em and height(one) <= width(one)]
    ups = Index(one for one in small if is_triangle(ink[window(one)][::-1]))
    downs = Index(one for one in small if is_triangle(ink[window(one)]))
    for down in downs.items:
        column = Box(
            down.left, down.top - _ARROWS_APART * em, down.right, down.bottom + _ARROWS_APART * em
        )
        after = Box(down.right + 1, down.top, down.right + em, down.bottom)
        twins = ups.inside(Box(down.left, down.top - em / 2, down.right, down.top))
        others = len(downs.inside(column)) + len(ups.inside(column)) - 1
        under = Box(down.left, down.bottom, down.right, down.bottom + _ACCENT_GAP * em)
        is_in_text = ink[window(after)].any() or ink[window(under)].any()
        if twins or not (others or is_in_text or is_in_body(down, cores, em)):
            yield padded(around([down, *twins]), em / 12)


def is_triangle(ink: Mask) -> bool:
    """Solid, and pointing down."""
    counts = ink.sum(axis=1)
    if len(counts) < 3 or len(counts) > _STEEPEST * ink.shape[1]:
        return False
    # Round corners, or blur, make its top several rows thick.
    counts = counts[min(int(np.flatnonzero(counts == counts.max())[-1]), len(counts) // 4) :]
    wanted = np.linspace(1, 0, 2 * len(counts) + 1)[1::2] * ink.shape[1]
    is_solid = np.diff(ink, axis=1, prepend=False, append=False).sum(axis=1).max() == 2
    return bool(is_solid and np.abs(counts - wanted)[1:].max() < ink.shape[1] / 4 + 1)


def without_bars(runs: Sequence[Run]) -> list[Run]:
    """A bar is the edge of a cell or a typed rule, unless it is within a text or one of a pair."""
    bars = Index(run for run in runs if run.text == "|")
    return [
        run
        for line in levels(runs)
        for at, run in enumerate(line)
        if run.text != "|" or _is_sign(line, at, bars)
    ]


def _is_sign(line: Sequence[Run], at: int, bars: Index[Run]) -> bool:
    bar, em = line[at], line[at].size
    is_within = (
        0 < at < len(line) - 1 and line[at + 1].left - line[at - 1].right < _BAR_IN_TEXT * em
    )
    if is_within and not bar.monospaced:
        return True
    column = Box(bar.left, bar.top - _ROW_ABOVE * em, bar.right, bar.bottom + _ROW_ABOVE * em)
    if len(bars.inside(column)) > 1:
        return False
    pair = bars.inside(
        bar._replace(left=bar.left - _BAR_PAIR * em, right=bar.right + _BAR_PAIR * em)
    )
    return len(pair) > 1 or (bar.monospaced and 0 < at < len(line) - 1)


def without_sort_arrows(runs: Sequence[Run]) -> list[Run]:
    """They follow the names of one line. Among figures, or in a table's body, they are values."""
    arrows = Index(run for run in runs if _SORT_ARROW.search(run.text))
    index, kept = Index(runs), []
    for line in levels(runs):
        y, em = middle(line[0]), line[0].size
        near = arrows.between(y - _ARROWS_APART * em, y + _ARROWS_APART * em)
        is_header = set(near) <= set(line) and not any(is_figure(run.text) for run in line)
        is_sorted = near and is_header and not is_in_body(line[0], index, em)
        texts = [_ANY_ARROW.sub("", run.text) if is_sorted else run.text for run in line]
        kept += [run._replace(text=text) for run, text in zip(line, texts, strict=True) if text]
    return kept
