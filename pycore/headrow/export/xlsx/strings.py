"""The workbook's table of texts. A cell that points into it is never a formula or an error."""

import re
from collections.abc import Iterator
from itertools import groupby, islice
from typing import cast

from ..flat import runs

Struck = tuple[str, tuple[tuple[int, int], ...], bool]  # a text, its struck slices, whether bold

# XML cannot hold these. U+0000 is among them, but separates the texts while they are escaped.
_FORBIDDEN = re.compile("[\x01-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# Spreadsheets would read "_x0041_" as "A".
_CHARACTER_CODE = re.compile(r"_(?=x[0-9A-Fa-f]{1,4}_)")
_TEXTS_AT_ONCE = 5_000  # bounds the memory that their XML takes
_TEXT = '<t xml:space="preserve">'
_NAMESPACE = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"


class Strings:
    def __init__(self, font: str, size: float) -> None:
        self.places: dict[str | Struck, int] = {}
        self._font = f'<sz val="{size:g}"/><rFont val="{font}"/>'

    def place(self, text: str | Struck) -> int:
        return self.places.setdefault(text, len(self.places))

    def xml(self) -> Iterator[str]:
        yield f'<sst xmlns="{_NAMESPACE}" uniqueCount="{len(self.places)}">'
        for kind, run in groupby(self.places, type):
            while some := list(islice(run, _TEXTS_AT_ONCE)):
                is_plain = kind is str
                yield (
                    _plain(cast("list[str]", some)) if is_plain else "".join(map(self._rich, some))
                )
        yield "</sst>"

    def _rich(self, struck_text: str | Struck) -> str:
        text, slices, bold = cast(Struck, struck_text)
        pieces = "".join(
            f"<r><rPr>{'<b/>' * bold}{'<strike/>' * struck}{self._font}</rPr>"
            f"{_TEXT}{_escaped([piece])[0]}</t></r>"
            for piece, struck in runs(text, slices)
        )
        return f"<si>{pieces}</si>"


def storable(text: str) -> str:
    """For a text that openpyxl writes, which escapes only what XML itself needs."""
    return _CHARACTER_CODE.sub("_x005F_", _FORBIDDEN.sub("", text.replace("\0", "")))


def _plain(texts: list[str]) -> str:
    start, end = f"<si>{_TEXT}", "</t></si>"
    return start + (end + start).join(_escaped(texts)) + end


def _escaped(texts: list[str]) -> list[str]:
    """All in one pass, which is several times faster than one by one."""
    joined = "\0".join(texts)
    if not "".join(texts).isprintable():
        joined = _FORBIDDEN.sub("", "\0".join([text.replace("\0", "") for text in texts]))
    joined = joined.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return _CHARACTER_CODE.sub("_x005F_", joined.replace("\r", "&#13;")).split("\0")
