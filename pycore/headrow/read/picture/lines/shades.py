"""Shaded areas with their sides in place. `layout` takes a side beside a rule for a second line."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import median

import numpy as np

from ....model import Box
from ...layout.geometry import (
    Index,
    clusters,
    height,
    middle,
    padded,
    shared_height,
    shared_width,
    width,
)
from ...layout.page import Rule, Shade
from ...layout.rules import flipped
from ..patches import long_stretches, stretches
from ..pixels import Pixels, window

# In em. The paper's tone shows a side to within this much.
_ROUGH = 0.6
# In em. A side is moved onto a rule that is this near, and sides that are this near are one.
_ON_RULE, _SAME_SIDE = 0.35, 0.2
# The core of a line takes less than this share of the height of its shade.
_FILLS = 0.65
# Of 255. A seam differs by the second from both of its sides, and varies less than the third.
_SAME_TONE, _SEAM, _EVEN = 4, 16, 40
# In em. No letter is this high.
_SHORTEST_SEAM = 1.0
# In cores. No side of a tight row is as near to a line's middle as the first, nor one of a panel as
# the second. A panel is so high.
_INTO_LINE, _PANEL = (0.33, 0.6), 10
# What lies behind this share of the texts, and behind so many, is their paper.
_ALL_TEXT, _FEWEST_ON_PAPER = 0.95, 20
# Of 255. Black print does not show on a darker tone.
_BLACK = 64
# In em. A cell is no further under its heading, or under the row before.
_UNDER_TEXT = 4


def without_lettering(shades: Iterable[Shade], cores: Index[Box]) -> list[Shade]:
    """Heavy type can cover more than its paper does, and passes for a shade as high as its line."""
    return [
        shade
        for shade in shades
        if not any(height(core) > _FILLS * height(shade) for core in cores.touching(shade))
    ]


def without_shadows(shades: Iterable[Shade], cores: Index[Box]) -> list[Shade]:
    """And without the paper itself, where something lighter lies around it."""
    return [
        shade
        for shade in shades
        if len(cores.inside(shade)) < max(_ALL_TEXT * len(cores.items), _FEWEST_ON_PAPER)
        and not any(_runs_through(shade, core) for core in cores.touching(shade))
    ]


def _runs_through(shade: Shade, core: Box) -> bool:
    """The edge of a shadow or a fold may run through a line of text. That of a shade does not."""
    reach = height(core) * _INTO_LINE[height(shade) > _PANEL * height(core)]
    return height(core) < shared_width(core, shade) and any(
        abs(middle(core) - y) < reach for y in (shade.top, shade.bottom)
    )


def is_black_cell(shade: Shade, rules: Sequence[Rule], cores: Index[Box], em: float) -> bool:
    """A copier turns a colour black, with the print on it. It is in a ruled row, under a text."""
    if int(shade.colour[1:3], 16) > _BLACK or cores.inside(shade):
        return False
    near = padded(shade, _ROUGH * em)
    above = near._replace(top=shade.top - _UNDER_TEXT * em, bottom=shade.top)
    has_label = any(one.right < shade.left for one in cores.between(shade.top, shade.bottom))
    floors = (one for one in rules if near.top < one.top < near.bottom and width(one) > width(near))
    is_ruled = any(shared_width(floor, near) > 0 for floor in floors)
    return has_label and is_ruled and bool(cores.touching(above))


def reaching(rules: Sequence[Rule], shades: Sequence[Shade], em: float) -> list[Rule]:
    """A wall does not show against a shade's tone, and so seems to end before it."""
    met = {rule.top for rule in rules if width(rule)}

    def reached(wall: Rule) -> Rule:
        if not height(wall):
            return wall
        beside = [one for one in shades if one.left - em / 2 < wall.left < one.right + em / 2]
        tops = (s.bottom for s in beside if 0 < wall.top - s.bottom < em and wall.top not in met)
        bottoms = (s.top for s in beside if 0 < s.top - wall.bottom < em and wall.bottom not in met)
        return wall._replace(
            top=max(tops, default=wall.top), bottom=min(bottoms, default=wall.bottom)
        )

    return list(map(reached, rules))


def sharpened(
    shades: Sequence[Shade], rules: Sequence[Rule], pixels: Pixels, em: float
) -> list[Shade]:
    floors = [rule for rule in rules if width(rule)]
    walls = [flipped(rule) for rule in rules if height(rule)]
    rows = _tops_and_bottoms([Box(*one[:4]) for one in shades], floors, pixels, em)
    across = [Box(one.top, one.left, one.bottom, one.right) for one in shades]
    columns = _tops_and_bottoms(across, walls, pixels.T, em)
    return [
        Shade(left, top, right, bottom, shade.colour)
        for shade, (left, right), (top, bottom) in zip(shades, columns, rows, strict=True)
        if left < right and top < bottom
    ]


def seams_in(shade: Shade, rules: Sequence[Rule], pixels: Pixels, em: float) -> Iterator[Rule]:
    """The lines between its cells. They are short, but start at its top or its bottom."""
    rows, columns = window(padded(shade, -em / 8))
    own, reach = pixels[rows, columns].astype(np.int16), round(_ON_RULE * em)
    if min(own.shape) <= 2 * reach:
        return
    left, right = (
        own[:, reach:-reach] - side for side in (own[:, : -2 * reach], own[:, 2 * reach :])
    )
    stands_out = (np.minimum(left, right) > _SEAM) | (np.maximum(left, right) < -_SEAM)
    # Letters may crowd it on both sides, but none has one tone from top to bottom.
    differs = np.abs(own[:, reach:-reach] - int(np.median(own))) > 2 * _SEAM
    through = differs.all(axis=0) & (np.ptp(own[:, reach:-reach], axis=0) < _EVEN)
    stands_out |= through & ~long_stretches(through[None], reach)
    walls = [rule for rule in rules if height(rule) and shared_height(rule, shade) > -em]
    for way in (1, -1):
        lengths = np.logical_and.accumulate(stands_out[::way]).sum(axis=0)
        for start, end in stretches(lengths >= _SHORTEST_SEAM * em):
            x, length = (
                columns.start + reach + (start + end) / 2,
                int(lengths[start:end].max()) + em / 4,
            )
            top = shade.top if way > 0 else shade.bottom - length
            seam = Rule(x, top, x, top + length, inked=False)
            near = [wall for wall in walls if abs(wall.left - x) < _ON_RULE * em]
            if not any(wall.top < middle(seam) < wall.bottom for wall in near):
                yield near[0]._replace(top=seam.top, bottom=seam.bottom) if near else seam


def even_seams(seams: Iterable[Rule], pixels: Pixels, em: float) -> Iterator[Box]:
    """Around those that can be wiped without harm to a letter."""
    for seam in seams:
        line = pixels[
            window(Box(seam.left, seam.top + em / 5, seam.left + 1, seam.bottom - em / 5))
        ]
        if line.size and np.ptp(line, axis=0).max() < _EVEN:
            yield padded(seam, em / 10)


def sides_of(shade: Shade) -> list[Rule]:
    left, top, right, bottom = shade[:4]
    return [
        *(Rule(left, y, right, y, inked=False) for y in (top, bottom)),
        *(Rule(x, top, x, bottom, inked=False) for x in (left, right)),
    ]


def _tops_and_bottoms(
    boxes: Sequence[Box], rules: Sequence[Rule], pixels: Pixels, em: float
) -> list[tuple[float, float]]:
    found = [_ends(box, pixels, em) for box in boxes]
    groups = clusters((y for ends in found for y in ends), float, _SAME_SIDE * em)
    same = {y: median(group) for group in groups for y in group}

    def placed(box: Box, y: float) -> float:
        near = (rule for rule in rules if abs(rule.top - y) < _ON_RULE * em)
        along = (rule.top for rule in near if shared_width(rule, box) > width(box) / 2)
        return min(along, key=lambda top: abs(top - y), default=same[y])

    return [
        (placed(box, top), placed(box, bottom))
        for box, (top, bottom) in zip(boxes, found, strict=True)
    ]


def _ends(box: Box, pixels: Pixels, em: float) -> tuple[float, float]:
    """The first and the last of the rows that have its tone."""
    rows, columns = window(box._replace(top=box.top - _ROUGH * em, bottom=box.bottom + _ROUGH * em))
    tones = np.median(pixels[rows, columns], axis=1)
    own = np.median(pixels[window(box)])
    slack = max(min(abs(tones[0] - own), abs(tones[-1] - own)) / 2, _SAME_TONE)
    # A rule is of that tone too, at its edge.
    even = [(a, b) for a, b in stretches(np.abs(tones - own) <= slack) if b - a > em / 10]

    def nearest(rough: float, ends: list[int]) -> float:
        near = (rows.start + at for at in ends if abs(rows.start + at - rough) < _ROUGH * em)
        return min(near, key=lambda y: abs(y - rough), default=rough)

    return nearest(box.top, [a for a, _ in even]), nearest(box.bottom, [b for _, b in even])
