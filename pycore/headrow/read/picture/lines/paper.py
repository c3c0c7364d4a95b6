"""What lies behind the print: the tone of the paper from place to place, and its shaded areas."""

from collections.abc import Iterator, Sequence
from itertools import product
from statistics import median

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ....model import Box
from ...layout.geometry import Boxed, clusters, height, padded, width
from ...layout.page import Shade
from ..patches import Patch, patches
from ..pixels import Mask, Numbers, Pixels, paper_tone, scaled, window

# The tone is sampled this many times an em. A median of so many samples each way passes over rules.
_SAMPLES = 5
# In pixels. A median at every pixel would take fifty times the memory of the picture.
_LEAST_STEP = 2
# In samples, down and across. A smaller dark spot is where thick rules cross.
_CROSSING = (3, 7)
# In em. Most ink is within the first of its core. Within the second, most is paper.
_AROUND_CORE, AROUND_LETTERS = 0.15, 0.28
# Of 255. Tones this close are one. Light falls off more gently than that from sample to sample.
_SAME_TONE = 6
# A pale text has less than this share of the usual contrast. Of 255, the second may be noise.
_PALE, _GRAIN = 0.6, 16
# A shade holds at least a line of text, and fills this share of the box around it.
_LEAST_SHADE, _FILLED = 0.8, 0.8
# Seams take the rest of a band.
_ALL_ALONG = 0.95


class Paper:
    def __init__(self, pixels: Pixels, cores: Sequence[Box], em: float) -> None:
        self._shape, self._em = pixels.shape, em
        self._step = step = max(round(em / _SAMPLES), _LEAST_STEP)
        blank = pixels.copy()
        contrasts = {}
        for core in cores:
            zone = padded(core, AROUND_LETTERS * em)
            tone = blank[window(padded(core, _AROUND_CORE * em))] = paper_tone(pixels[window(zone)])
            own = pixels[window(core)]
            contrasts[zone] = max(tone - int(own.min(initial=tone)), int(own.max(initial=0)) - tone)
        usual = max(median(contrasts.values() or [0]), 1)
        self._pale = {zone: one / usual for zone, one in contrasts.items() if one < _PALE * usual}
        samples = _neighbourhoods(blank[step // 2 :: step, step // 2 :: step], _SAMPLES, _SAMPLES)
        medians = np.sort(samples, axis=0)[len(samples) // 2]
        closed = _neighbourhoods(medians, *_CROSSING).max(axis=0)
        self._tones: Pixels = _neighbourhoods(closed, *_CROSSING).min(axis=0)
        # The edge of a shade is known only to a sample, so either side's tone is paper there.
        near = _neighbourhoods(self._tones, 3, 3)
        self.darkest, self.lightest = self._spread(near.min(axis=0)), self._spread(near.max(axis=0))

    def wipe(self, pixels: Pixels, marks: Mask) -> None:
        # At the side of a shade, the samples are too coarse to tell which tone a mark lies on.
        ys, xs = np.nonzero(marks & (self.lightest - self.darkest > 2 * _SAME_TONE))
        corners = [
            pixels[(ys + dy).clip(0, self._shape[0] - 1), (xs + dx).clip(0, self._shape[1] - 1)]
            for dy, dx in product((-self._step, self._step), repeat=2)
        ]
        np.copyto(pixels, self._spread(self._tones), where=marks)
        pixels[ys, xs] = np.median(corners, axis=0).clip(
            self.darkest[ys, xs], self.lightest[ys, xs]
        )

    def ink(self, pixels: Pixels, contrast: int) -> Mask:
        """Whatever is this much darker or lighter than its paper. Less is enough in a pale text."""
        values = pixels.astype(np.int16)
        depths = np.maximum(self.darkest - values, values - self.lightest)
        found: Mask = depths > contrast
        for zone, share in self._pale.items():
            found[window(zone)] |= depths[window(zone)] > max(share * contrast, _GRAIN)
        return found

    def shades(self) -> Iterator[Shade]:
        """Even rectangles with sharp edges. Like a PDF's, they are those darker than the page."""
        near = _neighbourhoods(self._tones, 3, 3).astype(np.int16)
        # Dark ink is less even than a light tint.
        slack = _SAME_TONE + (self._tones.max() - self._tones) // 16
        least = _LEAST_SHADE * self._em / self._step - 2
        even = patches(near.max(axis=0) - near.min(axis=0) <= slack, least)
        # A window's bars and side panes go round a corner too, along the edges of the picture.
        end = self._tones.shape[1]
        even = [one for one in even if _is_filled(one) or 0 < one.left < one.right < end]
        boxes = (one if _is_filled(one) else self._top_band(one) for one in even)
        areas = [one for one in boxes if min(height(one), width(one) / 2) >= least]
        toned = [
            (tone, one)
            for one in areas
            if (tone := int(np.median(self._tones[window(one)]))) < self._around(one) - _SAME_TONE
        ]
        for alike in clusters(toned, lambda each: each[0], 2 * _SAME_TONE):
            colour = "#" + f"{alike[0][0]:02x}" * 3
            for _, one in alike:
                yield Shade(*scaled(padded(one, 1), self._step), colour)

    def _top_band(self, area: Patch) -> Box:
        """A header's shade may go further down in some columns than in others."""
        tones = self._tones[window(area)].astype(np.int16)
        is_full = np.mean(abs(tones - np.median(tones[:2])) <= _SAME_TONE, axis=1) > _ALL_ALONG
        rows = int(np.logical_and.accumulate(is_full[1:]).sum())
        return Box(*area[:3], area.top + rows)

    def _around(self, box: Boxed) -> float:
        """The lightest tone along one of its sides."""
        near = self._tones[window(padded(box, 4))]
        return max(float(np.median(side)) for side in (near[0], near[-1], near.T[0], near.T[-1]))

    def _spread(self, samples: Pixels) -> Pixels:
        rows, columns = self._shape
        whole = np.pad(samples, (0, 1), "edge").repeat(self._step, 1).repeat(self._step, 0)
        return whole[:rows, :columns]


def _is_filled(area: Patch) -> bool:
    return area.area >= _FILLED * width(area) * (height(area) - 1)


def _neighbourhoods(samples: Pixels, rows: int, columns: int) -> Numbers:
    """The samples around each one, along a first axis."""
    framed = np.pad(samples, ((rows // 2,) * 2, (columns // 2,) * 2), "edge")
    return sliding_window_view(framed, samples.shape).reshape(rows * columns, *samples.shape)
