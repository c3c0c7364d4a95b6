"""Where each recognised piece stands in its table."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from unicodedata import normalize

from ....model import Cell, Grid
from ...layout.geometry import Index
from ...layout.reading import PageTable, Reading
from ..ink.piece import Piece
from ..lettering.words import Word
from ..pixels import scaled
from .columns import Habits, body_start, habits_of, misfits
from .peers import Marks, Peers

_OPEN_FIGURE = re.compile(r"\d[.,]$")


class Place(NamedTuple):
    """What its table says of a piece."""

    peers: Peers
    habits: Habits = Habits()
    is_whole: bool = False  # it is all of a cell in the body
    is_misfit: bool = False
    is_cut: bool = False  # it ends in the mark of a figure that goes on in another piece
    is_unopened: bool = False  # its row closes more brackets than it opens


def places_in(
    reading: Reading, words: Mapping[Piece, Word], points: float
) -> Iterator[tuple[Piece, Place]]:
    """A piece may come twice, and then the second says more."""
    pieces, nowhere = Index(words), Place(Peers((), Marks()))
    marks = Marks.among(word.read.text for word in words.values())
    for table in (item for item in reading.items if isinstance(item, PageTable)):
        yield from ((piece, nowhere) for piece in pieces.inside(scaled(table.shown, 1 / points)))
        held = [
            (cell, [words[piece] for piece in pieces.inside(scaled(cell.origin.box, 1 / points))])
            for cell in table.grid.cells()
            if cell.origin
        ]
        yield from places_in_cells(table.grid, held, marks)


def places_in_cells(
    grid: Grid, held: Sequence[tuple[Cell, Sequence[Word]]], marks: Marks
) -> Iterator[tuple[Piece, Place]]:
    habits, unfit = list(map(habits_of, grid.column_texts)), set(misfits(grid))
    body = body_start(grid)
    rows = enumerate(normalize("NFKC", "".join(row.texts)) for row in grid.rows)
    unopened = {at for at, text in rows if text.count(")") > text.count("(")}

    def group(cell: Cell, own: Sequence[Word], word: Word) -> tuple[int, bool] | None:
        """The head is one group. What stands beside a cell's figure is not to be made one."""
        is_main = len(own) == 1 or any(map(str.isdigit, word.read.text))
        return (cell.column, is_main) if cell.row >= body else None

    texts = defaultdict[tuple[int, bool] | None, list[str]](list)
    for cell, own in held:
        for word in own:
            texts[group(cell, own, word)].append(word.read.text)
    peers = {
        key: Peers(some, marks, bool(key and habits[key[0]].has_figures))
        for key, some in texts.items()
    }
    for cell, own in held:
        end = max((word.piece.right for word in own), default=0)
        for word in own:
            place = Place(
                peers[group(cell, own, word)],
                habits[cell.column],
                is_whole=len(own) == 1 and cell.row > 0,
                is_misfit=cell[:2] in unfit,
                is_cut=word.piece.right < end and bool(_OPEN_FIGURE.search(word.read.text)),
                is_unopened=cell.row in unopened,
            )
            yield word.piece, place
