"""Words as the runs that a PDF would hold: with a size, a baseline and a weight, cut at gaps."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import median

from ...model import Box
from ...text.joining import CJK
from ..layout.geometry import around, centre, height, middle, turned, width
from ..layout.lines import levels
from ..layout.page import ASCENT, Run, turned_run
from .letters import with_dashes
from .pitch import TYPED_PITCH, as_typed, pitch_of, with_typed_spaces
from .recognition import Character
from .words import Word

# In em. How far the ink of these characters reaches above the baseline, and below it.
_ABOVE = (
    (re.compile("[A-Z][\u0300-\u0314]"), 0.9),
    (re.compile(r"[()\[\]{}$|/]"), 0.75),
    (re.compile(r"[^acegmnopqrsuvwxyz\s.,:;+=<>~–—-]"), 0.7),
    (re.compile(""), 0.5),
)
_BELOW = (
    (re.compile("[gjpqy()\\[\\]{}|@µ\u0327\u0328]"), 0.21),
    (re.compile(r"[,;Q]"), 0.13),
    (re.compile(r"\$"), 0.08),
    (re.compile(""), 0.0),
)
_CJK_ABOVE, _CJK_BELOW = 0.8, 0.12
# Ink is measured to about this share, so sizes that near are one. A short text shows less.
_SAME_SIZE, _SAME_SIZE_IF_SHORT, _SHORT = 0.18, 0.4, 3
# In em. A letter takes this much more room to each side than its ink.
_BEARING = 0.05
# Half of such a mark is blank.
_WIDE_OPENING, _WIDE_CLOSING = frozenset("（「『【"), frozenset("）」』】、。，：；")
# Between inks, a wider gap than the first may be a space. One wider than the second is one.
_SPACE, _SURE_SPACE = 0.3, 0.55
_WIDEST_SPACE = 0.36
# Marks may stand apart from their word, but a minus sign starts a figure.
_IS_JOINED = re.compile(r"[-.,:/(]\||\|(?!-\d)[-.,:;/)%]")
# Strokes this many times as thick as is usual for their size are bold.
_BOLD, _BOLD_AMONG_BOLD, _CLEARLY_BOLD = 1.2, 1.1, 1.36
# Strokes thicken with this power of the size, since small type is blurred as much as large.
_GROWTH = 0.7
# A raised character stands this many em above the baseline, and has this share of the size.
_RAISED, _RAISED_SIZE = 0.22, 0.62
_RAISED_TEXT = re.compile(r"\(?[0-9a-z]{1,2}(?:,[0-9a-z]{1,2})*\)?")
_LONG_ENOUGH = 6


def runs_of(words: Sequence[Word], em: float) -> list[Run]:
    """In pixels."""
    words = [word for word in words if word.read.characters and word.glyphs]
    sizes = _evened([_size(word, em) for word in words], words)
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
        run: weight / usual[_is_wide(word)] * _has_letters(word)
        for word, size, weight in zip(words, sizes, weights, strict=True)
        for run in _runs(word, size, 0 if _is_wide(word) else pitch * size)
    }
    lines = [[*_with_weights(line, heavy)] for line in levels(heavy)]
    return [run for line in lines for run in with_typed_spaces(line)]


def _with_weights(line: Sequence[Run], heavy: Mapping[Run, float]) -> Iterator[Run]:
    """A shadow thickens a word too, so one that is bold by itself must be clearly so."""
    is_bold = median(heavy[run] for run in line for _ in run.text) > _BOLD
    for run in line:
        least = (
            _BOLD_AMONG_BOLD
            if is_bold
            else _BOLD
            if len(run.text) > _LONG_ENOUGH
            else _CLEARLY_BOLD
        )
        yield run._replace(bold=heavy[run] > least)


def _is_wide(word: Word) -> bool:
    return bool(CJK.search(word.read.text))


def _has_letters(word: Word) -> bool:
    return any(map(str.isalnum, word.read.text))


def _reach(text: str) -> tuple[float, float]:
    if CJK.search(text):
        return _CJK_ABOVE, _CJK_BELOW
    text = unicodedata.normalize("NFD", text)
    above, below = (next(em for has, em in each if has.search(text)) for each in (_ABOVE, _BELOW))
    return above, below


def _size(word: Word, em: float) -> float:
    characters, glyphs, _ = _without_raised(word, em)
    return height(around(glyphs)) / sum(_reach(_text(characters))) if _has_letters(word) else em


def _evened(sizes: Sequence[float], words: Sequence[Word]) -> list[float]:
    """The commonest size stands for those near it, then the commonest of the rest, and so on."""
    evened, rest = list(sizes), set(range(len(sizes)))
    lengths = [len(word.read.characters) for word in words]
    while rest:
        ordered = sorted(size for at in rest for size in [sizes[at]] * min(lengths[at], 10))
        usual = ordered[len(ordered) // 2]
        for at in list(rest):
            reach = _SAME_SIZE if lengths[at] > _SHORT else _SAME_SIZE_IF_SHORT
            if abs(sizes[at] - usual) <= reach * usual:
                evened[at] = usual
                rest.remove(at)
    return evened


def _runs(word: Word, size: float, pitch: float) -> Iterator[Run]:
    characters, glyphs, raised = _without_raised(word, size)
    if pitch:
        characters = as_typed(characters, glyphs, pitch)
    elif not _is_wide(word):
        characters = with_dashes(characters, glyphs, size)
    ink, (above, below) = around(glyphs), _reach(_text(characters))
    base = middle(ink) + size * ((above - below) / 2 if _has_letters(word) else 0.3)
    frame = turned(word.piece, -word.turns)
    size = min(max(pitch / TYPED_PITCH, 0.62 * size), 1.3 * size) if pitch else size

    def run(text: str, left: float, right: float, base: float, size: float) -> Run:
        top = frame.top + base - ASCENT * size
        bearing = min(max((len(text) * pitch - right + left) / 2, _BEARING * size), size / 4)
        left -= size / 2 if text[:1] in _WIDE_OPENING else bearing
        right += size / 2 if text[-1:] in _WIDE_CLOSING else bearing
        box = Box(frame.left + left, top, frame.left + right, top + size)
        return turned_run(Run(*box, text, size, monospaced=bool(pitch)), word.turns)

    left, start, spaced = ink.left, 0, False
    for before, after in pairwise(glyphs if not word.turns else ()):
        if after.left - before.right < _SPACE * size:
            continue
        at = _cut(characters, (before.right + after.left) / 2)
        head, tail = _text(characters[start:at]), _text(characters[at:])
        is_space = head.endswith(" ") or tail.startswith(" ")
        is_wide = after.left - before.right > (pitch or _SURE_SPACE * size)
        is_sure = head[-1:] + tail[:1] == ")(" or (
            is_wide and not _IS_JOINED.search(f"{head}|{tail}")
        )
        if head.strip() and tail.strip() and (is_space or is_sure):
            yield run(head.strip(), left, before.right, base, size)._replace(spaced=spaced)
            # A wider gap may part two cells, though the model reads it as a space.
            is_usual = bool(pitch) or after.left - before.right < _WIDEST_SPACE * size
            left, start, spaced = after.left, at, is_space and is_usual
    yield run(_text(characters[start:]).strip(), left, ink.right, base, size)._replace(
        spaced=spaced
    )
    if raised:
        text, box = raised
        yield run(text, box.left, box.right, base - 1.5 * _RAISED * size, _RAISED_SIZE * size)


def _cut(characters: Sequence[Character], x: float) -> int:
    return sum(character.x < x for character in characters)


def _text(characters: Sequence[Character]) -> str:
    return "".join(character.text for character in characters)


def _without_raised(
    word: Word, size: float
) -> tuple[Sequence[Character], Sequence[Box], tuple[str, Box] | None]:
    """The model reads a note's mark as one more digit or letter. Its ink stands higher."""
    characters, glyphs = word.read.characters, word.glyphs
    base = median(glyph.bottom for glyph in glyphs[: len(glyphs) // 2 + 1])
    first = len(glyphs)
    while first > 1 and glyphs[first - 1].bottom < base - _RAISED * size:
        first -= 1
    if first < len(glyphs) and height(box := around(glyphs[first:])) > _RAISED * size:
        at = (
            _cut(characters, (centre(glyphs[first - 1]) + centre(glyphs[first])) / 2)
            if width(glyphs[first - 1]) < size
            else _cut(characters, box.left - size / 8)
        )
        text = unicodedata.normalize("NFKC", _text(characters[at:])).strip()
        if _text(characters[:at]).strip() and _RAISED_TEXT.fullmatch(text):
            return characters[:at], glyphs[:first], (text, box)
    return characters, glyphs, None
