"""CSS lengths in pixels."""

import re
from functools import lru_cache

EM = 16
_LENGTH = re.compile(r"([-+]?(?:\d{1,9}\.?\d{0,9}|\.\d{1,9}))([a-z%]*)")
# Without layout, relative units are taken of the usual font and of a cell 400 pixels wide.
_PIXELS = {"px": 1, "": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 37.8, "mm": 3.78}
_PIXELS |= {"em": EM, "rem": EM, "ex": EM / 2, "ch": EM / 2, "%": 4}
_FONT_STEP = 1.2  # from one named size to the next


@lru_cache(maxsize=1024)
def pixels(value: str) -> float | None:
    length = _LENGTH.fullmatch(value)
    return float(length[1]) * _PIXELS[length[2]] if length and length[2] in _PIXELS else None


def font_size(value: str, inherited: float) -> float:
    if not value:
        return inherited
    if value in ("smaller", "x-small", "xx-small"):
        return round(inherited / _FONT_STEP, 1)
    length = _LENGTH.fullmatch(value)
    if length and length[2] in ("em", "%"):
        return round(inherited * float(length[1]) / (100 if length[2] == "%" else 1), 1)
    size = pixels(value)
    return EM if size is None else size


def within(value: str, whole: float) -> float | None:
    """In pixels, where the whole that a percentage is taken of is known."""
    length = pixels(value)
    return length / _PIXELS["%"] / 100 * whole if length and value.endswith("%") else length
