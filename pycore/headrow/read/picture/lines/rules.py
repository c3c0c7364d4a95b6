"""Rules: long, thin lines that are darker or lighter than both of their sides."""

from collections.abc import Callable, Iterator, Sequence
from heapq import nlargest
from typing import NamedTuple

import numpy as np

from ....model import Box
from ...layout.geometry import Index, height, middle, padded, shared_width, width
from ...layout.page import Rule
from ...layout.rules import flipped
from ..ink.darkness import INK, darkness_in
from ..patches import Patch, long_stretches, patches, stretches
from ..pixels import Mask, Numbers, Pixels, window
from .chains import spans
from .fitting import Line, fitted, with_slivers, without_neighbours, without_tails
from .paper import AROUND_LETTERS, Paper
from .stems import LONGEST_STEM

# In em: how far to each side a rule's paper is looked for, and the length that is judged at once.
_REACH, _STEP = 0.2, 0.25
# Of 255. Averaging along a line quietens noise. Among letters, a line must be clear all along.
_FAINTEST = 9
# Likewise. A gridline is paler than this, and a letter is darker.
_PALE = 70
# Over so many steps the noise is less, and a fainter line shows.
_LONG, _FAINTEST_IF_LONG = 9, 4
# In em. A level rule is longer than a dash, and a plumb one than a letter or a bracket.
_SHORTEST_LEVEL, _SHORTEST_PLUMB = 1.75, 1.4
# In em. A faint one is longer than a smudge.
_SHORTEST_FAINT = 5
_THICKEST = 0.45
# A rule's fringe is darker than the paper by the first, of 255, along the second share of it.
_FRINGE, _ALL_ALONG = 30, 0.75
# In em. The ragged edge of a scanned rule is this deep, and inked along this share of it.
_RAGGED, _RAGGED_SHARE = 0.03, 0.2
# In em. Letters reach this far beyond their core.
_AROUND_CORE = 0.25
# In em. Letters' strokes line up over at most the first, within the second of their core.
_LONGEST_STROKE, _STROKE_REACH = 5, 0.35
# Their stems take at least this share of their length.
_STEMS = 0.08
# In em. Three Chinese ones in a row are this long.
_LONGEST_DASH = 3.5
# No letter is as high as this many of its cores.
_CORES_A_STEM = 2.3
# In em: the height of a digit, and the least width of a "1". A typed bar is thinner.
_DIGIT, _NARROWEST_DIGIT = (0.4, 1.0), 0.19
# Digits that pass for a line take at least this share of its length.
_DIGITS = 0.45
# Each way. More are the grain of a dithered picture, and each is compared with all the others.
_MOST_LINES = 1500


class _Side(NamedTuple):
    """A picture's arrays, turned so that the lines looked for run along the rows."""

    pixels: Pixels
    darkest: Pixels
    lightest: Pixels
    near_text: Mask
    marks: Mask  # is given the pixels of the rules


def rules_in(
    pixels: Pixels, paper: Paper, cores: Sequence[Box], em: float
) -> tuple[list[Rule], list[Rule], Mask]:
    """The pieces of level rules and of plumb ones, and their pixels."""
    near_text, marks = np.zeros((2, *pixels.shape), bool)
    for core in cores:
        near_text[window(padded(core, _AROUND_CORE * em))] = True
    texts = Index(cores)
    across = _Side(pixels.T, paper.darkest.T, paper.lightest.T, near_text.T, marks.T)
    stems = list(_lines(across, em, _SHORTEST_PLUMB, lambda rule: _is_stem(flipped(rule), texts)))
    stems = [line for line in stems if not _is_column_of_digits(flipped(line.rule), pixels, em)]
    walls = [line for line in stems if not _is_in_word(flipped(line.rule), stems, texts, em)]
    walls = [with_slivers(line, across.pixels, across.darkest, em) for line in walls]
    walls = [without_neighbours(line, across.pixels, em) for line in walls]
    plumb = [flipped(line.rule) for line in walls]
    upright = _Side(pixels, paper.darkest, paper.lightest, near_text, marks)
    floors = [
        *_lines(
            upright,
            em,
            _SHORTEST_LEVEL,
            lambda rule: (
                _is_lettering(rule, texts)
                or _is_stroke(rule, pixels, texts, em)
                or _is_leader(rule, texts, plumb, em)
                or _is_in_line(rule, texts, plumb, em)
            ),
        )
    ]
    floors = [
        without_tails(line, pixels, paper.darkest, em)
        if _is_underline(line.rule, texts, plumb, em)
        else line
        for line in floors
    ]
    for side, lines in ((across, walls), (upright, floors)):
        for line in lines:
            side.marks[window(line.box)] |= line.mask
    return [line.rule for line in floors], plumb, marks


def _lines(
    side: _Side, em: float, shortest: float, is_text: Callable[[Rule], bool]
) -> Iterator[Line]:
    reach, step = max(round(_REACH * em), 2), max(round(_STEP * em), 2)
    end = side.pixels.shape[1] // step * step
    blocks = side.pixels[:, :end].reshape(len(side.pixels), -1, step)
    mean = blocks.sum(axis=2, dtype=np.int32) // step
    framed = np.pad(mean, ((reach, reach), (0, 0)), "reflect")
    above, below = framed[: -2 * reach], framed[2 * reach :]
    darkest, lightest, near_text = (each[:, step // 2 : end : step] for each in side[1:4])
    darker_side = np.minimum(np.minimum(above, below), darkest)
    lighter_side = np.maximum(np.maximum(above, below), lightest)
    depths = darker_side - np.where(near_text, blocks.max(axis=2), mean)
    dark = depths > _FAINTEST
    is_pale = (blocks.max(axis=2) + np.int32(_FAINTEST) < darkest) & (darkest - mean < _PALE)
    dark |= _bridged(dark & np.logical_not(near_text), dark | (is_pale & near_text))
    faint = _summed(depths.clip(-_FAINTEST, _FAINTEST)) > _FAINTEST_IF_LONG * _LONG
    faint = _widened(faint & ~near_text & (_summed(dark) < _LONG / 2))
    faint = long_stretches(faint, round(_SHORTEST_FAINT * em / step))
    light: Mask = np.where(near_text, blocks.min(axis=2), mean) - lighter_side > 2 * _FAINTEST
    light &= np.less(lightest - darkest, _FAINTEST)
    inky = mean + _FRINGE < darkest
    for found, inked in ((_widened(dark) | faint, True), (_widened(light), False)):
        # A rule that another crosses is still one.
        found[:, 1:-1] |= found[:, :-2] & found[:, 2:] & np.logical_not(near_text[:, 1:-1])
        found = long_stretches(found, round(shortest * em / step))
        for patch in _longest(patches(found)):
            own = found[window(patch)]
            y = patch.top + float(np.nonzero(own)[0].mean()) + 0.5
            rule = Rule(patch.left * step, y, patch.right * step, y, inked)
            if patch.area / width(patch) <= _THICKEST * em + 2 and not is_text(rule):
                rows, columns = window(padded(patch, reach))[0], window(patch)[1]
                own = np.pad(own, ((min(reach, int(patch.top)), reach), (0, 0)))
                own = _with_fringe(own[: len(mean[rows])], inky[rows, columns], em)
                ends = int(patch.left > 0), int(patch.right < mean.shape[1])
                left, right = rule.left - step * ends[0], rule.right + step * ends[1]
                box = Box(left, rows.start, right, rows.start + len(own))
                line = Line(rule, box, np.pad(own, ((0, 0), ends), "edge").repeat(step, 1))
                yield fitted(line, side.pixels, side.darkest, em)


def _longest(lines: list[Patch]) -> list[Patch]:
    return lines if len(lines) <= _MOST_LINES else nlargest(_MOST_LINES, lines, width)


def _with_fringe(own: Mask, inky: Mask, em: float) -> Mask:
    """Only the middle of a thick rule is darker than both of its sides. Text is not all along."""
    shares = [_ALL_ALONG] * max(round(_REACH * em / 2), 3) + [_RAGGED_SHARE] * int(_RAGGED * em)
    for way, edge in ((1, 0), (-1, -1)):
        for share in shares:
            beside = np.roll(own, way, 0) & ~own
            beside[edge] = False  # it came round from the other side
            if (beside & inky).sum() > share * beside.sum():
                own = own | (beside if share < _ALL_ALONG else beside & inky)
    return own


def _bridged(found: Mask, possible: Mask) -> Mask:
    """Between close texts a gridline is lighter than its sides. It still shows on the paper."""
    places = np.arange(1, found.shape[1] + 1, dtype=np.int16)
    broken = ~possible
    before, after = (
        np.maximum.accumulate(found[:, ::way] * places, 1)
        > np.maximum.accumulate(broken[:, ::way] * places, 1)
        for way in (1, -1)
    )
    bridged: Mask = before & after[:, ::-1]
    return bridged


def _widened(found: Mask) -> Mask:
    """A rule may waver by a pixel."""
    wider = found.copy()
    wider[1:] |= found[:-1]
    wider[:-1] |= found[1:]
    return wider


def _summed(blocks: Numbers) -> Numbers:
    """Over the blocks around each one, along its row."""
    sums: Numbers = np.pad(blocks, ((0, 0), (_LONG // 2 + 1, _LONG // 2))).cumsum(1, np.int32)
    return sums[:, _LONG:] - sums[:, :-_LONG]


def _is_lettering(rule: Rule, texts: Index[Box]) -> bool:
    """Serifs, and the strokes of Chinese characters, line up."""
    near = texts.touching(padded(rule, 1))
    covered = sum(min(core.right, rule.right) - max(core.left, rule.left) for core in near)
    return covered > width(rule) / 2


def _is_stroke(rule: Rule, pixels: Pixels, texts: Index[Box], em: float) -> bool:
    """The tops or the feet of a few letters, as in "TT". Unlike an underline, they have stems."""
    if width(rule) > _LONGEST_STROKE * em:
        return False
    for core in texts.touching(padded(rule, _STROKE_REACH * em)):
        is_within = core.left - em / 2 < rule.left and rule.right < core.right + em / 2
        if is_within and (rule.top < core.top or width(rule) < 0.7 * width(core)):
            top, bottom = sorted((rule.top, middle(core)))
            between = Box(rule.left, top, rule.right, bottom)
            ink = darkness_in(pixels, between, padded(core, AROUND_LETTERS * em)) > INK
            if ink.size and ink.mean(axis=1).min() > _STEMS:
                return True
    return False


def _is_stem(rule: Rule, texts: Index[Box]) -> bool:
    """Of a letter in large type, or of two characters that stand one over the other."""
    near = [min(height(core), width(core)) for core in texts.touching(padded(rule, 1))]
    return height(rule) < _CORES_A_STEM * sum(sorted(near)[-2:])


def _is_column_of_digits(rule: Rule, pixels: Pixels, em: float) -> bool:
    """The detection model overlooks lone ones, and their sides line up. Paper lies between them."""
    if not rule.inked:
        return False
    zone = Box(max(rule.left - 0.6 * em, 0), rule.top - em / 2, rule.left + 0.6 * em, rule.bottom)
    ink, x = darkness_in(pixels, zone, zone) > INK, rule.left - int(zone.left)
    between = np.ones(len(ink), bool)
    for one in patches(ink, _DIGIT[0] * em):
        if one.left - 1 < x < one.right + 1:
            if height(one) > _DIGIT[1] * em or width(one) < _NARROWEST_DIGIT * em:
                return False
            between[window(padded(one, 1))[0]] = False
    if not between.any() or (~between).sum() < _DIGITS * height(rule):
        return False
    tones = np.median(pixels[window(zone)][between], axis=0)
    return len(stretches(~between)) > 1 and bool(np.ptp(tones) < _FAINTEST)


def _is_in_word(rule: Rule, lines: Sequence[Line], texts: Index[Box], em: float) -> bool:
    """A stem that nearly touches the rules above and below. No other rule goes on from it."""
    if height(rule) > LONGEST_STEM * em:
        return False
    near = texts.touching(padded(rule, 1))
    return any(core.left + em / 8 < rule.left < core.right - em / 8 for core in near) and not any(
        abs(line.rule.top - rule.left) < em / 8 and width(line.rule) > LONGEST_STEM * em
        for line in lines
    )


def _is_leader(rule: Rule, texts: Index[Box], plumb: Sequence[Rule], em: float) -> bool:
    """Dots or dashes that go on from a text, on its line. They pass through no ruled column."""
    start = Box(rule.left - 2 * em, rule.top - em / 8, rule.left + em, rule.top)
    walls = [wall.left for wall in plumb if spans(wall, rule, em)]
    crossed = sum(rule.left < x < rule.right - em for x in walls)
    is_walled = crossed > 1 or any(abs(x - rule.left) < em for x in walls)
    return not is_walled and any(core.right < start.right for core in texts.touching(start))


def _is_in_line(rule: Rule, texts: Index[Box], plumb: Sequence[Rule], em: float) -> bool:
    """Dashes that a text starts with."""
    ahead = texts.touching(Box(rule.left, rule.top - 1, rule.right + em, rule.top))
    level = [core for core in ahead if abs(middle(core) - rule.top) < min(height(core), em) / 3]
    return bool(level) and width(rule) < _LONGEST_DASH * em and not _is_walled(rule, plumb, em)


def _is_underline(rule: Rule, texts: Index[Box], plumb: Sequence[Rule], em: float) -> bool:
    above = texts.touching(Box(rule.left, rule.top - em / 2, rule.right, rule.top))
    return rule.inked and bool(above) and not _is_walled(rule, plumb, em)


def _is_walled(rule: Rule, plumb: Sequence[Rule], em: float) -> bool:
    return any(shared_width(wall, rule) > -em / 2 and spans(wall, rule, em) for wall in plumb)
