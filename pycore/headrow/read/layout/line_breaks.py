"""Where the printed lines of a row end in its cells' texts, so that the user can part the row."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from ...model import Cell, KnownRow, RowParting
from .geometry import Index, around, middle, turned
from .lines import levels
from .page import Page, Run
from .tidy import tidied, turned_page


def printed_partings(
    row: KnownRow, cells: Sequence[Cell], page: Page, turns: int
) -> Iterator[RowParting]:
    """One under each line, the last too: a row may have been joined over a page break."""
    runs = Index(tidied(turned_page(page, -turns)).runs)
    boxes = {cell.column: turned(cell.origin.box, -turns) for cell in cells if cell.origin}
    own = {column: runs.inside(box) for column, box in boxes.items()}
    lines = list(map(around, levels(run for each in own.values() for run in each)))
    if not lines:
        return
    whole = around(boxes.values())
    for y in [*((upper.bottom + lower.top) / 2 for upper, lower in pairwise(lines)), whole.bottom]:
        lengths = [
            _length_above(y, text, own[column]) if column in own else len(text)
            for column, text in enumerate(row.texts)
        ]
        share = (y - whole.top) / (whole.bottom - whole.top)
        yield RowParting(row, tuple(lengths), round(share, 3) if not turns and share < 1 else None)


def _length_above(y: float, text: str, runs: Sequence[Run]) -> int:
    """The text is not quite what is printed: note marks are taken out, and spaces put in."""
    printed = [run for line in levels(runs) for run in line]
    above = "".join(run.text for run in printed if middle(run) < y).replace(" ", "")
    below = "".join(run.text for run in printed if middle(run) >= y).replace(" ", "")
    places = [at for at, letter in enumerate(text) if not letter.isspace()]
    matcher = SequenceMatcher(None, above + below, [text[at] for at in places], autojunk=False)
    ends = (
        start + min(size, len(above) - at)
        for at, start, size in matcher.get_matching_blocks()
        if size and at < len(above)
    )
    count = max(ends, default=0)
    return places[count - 1] + 1 if count else 0
