"""Reads doubtful cells again, and gives every cell the confidence that is left."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from ...model import DOUBTFUL, Grid, Origin
from ...text.kinds import is_figure
from ..layout.geometry import Index
from ..layout.reading import PageTable, Reading
from .columns import Figures, misfits
from .pieces import Piece
from .pixels import scaled
from .recognition import OTHERS, Character, Recognised, folded
from .spelling import respelled
from .tasks import Steps
from .words import Word, WordReader

# A reading that is less sure than this is checked by another.
_SURE = 0.97
# What is left of the confidence in a text that does not fit its column, or was made to fit it.
_MISFIT = DOUBTFUL / 2


class Confidences:
    """Of what was read at each place of a page, in points."""

    def __init__(self, words: Sequence[Word], points: float) -> None:
        self._of = {scaled(word.piece, points): word.read.confidence for word in words}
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
    by_piece = {word.piece: word for word in words}
    index = Index(by_piece)
    # Labels recur, so one that was read surely elsewhere on the page settles a doubt.
    sure = (_said(word) for word in words if word.read.confidence >= _SURE)
    known = {text for text in sure if len(text) > 2 and text.isalpha()}
    for piece, figures in dict(_in_tables(reading, index, points)).items():
        word = by_piece[piece]
        if figures or word.read.confidence < _SURE:
            by_piece[piece] = yield from _read_again(word, figures, known, reader)
    return respelled(list(by_piece.values()))


def _in_tables(
    reading: Reading, pieces: Index[Piece], points: float
) -> Iterator[tuple[Piece, Figures | None]]:
    """Each piece of a table; then again, with its column's figures, each that does not fit them."""
    for table in (item for item in reading.items if isinstance(item, PageTable)):
        yield from ((piece, None) for piece in pieces.inside(scaled(table.shown, 1 / points)))
        for cell, figures in misfits(table.grid):
            own = pieces.inside(scaled(cell.origin.box, 1 / points)) if cell.origin else ()
            yield from ((piece, figures) for piece in own)


def _read_again(
    word: Word, figures: Figures | None, known: Container[str], reader: WordReader
) -> Steps[Word]:
    """Until two readings agree. One that fits the column goes before those that do not."""
    readings = [word]
    for lens in OTHERS:
        readings.append((yield from reader.turned(word.piece, word.turns, lens)))
        if not figures and _said(readings[-1]) == _said(word):
            break
    if repeated := [one for one in readings if _said(one) in known]:
        return _with_confidence(repeated[0], _SURE)
    fitting = [
        one for one in readings if _said(one) and (not figures or figures.fit(one.read.text))
    ]
    votes = defaultdict[str, list[Word]](list)
    for one in fitting or readings:
        votes[_said(one)].append(one)
    winners = max(votes.values(), key=_weight)
    best = max(winners, key=lambda one: one.read.confidence)
    if not fitting:
        return best._replace(read=_mended(best.read, figures)) if figures else best
    # Among letters, the same reading twice halves the doubt. A figure gets no such benefit.
    doubt = (1 - best.read.confidence) / (1 if is_figure(best.read.text) else len(winners))
    return _with_confidence(best, (1 - doubt) * _weight(winners) / (_weight(fitting) or 1))


def _weight(readings: Sequence[Word]) -> float:
    return sum(one.read.confidence for one in readings)


def _with_confidence(word: Word, confidence: float) -> Word:
    return word._replace(read=word.read._replace(confidence=confidence))


def _said(word: Word) -> str:
    return folded(word.read.text)


def _mended(read: Recognised, figures: Figures) -> Recognised:
    pairs = zip(figures.mended(read.text), read.characters, strict=True)
    return Recognised(
        [Character(text, *old[1:]) for text, old in pairs], min(read.confidence, _MISFIT)
    )
