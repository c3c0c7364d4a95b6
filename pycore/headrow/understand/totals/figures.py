"""A table's numbers, for arithmetic. A cell is read when it is first needed, and only once."""

import re
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from ...model import Grid, Row
from ...text.kinds import kind_of, rough_number
from ..sampling import share, spread

# Rows enough to tell whether a column holds numbers, and how it writes them.
SAMPLE_ROWS = 24

_DOTTED_THOUSANDS = re.compile(r"\D*[1-9]\d{0,2}(?:\.\d{3})+\D*")
_DURATION = re.compile(r"(?:(\d+):)?(\d+):([0-5]\d)")
# A number before its share, its error or a short unit, or one in square brackets.
_LEADING = re.compile(r"([-−]?\d[\d.,]*)(?: ?\(\d[^()]*\)| ?± ?[\d.,]+| [^\W\d]{1,3})|\[(\d+)\]")


class Figures(dict[int, float | None]):
    """The numbers of one column, by row."""

    def __init__(self, rows: Sequence[Row], column: int) -> None:
        self._rows, self._column = rows, column
        sample = (row.texts[column] for row in spread(rows, SAMPLE_ROWS))
        dotted = [text for text in sample if "." in text and kind_of(text) == "number"]
        # Were these dots decimal points after all, every figure would be scaled alike.
        self._dots_group = bool(dotted) and all(map(_DOTTED_THOUSANDS.fullmatch, dotted))

    def __missing__(self, at: int) -> float | None:
        text = self._rows[at].texts[self._column]
        if self._dots_group and _DOTTED_THOUSANDS.fullmatch(text):
            text = text.replace(".", "")
        number = _seconds(text) if ":" in text else rough_number(text)
        if number is None and self._column:
            number = _leading_number(text)
        self[at] = number
        return number


def _leading_number(text: str) -> float | None:
    found = _LEADING.fullmatch(text)
    return rough_number(found[1] or found[2]) if found and kind_of(text) != "date" else None


def _seconds(text: str) -> float | None:
    if not (duration := _DURATION.fullmatch(text)):
        return None
    hours, minutes, seconds = map(int, duration.groups("0"))
    return 3600 * hours + 60 * minutes + seconds


_read: WeakKeyDictionary[Grid, dict[int, Figures]] = WeakKeyDictionary()


def figure_columns(grid: Grid, body: Sequence[int]) -> dict[int, Figures]:
    """The columns in which most `body` rows have an amount: not a year, nor the row's number."""
    known = _read.setdefault(grid, {})
    sample = [grid.rows[at].texts for at in spread(body, SAMPLE_ROWS // 2)]
    by_column = enumerate(zip(*sample, strict=True))
    columns = [at for at, texts in by_column if _adds(texts) or (at and _are_compound(texts))]
    if [grid.rows[at].texts[0].rstrip(".") for at in body[:3]] == ["1", "2", "3"]:
        columns = [column for column in columns if column]
    for column in columns:
        if column not in known:
            known[column] = Figures(grid.rows, column)
    return {column: known[column] for column in columns}


def _are_compound(texts: Sequence[str]) -> bool:
    return share([_leading_number(text) is not None for text in texts if text]) > 0.5


def _adds(texts: Sequence[str]) -> bool:
    kinds = list(map(kind_of, texts))
    amounts = kinds.count("number")
    if "numeric" in kinds:
        amounts += sum(_seconds(text) is not None for text in texts)
    filled = len(kinds) - kinds.count("empty") - kinds.count("placeholder")
    years = kinds.count("year")
    return 4 * amounts > years and 2 * (amounts + years) >= filled
