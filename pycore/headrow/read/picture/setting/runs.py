"""Words as the runs that a PDF would hold: with a size, a baseline and a weight, cut at gaps."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from ....model import Box
from ....text.joining import CJK
from ...layout.geometry import around, turned
from ...layout.lines import levels
from ...layout.page import ASCENT, Run, turned_run
from ..lettering.recognition import Character
from ..lettering.words import Word
from .pitch import TYPED_PITCH, as_typed, pitch_of, with_typed_spaces
from .scripts import Part, parts_of
from .sizes import Lettering, lettering_of, sizes_of

# In em. A letter takes this much more room to each side than its ink.
_BEARING = 0.05
# These take so much more again.
_SLACK = {"1": 0.08, ",": 0.03, ".": 0.03}
# Half of such a mark is blank.
_WIDE_OPENING, _WIDE_CLOSING = frozenset("（「『【"), frozenset("）」』】、。，：；")
# Between inks, a wider gap than the first may be a space. One wider than the second is one.
_SPACE, _SURE_SPACE = 0.3, 0.55
# Up to this it is one that was typed.
_WIDEST_SPACE = 0.46
# No ink of a letter lies further from where the model saw it. Beyond is a speck, or a rule.
_REACH = 1.1
# Marks may stand apart from their word, but a minus sign starts a figure.
_IS_JOINED = re.compile(r"[-.,:/(]\||\|(?!-\d)[-.,:;/)%]")
# A comma leaves such a gap that its figure may be found in two pieces, less than a space apart.
_CUT_FIGURE, _NARROWEST_SPACE = re.compile(r"\W*\d[\d.,]*[.,]\|\d{3}\b\S*"), 0.24
# Strokes this many times as thick as is usual for their size are bold.
_BOLD, _BOLD_AMONG_BOLD, _CLEARLY_BOLD = 1.2, 1.1, 1.3
# Strokes thicken with this power of the size, since small type is blurred as much as large.
_GROWTH = 0.7
_LONG_ENOUGH = 6


class _Weight(NamedTuple):
    share: float  # of the usual thickness of strokes
    length: int  # of the text that it was measured on


def runs_of(words: Sequence[Word], em: float) -> list[Run]:
    """In pixels."""
    words = [word for word in words if word.read.text.strip() and word.glyphs]
    parted = [parts_of(word.read.characters, word.glyphs) for word in words]
    letterings = list(map(_lettering, parted))
    sizes = sizes_of(letterings, _lines(words, em), em)
    weights = [word.stroke / size**_GROWTH for word, size in zip(words, sizes, strict=True)]
    usual = {
        is_wide: median(
            [w for w, word in zip(weights, words, strict=True) if w and _is_wide(word) == is_wide]
            or [1]
        )
        for is_wide in set(map(_is_wide, words))
    }
    pitch = pitch_of(words, sizes)
    heavy = {
        run: _Weight(weight / usual[_is_wide(word)] * _has_letters(word), lettering.length)
        for word, parts, lettering, size, weight in zip(
            words, parted, letterings, sizes, weights, strict=True
        )
        for run in _runs(
            word, parts, size, lettering.baseline(size), 0 if _is_wide(word) else pitch * size
        )
    }
    lines = [_with_whole_figures(_with_weights(line, heavy)) for line in levels(heavy)]
    return [run for line in lines for run in with_typed_spaces(line)]


def _lettering(parts: Sequence[Part]) -> Lettering:
    level = [part for part in parts if not part.script]
    return lettering_of(
        [one for part in level for one in part.characters],
        [glyph for part in level for glyph in part.glyphs],
    )


def _lines(words: Sequence[Word], em: float) -> list[list[int]]:
    places = (Run(*word.piece[:4], "", em, order=at) for at, word in enumerate(words))
    return [[run.order for run in line] for line in levels(places)]


def _with_weights(line: Sequence[Run], heavy: Mapping[Run, _Weight]) -> Iterator[Run]:
    """A shadow thickens a word too, so a short one that is bold by itself must be clearly so."""
    is_bold = median(heavy[run].share for run in line for _ in run.text) > _BOLD
    for run in line:
        share, length = heavy[run]
        alone = _BOLD if length > _LONG_ENOUGH else _CLEARLY_BOLD
        yield run._replace(bold=share > (_BOLD_AMONG_BOLD if is_bold else alone))


def _with_whole_figures(line: Iterable[Run]) -> list[Run]:
    runs: list[Run] = []
    for run in line:
        is_near = runs and run.left - runs[-1].right < _NARROWEST_SPACE * run.size
        if is_near and not run.spaced and _CUT_FIGURE.fullmatch(f"{runs[-1].text}|{run.text}"):
            runs[-1] = runs[-1]._replace(right=run.right, text=runs[-1].text + run.text)
        else:
            runs.append(run)
    return runs


def _is_wide(word: Word) -> bool:
    return bool(CJK.search(word.read.text))


def _has_letters(word: Word) -> bool:
    return any(map(str.isalnum, word.read.text))


def _runs(
    word: Word, parts: Sequence[Part], size: float, base: float, pitch: float
) -> Iterator[Run]:
    if pitch:
        parts = [
            one._replace(characters=as_typed(one.characters, word.glyphs, pitch)) for one in parts
        ]
        size = min(max(pitch / TYPED_PITCH, 0.62 * size), 1.3 * size)
    frame = turned(word.piece, -word.turns)
    top = frame.top + base - ASCENT * size
    for part in (one for one in parts if one.text.strip()):
        glyphs = [around(part.glyphs)] if word.turns or part.script else part.glyphs
        for text, left, right, spaced in _cut_at_gaps(part.characters, glyphs, size, pitch):
            bearing = min(max((len(text) * pitch - right + left) / 2, _BEARING * size), size / 4)
            first, last = (max(bearing, (_BEARING + _slack(text[at])) * size) for at in (0, -1))
            left -= size / 2 if text[0] in _WIDE_OPENING else first
            right += size / 2 if text[-1] in _WIDE_CLOSING else last
            box = Box(frame.left + left, top, frame.left + right, top + size)
            text = unicodedata.normalize("NFKC", text) if part.script else text
            run = Run(*box, text, size, monospaced=bool(pitch), script=part.script, spaced=spaced)
            yield turned_run(run, word.turns)


def _cut_at_gaps(
    characters: Sequence[Character], glyphs: Sequence[Box], size: float, pitch: float
) -> Iterator[tuple[str, float, float, bool]]:
    """Texts, from where to where their ink is, and whether a space was typed before them."""
    left = max(glyphs[0].left, characters[0].x - _REACH * size)
    start, spaced = 0, characters[0].text == " "
    for before, after in pairwise(glyphs):
        if after.left - before.right < _SPACE * size:
            continue
        at = _cut(characters, (before.right + after.left) / 2)
        head, tail = _text(characters[start:at]), _text(characters[at:])
        if not (head.strip() and tail.strip()):
            continue
        last, first = head.rstrip()[-1], tail.lstrip()[0]
        gap = (after.left - before.right) / size - (0 if pitch else _slack(last) + _slack(first))
        is_space = head.endswith(" ") or tail.startswith(" ")
        is_wide = gap > (pitch / size or _SURE_SPACE)
        is_sure = last + first == ")(" or (is_wide and not _IS_JOINED.search(f"{head}|{tail}"))
        # A wider gap may part two cells, though the model reads it as a space.
        is_usual = is_space and (bool(pitch) or gap < _WIDEST_SPACE)
        if is_space or is_sure:
            yield head.strip(), left, before.right, spaced
            left, start, spaced = after.left, at, is_usual
    right = max(min(glyphs[-1].right, characters[-1].x + _REACH * size), left)
    yield _text(characters[start:]).strip(), left, right, spaced


def _slack(character: str) -> float:
    return _SLACK.get(character, 0.0)


def _cut(characters: Sequence[Character], x: float) -> int:
    return sum(character.x < x for character in characters)


def _text(characters: Sequence[Character]) -> str:
    return "".join(character.text for character in characters)
