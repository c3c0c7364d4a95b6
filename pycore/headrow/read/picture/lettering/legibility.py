"""Pages that would be read as rubbish, and why."""

from collections.abc import Sequence
from statistics import fmean

from ....model import HeadrowError, Message
from ....text.kinds import is_figure
from ...layout.geometry import height, width
from .words import Word

_TOO_SMALL = Message(
    "pictureTooSmall",
    "The text in this picture is too small to read. Zoom in before you capture it, "
    "or scan it at 150 dpi or more.",
)
_UNKNOWN_SCRIPT = Message(
    "pictureUnknownScript",
    "The text in this picture is blurred, handwritten, or in a script that Headrow cannot "
    "recognise. It knows Latin and Greek letters, Chinese and Japanese.",
)
_SMALL = Message(
    "pictureSmall",
    "The text in this picture is so small that any cell may be misread. Use a larger picture.",
)

# In the picture's own pixels. Under the first, no digit can be told from another. Under the
# second, the model mistakes letters and is sure of them.
_SMALLEST_EM, _SMALL_EM = 6.5, 9.0
# A text was not read if its characters are on average less sure than this, or if it has fewer than
# so many for each square of its ink. No script is set more loosely than Chinese.
_READ, _FEWEST_CHARACTERS = 0.85, 0.55
# A page is refused if this share of its lettering was not read. Figures are read in any script.
_MOST_UNREAD = 0.4
# But if it has so many lines of so many squares, and this share was read, the rest is a drawing.
_FEWEST_LINES, _LINE, _MOST_LINES = 5, 12, 0.8


def check_size(em: float) -> None:
    if em < _SMALLEST_EM:
        raise HeadrowError(_TOO_SMALL)


def size_warnings(em: float) -> tuple[Message, ...]:
    return (_SMALL,) if em < _SMALL_EM else ()


def check_legible(words: Sequence[Word], em: float) -> None:
    lines = [_is_read(word) for word in words if _length(word) >= _LINE]
    if len(lines) >= _FEWEST_LINES and fmean(lines) >= _MOST_LINES:
        return
    unread = sum(_length(word) for word in words if word.piece.detected and not _is_read(word))
    lettering = sum(_length(w) for w in words if _is_read(w) and not is_figure(w.read.text))
    figures = sum(_length(w) for w in words if _is_read(w) and is_figure(w.read.text))
    if unread > _MOST_UNREAD * (unread + lettering + figures / 10):
        raise HeadrowError(_TOO_SMALL if em < _SMALL_EM else _UNKNOWN_SCRIPT)


def _length(word: Word) -> float:
    """In squares. A dash counts for little."""
    short, long = sorted((width(word.piece), height(word.piece)))
    return long / short if len(word.glyphs) > 1 else 0.0


def _is_read(word: Word) -> bool:
    characters = word.read.characters
    is_whole = len(characters) >= max(_FEWEST_CHARACTERS * _length(word), 1)
    is_whole = is_whole or (
        bool(characters) and not any(map(str.isalnum, word.read.text)) and word.read.confidence == 1
    )
    return is_whole and fmean(character.confidence for character in characters) >= _READ
