"""Print against its own paper, whichever of the two is lighter."""

from collections.abc import Sequence

import numpy as np

from ....model import Box
from ...layout.geometry import (
    Boxed,
    height,
    padded,
)
from ..pixels import Numbers, Pixels, paper_tone, window

# A pixel is ink if it has this share of its text's contrast. Of 255, less than the second is noise.
INK, _FAINTEST_TEXT = 0.4, 24


def darkness_in(pixels: Pixels, box: Boxed, sample: Box) -> Numbers:
    """From 0 for paper to 1 for the ink of the text in `sample`, whichever of them is lighter."""
    paper, contrast = paper_and_contrast(pixels[window(sample)])
    darkness: Numbers = (pixels[window(box)].astype(np.float32) - paper) / contrast
    return darkness.clip(0, 1)


def paper_and_contrast(pixels: Pixels) -> tuple[int, int]:
    """The contrast is negative for dark ink."""
    paper = paper_tone(pixels)
    dark, light = _extremes(pixels, paper)
    if light > -dark > _FAINTEST_TEXT:
        # Around dark print in a dark cell, the paper beyond the cell may show.
        rim = min(pixels.shape) // 4
        if rim and _extremes(pixels[rim:-rim, rim:-rim], paper)[1] < -dark / 2:
            return paper, dark
    return paper, min(dark, -_FAINTEST_TEXT) if -dark >= light else max(light, _FAINTEST_TEXT)


def _extremes(pixels: Pixels, paper: int) -> tuple[int, int]:
    ordered = np.sort(pixels, axis=None)
    extreme = ordered.size // 100
    return int(ordered[extreme]) - paper, int(ordered[-1 - extreme]) - paper


def without_blanks(cores: Sequence[Box], pixels: Pixels) -> list[Box]:
    """The model sees a line or two in the grain of empty paper. A page that is all faint stays."""
    zones = (pixels[window(padded(core, height(core) / 4))] for core in cores)
    printed = [
        core
        for core, zone in zip(cores, zones, strict=True)
        if abs(paper_and_contrast(zone)[1]) > _FAINTEST_TEXT
    ]
    return printed or list(cores)
