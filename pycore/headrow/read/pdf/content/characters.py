"""A page's characters, gathered into runs."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from ctypes import c_double, create_string_buffer
from itertools import groupby
from typing import NamedTuple

import pypdfium2.raw as pdfium
from pypdfium2 import PdfPage

from ....model import Box
from ..geometry import turned
from ..page import ASCENT, Run
from .glyphs import STANDS_ALONE, spelled
from .objects import Handle, Matrix, PageObject, address

# PDFium compares a text object with the five before it, so six readings bring back all it drops.
_READINGS = 6
# Gaps in em. Kerning stays under the first; a typed space, unless stretched, under the second.
_WIDEST_KERNING = 0.16
_WIDEST_SPACE = 0.45
# Text further than this from level or plumb, in quarter turns, is a watermark or a chart's label.
_MOST_SLANT = 0.1
# A glyph's box is about one em high. Far outside this range the font's stated size means nothing.
_PLAUSIBLE_HEIGHT = (0.4, 3.0)

_BOLD = re.compile(r"bold|black|heavy|demi|cmbx|[-,]bd", re.IGNORECASE)
_ITALIC = re.compile(r"italic|oblique|cmti|-it$", re.IGNORECASE)
_MONOSPACED = re.compile(r"courier|mono(?!type)|consol|cmtt|typewriter", re.IGNORECASE)


class _Font(NamedTuple):
    name: str
    bold: bool
    italic: bool
    monospaced: bool


def read_runs(page: PdfPage, objects: Sequence[PageObject], view: Matrix) -> list[Run]:
    """PDFium leaves out text that repeats an object nearby, as equal cells in a row do.

    So what has been read is switched off, and the page is read again for the rest.
    """
    unread = {address(o.handle): o.handle for o in objects if o.kind == pdfium.FPDF_PAGEOBJ_TEXT}
    runs: dict[int, list[Run]] = {key: [] for key in unread}
    fonts: dict[int, _Font] = {}
    for _ in range(_READINGS):
        with closing(page.get_textpage()) as text:
            read = []
            for key, indexes in _characters_by_object(text.raw):
                if key in unread:
                    runs[key] += _runs_of(text.raw, indexes, unread[key], view, fonts)
                    read.append(key)
        handles = [unread.pop(key) for key in set(read)]
        if not handles or not unread:
            break
        for handle in handles:
            pdfium.FPDFPageObj_SetIsActive(handle, False)
    return [run for of_object in runs.values() for run in of_object]


def _characters_by_object(text: Handle) -> Iterator[tuple[int, list[int]]]:
    count = pdfium.FPDFText_CountChars(text)
    owners = [address(pdfium.FPDFText_GetTextObject(text, at)) for at in range(count)]
    for key, indexes in groupby(range(count), owners.__getitem__):
        yield key, list(indexes)


def _runs_of(
    text: Handle, indexes: list[int], handle: Handle, view: Matrix, fonts: dict[int, _Font]
) -> Iterator[Run]:
    own, x, y = pdfium.FS_MATRIX(), c_double(), c_double()
    first = next((at for at in indexes if not pdfium.FPDFText_IsGenerated(text, at)), indexes[0])
    pdfium.FPDFText_GetMatrix(text, first, own)
    matrix = view.after(own)
    stated_size = pdfium.FPDFText_GetFontSize(text, first)
    angle = math.atan2(matrix.b * stated_size, matrix.a * stated_size) / (math.pi / 2)
    if not abs(math.remainder(angle, 1)) <= _MOST_SLANT:
        return
    turns = round(angle) % 4
    upright = _turned_back(view, turns)
    font = _font_of(handle, fonts)
    outlined = (
        pdfium.FPDFTextObj_GetTextRenderMode(handle) == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE
    )
    em = abs(stated_size) * math.hypot(matrix.c, matrix.d)
    for piece in _pieces(text, indexes, upright, em):
        pdfium.FPDFText_GetCharOrigin(text, piece.first, x, y)
        top = upright.point(x.value, y.value)[1] - ASCENT * piece.size
        yield Run(
            *turned(Box(piece.left, top, piece.right, top + piece.size), turns),
            spelled(piece.text, font.name),
            piece.size,
            font.bold or outlined,
            font.italic,
            font.monospaced,
            turns,
            spaced=piece.spaced,
            legible=not pdfium.FPDFText_HasUnicodeMapError(text, piece.first),
        )


class _Piece(NamedTuple):
    text: str
    left: float
    right: float
    size: float
    first: int  # the index of its first character
    spaced: bool


def _pieces(text: Handle, indexes: list[int], upright: Matrix, em: float) -> Iterator[_Piece]:
    """One object's characters, cut at each gap. This loop is most of the time that a page takes."""
    code_at, box_at, box = (
        pdfium.FPDFText_GetUnicode,
        pdfium.FPDFText_GetLooseCharBox,
        pdfium.FS_RECTF(),
    )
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
        here = (b * (x0 + x1) + d * (y0 + y1)) / 2
        if letters:
            gap = start - right if end > left else left - end
            if (
                gap <= size * (_WIDEST_SPACE if space else _WIDEST_KERNING)
                and abs(here - level) < size / 2
                and not (space and letter.isdigit() and letters[-1].isdigit())
                and letter not in STANDS_ALONE
                and letters not in STANDS_ALONE
            ):
                letters += " " + letter if space and gap > size / 20 else letter
                left, right, space = min(left, start), max(right, end), False
                continue
            yield _Piece(letters, left, right, size, first, spaced)
        tall = abs(b * (x1 - x0) + d * (y1 - y0))
        size = (
            em if _PLAUSIBLE_HEIGHT[0] * em <= tall <= _PLAUSIBLE_HEIGHT[1] * em else max(tall, em)
        )
        letters, left, right, level, first, spaced, space = (
            letter,
            start,
            end,
            here,
            at,
            space,
            False,
        )
    if letters:
        yield _Piece(letters, left, right, size, first, spaced)


def _turned_back(view: Matrix, turns: int) -> Matrix:
    for _ in range(turns):
        view = Matrix(view.b, -view.a, view.d, -view.c, view.f, -view.e)
    return view


def _font_of(handle: Handle, known: dict[int, _Font]) -> _Font:
    font = pdfium.FPDFTextObj_GetFont(handle)
    key = address(font)
    if key not in known:
        buffer = create_string_buffer(pdfium.FPDFFont_GetBaseFontName(font, None, 0) + 1)
        pdfium.FPDFFont_GetBaseFontName(font, buffer, len(buffer))
        name = buffer.value.decode("latin-1")
        known[key] = _Font(name, *(bool(p.search(name)) for p in (_BOLD, _ITALIC, _MONOSPACED)))
    return known[key]
