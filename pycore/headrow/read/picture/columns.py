"""Cells that differ from the others of their column as a misreading would."""

import re
from collections.abc import Iterator, Sequence
from statistics import median_low, mode
from typing import NamedTuple

from ...model import Cell, Grid
from ...text.kinds import kind_of

# A column of figures has this many, and they are this share of its cells from the first one down.
_FEWEST_FIGURES, _MOSTLY = 3, 0.7
_FIGURES = ("number", "year")
_AS_DIGITS = str.maketrans("OoIl|。·;", "00111..,")
_LAST_MARK = re.compile(r"\d?([.,])(\d+)\D*$")
_WORD = re.compile("[A-Z][a-z]")
_ONE_FOR_L = re.compile(r"(?<=^[A-Z])1$|(?<=[A-Za-z])1(?=[a-z])")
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

    def mended(self, text: str) -> str:
        """The figure that it was most likely printed as, or else the text."""
        digits = text.translate(_AS_DIGITS)
        marks = []
        if ending := self.ending or _ending(digits):
            mark = ending[0]
            alike = re.sub("[.,]", mark, digits)
            marks = [alike, alike.replace(mark, mark.translate(_SWAPPED), alike.count(mark) - 1)]
        options = (digits, digits.translate(_SWAPPED), *marks)
        return next((one for one in options if kind_of(one) in _FIGURES and self.fit(one)), text)


class Habits(NamedTuple):
    """How the cells of one column are written. A typewriter has one key for l and 1."""

    has_figures: bool = False
    has_only_words: bool = False
    has_capitals: bool = False  # all but one of its words start with one
    has_percents: bool = False  # most of its cells are percentages

    def mended(self, text: str) -> str:
        return _ONE_FOR_L.sub("l", text) if self.has_only_words else text


def habits_of(column: Sequence[str]) -> Habits:
    texts = [text for text in column[1:] if kind_of(text) not in ("empty", "placeholder")]
    return Habits(
        3 * sum(kind_of(text) in _FIGURES for text in texts) >= max(len(texts), 1),
        sum(bool(_WORD.match(text)) for text in texts) > _FEWEST_FIGURES
        and sum(any(map(str.isdigit, text)) for text in texts) == 1,
        sum(bool(_WORD.match(text)) for text in texts) > _FEWEST_FIGURES
        and sum(text[0].islower() for text in texts) == 1,
        2 * sum(text.endswith("%") for text in texts) > len(texts),
    )


def misfits(grid: Grid) -> Iterator[tuple[Cell, Figures]]:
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
            yield from (
                (grid.cell(at, column), figures) for at in body if not figures.fit(texts[at])
            )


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
