"""One displayed row.

Most cells are plain text in one slot, so a row holds its texts as one tuple, and marks and origins
are kept apart, only for the cells that have them.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from .cell import PLAIN, UNMARKED, Cell, Marks, Style
from .origin import Origin

RowGroup = Literal["head", "body", "foot"]


class Row(NamedTuple):
    """`texts` and `styles` have an entry for every slot of the grid's width."""

    id: int  # unique in its document or collection, and kept through joins
    texts: tuple[str, ...]  # empty in slots that a span covers
    styles: tuple[Style, ...]  # rows that look alike share one tuple
    marks: Mapping[int, Marks] = {}
    group: RowGroup = "body"
    page: int | None = None  # of a PDF, from 1
    origins: Mapping[int, Origin] = {}

    def moved(self, columns: Mapping[int, int], width: int) -> "Row":
        """`columns` gives the new slot of each one that stays."""
        texts, styles = [""] * width, [PLAIN] * width
        for old, new in columns.items():
            texts[new], styles[new] = self.texts[old], self.styles[old]
        return self._replace(
            texts=tuple(texts),
            styles=tuple(styles),
            marks={columns[at]: one for at, one in self.marks.items() if at in columns},
            origins={columns[at]: one for at, one in self.origins.items() if at in columns},
        )

    def with_cell(self, cell: Cell) -> "Row":
        at = cell.column
        marks, origins = {**self.marks, at: cell.marks}, {**self.origins, at: cell.origin}
        return self._replace(
            texts=(*self.texts[:at], cell.text, *self.texts[at + 1 :]),
            styles=(*self.styles[:at], cell.style, *self.styles[at + 1 :]),
            marks={column: one for column, one in marks.items() if one != UNMARKED},
            origins={column: one for column, one in origins.items() if one},
        )

    def beside(self, right: "Row") -> "Row":
        shift = len(self.texts)
        return self._replace(
            texts=self.texts + right.texts,
            styles=self.styles + right.styles,
            marks={**self.marks, **{at + shift: one for at, one in right.marks.items()}},
            origins={**self.origins, **{at + shift: one for at, one in right.origins.items()}},
        )
