"""A page as it is read: straight, flat, dark on light, and with its lines level."""

from collections.abc import Sequence
from math import sqrt
from statistics import median
from typing import NamedTuple

import numpy as np

from ....model import Box
from ...layout.geometry import height, padded, width
from ..ink.darkness import paper_and_contrast, without_blanks
from ..ink.detection import cores_in, em_of
from ..pixels import Pixels, window
from ..tasks import Steps
from .desk import WHOLE, cropped, without_desk
from .flattening import Bend, bend_of, flattened
from .straightening import Slant, slant_of, straightened

# A picture of fewer pixels is doubled, so that its ink can be measured.
_SMALL_PICTURE = 2_500_000
# Text is first looked for at about this many pixels, and at no fewer than so many across.
_FIRST_LOOK, _FIRST_LOOK_ACROSS = 1_800_000, 1000
# A picture that was doubled gains nothing from more than this.
_LOOK_AT_DOUBLED = 0.75
# A page lies on its side if its cores are in all this many times as high as wide.
_ON_ITS_SIDE = 1.5
# The detection model parts lines well if an em has between so many pixels, and best at the third.
_DETECTED_EM, _BEST_EM = (12, 56), 20


class Pose(NamedTuple):
    """From a page as it was scanned to the page as it is read and shown."""

    slant: Slant
    turns: int = 0  # quarter turns, anticlockwise
    bend: Bend = Bend()
    sheet: Box = WHOLE  # in shares of the page, once its lines are level

    def applied(self, pixels: Pixels, scale: float = 1.0) -> Pixels:
        flat = flattened(straightened(pixels, self.slant, scale), self.bend)
        sheet = cropped(np.rot90(flat, self.turns % 2), self.sheet)
        return np.ascontiguousarray(np.rot90(sheet, self.turns // 2 * 2))

    def shown(self, columns: int, rows: int, rgba: bytes) -> tuple[int, int, bytes]:
        pixels = self.applied(np.frombuffer(rgba, np.uint8).reshape(rows, columns, 4))
        return pixels.shape[1], pixels.shape[0], pixels.tobytes()


class Posed(NamedTuple):
    pose: Pose
    zoom: int
    pixels: Pixels
    cores: Sequence[Box]

    def upside_down(self) -> "Posed":
        rows, columns = self.pixels.shape
        cores = [
            Box(columns - one.right, rows - one.bottom, columns - one.left, rows - one.top)
            for one in self.cores
        ]
        pose = self.pose._replace(turns=self.pose.turns + 2)
        return Posed(pose, self.zoom, np.ascontiguousarray(self.pixels[::-1, ::-1]), cores)


def posed(source: Pixels) -> Steps[Posed | None]:
    """None for a picture without text. Only reading can tell whether it is upside down."""
    zoom = 2 if source.size < _SMALL_PICTURE else 1
    pose = Pose(slant_of(source))
    pixels = pose.applied(source, zoom)
    # A level picture is a screen, whose panes need not be level with each other.
    if is_paper := pose.slant != Slant():
        pose = pose._replace(bend=bend_of(pixels))
        pixels = flattened(pixels, pose.bend)
    cores, turns = yield from _level_cores(pixels)
    if not cores:
        return None
    pixels = np.ascontiguousarray(np.rot90(pixels, turns))
    cores = without_blanks(cores, pixels)
    if _is_negative(pixels, cores):
        pixels = ~pixels
    if is_paper:
        pixels, cores, sheet = without_desk(pixels, cores, em_of(cores))
        pose = pose._replace(sheet=sheet)
    return Posed(pose._replace(turns=turns), zoom, pixels, cores)


def _level_cores(pixels: Pixels) -> Steps[tuple[list[Box], int]]:
    """The cores of the lines, after the quarter turn that it may take to make them level."""
    scale = min(max(sqrt(_FIRST_LOOK / pixels.size), _FIRST_LOOK_ACROSS / min(pixels.shape)), 1)
    if scale == 1 and pixels.size > _FIRST_LOOK / 2:
        scale = _LOOK_AT_DOUBLED
    cores = yield from cores_in(pixels, scale)
    if not cores:
        return [], 0
    turns = int(sum(map(height, cores)) > _ON_ITS_SIDE * sum(map(width, cores)))
    em = em_of(cores)
    if em * scale > _DETECTED_EM[1] or (em * scale < _DETECTED_EM[0] and scale < 1):
        scale = min(_BEST_EM / em, 1)
    elif not turns:
        return cores, 0
    return (yield from cores_in(np.rot90(pixels, turns), scale)), turns


def _is_negative(pixels: Pixels, cores: Sequence[Box]) -> bool:
    """Most text is lighter than its paper: a dark theme, or a microfilm."""
    contrasts = (paper_and_contrast(pixels[window(padded(c, height(c) / 4))])[1] for c in cores)
    return median(contrasts) > 0
