"""Icons, flags and avatars on a screen. The model reads them as letters, or doubts their text."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from statistics import median
from typing import NamedTuple

import numpy as np

from ....model import DOUBTFUL, Box
from ....text.joining import CJK
from ....text.kinds import is_figure
from ...layout.geometry import Index, around, centre, clusters, height, padded, shared_width, width
from ..ink.darkness import paper_and_contrast
from ..ink.piece import Piece
from ..lettering.words import Word, WordReader
from ..pixels import Pixels, window
from ..pose.straightening import Slant
from ..tasks import Steps
from .controls import is_in_body
from .overlays import is_flat

# In em: the width of an icon or a flag, and the least gap between it and its text.
_ICON, _GAP = (0.7, 2.2), 0.2
# In em. Texts start in line within the first, and a heading stands within the second of its column.
_IN_LINE, _UNDER_HEADING = 0.2, 3.5
# In em. A wider text over a column of icons is a title.
_WIDEST_HEADING = 6
# An icon is so many times as high as the capitals of its line, and a sort arrow at most so many.
_OVERSIZE, _SORT_ARROW = 1.25, 0.6
_FEWEST_IN_COLUMN = 3
# What a box with something in it is read as, and a chevron, which is so many times as wide as high.
_BOXES, _CHEVRONS, _FLAT_CHEVRON = frozenset("田口日回目囗曰四囲"), frozenset("Vv^∧∨へ人入Λ"), 1.4
# Of 255: how much the disc of an avatar, or a badge, differs from the paper.
_OTHER_PAPER = 12
_DOTS, _HINTS = frozenset("•●·"), frozenset("?①ⓘ⑦©◎QY▼")
# Before a name, these say something about it.
_SIGNS = frozenset("☐☑☒□■✓✔√✗✘×∅⌀Øø△▲▽▼↑↓→<>≤≥≈~±+-−")
# Their hairlines are paler than the letters beside them.
_UNITS = frozenset("%‰$€£¥")
# Letters that are as high as a capital.
_TALL = re.compile(r"[A-Z\dbdfhkl]")
# An icon that is drawn in grey has at most this share of its name's contrast.
_PALER = 0.7
# As a slope. A screen is level, but for an error in measuring it.
_LEVEL = 0.002
# A clean scan is level and flat too. It has more pixels than this, and the shape of Letter or A4.
_SCANNED_PIXELS, _PAPER_SHAPE = 2_000_000, (1.25, 1.47)


class _End(NamedTuple):
    """What may be an icon at one end of a name."""

    ink: Box
    text: str  # what it was read as
    is_sure: bool
    name: Box


def is_screen(pixels: Pixels, slant: Slant) -> bool:
    shape = max(pixels.shape) / min(pixels.shape)
    is_sheet = pixels.size > _SCANNED_PIXELS and _PAPER_SHAPE[0] < shape < _PAPER_SHAPE[1]
    return abs(slant.level) < _LEVEL and not is_sheet and is_flat(pixels)


def without_icons(words: Sequence[Word], reader: WordReader) -> Steps[list[Word]]:
    em = reader.em
    level = {word.piece: word for word in words if word.glyphs and not word.turns}
    index = Index(level)
    starts = _name_starts(list(level.values()), index, reader)
    has_cjk = any(len(w.read.text) > 1 and all(map(CJK.match, w.read.text[-2:])) for w in words)
    short = [word for word in level.values() if len(word.read.text) <= 2]
    icons, initials = set(_unnamed_columns(short, index, em)), set()
    for mark in short:
        strip = Box(-inf, mark.piece.top, inf, mark.piece.bottom)
        line = [level[one] for one in sorted(index.touching(strip)) if one != mark.piece]
        if (
            _is_arrow(mark, line, index, em)
            or (not has_cjk and _is_oversize(mark, line, em))
            or _is_before_name(mark, line, starts, em)
        ):
            icons.add(mark.piece)
        if _is_avatar(mark, line, reader):
            initials.add(mark.piece)
    # A grade on a badge may happen to be the initial of its row's name.
    for column in clusters((one.piece for one in short), centre, em / 2) if initials else ():
        if 2 * len(own_initials := initials.intersection(column)) > len(column):
            icons |= own_initials
    kept = []
    for word in (word for word in words if word.piece not in icons):
        start, end = starts.get(word.piece, -inf), _name_end(word, reader)
        own = [glyph for glyph in word.glyphs if start <= glyph.left < end]
        if own and len(own) < len(word.glyphs):
            name = yield from reader.word(Piece(*word.placed(around(own))))
            word = name if name.read.text and name.read.text in word.read.text else word
        kept.append(word)
    return kept


def _ends(word: Word, em: float, is_head: bool) -> Iterator[_End]:
    way = 1 if is_head else -1
    glyphs, characters = word.glyphs[::way], word.read.characters[::way]
    for at, (outer, inner) in enumerate(pairwise(glyphs if not word.turns else ()), 1):
        if width(ink := around(glyphs[:at])) > _ICON[1] * em:
            return
        if -shared_width(outer, inner) >= _GAP * em:
            x = (outer.right + inner.left if is_head else outer.left + inner.right) / 2
            own = [one for one in characters if (one.x < x) == is_head and one.text != " "]
            name = [one for one in characters if (one.x < x) != is_head and one.text != " "]
            if len(own) <= 1 < len(name) and name[0].text.isalpha():
                is_sure = bool(own) and own[0].confidence >= DOUBTFUL
                yield _End(ink, "".join(one.text for one in own), is_sure, around(glyphs[at:]))


def _name_starts(
    words: Sequence[Word], texts: Index[Piece], reader: WordReader
) -> dict[Piece, float]:
    """Where in its piece each name starts that has an icon, or is in line with several that do."""
    em, starts = reader.em, {}
    for word in words:
        for head in _ends(word, em, is_head=True):
            is_large = width(head.ink) > _ICON[0] * em and not CJK.search(word.read.text[1:])
            is_blot = not head.text or (not head.is_sure and height(head.ink) > _ICON[0] * em)
            if (
                (is_large and is_blot and head.text not in _SIGNS)
                or (head.text in _DOTS and _is_on_badge(word, reader))
                or (_is_paler(head, word, reader) and not _is_value(head, word, texts, em))
            ):
                starts[word.piece] = head.name.left
    places = [piece.left + start for piece, start in starts.items()]
    lines = [group[0] for group in clusters(places, float, _IN_LINE * em) if len(group) > 1]
    for word in words if lines else ():
        heads = [one for one in _ends(word, em, is_head=True) if not _is_sign(one.text)]
        for start in (word.glyphs[0].left, *(head.name.left for head in heads)):
            if any(abs(word.piece.left + start - x) < _IN_LINE * em for x in lines):
                starts.setdefault(word.piece, start)
    return starts


def _is_sign(text: str) -> bool:
    return text.isdecimal() or text in _SIGNS


def _is_value(head: _End, word: Word, texts: Index[Piece], em: float) -> bool:
    """In a header, a grey letter or arrow shows a column's type or its order."""
    is_read = (head.is_sure and head.text.isalpha()) or head.text in _SIGNS
    is_unit = head.is_sure and head.text in _UNITS
    return head.text.isdecimal() or is_unit or (is_read and is_in_body(word.piece, texts, em))


def _name_end(word: Word, reader: WordReader) -> float:
    """A heading may be followed by a sign to sort, to search or to ask for help."""
    for tail in _ends(word, reader.em, is_head=False):
        is_drawing = not tail.text or tail.text in _HINTS or tail.text in _CHEVRONS
        if is_drawing and _is_paler(tail, word, reader):
            return tail.name.right
    return inf


def _is_paler(end: _End, word: Word, reader: WordReader) -> bool:
    """A thin stroke is paler than its word too, but a dash or a dot is no icon."""
    paper = _paper(word, reader)
    icon, name = (
        np.abs(reader.pixels[window(word.placed(ink))].astype(int) - paper).max(initial=0)
        for ink in (end.ink, end.name)
    )
    return bool(icon < _PALER * name and min(width(end.ink), height(end.ink)) > reader.em / 3)


def _paper(word: Word, reader: WordReader, beyond: float = 0.15) -> int:
    return paper_and_contrast(reader.pixels[window(padded(word.piece, beyond * reader.em))])[0]


def _is_on_badge(word: Word, reader: WordReader) -> bool:
    is_short = word.read.text.count(" ") <= 2
    return is_short and abs(_paper(word, reader) - _paper(word, reader, 1.2)) > _OTHER_PAPER


def _is_before_name(
    mark: Word, line: Sequence[Word], starts: dict[Piece, float], em: float
) -> bool:
    """It stands where other rows have their icons, and was not read as a word or a number."""
    is_read = mark.read.text.isalnum() and mark.confidence >= DOUBTFUL
    return not (is_read or _is_sign(mark.read.text)) and any(
        0 < word.piece.left + starts.get(word.piece, inf) - mark.piece.right < em for word in line
    )


def _is_arrow(mark: Word, line: Sequence[Word], texts: Index[Piece], em: float) -> bool:
    """A chevron or a sort arrow. In a table's body, one that points up is a value."""
    text, ink = mark.read.text, around(mark.glyphs)
    if text == "A":
        is_drawn = height(ink) < min(_SORT_ARROW * _capital(line), 1.2 * width(ink))
        is_drawn = is_drawn and not any(is_figure(word.read.text) for word in line)
    else:
        is_drawn = text in _CHEVRONS and height(ink) < min(width(ink) / _FLAT_CHEVRON, em / 2)
    return is_drawn and (text in "Vv∨" or not is_in_body(mark.piece, texts, em))


def _is_oversize(mark: Word, line: Sequence[Word], em: float) -> bool:
    """It was read as a box, or unsurely as a letter, and is larger than any in its line."""
    text, ink, capital = mark.read.text, around(mark.glyphs), _capital(line)
    is_letter = len(text) == 1 and text.isalpha()
    if not (capital and is_letter and (text in _BOXES or mark.confidence < DOUBTFUL)):
        return False
    return width(ink) > _ICON[0] * em and height(ink) > _OVERSIZE * max(capital, _ICON[0] * em)


def _capital(line: Sequence[Word]) -> float:
    """Its height, or 0 if the line does not show it."""
    names = (word for word in line if len(word.read.text) > 2 and _TALL.search(word.read.text))
    return median([max(map(height, word.glyphs)) for word in names] or [0])


def _is_avatar(mark: Word, line: Sequence[Word], reader: WordReader) -> bool:
    """The initials of the name that follows, on a disc."""
    name = next((word for word in line if word.piece.left > mark.piece.left), None)
    if not name or name.piece.left - mark.piece.right > _ICON[1] * reader.em:
        return False
    initials = "".join(part[0] for part in name.read.text.upper().split())
    return (
        mark.read.text.isalpha()
        and mark.read.text.upper() in (initials[:1], initials[:2], initials[:1] + initials[-1:])
        and _is_on_badge(mark, reader)
    )


def _unnamed_columns(words: Sequence[Word], texts: Index[Piece], em: float) -> Iterator[Piece]:
    """One sign, in every row, with no heading: a star to click, or a box that opens the row."""
    signs = (
        word
        for word in words
        if word.read.text in _BOXES or word.read.text in ("☆", "⊞", "⊕")
        if min(width(word.piece), height(word.piece)) > _ICON[0] * em
    )
    for column in clusters(signs, lambda word: centre(word.piece), _IN_LINE * em):
        box = around(word.piece for word in column)
        heading = box._replace(top=box.top - _UNDER_HEADING * em, bottom=box.top)
        # After a figure, such a character is its unit.
        before = box._replace(left=box.left - 2 * _UNDER_HEADING * em, right=box.left)
        is_named = any(width(one) < _WIDEST_HEADING * em for one in texts.touching(heading))
        others = is_named or texts.touching(before)
        is_alike = len({word.read.text for word in column}) == 1
        is_alone = len(texts.touching(box)) == len(column)
        marks = Index(word.piece for word in column)
        rows = (Box(-inf, one.top, inf, one.bottom) for one in texts.between(box.top, box.bottom))
        is_full = len(column) >= _FEWEST_IN_COLUMN and all(map(marks.touching, rows))
        if is_full and is_alike and is_alone and not others:
            yield from (word.piece for word in column)
