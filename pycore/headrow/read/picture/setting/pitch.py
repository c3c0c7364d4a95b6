"""Fixed-pitch type, as a typewriter or a line printer sets it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean, median

from ....model import Box
from ....text.joining import CJK
from ...layout.geometry import width
from ...layout.page import Run
from ..lettering.recognition import Character
from ..lettering.words import Word

# In em: about how wide characters are in other type.
_WIDTHS = (
    dict.fromkeys("ABCDEFGHKLNOPQRSTUVXYZw", 0.68)
    | dict.fromkeys("mMW%", 0.87)
    | dict.fromkeys("frtI()/-", 0.34)
    | dict.fromkeys("ijl.,:;' ", 0.26)
)
_USUAL_WIDTH = 0.52
# A text's ink is shorter than its characters by this share of one.
_BEARINGS = 0.2
_SHORTEST_TEXT, _FEWEST_TEXTS = 4, 5
# Where words are fewer, figures are measured too, but words are at least this share.
_WORDY = 0.2
# A fixed pitch misses the texts' widths by less than this share, and other type by far more.
_EVEN, _CLEARLY = 0.04, 1.4
# Few texts may fit by luck, so they must do better by this over their number.
_LUCK = 2.5
# In em: the pitch that `layout` knows from the fixed-pitch fonts of PDFs.
TYPED_PITCH = 0.6
_ONE_IN_WORD = re.compile(r"(?<=[A-Za-z])1(?=[a-z]{2})")
# Signs that no typewriter has.
_ON_THE_KEYS = {"×": "x"}


def pitch_of(words: Sequence[Word], sizes: Sequence[float]) -> float:
    """In em, or 0 if it is not fixed. Digits are of one width in most type, and do not tell."""
    texts = [
        (text, width(word.piece), size)
        for word, size in zip(words, sizes, strict=True)
        if len(text := word.read.text) >= _SHORTEST_TEXT and text.isascii() and not word.turns
        if not text.isdecimal()
    ]
    usual_size = median([size for *_, size in texts] or [0])
    texts = [one for one in texts if one[2] == usual_size]
    texts = list({one[0]: one for one in texts}.values())
    wordy = [one for one in texts if 2 * sum(map(str.isalpha, one[0])) > len(one[0])]
    texts = wordy if len(wordy) >= _FEWEST_TEXTS else texts
    if len(texts) < _FEWEST_TEXTS or len(wordy) < _WORDY * len(texts):
        return 0.0
    pitches = [wide / (len(text) - _BEARINGS) for text, wide, _ in texts]
    ems = [wide / usual_width(text) for text, wide, _ in texts]
    is_fixed = _spread(pitches) < min(_EVEN, _spread(ems) / (_CLEARLY + _LUCK / len(texts)))
    return median(pitches) / usual_size if is_fixed else 0.0


def usual_width(text: str) -> float:
    """Of its ink, in em, if the pitch is not fixed."""
    widths = (1.0 if CJK.match(one) else _WIDTHS.get(one, _USUAL_WIDTH) for one in text)
    return sum(widths) - _BEARINGS * _USUAL_WIDTH


def _spread(values: Sequence[float]) -> float:
    """Without the furthest, which were misread or are in other type."""
    usual = median(values)
    return fmean(sorted(abs(one / usual - 1) for one in values)[: len(values) * 5 // 6])


def with_typed_spaces(line: Sequence[Run]) -> Iterator[Run]:
    """A typewriter's space is so wide that its words are often read one by one."""
    yield line[0]
    for before, run in pairwise(line):
        gap = (run.left - before.right) / (TYPED_PITCH * run.size)
        yield run._replace(spaced=True) if run.monospaced and 0.5 < gap < 1.5 else run


def as_typed(
    characters: Sequence[Character], glyphs: Sequence[Box], pitch: float
) -> list[Character]:
    """A typewriter's narrow letters stand so far apart that the model sees spaces, and ones."""
    gaps = [(a.right, b.left) for a, b in pairwise(glyphs) if b.left - a.right > 0.85 * pitch]
    kept = [
        one
        for one in characters
        if one.text != " " or any(start - pitch < one.x < end + pitch for start, end in gaps)
    ]
    ells = {one.start() for one in _ONE_IN_WORD.finditer("".join(one.text for one in kept))}
    return [
        one._replace(text="l" if at in ells else _ON_THE_KEYS.get(one.text, one.text))
        for at, one in enumerate(kept)
    ]
