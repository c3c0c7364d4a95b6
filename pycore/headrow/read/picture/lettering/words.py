"""Pieces of ink with what they say."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile
from math import inf
from typing import NamedTuple

import numpy as np

from ....model import DOUBTFUL, Box
from ....text.kinds import is_figure
from ...layout.geometry import height, middle, padded, width
from ..ink.darkness import INK, darkness_in, paper_and_contrast
from ..ink.piece import FLAT, Piece
from ..patches import stretches, stroke_of
from ..pixels import Mask, Numbers, Pixels, window
from ..screens.controls import is_control
from ..tasks import Steps
from .letters import as_inked
from .marks import with_marks
from .recognition import USUAL, Character, Lens, Recognised, recognised
from .spotting import spots_in

# In pixels. Letters fade out over about this much beyond their ink.
_FRINGE = 2
# In em: the height of a line's ink, and the widths from which a hyphen is a dash and a long dash.
_LINE, _DASH, _LONG_DASH = 0.9, 0.42, 0.75
# In em. No ink of a letter lies further from where the model saw it, and no digit's is wider.
_LETTER_REACH, _WIDEST_DIGIT = 1.1, 0.62
# In em. No digit starts with a level stroke of this length at half its height.
_TOUCHING_SIGN = 0.3
# No zero is this wide for its height.
_ROUND = 0.93
# Of a digit's height. A space after a comma is this wide, and so much wider than the gap before.
_SPACED_COMMA, _LOPSIDED = 0.42, 0.25
RING = "○"
_DASHES = "-–—−一_~"
# Fixed-pitch type sets a number's marks so far apart that the model sees spaces.
_SPACE_IN_NUMBER = re.compile(r"(?<=\d\.) (?=\d)|(?<=\d,) (?=\d{3}\b)|(?<=\d) (?=[.,]\d)")
_WIDE_MARK_IN_NUMBER = re.compile(r"(?<=\d)[，．](?=\d)")
# Before three digits the gap says nothing, since many fonts leave one there.
_COMMA_IN_LIST = re.compile(r"(?<=\d),(?=\d\d?(?!\d))")
_LETTER = re.compile(r"[^\W\d]")


class Word(NamedTuple):
    piece: Piece
    read: Recognised
    turns: int  # clockwise quarter turns of its text
    glyphs: Sequence[Box]  # the ink between gaps, in the piece with its text upright
    stroke: float  # how thick its strokes would be in solid ink, in pixels
    has_unread_ink: bool = False

    @property
    def confidence(self) -> float:
        return min(self.read.confidence, DOUBTFUL / 2 if self.has_unread_ink else 1.0)

    def placed(self, ink: Box) -> Box:
        """From its piece to the page."""
        x, y = self.piece[:2]
        return Box(x + ink.left, y + ink.top, x + ink.right, y + ink.bottom)

    def saying(self, read: Recognised) -> "Word":
        return self._replace(read=read)


class WordReader(NamedTuple):
    pixels: Pixels
    em: float
    alphabet: Sequence[str]  # a character that is "" in it is never read

    def word(self, piece: Piece, lens: Lens = USUAL) -> Steps[Word]:
        if not piece.sideways:
            return (yield from self.turned(piece, 0, lens))
        upwards = yield from self.turned(piece, 3, lens)
        downwards = yield from self.turned(piece, 1, lens)
        return max(upwards, downwards, key=legibility)

    def turned(self, piece: Piece, turns: int, lens: Lens = USUAL) -> Steps[Word]:
        darkness, fringe = self._darkness(piece, turns)
        glyphs = list(_glyphs(darkness, fringe))
        is_flat = height(piece) < FLAT * self.em
        if glyphs and is_flat and all(_is_dash(glyph, self.em) for glyph in glyphs):
            dashes = Recognised([_dash(glyph, self.em) for glyph in glyphs], 1.0)
            return Word(piece, dashes, turns, glyphs, 0.0)
        read = yield from recognised(darkness, _LINE * self.em, self.alphabet, lens)
        read = read.moved(-fringe)
        is_speck = is_flat and len(glyphs) < 3 and any(map(str.isalnum, read.text))
        if is_speck or is_control(darkness > INK, read.text, self.em):
            return Word(piece, Recognised((), 1.0), turns, (), 0.0)
        read = with_marks(read, *spots_in(darkness, self.em, fringe))
        if glyphs and read.text[:1].isdecimal():
            parted = _with_sign_apart(glyphs, darkness > INK, fringe, self.em)
            if parted != glyphs:
                glyphs, read = parted, Recognised(read.characters, DOUBTFUL / 2, DOUBTFUL / 2)
        stroke = stroke_of(darkness > INK, float(darkness.sum()))
        stroke *= _strength(self.pixels[window(padded(piece, self.em / 7))])
        return self._as_read(Word(piece, read, turns, glyphs, stroke))

    def between(self, word: Word, known: Word) -> Steps[Word | None]:
        """Read with a known figure on each side. Alone, a slashed zero is a six or a letter."""
        (own, fringe), (side, _) = self._darkness(word.piece, 0), self._darkness(known.piece, 0)
        rows = max(len(own), len(side))
        parts = [
            np.pad(one, ((_above(one, rows), rows - len(one) - _above(one, rows)), (0, 0)))
            for one in (side, own, side)
        ]
        read = yield from recognised(np.hstack(parts), _LINE * self.em, self.alphabet)
        text, count = known.read.text, len(known.read.characters)
        if not (read.text.startswith(text) and read.text[count:].endswith(text)):
            return None
        inner = list(read.characters[count:-count])
        while inner and inner[-1].text == " ":
            inner.pop()
        read = read.with_characters(list(dropwhile(lambda one: one.text == " ", inner)))
        read = with_marks(read.moved(-side.shape[1] - fringe), *spots_in(own, self.em, fringe))
        return self._as_read(word.saying(read))

    def _darkness(self, piece: Piece, turns: int) -> tuple[Numbers, float]:
        """With the width of its margin."""
        fringe = min(_FRINGE, piece.left, piece.top)
        darkness = darkness_in(self.pixels, padded(piece, fringe), padded(piece, self.em / 7))
        return np.rot90(darkness, turns), fringe

    def _as_read(self, word: Word) -> Word:
        read = as_inked(_as_printed(word.read, word.glyphs, self.em), word.glyphs, self.em)
        return word._replace(read=read, has_unread_ink=_has_unread_ink(read, word.glyphs, self.em))


def _above(darkness: Numbers, rows: int) -> int:
    return (rows - len(darkness)) // 2


def legibility(word: Word) -> float:
    """Grows with how much was read, and how surely."""
    return sum(one.confidence**4 for one in word.read.characters if one.text.isalnum())


def _has_unread_ink(read: Recognised, glyphs: Sequence[Box], em: float) -> bool:
    """The model passes over a blot, or a character that it lacks, and is sure of the rest."""
    letters = [glyph for glyph in glyphs if height(glyph) > FLAT * em]
    if not letters or not read.characters:
        return bool(letters)
    size = max(em, *map(height, letters))
    if is_figure(read.text):
        digits = sum(one.text not in " .,-" for one in read.characters)
        return sum(map(width, letters)) > _WIDEST_DIGIT * size * (digits + 0.3) + sum(
            size / 4 for c in read.text if c in "%.,-"
        )
    places = np.array([character.x for character in read.characters])
    return any(
        np.abs(places - x).min() > _LETTER_REACH * size
        for glyph in letters
        for x in np.linspace(glyph.left, glyph.right, int(4 * width(glyph) / em) + 2)
    )


def _glyphs(darkness: Numbers, fringe: float) -> Iterator[Box]:
    ink = darkness > INK
    for left, right in stretches(ink.any(axis=0)):
        rows = np.flatnonzero(ink[:, left:right].any(axis=1))
        yield Box(left - fringe, int(rows[0]) - fringe, right - fringe, int(rows[-1]) + 1 - fringe)


def _with_sign_apart(glyphs: list[Box], ink: Mask, fringe: float, em: float) -> list[Box]:
    """The model may pass over a minus sign that is broken, or that touches its digit."""
    left, counts = glyphs[0].left, ink[:, round(glyphs[0].left + fringe) :].sum(axis=0)
    length = int(np.argmin(counts < FLAT * em))
    if np.count_nonzero(counts[:length]) < max(_TOUCHING_SIGN * em, 0.7 * length):
        return glyphs
    stroke = ink[:, : round(left + fringe + 0.6 * length)]
    ((top, bottom),) = stretches(stroke.any(axis=1), inf)
    sign = Box(left, top - fringe, left + length, bottom - fringe)
    digit, *rest = (glyph for glyph in glyphs if glyph.right > sign.right)
    digit = digit._replace(left=max(digit.left, sign.right))
    # Of a worn 4, only the bar and the stem are left.
    is_whole = digit.right - sign.left > height(digit)
    return [sign, digit, *rest] if is_whole and _is_minus(sign, digit, em) else glyphs


def _strength(pixels: Pixels) -> float:
    """Of its ink, up to 1. Blur makes a thin stroke paler, and hardly thinner, than a bold one."""
    paper, contrast = paper_and_contrast(pixels)
    return abs(contrast) / max(paper if contrast < 0 else 255 - paper, abs(contrast))


def _is_dash(glyph: Box, em: float) -> bool:
    return height(glyph) < FLAT * em and width(glyph) >= max(1.4 * height(glyph), em / 6)


def _dash(glyph: Box, em: float) -> Character:
    text = "-–—"[(width(glyph) > _DASH * em) + (width(glyph) > _LONG_DASH * em)]
    return Character(text, glyph.left, 1.0)


def _as_printed(read: Recognised, glyphs: Sequence[Box], em: float) -> Recognised:
    """Mends what the model gets wrong about figures, and is sure of."""
    text, characters = read.text, list(read.characters)
    for mark in _WIDE_MARK_IN_NUMBER.finditer(text):
        characters[mark.start()] = characters[mark.start()]._replace(text=",."[mark[0] == "．"])
    if text == "0" and is_round(glyphs):
        characters = [characters[0]._replace(text=RING)]
    if _LETTER.search(text.lstrip(_DASHES)) or not any(map(str.isdigit, text)):
        return read._replace(characters=characters)
    spaces = {space.start() for space in _SPACE_IN_NUMBER.finditer(text)}
    characters = [one for at, one in enumerate(characters) if at not in spaces]
    characters = _with_listed_apart(characters, glyphs)
    if len(glyphs) > 1 and _is_minus(glyphs[0], glyphs[1], em):
        sign = Character("-", glyphs[0].left, 1.0)
        characters = [sign, *characters[text[0] in _DASHES :]]
    return read._replace(characters=characters)


def _with_listed_apart(characters: list[Character], glyphs: Sequence[Box]) -> list[Character]:
    """The model drops the space of "1, 2", which makes a decimal of it."""
    text = "".join(one.text for one in characters)
    if len(text.replace(" ", "")) != len(glyphs):
        return characters
    spaced, digit = list(characters), max(map(height, glyphs), default=0)
    for at in reversed([comma.start() for comma in _COMMA_IN_LIST.finditer(text)]):
        before, comma, after, *_ = glyphs[at - text.count(" ", 0, at) - 1 :]
        if is_spaced(before, comma, after, digit):
            spaced.insert(at + 1, Character(" ", (comma.right + after.left) / 2, 1.0))
    return spaced


def is_spaced(before: Box, comma: Box, after: Box, digit: float) -> bool:
    """`digit` is the height of one."""
    gap = after.left - comma.right
    return gap > max(_SPACED_COMMA * digit, comma.left - before.right + _LOPSIDED * digit)


def is_round(glyphs: Sequence[Box]) -> bool:
    return len(glyphs) == 1 and width(glyphs[0]) > _ROUND * height(glyphs[0])


def _is_minus(glyph: Box, digit: Box, em: float) -> bool:
    return _is_dash(glyph, em) and abs(middle(glyph) - middle(digit)) < height(digit) / 4
