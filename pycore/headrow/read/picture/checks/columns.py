"""Cells that differ from the others of their column as a misreading would."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median_low, mode
from typing import NamedTuple

from ....model import Grid
from ....text.joining import CJK
from ....text.kinds import kind_of

# A column of figures has this many, and they are this share of its cells from the first one down.
_FEWEST_FIGURES, _MOSTLY = 3, 0.7
_FIGURES = ("number", "year")
_AS_DIGITS = str.maketrans("OoIl|。·;", "00111..,")
_LAST_MARK = re.compile(r"\d?([.,])(\d+)\D*$")
_WORD = re.compile("[A-Z][a-z]")
DIRECTION = re.compile("[1Il|](?:/[0Oo])?|[0Oo○]")
_LETTERS = frozenset(("A", "B", "AB"))
_GRADES = frozenset("Oo○〇◯◎●△×X")
# In rows.
_DEEPEST_HEAD = 4
_SWAPPED = str.maketrans(".,", ",.")


class Figures(NamedTuple):
    """How the figures of one column end: with which mark, and how many digits after it."""

    ending: tuple[str, int] | None
    has_whole_numbers: bool  # more than one, without any mark
    usual_digits: int  # before the mark

    def fit(self, text: str) -> bool:
        if kind_of(text) not in _FIGURES:
            return not _is_garbled(text)
        own = _ending(text)
        if not self.ending:
            return True
        mark, places = self.ending
        if own == self.ending:
            return places != 3 or mark.translate(_SWAPPED) not in text
        if own:
            return own[1] != places  # else a comma was taken for a point, or a point for a comma
        has_lost_mark = _digits(text) > max(places, self.usual_digits) and kind_of(text) != "year"
        return not has_lost_mark or self.has_whole_numbers


class Habits(NamedTuple):
    """How the cells of one column are written."""

    has_figures: bool = False
    has_capitals: bool = False  # all but one of its words start with one
    has_percents: bool = False  # most of its cells are percentages
    has_dollars: bool = False  # one of its cells starts with the sign
    has_letters: bool = False  # such as blood groups
    has_rings: bool = False  # the ○ and × of Japanese and Chinese tables, and not blood groups
    has_directions: bool = False  # the I, O and I/O of a chip's pins, which look like digits


def habits_of(column: Sequence[str]) -> Habits:
    texts = [text for text in column[1:] if kind_of(text) not in ("empty", "placeholder")]
    has_letters = not _LETTERS.isdisjoint(texts)
    return Habits(
        3 * sum(kind_of(text) in _FIGURES for text in texts) >= max(len(texts), 1),
        sum(bool(_WORD.match(text)) for text in texts) > _FEWEST_FIGURES
        and sum(text[0].islower() for text in texts) == 1,
        2 * sum(text.endswith("%") for text in texts) > len(texts),
        any(text.startswith("$") for text in column[1:]),
        has_letters,
        any(map(CJK.search, column[:_DEEPEST_HEAD]))
        and 2 * sum(text in _GRADES for text in texts) > len(texts)
        and not has_letters,
        _are_directions(column, texts),
    )


def _are_directions(column: Sequence[str], texts: Sequence[str]) -> bool:
    """Most are an I, an O or both, and not all were read as digits."""
    found = [text for text in column if DIRECTION.fullmatch(text)]
    return (
        2 * len(found) > len(texts)
        and any("/" in text for text in found)
        and any(map(str.isalpha, "".join(found)))
    )


def body_start(grid: Grid) -> int:
    """The first row with a figure, if that may be the first below the head."""
    rows = enumerate(grid.rows[: _DEEPEST_HEAD + 1])
    return next((at for at, row in rows if at and "number" in map(kind_of, row.texts)), 1)


def misfits(grid: Grid) -> Iterator[tuple[int, int]]:
    """By row and column. A row in which most figures differ alike is of another kind."""
    found = list(_misfits_of_columns(grid))
    counts = Counter(row for row, column in found if grid.rows[row].texts[column].isdecimal())
    others = {
        row
        for row, count in counts.items()
        if count > max(1, sum(kind_of(text) in _FIGURES for text in grid.rows[row].texts) / 2)
    }
    return (place for place in found if place[0] not in others)


def _misfits_of_columns(grid: Grid) -> Iterator[tuple[int, int]]:
    for column, texts in enumerate(grid.column_texts):
        rows = [
            at for at, text in enumerate(texts) if kind_of(text) not in ("empty", "placeholder")
        ]
        numbers = [at for at in rows if kind_of(texts[at]) in _FIGURES]
        if len(numbers) < _FEWEST_FIGURES:
            continue
        body = [at for at in rows if at >= max(numbers[0] - 1, 1)]
        if len(numbers) >= _MOSTLY * (len(body) - 1):
            figures = _figures([texts[at] for at in numbers])
            yield from (grid.cell(at, column)[:2] for at in body if not figures.fit(texts[at]))


def _figures(texts: Sequence[str]) -> Figures:
    # Whole numbers too small for a mark say nothing against the others' marks.
    telling = [_ending(text) for text in texts if _ending(text) or _digits(text) > 3]
    ending = mode(telling or [None])
    is_usual = telling.count(ending) >= max(_MOSTLY * len(telling), _FEWEST_FIGURES)
    return Figures(
        ending if is_usual else None,
        sum(not _ending(text) for text in texts) > 1,
        median_low(_digits(text) - (_ending(text) or ("", 0))[1] for text in texts),
    )


def _digits(text: str) -> int:
    return sum(map(str.isdigit, text))


def _ending(text: str) -> tuple[str, int] | None:
    found = _LAST_MARK.search(text)
    return (found[1], len(found[2])) if found else None


def _is_garbled(text: str) -> bool:
    """Letters for digits, or marks where no number has them."""
    is_digits_and_marks = bool(re.fullmatch(r"[-($€£]*\d[\d.,]*[.,?!_][\d.,]*[)%]?", text))
    is_lettered = text in "OolI" or (any(map(str.isdigit, text)) and kind_of(text) != "date")
    return is_digits_and_marks or (is_lettered and kind_of(text.translate(_AS_DIGITS)) in _FIGURES)
