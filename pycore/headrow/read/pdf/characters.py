"""A page's characters, gathered into runs."""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from ctypes import byref, c_double
from functools import cached_property, lru_cache
from itertools import groupby, pairwise, repeat
from struct import Struct

import pypdfium2.raw as pdfium
from pypdfium2 import PdfPage, PdfTextPage

from ...model import Box
from ...text.joining import CJK
from ..layout.direction import RIGHT_TO_LEFT
from ..layout.geometry import centre, height, turned, width
from ..layout.page import ASCENT, NO_GAP, Run
from ..layout.tidy.borders import CORNERS
from ..layout.tidy.letters import ACCENTS
from .fonts import Font
from .ink import Ink
from .objects import Handle, Matrix, PageObject, Point, address
from .printed_order import Glyph, from_the_left
from .type_sizes import Extent, em_of
from .visibility import Shown

# PDFium compares a text object with the five before it, so six readings bring back all it drops.
_READINGS = 6
# Gaps in em. Kerning stays under the first; a typed space, unless stretched, under the second.
_WIDEST_KERNING = 0.16
_WIDEST_SPACE = 0.36
# In a tight cell, text starts within this many points of its rule.
_PADDING = 2.5
# Text further than this from level or plumb, in quarter turns, is a watermark or a chart's label.
_MOST_SLANT = 0.1
# A glyph's box is about one em high. If it is higher than the first, and its ink or its width
# exceeds the second, the font's stated size is a sham. If not, only the font's height is.
_TALLEST_BOX = 3.0
_LARGEST_GLYPH = 1.5

_ASCII = 128
_HYPHEN = 2  # PDFium's code for one at the end of a line
_SIDES = _SCALES = Struct("4f")  # all of an FS_RECTF; an FS_MATRIX without its shift
_STANDS_ALONE = CORNERS | ACCENTS.keys()
_IN_NUMBERS = "0123456789.,-−$€£()%"
_SURROGATE = re.compile("[\ud800-\udfff]")

# A piece's characters, left, right and size, its first index, and whether a space came before it.
_Piece = tuple[str, float, float, float, int, bool]
# The view in which a text is upright, its quarter turns and its em.
_Setting = tuple[Matrix, int, float]


def read_runs(
    page: PdfPage, texts: Sequence[Shown], view: Matrix, walls: Sequence[float]
) -> list[tuple[PageObject, list[Run]]]:
    """Of each text object. `walls` are the places of vertical rules, from the left.

    PDFium leaves out text that repeats an object nearby, as equal cells in a row do. So what has
    been read is switched off, and the page is read again for the rest.
    """
    unread = {address(shown.drawn.handle): shown for shown in texts}
    runs: dict[bytes, list[Run]] = {key: [] for key in unread}
    fonts: dict[bytes, Font] = {}
    spaces: set[bytes] = set()  # the objects that are one
    spaced: set[bytes] = set()  # those that follow one
    for _ in range(_READINGS):
        with closing(page.get_textpage()) as text_page:
            text = _Text(text_page, view, walls, fonts)
            read = set()
            for key, indexes in text.by_object.items():
                if key in unread:
                    runs[key] += text.runs_of(unread[key], indexes)
                    read.add(key)
                    if text.follows_typed_space(indexes[0]):
                        spaced.add(key)
        handles = [unread.pop(key).drawn.handle for key in read]
        # An object that is only a space has no width, and PDFium never reads it.
        spaces.update(key for key, shown in unread.items() if not width(shown.drawn.own_bounds()))
        unread = {key: shown for key, shown in unread.items() if key not in spaces}
        if not handles or not unread:
            break
        for handle in handles:
            pdfium.FPDFPageObj_SetIsActive(handle, False)
    spaced.update(key for before, key in pairwise(runs) if before in spaces)
    for (_, before), (key, own) in pairwise(item for item in runs.items() if item[1]):
        if key in spaced and _is_narrow_space(before[-1], own[0]):
            own[0] = own[0]._replace(spaced=True)
    return list(zip((shown.drawn for shown in texts), runs.values(), strict=True))


def _is_narrow_space(before: Run, after: Run) -> bool:
    """One that only its being typed tells from kerning. Spaces may also pad a number."""
    is_number = before.text[-1] in _IN_NUMBERS and after.text[0] in _IN_NUMBERS
    return not is_number and 0 < after.left - before.right <= _WIDEST_KERNING * after.size


def is_slanted(drawn: PageObject) -> bool:
    return _setting(drawn.matrix(), (1, 0, 0, 1), 1) is None


@lru_cache(maxsize=256)
def _setting(view: Matrix, scales: tuple[float, ...], size: float) -> _Setting | None:
    """None if the text slants."""
    a, b, c, d, _, _ = view
    p, q, r, s = (scale * size for scale in scales)
    angle = math.atan2(b * p + d * q, a * p + c * q) / (math.pi / 2)
    if not abs(math.remainder(angle, 1)) <= _MOST_SLANT:
        return None
    turns = round(angle) % 4
    return view.turned_back(turns), turns, math.hypot(r, s)


class _Text:
    """One reading of a page's characters."""

    def __init__(
        self, page: PdfTextPage, view: Matrix, walls: Sequence[float], fonts: dict[bytes, Font]
    ) -> None:
        self._page, self._handle, self._view, self._walls = page.page, page.raw, view, walls
        self._is_reordered = bool(RIGHT_TO_LEFT.search(page.get_text_range()))
        self._fonts, self._last_em = fonts, 0.0
        # PDFium writes its answers into these.
        self._matrix, self._box = pdfium.FS_MATRIX(), pdfium.FS_RECTF()
        self._x, self._y = c_double(), c_double()
        self._sides = c_double(), c_double(), c_double(), c_double()
        self.by_object = self._characters_by_object()

    def _characters_by_object(self) -> dict[bytes, list[int]]:
        indexes = range(pdfium.FPDFText_CountChars(self._handle))
        owners = list(
            map(address, map(pdfium.FPDFText_GetTextObject, repeat(self._handle), indexes))
        )
        found: dict[bytes, list[int]] = {}
        for key, own in groupby(indexes, owners.__getitem__):
            found.setdefault(key, []).extend(own)
        return found

    def runs_of(self, shown: Shown, indexes: list[int]) -> Iterator[Run]:
        owner = shown.drawn.handle
        text, first = self._handle, indexes[0]
        if len(indexes) > 1 and pdfium.FPDFText_IsGenerated(text, first):
            first = indexes[-1]
        pdfium.FPDFText_GetMatrix(text, first, byref(self._matrix))
        stated_size = pdfium.FPDFText_GetFontSize(text, first)
        setting = _setting(self._view, _SCALES.unpack_from(self._matrix), stated_size)
        if not setting:
            return
        upright, turns, em = setting
        font = self._font_of(owner)
        if font.is_type_3:
            em *= self._enlargement(font, indexes[0], upright, em)
        self._last_em = em
        if self._is_reordered and len(indexes) > 1:
            indexes = from_the_left([self._glyph(at, upright) for at in indexes])
        if shows_at := shown.shows_at:
            indexes = [
                at
                for at in indexes
                if not font.leaves_ink(self._named(at)) or shows_at(self._ink(at, self._view))
            ]
        mode = pdfium.FPDFTextObj_GetTextRenderMode(owner)
        bold = font.bold or mode == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE
        pieces = self._pieces(shown.drawn, indexes, font, (upright, turns, em))
        for letters, left, right, size, first, spaced in pieces:
            if _SURROGATE.search(letters):
                letters = letters.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            top = self._origin(first, upright)[1] - ASCENT * size
            box = left, top, right, top + size
            yield Run(
                *(turned(Box(*box), turns) if turns else box),
                letters,
                size,
                bold,
                font.italic,
                font.monospaced,
                turns,
                "",
                spaced,
                not font.doubtful or font.doubtful.isdisjoint(letters),
            )

    def _named(self, index: int) -> str:
        return chr(min(pdfium.FPDFText_GetUnicode(self._handle, index), 0x10FFFF))

    def _glyph(self, index: int, upright: Matrix) -> Glyph:
        letter = self._named(index)
        x = (
            self._origin(index, upright)[0]
            if letter.isspace()
            else centre(self._ink(index, upright))
        )
        return Glyph(x, letter, index)

    def _learned(self, index: int, drawn: PageObject, font: Font, setting: _Setting) -> str:
        text, (upright, turns, em) = self._handle, setting
        code = pdfium.FPDFText_GetUnicode(text, index)
        if code == _HYPHEN and pdfium.FPDFText_IsHyphen(text, index):
            return "-"
        baseline = self._origin(index, upright)[1]
        ink = Ink(self._page, drawn, turns, self._ink(index, upright), baseline, em or 1.0)
        letter = font.learn(code, ink, not pdfium.FPDFText_HasUnicodeMapError(text, index))
        font.letters.pop(_HYPHEN, None)
        return letter

    def _enlargement(self, font: Font, index: int, upright: Matrix, em: float) -> float:
        """How many times larger a Type 3 font is than it says."""
        if font.enlargement is None:
            ink, font.enlargement = self._ink(index, upright), 1.0
            if em and max(width(ink), height(ink)) > 2 * _LARGEST_GLYPH * em:
                inks = (
                    (self._origin(at, upright), self._ink(at, upright)) for at in self._uses[font]
                )
                extents = [Extent(y - ink.top, ink.right - x) for (x, y), ink in inks]
                font.enlargement = em_of(extents, self._last_em) / em
        return font.enlargement

    @cached_property
    def _uses(self) -> dict[Font, Collection[int]]:
        """One place of each glyph of each font."""
        found: dict[Font, dict[str, int]] = {}
        for indexes in self.by_object.values():
            if owner := pdfium.FPDFText_GetTextObject(self._handle, indexes[0]):
                places = found.setdefault(self._font_of(owner), {})
                places.update(zip(map(self._named, indexes), indexes, strict=True))
        return {font: places.values() for font, places in found.items()}

    def _size(self, index: int, upright: Matrix, em: float, tall: float, wide: float) -> float:
        is_sham = max(wide, height(self._ink(index, upright))) > _LARGEST_GLYPH * em
        return tall if is_sham else em

    def _ink(self, index: int, view: Matrix) -> Box:
        left, right, bottom, top = self._sides
        pdfium.FPDFText_GetCharBox(self._handle, index, *map(byref, self._sides))
        return view.box(left.value, bottom.value, right.value, top.value)

    def _origin(self, index: int, upright: Matrix) -> Point:
        pdfium.FPDFText_GetCharOrigin(self._handle, index, byref(self._x), byref(self._y))
        return upright.point(self._x.value, self._y.value)

    def _pieces(
        self, drawn: PageObject, indexes: list[int], font: Font, setting: _Setting
    ) -> Iterator[_Piece]:
        """One object's characters, cut at each gap. This loop takes most of a page's time."""
        text, box, sides = self._handle, self._box, _SIDES.unpack
        into = byref(box)
        code_at, box_at = pdfium.FPDFText_GetUnicode, pdfium.FPDFText_GetLooseCharBox
        upright, _, em = setting
        a, b, c, d, e, _ = upright
        letters, left, right, baseline, size, first = "", 0.0, 0.0, None, em, 0
        space = spaced = False
        known = font.letters
        for at in indexes:
            code = code_at(text, at)
            letter = known.get(code)
            if letter is None:
                letter = self._learned(at, drawn, font, setting)
            if not letter:
                continue
            if letter == " ":
                space = space or not pdfium.FPDFText_IsGenerated(text, at)
                continue
            box_at(text, at, into)
            x0, y1, x1, y0 = sides(box)
            start, end = a * x0 + c * y0 + e, a * x1 + c * y1 + e
            if start > end:
                start, end = end, start
            is_level = True
            if code >= _ASCII:
                # Some Chinese fonts claim boxes that reach far over the character before.
                x, y = self._origin(at, upright)
                start = x if start < x < end else start
                if letter == "า" and self.follows_typed_space(at):
                    # No Thai word starts so. Word names the ring of sara am a space.
                    letter, space = "ำ", False
                is_level, baseline = baseline is None or abs(y - baseline) < size / 2, y
            if letters:
                gap = (start - right if end > left else left - end) / size
                is_plain = (
                    gap < NO_GAP
                    and code < _ASCII
                    and letters not in _STANDS_ALONE
                    and letter not in _STANDS_ALONE
                )
                if is_plain or (is_level and self._bridges(letters[-1], letter, space, gap, start)):
                    letters += " " + letter if space and gap >= NO_GAP else letter
                    left, right = start if start < left else left, end if end > right else right
                    space = False
                    continue
                yield letters, left, right, size, first, spaced
            tall = abs(b * (x1 - x0) + d * (y1 - y0))
            size = (
                self._size(at, upright, em, tall, end - start) if tall > _TALLEST_BOX * em else em
            ) or 1.0
            letters, left, right, first, spaced, space = letter, start, end, at, space, False
        if letters:
            yield letters, left, right, size, first, spaced

    def follows_typed_space(self, index: int) -> bool:
        text, before = self._handle, index - 1
        is_space = pdfium.FPDFText_GetUnicode(text, before) == ord(" ")
        return is_space and not pdfium.FPDFText_IsGenerated(text, before)

    def _bridges(self, last: str, letter: str, space: bool, gap: float, start: float) -> bool:
        """Whether a run goes on over a gap before `letter`, which starts at `start`."""
        if letter in _STANDS_ALONE or last in _STANDS_ALONE:
            return False
        if space and not CJK.match(letter):
            return gap <= _WIDEST_SPACE and not (last.isdigit() and letter.isdigit())
        walled = bisect_left(self._walls, start - _PADDING) < bisect_right(self._walls, start + 1)
        return gap <= _WIDEST_KERNING and not (walled and (gap >= NO_GAP or CJK.match(letter)))

    def _font_of(self, owner: Handle) -> Font:
        font = pdfium.FPDFTextObj_GetFont(owner)
        key = address(font)
        return self._fonts.get(key) or self._fonts.setdefault(key, Font(font))
