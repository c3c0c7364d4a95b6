"""Texts reduced to their shapes, so that a column is judged once a shape and not once a cell.

In a shape every digit is `9`, but for a zero that starts a number: `-0.25` has the shape `-0.99`.
All the cells of a column are handled as one string, since that keeps the loops out of Python.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

_BETWEEN_CELLS = "\0"
_LEADING_ZERO = re.compile(rb"0(?<![0-9.,]0)")
_TYPED_POWER = re.compile(r"(\d ?[kcm]?m)([23])\b")  # the 2 of "85 m2" is no digit of its number
# British journals raise the decimal point. Elsewhere 3·4 is "3 and 4", and 2·10³ a product.
_RAISED_POINT = re.compile(r"(?<=\d)·(?=\d)(?!10\^|10[-−]\d)")
_PROVES_RAISED_POINT = re.compile(r"(?<!\d)0·\d|\d·(?:0|[3-9]\d)|[3-9]\d·\d")
_KEPT_ZERO = b"\xff"  # never occurs in UTF-8
_TO_SHAPE = bytes.maketrans(b"012345678" + _KEPT_ZERO, b"9999999990")
_NOT_DIGITS = bytes(set(range(1, 256)) - set(b"0123456789"))
_PLAIN_FORMS = {
    **dict.fromkeys("−‐‑‒–—―", "-"),
    **dict.fromkeys("’‘ʼ٬´", "'"),
    **dict.fromkeys("▼▽▾↓⬇↘🔻", "▼"),
    **dict.fromkeys("▴↑⬆↗🔺", "▲"),
    "٪": "%",
    "،": ",",
}


class Shaped(NamedTuple):
    """A column's texts in their plain forms, and their shapes. Both have the same offsets."""

    joined: str
    shapes: list[str]

    def texts(self) -> list[str]:
        return self.joined.split(_BETWEEN_CELLS)

    def digits(self) -> list[bytes]:
        """The digits of each text, and nothing else."""
        return _encoded(self.joined).translate(None, _NOT_DIGITS).split(_BETWEEN_CELLS.encode())


def shaped(texts: Sequence[str]) -> Shaped:
    joined = _BETWEEN_CELLS.join(texts)
    if joined.count(_BETWEEN_CELLS) >= len(texts):
        joined = _BETWEEN_CELLS.join(text.replace(_BETWEEN_CELLS, "\ufffd") for text in texts)
    joined = plain(joined)
    if "m2" in joined or "m3" in joined:
        joined = _TYPED_POWER.sub(lambda unit: unit[1] + "²³"[int(unit[2]) - 2], joined)
    if "·" in joined and _PROVES_RAISED_POINT.search(joined):
        joined = _RAISED_POINT.sub(".", joined)
    shapes = shape_of(joined).split(_BETWEEN_CELLS) if texts else []
    shared: dict[str, str] = {}  # one string a shape, not one a cell
    return Shaped(joined, list(map(shared.setdefault, shapes, shapes)))


def shape_of(plain_text: str) -> str:
    marked = _LEADING_ZERO.sub(_KEPT_ZERO, _encoded(plain_text))
    return marked.translate(_TO_SHAPE).decode(errors="surrogatepass")


def plain(text: str) -> str:
    """ASCII for the world's digits, dashes and spaces. Raised digits stay as they are."""
    if not text.isascii():
        for character in set(text):
            if (form := _plain_form(character)) != character:
                text = text.replace(character, form)
    return text


@cache
def _plain_form(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "Zs":
        return " "
    if category == "Cf" or character in "\ufe0e\ufe0f":  # direction marks and emoji selectors
        return ""
    if unicodedata.decomposition(character).startswith(("<wide>", "<small>")):
        character = unicodedata.normalize("NFKC", character)
    return _PLAIN_FORMS.get(character, character)


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
