"""White space and invisible characters, as a reader of the page meets them."""

import re
from collections.abc import Sequence
from typing import cast

# Control characters, soft hyphens, zero-width spaces, direction marks, and halves of a surrogate
# pair. The joiners U+200C and U+200D spell Persian words and emoji, so only those that join
# nothing go.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2064"
    "\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
    r"|(?<!\S)[\u200c\u200d]++|(?<![\u200c\u200d])\u200c++(?!\S)"
)
# Spaces that the browser does not collapse, with their widths in em.
_FIXED_SPACES = {"\xa0": 0.25, "\u2002": 0.5, "\u2003": 1.0, "\u2007": 0.5, "\u3000": 1.0}
_LEADING_SPACE = re.compile(r"\s*")
_NEEDS_READING = re.compile(r"[\[†‡※]")
# What old fonts draw for the letters of a text: 5 mg with its "m" in Symbol is 5 μg.
_FONTS = {
    "symbol": str.maketrans(
        "abcdefghiklmnpqrstuwxyzDFGLPQSW£³¹»´¸¥®·", "αβχδεφγηικλμνπθρστυωξψζΔΦΓΛΠΘΣΩ≤≥≠≈×÷∞→•"
    ),
    "wingdings": str.maketrans("þýxo¨üû§", "☑☒☒☐☐✓✗▪"),
}


def are_clean(cells: Sequence[object]) -> bool:
    """Whether all of a row's cells are texts that reading would leave as they are."""
    try:
        line = "|".join(cast("Sequence[str]", cells))
    except TypeError:
        return False
    if not line.isprintable():
        return False
    if " " in line and ("  " in line or " |" in line or "| " in line or line.strip() != line):
        return False
    return "[" not in line if line.isascii() else not _NEEDS_READING.search(line)


def quickly_cleaned(text: str) -> str | None:
    """The text of a cell that needs only its spaces evened out, or None if it needs reading."""
    spaced = text.replace("\xa0", " ")
    if not spaced.isprintable() or _NEEDS_READING.search(spaced):
        return None
    cleaned = " ".join(spaced.split())
    return None if cleaned and spaced[0] == " " else cleaned


def visible(text: str) -> str:
    return text if text.isprintable() else _INVISIBLE.sub("", text)


def in_font(text: str, font: str) -> str:
    return text.translate(_FONTS[font])


def one_line(text: str) -> str:
    """Every run of white space, fixed spaces too, as one plain space."""
    return " ".join(visible(text).split())


def leading_indent(text: str) -> float:
    """The width in em of the fixed spaces that a text starts with."""
    if text.isascii():
        return 0.0
    spaces = cast("re.Match[str]", _LEADING_SPACE.match(text))[0]
    return sum(spaces.count(space) * width for space, width in _FIXED_SPACES.items())
