"""A rule is found in blocks. Its ends and the pixels to wipe are then fitted to its own ink."""

from typing import NamedTuple

import numpy as np

from ....model import Box
from ...layout.page import Rule
from ..patches import stretches
from ..pixels import Mask, Numbers, Pixels, window

# Of 255. Pixel by pixel, a fainter rule cannot be told from noise.
_CLEAR = 30
# In em. Ink this short, beyond a gap at the end of a rule, is a letter or another rule.
_CRUMB = 0.3
# In em. No upright stroke of a letter is this thin.
_SLIVER = 0.06
# In em. A letter that touches a rule goes on this far from it, and a ragged edge does not.
_STROKE = 0.1
# In em. No stroke runs along a rule for the first length, or the second from its stem.
_WIDEST_STROKE, _BOWL = 1.0, 0.25
# Of 255. A letter is darker than its paper by the first, and than a rule's edge by the second.
_LETTER, _DARKER = 70, 40
# Likewise. The gap between a wall and a stem is paler than both by more than noise is.
_VALLEY = 10


class Line(NamedTuple):
    rule: Rule
    box: Box
    mask: Mask  # its pixels in that box


def fitted(line: Line, pixels: Pixels, paper: Pixels, em: float) -> Line:
    """The line runs along the rows."""
    rule, box, mask = line
    if not rule.inked:
        return line
    depths = paper[window(box)].astype(np.int16) - pixels[window(box)]
    along = (depths * mask).max(axis=0)
    if (usual := np.median(along)) > _CLEAR:
        inked = stretches(along > usual / 3)
        mask[:, : max(inked[0][0] - 2, 0)] = mask[:, inked[-1][1] + 2 :] = False
        if any(end - start > em for start, end in inked):  # else it is dotted
            inked = inked[inked[0][1] - inked[0][0] < _CRUMB * em :]
            inked = inked[: len(inked) - (inked[-1][1] - inked[-1][0] < _CRUMB * em)]
        rule = rule._replace(left=box.left + inked[0][0], right=box.left + inked[-1][1])
    # What is far darker than a pale rule is a letter on it.
    return Line(rule, box, mask & (depths < 1.5 * usual + _LETTER))


def with_slivers(line: Line, pixels: Pixels, paper: Pixels, em: float) -> Line:
    """With the edge of a wall, which blocks miss where a text is close."""
    ink = paper[window(line.box)].astype(np.int16) - pixels[window(line.box)] > _LETTER
    mask = line.mask.copy()
    for way in (1, -1):
        own, free = mask[::way], (ink & ~line.mask)[::way]
        tips, sliver = _below(own & ink[::way]) & free, np.zeros_like(own)
        for _ in range(round(_SLIVER * em)):
            sliver |= tips
            tips = _below(tips) & free
        own |= sliver & ~tips.any(axis=0)
    return line._replace(mask=mask)


def without_neighbours(line: Line, pixels: Pixels, em: float) -> Line:
    """Without the stems close beside a wall: short, and beyond a paler gap that blur has left."""
    depths = 255 - pixels[window(line.box)].astype(np.int16)
    reach = round(_WIDEST_STROKE * em / 2)
    wall = _along(_along(depths, reach, np.minimum), reach, np.maximum)
    ridge, rows = (wall * line.mask).argmax(axis=0), np.arange(len(depths))[:, None]
    stems = np.zeros_like(line.mask)
    for way in (1, -1):
        outwards = np.where((rows - ridge) * way >= 0, depths, 255)[::way]
        stems[::way] |= outwards > np.minimum.accumulate(outwards) + _VALLEY
    is_paler = depths < np.take_along_axis(depths, ridge[None], 0) + _VALLEY
    stems &= (depths > wall + _DARKER) & is_paler & line.rule.inked
    return line._replace(mask=line.mask & ~stems)


def _below(mask: Mask) -> Mask:
    return np.pad(mask[:-1], ((1, 0), (0, 0)))


def without_tails(line: Line, pixels: Pixels, paper: Pixels, em: float) -> Line:
    """Without the commas and the tails of letters that reach into an underline, or through it."""
    depths = paper[window(line.box)].astype(np.int16) - pixels[window(line.box)]
    reach = round(_WIDEST_STROKE * em / 2)
    ink = depths > _along(_along(depths, reach, np.minimum), reach, np.maximum) + _DARKER
    rows, columns = line.mask.argmax(axis=0), np.arange(line.mask.shape[1])
    is_entered = np.logical_and.reduce(
        [
            depths[np.maximum(rows - up, 0), columns] > _LETTER
            for up in range(max(round(_STROKE * em), 2) + 1)
        ]
    )
    ink &= _along(is_entered[None], round(_BOWL * em), np.maximum)
    # A stroke may slant.
    wider = _along(ink, 1, np.maximum)
    above, below = (np.logical_or.accumulate(wider[::way])[::way] for way in (1, -1))
    return line._replace(mask=line.mask & ~(ink | (above & below)))


def _along(values: Numbers, reach: int, pick: np.ufunc) -> Numbers:
    """The least or the most within reach of each, in its row."""
    values, done = values.copy(), 0
    while step := min(done + 1, reach - done):
        values[:, step:] = pick(values[:, step:], values[:, :-step])
        values[:, :-step] = pick(values[:, :-step], values[:, step:])
        done += step
    return values
