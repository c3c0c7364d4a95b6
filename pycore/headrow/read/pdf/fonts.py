"""A font's traits, and the characters that its glyphs are."""

import re
import sys
from collections.abc import Callable
from ctypes import create_string_buffer

import pypdfium2.raw as pdfium

from .glyphs import spelled
from .objects import Handle

_BOLD = re.compile(r"bold|black|heavy|demi|cmbx|[-,]bd", re.IGNORECASE)
_ITALIC = re.compile(r"italic|oblique|cmti|-it$", re.IGNORECASE)
_MONOSPACED = re.compile(r"courier|mono(?!type)|consol|cmtt|typewriter", re.IGNORECASE)
# Mathematical fonts give their minus one of these codes, none of which looks like a bar.
_NO_BAR = re.compile("[\x00\x01\x03-\x1f!-,.-^`-}\x7f-\x9f¡-«°-\u024f\ue000-\uf8ff\ufffd]")


class Font:
    def __init__(self, handle: Handle) -> None:
        buffer = create_string_buffer(pdfium.FPDFFont_GetBaseFontName(handle, None, 0) + 1)
        pdfium.FPDFFont_GetBaseFontName(handle, buffer, len(buffer))
        self._name = buffer.value.decode("latin-1")
        self.bold, self.italic, self.monospaced = (
            bool(trait.search(self._name)) for trait in (_BOLD, _ITALIC, _MONOSPACED)
        )
        self._is_embedded = bool(pdfium.FPDFFont_GetIsEmbedded(handle))
        self.letters: dict[int, str] = {}  # by code, for those met so far

    def leaves_ink(self, letter: str) -> bool:
        """For sure. PDFium's stand-ins for missing fonts have only Latin letters."""
        return not letter.isspace() and (self._is_embedded or letter.isascii())

    def learn(self, code: int, is_bar: Callable[[], bool]) -> str:
        named = chr(code) if code <= sys.maxunicode else "\ufffd"
        letter = "−" if _NO_BAR.match(named) and is_bar() else spelled(named, self._name)
        # Glyphs with no name at all share one code.
        if named not in "\0\ufffd":
            self.letters[code] = letter
        return letter
