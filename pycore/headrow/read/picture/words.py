"""Pieces of ink with what they say."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ...model import DOUBTFUL, Box
from ...text.kinds import is_figure
from ..layout.geometry import height, middle, padded, width
from .patches import stretches
from .pieces import FLAT, INK, Piece, darkness_in
from .pixels import Numbers, Pixels
from .recognition import USUAL, Character, Lens, Recognised, recognised
from .tasks import Steps

# In pixels. Letters fade out over about this much beyond their ink.
_FRINGE = 2
# In em: the height of a line's ink, and the widths from which a hyphen is a dash and a long dash.
_LINE, _DASH, _LONG_DASH = 0.9, 0.42, 0.75
# In em. No ink of a character lies further from where the model saw it.
_DIGIT_REACH, _LETTER_REACH = 0.8, 1.1
_DASHES = "-–—−一_~"
# Fixed-pitch type sets a number's marks so far apart that the model sees spaces.
_SPACE_IN_NUMBER = re.compile(r"(?<=\d\.) (?=\d)|(?<=\d,) (?=\d{3}\b)|(?<=\d) (?=[.,]\d)")
_WIDE_MARK_IN_NUMBER = re.compile(r"(?<=\d)[，．](?=\d)")
_LETTER = re.compile(r"[^\W\d]")


class Word(NamedTuple):
    piece: Piece
    read: Recognised
    turns: int  # clockwise quarter turns of its text
    glyphs: Sequence[Box]  # the ink between gaps, in the piece with its text upright
    stroke: float  # how thick its strokes are, in pixels


class WordReader(NamedTuple):
    pixels: Pixels
    em: float
    alphabet: Sequence[str]

    def word(self, piece: Piece, lens: Lens = USUAL) -> Steps[Word]:
        if not piece.sideways:
            return (yield from self.turned(piece, 0, lens))
        upwards = yield from self.turned(piece, 3, lens)
        downwards = yield from self.turned(piece, 1, lens)
        return max(upwards, downwards, key=legibility)

    def turned(self, piece: Piece, turns: int, lens: Lens = USUAL) -> Steps[Word]:
        box = padded(piece, min(_FRINGE, piece.left, piece.top))
        darkness = np.rot90(darkness_in(self.pixels, box, padded(piece, self.em / 7)), turns)
        glyphs = list(_glyphs(darkness, piece.left - box.left))
        if (
            glyphs
            and all(_is_dash(glyph, self.em) for glyph in glyphs)
            and height(piece) < FLAT * self.em
        ):
            read = Recognised([_dash(glyph, self.em) for glyph in glyphs], 1.0)
        else:
            read = yield from recognised(darkness, _LINE * self.em, self.alphabet, lens)
            fringe = piece.left - box.left
            moved = [one._replace(x=one.x - fringe) for one in read.characters]
            read = _as_printed(read._replace(characters=moved), glyphs, self.em)
            if _has_unread_ink(read, glyphs, self.em):
                read = read._replace(confidence=min(read.confidence, DOUBTFUL / 2))
        return Word(piece, read, turns, glyphs, _stroke(darkness))


def legibility(word: Word) -> float:
    """Grows with how much was read, and how surely."""
    return sum(one.confidence**4 for one in word.read.characters if one.text.isalnum())


def _has_unread_ink(read: Recognised, glyphs: Sequence[Box], em: float) -> bool:
    """The model passes over a blot, or a character that it lacks, and is sure of the rest."""
    letters = [glyph for glyph in glyphs if height(glyph) > FLAT * em]
    places = np.array([character.x for character in read.characters] or [np.inf])
    reach = _DIGIT_REACH if is_figure(read.text) else _LETTER_REACH
    return any(
        np.abs(places - x).min() > reach * max(em, height(glyph))
        for glyph in letters
        for x in np.linspace(glyph.left, glyph.right, int(4 * width(glyph) / em) + 2)
    )


def _glyphs(darkness: Numbers, fringe: float) -> Iterator[Box]:
    ink = darkness > INK
    for left, right in stretches(ink.any(axis=0)):
        rows = np.flatnonzero(ink[:, left:right].any(axis=1))
        yield Box(left - fringe, int(rows[0]) - fringe, right - fringe, int(rows[-1]) + 1 - fringe)


def _stroke(darkness: Numbers) -> float:
    """Twice the area of the ink over the length of its outline."""
    ink = darkness > INK
    outline = np.count_nonzero(np.diff(ink, axis=0)) + np.count_nonzero(np.diff(ink, axis=1))
    return 2 * float(darkness.sum()) / max(int(outline), 1)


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
    if _LETTER.search(text.lstrip(_DASHES)) or not any(map(str.isdigit, text)):
        return read._replace(characters=characters)
    spaces = {space.start() for space in _SPACE_IN_NUMBER.finditer(text)}
    characters = [one for at, one in enumerate(characters) if at not in spaces]
    if len(glyphs) > 1 and _is_minus(glyphs[0], glyphs[1], em):
        sign = Character("-", glyphs[0].left, 1.0)
        characters = [sign, *characters[text[0] in _DASHES :]]
    return read._replace(characters=characters)


def _is_minus(glyph: Box, digit: Box, em: float) -> bool:
    return _is_dash(glyph, em) and abs(middle(glyph) - middle(digit)) < height(digit) / 4
