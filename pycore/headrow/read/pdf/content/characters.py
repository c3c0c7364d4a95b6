"""A page's characters, gathered into runs."""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from contextlib import closing
from ctypes import c_double, create_string_buffer
from itertools import groupby
from typing import NamedTuple

import pypdfium2.raw as pdfium
from pypdfium2 import PdfPage

from ....model import Box
from ...joining import CJK
from ..geometry import turned
from ..page import ASCENT, WHITE, Run
from .glyphs import STANDS_ALONE, spelled
from .objects import Handle, Matrix, PageObject, address, colour_of

# PDFium compares a text object with the five before it, so six readings bring back all it drops.
_READINGS = 6
# Gaps in em. Kerning stays under the second; a typed space, unless stretched, under the third.
_NO_GAP = 0.04
_WIDEST_KERNING = 0.16
_WIDEST_SPACE = 0.36
# In a tight cell, text starts within this many points of its rule.
_PADDING = 2.5
# Text further than this from level or plumb, in quarter turns, is a watermark or a chart's label.
_MOST_SLANT = 0.1
# A glyph's box is about one em high. If it is this much higher, the font's stated size is a sham.
_TALLEST_GLYPH = 3.0

_BOLD = re.compile(r"bold|black|heavy|demi|cmbx|[-,]bd", re.IGNORECASE)
_ITALIC = re.compile(r"italic|oblique|cmti|-it$", re.IGNORECASE)
_MONOSPACED = re.compile(r"courier|mono(?!type)|consol|cmtt|typewriter", re.IGNORECASE)


class _Font(NamedTuple):
    name: str
    bold: bool
    italic: bool
    monospaced: bool


class _Piece(NamedTuple):
    text: str
    left: float
    right: float
    size: float
    first: int  # the index of its first character
    spaced: bool


def read_runs(
    page: PdfPage, objects: Sequence[PageObject], view: Matrix, walls: Sequence[float]
) -> list[tuple[PageObject, list[Run]]]:
    """Of each text object. `walls` are the places of vertical rules, from the left.

    PDFium leaves out text that repeats an object nearby, as equal cells in a row do. So what has
    been read is switched off, and the page is read again for the rest.
    """
    texts = [drawn for drawn in objects if drawn.kind == pdfium.FPDF_PAGEOBJ_TEXT]
    unread = {address(drawn.handle): drawn.handle for drawn in texts}
    runs: dict[int, list[Run]] = {key: [] for key in unread}
    for _ in range(_READINGS):
        with closing(page.get_textpage()) as text_page:
            text = _Text(text_page.raw, view, walls)
            read = set()
            for key, indexes in text.characters_by_object():
                if key in unread:
                    runs[key] += text.runs_of(unread[key], indexes)
                    read.add(key)
        handles = [unread.pop(key) for key in read]
        if not handles or not unread:
            break
        for handle in handles:
            pdfium.FPDFPageObj_SetIsActive(handle, False)
    return list(zip(texts, runs.values(), strict=True))


class _Text:
    """One reading of a page's characters."""

    def __init__(self, handle: Handle, view: Matrix, walls: Sequence[float]) -> None:
        self._handle, self._view, self._walls = handle, view, walls
        self._fonts: dict[int, _Font] = {}

    def characters_by_object(self) -> Iterator[tuple[int, list[int]]]:
        count = pdfium.FPDFText_CountChars(self._handle)
        owners = [address(pdfium.FPDFText_GetTextObject(self._handle, at)) for at in range(count)]
        for key, indexes in groupby(range(count), owners.__getitem__):
            yield key, list(indexes)

    def runs_of(self, owner: Handle, indexes: list[int]) -> Iterator[Run]:
        text, own, x, y = self._handle, pdfium.FS_MATRIX(), c_double(), c_double()
        first = next(
            (at for at in indexes if not pdfium.FPDFText_IsGenerated(text, at)), indexes[0]
        )
        pdfium.FPDFText_GetMatrix(text, first, own)
        matrix = self._view.after(own)
        stated_size = pdfium.FPDFText_GetFontSize(text, first)
        angle = math.atan2(matrix.b * stated_size, matrix.a * stated_size) / (math.pi / 2)
        if not abs(math.remainder(angle, 1)) <= _MOST_SLANT:
            return
        turns = round(angle) % 4
        upright = self._view.turned_back(turns)
        font = self._font_of(owner)
        mode = pdfium.FPDFTextObj_GetTextRenderMode(owner)
        plain = mode == pdfium.FPDF_TEXTRENDERMODE_FILL
        white = plain and colour_of(pdfium.FPDFPageObj_GetFillColor, owner) == WHITE
        for piece in self._pieces(
            indexes, upright, abs(stated_size) * math.hypot(matrix.c, matrix.d)
        ):
            pdfium.FPDFText_GetCharOrigin(text, piece.first, x, y)
            top = upright.point(x.value, y.value)[1] - ASCENT * piece.size
            yield Run(
                *turned(Box(piece.left, top, piece.right, top + piece.size), turns),
                spelled(piece.text, font.name),
                piece.size,
                font.bold or mode == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE,
                font.italic,
                font.monospaced,
                turns,
                spaced=piece.spaced,
                white=white,
                legible=not pdfium.FPDFText_HasUnicodeMapError(text, piece.first),
            )

    def _pieces(self, indexes: list[int], upright: Matrix, em: float) -> Iterator[_Piece]:
        """One object's characters, cut at each gap. This loop takes most of a page's time."""
        text, box, x, y = self._handle, pdfium.FS_RECTF(), c_double(), c_double()
        code_at, box_at = pdfium.FPDFText_GetUnicode, pdfium.FPDFText_GetLooseCharBox
        a, b, c, d, e, _ = upright
        letters, left, right, level, size, first = "", 0.0, 0.0, 0.0, em, 0
        space = spaced = False
        for at in indexes:
            letter = chr(min(code_at(text, at), 0x10FFFF))
            if letter.isspace():
                space = space or not pdfium.FPDFText_IsGenerated(text, at)
                continue
            box_at(text, at, box)
            x0, y0, x1, y1 = box.left, box.bottom, box.right, box.top
            start, end = a * x0 + c * y0 + e, a * x1 + c * y1 + e
            if start > end:
                start, end = end, start
            if not letter.isascii():
                # Some Chinese fonts claim boxes that reach far over the character before.
                pdfium.FPDFText_GetCharOrigin(text, at, x, y)
                start = min(max(start, a * x.value + c * y.value + e), end)
            here = (b * (x0 + x1) + d * (y0 + y1)) / 2
            if letters:
                gap = (start - right if end > left else left - end) / size
                if (
                    abs(here - level) < size / 2
                    and (
                        (gap < _NO_GAP and letter.isascii())
                        or self._bridges(letters[-1], letter, space, gap, start)
                    )
                    and letter not in STANDS_ALONE
                    and letters not in STANDS_ALONE
                ):
                    letters += " " + letter if space and gap >= _NO_GAP else letter
                    left, right, space = min(left, start), max(right, end), False
                    continue
                yield _Piece(letters, left, right, size, first, spaced)
            tall = abs(b * (x1 - x0) + d * (y1 - y0))
            size = (tall if tall > _TALLEST_GLYPH * em else em) or 1.0
            letters, left, right, level, first = letter, start, end, here, at
            spaced, space = space, False
        if letters:
            yield _Piece(letters, left, right, size, first, spaced)

    def _bridges(self, last: str, letter: str, space: bool, gap: float, start: float) -> bool:
        """Whether a run goes on over a gap before `letter`, which starts at `start`."""
        if space and not CJK.match(letter):
            return gap <= _WIDEST_SPACE and not (last.isdigit() and letter.isdigit())
        walled = bisect_left(self._walls, start - _PADDING) < bisect_right(self._walls, start + 1)
        return gap <= _WIDEST_KERNING and not (walled and (gap >= _NO_GAP or CJK.match(letter)))

    def _font_of(self, owner: Handle) -> _Font:
        font = pdfium.FPDFTextObj_GetFont(owner)
        key = address(font)
        if key not in self._fonts:
            buffer = create_string_buffer(pdfium.FPDFFont_GetBaseFontName(font, None, 0) + 1)
            pdfium.FPDFFont_GetBaseFontName(font, buffer, len(buffer))
            name = buffer.value.decode("latin-1")
            traits = (bool(trait.search(name)) for trait in (_BOLD, _ITALIC, _MONOSPACED))
            self._fonts[key] = _Font(name, *traits)
        return self._fonts[key]
