"""One row's cells, with the patterns and looks by which rows are compared."""

import re
from collections.abc import Collection, Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...model import Cell
from ...text.captions import CAPTION
from ...text.kinds import Kind

# Beside a number this short, a text this long is the title that the number belongs to.
NUMBER_LENGTH = 4
TITLE_LENGTH = 25

FIGURES: Collection[Kind] = frozenset({"number", "year", "date", "numeric"})

_RUNS = re.compile(r"(\d+)|([A-ZÀ-ÞА-Я]+)|([a-zß-ɏа-я]+)|[^\W\d]+")


@lru_cache(maxsize=4096)
def pattern_of(text: str) -> str:
    """How a text begins, by classes of character: `AB-12 x` is `A-9 a`."""
    return _RUNS.sub(lambda run: "字9Aa"[run.lastindex or 0], text[:20])[:6]


class Line(NamedTuple):
    """One row that is not blank."""

    at: int  # in the grid
    place: int  # among the rows that are not blank
    cells: Sequence[Cell]  # those with text that start in this row
    kinds: Sequence[Kind]  # of `cells`
    slots: Sequence[str]  # the text displayed in each column, repeated under a span
    inherited: int  # slots filled by cells that come down from above

    @property
    def is_lone(self) -> bool:
        return len(self.cells) == 1 and not self.inherited

    @property
    def is_title_in_two_cells(self) -> bool:
        """A title after its number, or before a stamp such as `Updated: 30 June`."""
        if not len(self.cells) == 2 < len(self.slots):
            return False
        first, second = self.cells
        if (number := CAPTION.match(first.text)) and len(
            first.text
        ) <= number.end() + NUMBER_LENGTH:
            return not CAPTION.match(second.text)
        if 2 * first.columns > len(self.slots):
            return ":" in second.text or "：" in second.text or self.kinds[1] == "date"
        is_number = first.text[0].isdigit() and len(first.text) <= NUMBER_LENGTH
        return is_number and second.columns == 1 and len(second.text) > TITLE_LENGTH

    @property
    def is_emphasised(self) -> bool:
        beside_label = self.cells[1:] or self.cells
        return any(cell.style.header or cell.style.bold for cell in beside_label)

    @property
    def values(self) -> Sequence[Kind]:
        """The kinds of the cells beside the first column, which usually holds a label."""
        return self.kinds if self.cells[0].column else self.kinds[1:]


def look_of(cell: Cell) -> Hashable:
    """Equal for cells of one place and type. Indents are measured, and seldom quite equal."""
    style = cell.style
    return cell.column, cell.columns, style.header, style.bold, style.italic, style.background
