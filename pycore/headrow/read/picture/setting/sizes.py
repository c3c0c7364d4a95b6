"""The size and the baseline of a word's type, from the ink of its letters."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

from ....model import Box
from ....text.joining import CJK
from ...layout.geometry import around, height, middle, width
from ..lettering.recognition import Character
from .pitch import usual_width

# In em. How far the ink of these characters reaches above the baseline, and below it.
_ABOVE = (
    (re.compile("[A-Z][\u0300-\u0314]"), 0.9),
    (re.compile(r"[()\[\]{}$|/]"), 0.75),
    (re.compile(r"[^acegmnopqrsuvwxyz\s.,:;+=<>~–—-]"), 0.7),
    (re.compile(""), 0.51),
)
_BELOW = (
    (re.compile("[gjpqy()\\[\\]{}|@µμ\u0327\u0328]"), 0.21),
    (re.compile(r"[,;Q_]"), 0.13),
    (re.compile(r"\$"), 0.08),
    (re.compile(""), 0.0),
)
_CJK_ABOVE, _CJK_BELOW = 0.8, 0.12
# A dash or a star has its middle about this many em above the baseline.
_AXIS = 0.3
# These are about as high in every font, so the other letters are not measured beside them.
_GAUGE = re.compile("[A-PR-Z0-9bdhkl]")
# In pixels. Blur adds this much to the height of ink.
_BLUR = 0.7
# A letter shows its size to this share and so many pixels. With few letters, to the third share.
_SAME_SIZE, _GRAIN, _SAME_SIZE_IF_SHORT, _SHORT = 0.07, 1.3, 0.3, 3
# A text is of a size if this share of its letters are. Specks and small capitals spoil the rest.
_ENOUGH = 0.3
# Few letters may be up to so many times too high, if the width is right within this share.
_SMUDGED, _SAME_WIDTH = 1.9, 0.08
# In characters. A longer text has no more say in what size is usual.
_LONGEST_VOTE = 10
# Of the height of a text's ink. What is lower is no letter.
_SPECK = 0.3
# Likewise. The model sees a character no further than this from its ink.
_SLIP = 0.3


class Letter(NamedTuple):
    """Ink between two gaps: one letter, or several that touch."""

    ink: Box
    above: float  # in em
    below: float

    @property
    def size(self) -> float:
        return max(height(self.ink) - _BLUR, 1) / (self.above + self.below)

    def baseline(self, size: float) -> float:
        return middle(self.ink) + size * (self.above - self.below) / 2


class Lettering(NamedTuple):
    """What a text shows of its type."""

    letters: Sequence[Letter]  # those that are best to measure
    length: int
    size_by_width: float
    ink: Box

    @property
    def size(self) -> float:
        """The mean is finer than a pixel."""
        sizes = sorted(letter.size for letter in self.letters)
        usual = sizes[(len(sizes) - 1) // 2]
        return fmean(size for size in sizes if _is_near(size, usual))

    def baseline(self, size: float) -> float:
        letters = [one for one in self.letters if _is_near(one.size, size)] or self.letters
        bases = [one.baseline(size) for one in letters]
        return median(bases) if bases else middle(self.ink) + _AXIS * size


def lettering_of(characters: Sequence[Character], glyphs: Sequence[Box]) -> Lettering:
    text, ink = "".join(one.text for one in characters), around(glyphs)
    if CJK.search(text):
        letters = [Letter(ink, *reach_of(text))] if any(map(str.isalnum, text)) else []
    else:
        spans = pairwise(starts_of(glyphs, characters))
        texts = ("".join(one.text for one in characters[start:end]) for start, end in spans)
        inked = list(zip(glyphs, texts, strict=True))
        inked = [one for one in inked if height(one[0]) > _SPECK * height(ink)]
        best = [one for one in inked if _GAUGE.search(one[1])]
        best = best or [one for one in inked if any(map(str.isalnum, one[1]))]
        letters = [Letter(glyph, *reach_of(own)) for glyph, own in best]
    return Lettering(letters, len(text), width(ink) / usual_width(text), ink)


def starts_of(glyphs: Sequence[Box], characters: Sequence[Character]) -> list[int]:
    """The place of the first character that was read in each glyph, and then their number."""
    printed = [at for at, one in enumerate(characters) if one.text != " "]
    places, highest = [characters[at].x for at in printed], max(map(height, glyphs))
    gaps = [(a.right + b.left) / 2 for a, b in pairwise(glyphs)]
    starts = [0, *(bisect(places, x) for x in gaps), len(places)]
    # A narrow letter is often seen in its neighbour, which then has two and it none.
    for at, glyph in enumerate(glyphs):
        start, slip = starts[at], _SLIP * highest
        if starts[at + 1] > start or (
            height(glyph) < _SPECK * highest and len(glyphs) > len(places)
        ):
            continue
        if (
            at + 2 < len(starts)
            and starts[at + 2] > start + 1
            and places[start] < glyph.right + slip
        ):
            starts[at + 1] += 1
        elif at and starts[at - 1] < start - 1 and places[start - 1] > glyph.left - slip:
            starts[at] -= 1
    printed.append(len(characters))
    return [0, *(printed[start] for start in starts[1:])]


def sizes_of(texts: Sequence[Lettering], lines: Iterable[Sequence[int]], em: float) -> list[float]:
    """Evened along each of the `lines`, which hold places in `texts`, and then over the page."""
    groups = [
        [line[at] for at in own]
        for line in ([at for at in whole if texts[at].letters] for whole in lines)
        for _, own in _alike([texts[at] for at in line])
    ]
    pooled = [_pooled([texts[at] for at in group]) for group in groups]
    kinds = list(_alike(pooled))
    usuals = [usual for usual, _ in kinds] or [em]
    sizes = [usuals[0]] * len(texts)
    for usual, own in kinds:
        for one in own:
            size = _nearest(pooled[one], usual, usuals)
            for at in groups[one]:
                sizes[at] = size
    return sizes


def _nearest(text: Lettering, usual: float, usuals: Sequence[float]) -> float:
    """A common size takes texts that are clearly nearer to a rarer one."""
    size = text.size
    nearest = min(usuals, key=lambda one: abs(one - size))
    is_nearer = len(text.letters) > _SHORT and 2 * abs(nearest - size) < abs(usual - size)
    return nearest if is_nearer else usual


def _pooled(texts: Sequence[Lettering]) -> Lettering:
    return texts[0]._replace(
        letters=[letter for text in texts for letter in text.letters],
        length=sum(text.length for text in texts),
        size_by_width=median(text.size_by_width for text in texts),
    )


def _alike(texts: Sequence[Lettering]) -> Iterator[tuple[float, set[int]]]:
    """The commonest size with the texts that are of it, then the commonest of the rest."""
    sizes, rest = [text.size for text in texts], set(range(len(texts)))
    while rest:
        usual, first = _commonest(
            sorted(
                (sizes[at], at) for at in rest for _ in range(min(texts[at].length, _LONGEST_VOTE))
            )
        )
        own = {at for at in rest if _is_of_size(texts[at], usual)} | {first}
        by_width = median(texts[at].size_by_width for at in own)
        own |= {at for at in rest if _is_smudged(texts[at], sizes[at] / usual, by_width)}
        rest -= own
        yield usual, own


def _commonest(votes: Sequence[tuple[float, int]]) -> tuple[float, int]:
    """The mean of the densest stretch, and the text in its middle."""
    ends = [bisect(votes, (size * (1 + 2 * _SAME_SIZE), 0)) for size, _ in votes]
    start = max(range(len(votes)), key=lambda at: ends[at] - at)
    dense = votes[start : ends[start]]
    return fmean(size for size, _ in dense), dense[len(dense) // 2][1]


def _is_near(size: float, usual: float) -> bool:
    return abs(size - usual) <= _SAME_SIZE * usual + _GRAIN


def _is_of_size(text: Lettering, usual: float) -> bool:
    if text.length <= _SHORT and abs(text.size / usual - 1) <= _SAME_SIZE_IF_SHORT:
        return True
    return sum(_is_near(one.size, usual) for one in text.letters) >= _ENOUGH * len(text.letters)


def _is_smudged(text: Lettering, share: float, size_by_width: float) -> bool:
    """A speck or what is left of a rule makes a text higher, and no wider."""
    is_narrow = text.size_by_width < (1 + _SAME_WIDTH) * size_by_width
    return is_narrow and len(text.letters) <= _SHORT and 1 < share < _SMUDGED


@lru_cache(maxsize=1024)
def reach_of(text: str) -> tuple[float, float]:
    """In em, above the baseline and below it."""
    if CJK.search(text):
        return _CJK_ABOVE, _CJK_BELOW
    text = unicodedata.normalize("NFD", text)
    above, below = (next(em for has, em in each if has.search(text)) for each in (_ABOVE, _BELOW))
    return above, below
