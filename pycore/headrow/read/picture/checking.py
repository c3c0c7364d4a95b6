"""Reads doubtful cells again, and gives every cell the confidence that is left."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...model import DOUBTFUL, Grid, Origin
from ...text.kinds import is_figure, kind_of
from ..layout.geometry import Index, height
from ..layout.reading import PageTable, Reading
from .columns import Figures, Habits, habits_of, misfits
from .pieces import Piece
from .pixels import scaled
from .recognition import OTHERS, Character, Recognised, folded
from .spelling import Spelling
from .tasks import Steps
from .words import RING, Word, WordReader, is_round

# A reading that is less sure than this is checked by another.
_SURE = 0.97
# What is left of the confidence in a text that does not fit its column, or was made to fit it.
_MISFIT = DOUBTFUL / 2
# A reading's vote is its confidence to this power: one that is sure outweighs two that are not.
_DECISIVENESS = 3
# A text of at most so many characters is read between figures whose height is within this share.
_SHORT, _SAME_HEIGHT = 8, 0.3
_SHORT_FIGURE = re.compile(r"\d[\d.,]{0,5}\d")
_WORN_PERCENT = re.compile(r"(?<=\d)(?:[89]|[^\d%.,]\S?)$")
_CLEAR_LETTER = 0.9
_DIGIT_TWINS = {"0": "OoQDθ。", "1": "lI|"}


class Confidences:
    """Of what was read at each place of a page, in points."""

    def __init__(self, words: Sequence[Word], points: float) -> None:
        self._of = {scaled(word.piece, points): word.confidence for word in words}
        self._index = Index(self._of)

    def given(self, reading: Reading) -> Reading:
        items = [
            item._replace(grid=self._grid(item.grid)) if isinstance(item, PageTable) else item
            for item in reading.items
        ]
        return reading._replace(items=items)

    def _grid(self, grid: Grid) -> Grid:
        unfit = {(cell.row, cell.column) for cell, _ in misfits(grid)}
        rows = [
            row._replace(
                origins={
                    column: self._origin(origin, _MISFIT if (at, column) in unfit else 1.0)
                    for column, origin in row.origins.items()
                }
            )
            for at, row in enumerate(grid.rows)
        ]
        return replace(grid, rows=rows)

    def _origin(self, origin: Origin, most: float) -> Origin:
        found = (self._of[box] for box in self._index.inside(origin.box))
        return origin._replace(confidence=min([most, *found]))


def checked(
    words: Sequence[Word], reading: Reading, points: float, reader: WordReader
) -> Steps[list[Word]]:
    """`reading` is that of the words, on a page with so many `points` to a pixel."""
    spelling = Spelling([word.read for word in words])
    by_piece = {word.piece: word.saying(spelling.mended(word.read)) for word in words}
    checker = _Checker(reader, spelling, words)
    for piece, place in dict(_in_tables(reading, Index(by_piece), points)).items():
        word = by_piece[piece]
        if place.habits.has_figures and word.read.text == "O" and is_round(word.glyphs):
            by_piece[piece] = word.saying(_respelled(word.read, RING))
            continue
        if place.habits.has_figures:
            word = word.saying(_as_digits(word.read))
        elif place.is_whole and place.habits.has_capitals:
            word = word.saying(_capitalised(word.read))
        is_odd = place.habits.has_figures and len(word.read.text) == 1 and word.read.text.isalpha()
        if word.read.characters and (place.misfit or is_odd or word.confidence < _SURE):
            word = yield from checker.read_again(word, place)
        if place.habits.has_percents:
            word = word.saying(_as_percent(word.read))
        by_piece[piece] = (
            word.saying(_respelled(word.read, place.habits.mended(word.read.text)))
            if place.is_whole
            else word
        )
    return list(by_piece.values())


class _Place(NamedTuple):
    """What its table says of a piece."""

    habits: Habits = Habits()
    is_whole: bool = False  # its cell starts with it
    misfit: Figures | None = None  # its column's figures, if it does not fit them


def _in_tables(
    reading: Reading, pieces: Index[Piece], points: float
) -> Iterator[tuple[Piece, _Place]]:
    """A piece may come twice, and then the second says more."""
    for table in (item for item in reading.items if isinstance(item, PageTable)):
        yield from ((piece, _Place()) for piece in pieces.inside(scaled(table.shown, 1 / points)))
        habits = list(map(habits_of, table.grid.column_texts))
        unfit = {cell[:2]: figures for cell, figures in misfits(table.grid)}
        for cell in table.grid.cells():
            own = pieces.inside(scaled(cell.origin.box, 1 / points)) if cell.origin else ()
            for piece in own:
                is_whole = len(own) == 1 and cell.row > 0
                yield piece, _Place(habits[cell.column], is_whole, unfit.get(cell[:2]))


class _Checker:
    def __init__(self, reader: WordReader, spelling: Spelling, words: Sequence[Word]) -> None:
        self._reader, self._spelling = reader, spelling
        sure = [word for word in words if word.confidence >= _SURE]
        # Labels recur, so one that was read surely elsewhere on the page settles a doubt.
        self._labels = {text for text in map(_said, sure) if len(text) > 2 and text.isalpha()}
        self._figures = [
            word for word in sure if _SHORT_FIGURE.fullmatch(word.read.text) and not word.turns
        ]

    def read_again(self, word: Word, place: _Place) -> Steps[Word]:
        """A reading that fits the column goes before those that do not."""
        figures = place.misfit
        figure = (yield from self._among_figures(word)) if place.habits.has_figures else None
        if figure and (not figures or figures.fit(figure.read.text)):
            return figure
        readings = [word]
        for lens in OTHERS:
            other = yield from self._reader.turned(word.piece, word.turns, lens)
            readings.append(other.saying(self._spelling.mended(other.read)))
            if not figures and _said(readings[-1]) == _said(word) and word.confidence >= DOUBTFUL:
                break
        if repeated := [one for one in readings if _said(one) in self._labels]:
            return _with_confidence(repeated[0], _SURE)
        fitting = [
            one for one in readings if _said(one) and (not figures or figures.fit(one.read.text))
        ]
        best = _elected(fitting or readings)
        if fitting or not figures:
            return best
        read = _respelled(best.read, figures.mended(best.read.text))
        return _with_confidence(best.saying(read), min(best.confidence, _MISFIT))

    def _among_figures(self, word: Word) -> Steps[Word | None]:
        """Among digits the model sees digits, so a letter that it saw clearly stands."""
        alike = [
            one
            for one in self._figures
            if abs(height(one.piece) / height(word.piece) - 1) < _SAME_HEIGHT
        ]
        has_letter = any(
            one.text.isascii() and one.text.isalpha() and one.confidence >= _CLEAR_LETTER
            for one in word.read.characters
        )
        if not alike or has_letter or word.turns or len(word.read.text) > _SHORT:
            return None
        known = min(
            alike,
            key=lambda one: (
                "0" not in one.read.text,
                not one.read.text.isdecimal(),
                len(one.read.text),
            ),
        )
        figure = yield from self._reader.between(word, known)
        if not figure or kind_of(figure.read.text) != "number":
            return None
        is_surer = figure.confidence >= (_SURE if is_figure(word.read.text) else DOUBTFUL)
        return figure if is_surer else None


def _as_digits(read: Recognised) -> Recognised:
    """In a column of figures, the chance that a zero is an O is no doubt about it."""
    if not is_figure(read.text):
        return read
    chances = (
        one.confidence + sum(one.rivals.get(twin, 0) for twin in _DIGIT_TWINS.get(one.text, ""))
        for one in read.characters
    )
    return read._replace(confidence=min(read.completeness, *chances))


def _as_percent(read: Recognised) -> Recognised:
    """A typewriter's sign looks like an 8, and a worn one like two rings."""
    found = _WORN_PERCENT.search(read.text)
    if not found or "%" not in read.characters[found.start()].rivals:
        return read
    *figure, sign = read.characters[: found.start() + 1]
    return read._replace(characters=[*figure, sign._replace(text="%")])


def _capitalised(read: Recognised) -> Recognised:
    if not read.characters or read.text[0].upper() not in read.characters[0].rivals:
        return read
    first, *rest = read.characters
    return read._replace(characters=[first._replace(text=first.text.upper()), *rest])


def _elected(readings: Sequence[Word]) -> Word:
    """The text that is read most, as sure as the readings agree."""
    votes = defaultdict[str, list[Word]](list)
    for one in readings:
        votes[_said(one)].append(one)
    winners = max(votes.values(), key=_weight)
    best = max(winners, key=lambda one: one.confidence)
    # Each reading that agrees lessens the doubt, but less so for a figure, where it costs more.
    agreement = len(winners) ** (0.5 if is_figure(best.read.text) else 1.3)
    confidence = (
        (1 - (1 - best.confidence) / agreement) * _weight(winners) / (_weight(readings) or 1)
    )
    return best if best.has_unread_ink else _with_confidence(best, confidence)


def _weight(readings: Sequence[Word]) -> float:
    return sum(one.confidence**_DECISIVENESS for one in readings)


def _with_confidence(word: Word, confidence: float) -> Word:
    return word._replace(read=word.read._replace(confidence=confidence), has_unread_ink=False)


def _said(word: Word) -> str:
    return folded(word.read.text)


def _respelled(read: Recognised, text: str) -> Recognised:
    pairs = zip(text, read.characters, strict=True) if text != read.text else ()
    return read._replace(
        characters=[Character(new, *old[1:]) for new, old in pairs] or read.characters
    )
