"""Rules: long, thin lines that are darker or lighter than both of their sides."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ...model import Box
from ..layout.geometry import Index, centre, clusters, height, middle, padded, united, width
from ..layout.page import Rule
from ..layout.rules import flipped
from .paper import Paper
from .patches import long_stretches, patches
from .pixels import Mask, Pixels, window

# In em: how far to each side a rule's paper is looked for, and the length that is judged at once.
_REACH, _STEP = 0.2, 0.25
# Of 255. Averaging along a line quietens noise. Among letters, a line must be clear all along.
_FAINTEST = 9
# In em. A level rule is longer than a dash, and a plumb one than a letter or a bracket.
_SHORTEST_LEVEL, _SHORTEST_PLUMB = 1.75, 1.4
_THICKEST, _BREAK = 0.45, 0.8
# In em. Letters reach this far beyond their core.
_AROUND_CORE = 0.25
# No letter is as high as this many of its cores.
_CORES_A_STEM = 2.3


class _Side(NamedTuple):
    """A picture's arrays, turned so that the lines looked for run along the rows."""

    pixels: Pixels
    darkest: Pixels
    lightest: Pixels
    near_text: Mask
    marks: Mask  # is given the pixels of the rules


def rules_in(
    pixels: Pixels, paper: Paper, cores: Sequence[Box], em: float
) -> tuple[list[Rule], Mask]:
    """The rules, and their pixels."""
    near_text, marks = np.zeros((2, *pixels.shape), bool)
    for core in cores:
        near_text[window(padded(core, _AROUND_CORE * em))] = True
    texts = Index(cores)
    across = _Side(pixels.T, paper.darkest.T, paper.lightest.T, near_text.T, marks.T)
    found = _lines(across, em, _SHORTEST_PLUMB, lambda rule: _is_stem(flipped(rule), texts))
    plumb = list(map(flipped, _unbroken(found, em)))

    def is_text(rule: Rule) -> bool:
        return _is_lettering(rule, texts) or _is_leader(rule, texts, plumb, em)

    upright = _Side(pixels, paper.darkest, paper.lightest, near_text, marks)
    level = list(_lines(upright, em, _SHORTEST_LEVEL, is_text))
    return _meeting(level, plumb, em) + _meeting(plumb, level, em), marks


def _lines(
    side: _Side, em: float, shortest: float, is_text: Callable[[Rule], bool]
) -> Iterator[Rule]:
    reach, step = max(round(_REACH * em), 2), max(round(_STEP * em), 2)
    end = side.pixels.shape[1] // step * step
    blocks = side.pixels[:, :end].reshape(len(side.pixels), -1, step)
    mean = blocks.sum(axis=2, dtype=np.int32) // step
    framed = np.pad(mean, ((reach, reach), (0, 0)), "edge")
    above, below = framed[: -2 * reach], framed[2 * reach :]
    darkest, lightest, near_text = (each[:, step // 2 : end : step] for each in side[1:4])
    darker_side = np.minimum(np.minimum(above, below), darkest)
    lighter_side = np.maximum(np.maximum(above, below), lightest)
    dark = darker_side - np.where(near_text, blocks.max(axis=2), mean) > _FAINTEST
    light = ~near_text & (mean - lighter_side > 2 * _FAINTEST) & (lightest - darkest < _FAINTEST)
    for found, inked in ((dark, True), (light, False)):
        # A rule that wavers by a pixel, or that another crosses, is still one.
        found = found | np.roll(found, 1, 0) | np.roll(found, -1, 0)
        found[:, 1:-1] |= found[:, :-2] & found[:, 2:] & ~near_text[:, 1:-1]
        found = long_stretches(found, round(shortest * em / step))
        for patch in patches(found):
            own = found[window(patch)]
            y = patch.top + float(np.nonzero(own)[0].mean()) + 0.5
            rule = Rule(patch.left * step, y, patch.right * step, y, inked)
            if patch.area / width(patch) <= _THICKEST * em + 2 and not is_text(rule):
                longer = np.pad(own, ((0, 0), (int(patch.left > 0), 0)), "edge").repeat(step, 1)
                box = Box(max(rule.left - step, 0), patch.top, rule.right, patch.bottom)
                side.marks[window(box)] |= longer
                yield rule


def _unbroken(rules: Iterable[Rule], em: float) -> Iterator[Rule]:
    """A gap that no line of text would fit in is a fault of the print."""
    for alike in clusters(rules, middle, em / 8):
        y, inked = max(alike, key=width).top, any(rule.inked for rule in alike)
        for left, right in united(((rule.left, rule.right) for rule in alike), _BREAK * em):
            yield Rule(left, y, right, y, inked)


def _is_lettering(rule: Rule, texts: Index[Box]) -> bool:
    """Serifs, and the strokes of Chinese characters, line up."""
    near = texts.touching(padded(rule, 1))
    covered = sum(min(core.right, rule.right) - max(core.left, rule.left) for core in near)
    return covered > width(rule) / 2


def _is_stem(rule: Rule, texts: Index[Box]) -> bool:
    """Of a letter in large type, or of two characters that stand one over the other."""
    near = [min(height(core), width(core)) for core in texts.touching(padded(rule, 1))]
    return height(rule) < _CORES_A_STEM * sum(sorted(near)[-2:])


def _is_leader(rule: Rule, texts: Index[Box], plumb: Sequence[Rule], em: float) -> bool:
    """Dots or dashes that go on from a text, on its line."""
    start = Box(rule.left - 2 * em, rule.top - em / 8, rule.left + em, rule.top)
    is_walled = any(abs(wall.left - rule.left) < em and _spans(wall, rule, em) for wall in plumb)
    return not is_walled and any(core.right < start.right for core in texts.touching(start))


def _spans(wall: Rule, rule: Rule, em: float) -> bool:
    return wall.top - em / 2 < middle(rule) < wall.bottom + em / 2


def _meeting(rules: Sequence[Rule], others: Sequence[Rule], em: float) -> list[Rule]:
    """Ends are known only to a step, so one that is near a crossing rule is moved onto it."""
    if rules and height(rules[0]):
        return list(map(flipped, _meeting([*map(flipped, rules)], [*map(flipped, others)], em)))

    def met(rule: Rule, end: float) -> float:
        near = (centre(o) for o in others if abs(o.left - end) < em / 2 and _spans(o, rule, em))
        return min(near, key=lambda x: abs(x - end), default=end)

    return [rule._replace(left=met(rule, rule.left), right=met(rule, rule.right)) for rule in rules]
