"""A font's traits, and the characters that its glyphs are."""

import re
import sys
from ctypes import c_size_t, create_string_buffer
from functools import cached_property

import pypdfium2.raw as pdfium

from ...text.note_marks import lowered, raised
from ..layout.geometry import width
from .glyphs import UNKNOWN, spelled
from .ink import Ink
from .objects import Handle
from .shapes import OTHER, likenesses

_BOLD = re.compile(r"bold|black|heavy|demi|cmbx|[-,]bd", re.IGNORECASE)
_ITALIC = re.compile(r"italic|oblique|cmti|-it$", re.IGNORECASE)
_MONOSPACED = re.compile(r"courier|mono(?!type)|consol|cmtt|typewriter", re.IGNORECASE)
# Mathematical fonts give their minus one of these codes, none of which looks like a bar.
_NO_BAR = re.compile("[\x00-\x1f!-,.-^`-}\x7f-\x9f¡-«°-\u024f\ue000-\uf8ff\ufffd]")

# Fonts of signs often pass them off as the Latin characters whose places they take. Such a font
# is known by its name, or by calling itself symbolic and having a few glyphs, in so few bytes.
_OF_SIGNS = re.compile(
    r"(?i:math|sym|greek|grk|dings|dingbat|sorts)|Pi(?![a-z])|(?:^|\+)(?:Adv|R?MT|CM(?:SY|MI|EX)|MS[AB]M)"
)
_SYMBOLIC = 4
_FEW_BYTES = 2500
_LATIN = re.compile("[!-\u017fƒˆ˜‚„…‰‹›]")
_NO_CHARACTER = re.compile("[\x7f-\x9f\ue000-\uf8ff\ufffd]")
# A font in which this many letters and digits look as their codes say is believed for the rest.
_ENOUGH_PROOF = 4
# Chances. A glyph may be what its font says at the first. If not, it is taken for what it looks
# like at the second, and without a warning at the third.
_POSSIBLE, _LIKELY, _SURE = 0.004, 0.5, 0.85
# A Latin letter or a digit under another name is this many times rarer in a font of signs.
_PLAIN_AMONG_SIGNS = 20
# Most TrueType fonts number their glyphs in the order of ASCII, and this much lower.
_USUAL_ORDER = 29


class Font:
    def __init__(self, handle: Handle) -> None:
        buffer = create_string_buffer(pdfium.FPDFFont_GetBaseFontName(handle, None, 0) + 1)
        pdfium.FPDFFont_GetBaseFontName(handle, buffer, len(buffer))
        self._handle, self._name = handle, buffer.value.decode("latin-1")
        self.bold, self.italic, self.monospaced = (
            bool(trait.search(self._name)) for trait in (_BOLD, _ITALIC, _MONOSPACED)
        )
        self._is_embedded = bool(pdfium.FPDFFont_GetIsEmbedded(handle))
        self.letters: dict[int, str] = {}  # by code, for those met so far
        self.doubtful: set[str] = set()  # the letters that may be wrong
        self._nameless: dict[tuple[float, ...], str] = {}  # by the measures of their ink
        self._proofs = 0
        self.enlargement: float | None = None  # over its stated size, once that is measured

    @cached_property
    def is_type_3(self) -> bool:
        return self._is_embedded and not self._bytes

    @cached_property
    def _bytes(self) -> int:
        length = c_size_t()
        pdfium.FPDFFont_GetFontData(self._handle, None, 0, length)
        return length.value

    @cached_property
    def _may_be_of_signs(self) -> bool:
        is_symbolic = pdfium.FPDFFont_GetFlags(self._handle) & _SYMBOLIC
        return bool(_OF_SIGNS.search(self._name) or (is_symbolic and 0 < self._bytes < _FEW_BYTES))

    def leaves_ink(self, letter: str) -> bool:
        """For sure. PDFium's stand-ins for missing fonts have only Latin letters."""
        return not letter.isspace() and (self._is_embedded or letter.isascii())

    def learn(self, code: int, ink: Ink, is_named: bool) -> str:
        """Of a glyph that is not named, `code` is its number in the font."""
        named = chr(code) if code <= sys.maxunicode else UNKNOWN
        if named not in ("\0", UNKNOWN):
            letter = self.letters[code] = self._letter(named, ink, is_named)
            return letter
        # Any number of glyphs share these two codes.
        measures = tuple(round(x, 2) for x in (ink.top, ink.bottom, width(ink.box) / ink.em))
        if measures not in self._nameless:
            self._nameless[measures] = self._letter(named, ink, False)
        return self._nameless[measures]

    def _letter(self, named: str, ink: Ink, is_named: bool) -> str:
        if ink.is_bar() and _NO_BAR.match(named):
            return "−"
        stated = spelled(named, self._name)
        if named == " " or (is_named and not stated.strip()):
            return stated
        is_known = is_named and not _NO_CHARACTER.match(stated)
        if is_known and not (self._may_be_of_signs and stated == named and _LATIN.match(stated)):
            return _on_its_level(stated, ink)
        if self._proofs >= _ENOUGH_PROOF and stated.isascii() and stated.isalnum():
            return stated
        if self._is_embedded and not is_known and ink.is_blank():
            return " "
        shape = ink.shape() if self._is_embedded else None
        chances = likenesses(shape) if shape else {}
        letter, is_sure = self._judged(stated, is_known, chances) if shape else (stated, is_known)
        if not (is_named or is_sure):
            letter = _by_usual_order(letter, ord(named), chances)
        if is_sure:
            return _on_its_level(letter, ink)
        self.doubtful.update(letter.strip())
        return letter

    def _judged(self, stated: str, is_known: bool, chances: dict[str, float]) -> tuple[str, bool]:
        """The character, and whether that is sure."""
        # Small capitals go by the names of small letters.
        as_stated = max(chances.get(stated, 0), chances.get(stated.swapcase(), 0))
        if self._may_be_of_signs and not self._proofs:
            chances = _among_signs(chances, stated)
        seen = max(chances, key=chances.__getitem__)
        is_plain = _is_plain(seen)
        if as_stated >= (_POSSIBLE if is_plain or self._proofs else 1 - _SURE):
            self._proofs += stated.isalnum()
            return stated, True
        is_believed = is_known or self._proofs >= _ENOUGH_PROOF
        is_letter = stated.isalpha() or is_known
        if is_believed and is_letter and stated not in chances and chances[OTHER] >= _POSSIBLE:
            return stated, True
        if is_known and is_plain:
            return stated, True
        if seen != OTHER and chances[seen] >= _LIKELY:
            letter = spelled(seen, "")
            is_ligature = len(letter) > 1  # which no other character resembles
            is_sure = chances[seen] >= _SURE and not (is_known and as_stated >= _POSSIBLE)
            return letter, is_ligature or (is_sure and not is_plain)
        return (UNKNOWN if stated.isascii() and not is_known else stated), False


def _is_plain(letter: str) -> bool:
    """Shape alone does not tell l from I and 1, or O from 0."""
    return letter.isascii() and (letter.isalnum() or letter == "|")


def _by_usual_order(seen: str, number: int, chances: dict[str, float]) -> str:
    """A glyph's number in its font tells apart the letters and digits that look alike."""
    usual = chr(min(number + _USUAL_ORDER, sys.maxunicode))
    is_alike = _is_plain(seen) and _is_plain(usual) and chances.get(usual, 0) >= _POSSIBLE
    return usual if is_alike else seen


def _among_signs(chances: dict[str, float], stated: str) -> dict[str, float]:
    odds = {
        letter: chance / _PLAIN_AMONG_SIGNS if _is_plain(letter) and letter != stated else chance
        for letter, chance in chances.items()
    }
    total = sum(odds.values())
    return {letter: own / total for letter, own in odds.items()}


def _on_its_level(letter: str, ink: Ink) -> str:
    """A font's own raised and lowered digits are set on the baseline, and named as plain ones."""
    if not letter.isdecimal():
        return letter
    return raised(letter) if ink.is_raised() else lowered(letter) if ink.is_lowered() else letter
