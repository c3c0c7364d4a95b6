"""Columns that one page's reading ran together, parted as the table's other pages have them."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set

from ...model import UNMARKED, Cell, Grid, Message

_FUSED = Message(
    "pdfFusedColumns",
    "On page {0} some columns run together. Check the values there against the PDF.",
)

_DIGITS = re.compile(r"\d+(?:[.,]\d+)*")
_WORDS = re.compile(r"[^\W\d]+(?:\W+[^\W\d]+)*")

Fused = Mapping[int, Set[tuple[int, int]]]  # by row: the first and last of each such run


def parted(grid: Grid, fused: Fused, body: int) -> Grid:
    """A cell that can be parted in several ways or in none stays whole, with a warning."""
    if not fused:
        return grid
    calm = [row for at, row in enumerate(grid.rows) if at >= body and at not in fused]
    forms = [{_form_of(row.texts[at]) for row in calm} for at in range(grid.width)]
    old, doubtful = [], []
    new: list[Cell] = []
    for cell in (cell for row in fused for cell in grid.cells_in(row) if cell.row == row):
        if (cell.column, cell.column_end) not in fused[cell.row]:
            continue
        if texts := _texts_of(cell, forms[cell.column : cell.column_end + 1]):
            old.append(cell)
            new += _pieces(cell, texts)
        else:
            doubtful.append(cell)
    warnings = [_FUSED.about(grid.rows[c.row].page)._replace(place=c.origin) for c in doubtful[:1]]
    context = grid.context._replace(warnings=(*grid.context.warnings, *warnings))
    return grid.replacing(old, new).with_context(context)


def _texts_of(cell: Cell, forms: Sequence[Set[str]]) -> tuple[str, ...] | None:
    if not cell.text:
        return ("",) * cell.columns
    if cell.columns > 2:
        return None
    text = cell.text
    may_hold = [_form_of(text) in known or known <= {""} for known in forms]
    if all(may_hold) and " " not in text:
        # Only its place tells a debit from a credit.
        return {"left": (text, ""), "right": ("", text)}.get(cell.style.align)
    cuts = (0, *(space.start() for space in re.finditer(r"\s+", text)), len(text))
    ways = [(text[:at], text[at:].lstrip()) for at in cuts]
    ways = [way for way in ways if _form_of(way[0]) in forms[0] and _form_of(way[1]) in forms[1]]
    return ways[0] if len(ways) == 1 and (all(ways[0]) or not all(may_hold)) else None


def _pieces(cell: Cell, texts: Sequence[str]) -> Iterator[Cell]:
    """The last with text keeps the marks, as a note's mark follows it."""
    last = max((at for at, text in enumerate(texts) if text), default=0)
    for at, text in enumerate(texts):
        piece = cell._replace(column=cell.column + at, columns=1, text=text)
        yield piece if at == last else piece._replace(marks=UNMARKED)


def _form_of(text: str) -> str:
    """Such as "a 9" for any words before any number."""
    return _WORDS.sub("a", _DIGITS.sub("9", text))
