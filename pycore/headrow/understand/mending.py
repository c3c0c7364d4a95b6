"""Makes the user's mends to a grid, in their order."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model import Cell, Edit, Grid, KnownRow, Mend, Message, Origin, RowJoin, RowParting
from ..text.joining import joined

_NOT_MADE = Message(
    "mendNotMade", "The row “{0}” no longer reads as it did, so your change to it was not made."
)
# Enough of a row to recognise it in a message of one line.
_QUOTED_CHARACTERS = 60


class Mended(NamedTuple):
    grid: Grid  # with a warning for each mend that was not made
    made: tuple[Mend, ...]


def mended(grid: Grid, mends: Sequence[Mend]) -> Mended:
    made, warnings = [], []
    for mend in mends:
        if changed := _with_mend(grid, mend):
            grid = changed
            made.append(mend)
        else:
            warnings.append(_NOT_MADE.about(quoted(mend.row.texts)))
    if warnings:
        context = grid.context
        grid = grid.with_context(context._replace(warnings=(*context.warnings, *warnings)))
    return Mended(grid, tuple(made))


def quoted(texts: Sequence[str]) -> str:
    return " | ".join(filter(None, texts))[:_QUOTED_CHARACTERS]


def known_row(grid: Grid, row: int) -> KnownRow:
    texts = grid.rows[row].texts
    twins = _rows_reading(grid, texts)
    return KnownRow(texts, twins.index(row), len(twins))


def _rows_reading(grid: Grid, texts: Sequence[str]) -> list[int]:
    """Whichever way their words are shared among the columns, which may be divided or reordered."""
    words = _words(texts)
    longest = max(words, key=len, default="")
    return [
        at
        for at, row in enumerate(grid.rows)
        if longest in " ".join(row.texts) and _words(row.texts) == words
    ]


def _words(texts: Sequence[str]) -> list[str]:
    return sorted(" ".join(texts).split())


def _with_mend(grid: Grid, mend: Mend) -> Grid | None:
    twins = _rows_reading(grid, mend.row.texts)
    if not mend.row.place < len(twins) == mend.row.among:
        return None
    row = twins[mend.row.place]
    if isinstance(mend, Edit):
        return _edited(grid, row, mend)
    if isinstance(mend, RowJoin):
        is_same = row > 0 and _words(grid.rows[row - 1].texts) == _words(mend.above)
        return _joined(grid, row) if is_same else None
    is_same = grid.rows[row].texts == mend.row.texts and len(mend.lengths) == grid.width
    return _parted(grid, row, mend) if is_same else None


def _edited(grid: Grid, row: int, edit: Edit) -> Grid | None:
    then, now = edit.row.texts, grid.rows[row].texts
    if edit.column >= len(then):
        return None
    was = then[edit.column]
    if then != now and not (was and now.count(was) == then.count(was) == 1):
        return None
    cell = grid.cell(row, edit.column if then == now else now.index(was))
    first = was if cell.marks.edited_from is None else cell.marks.edited_from
    # What is typed is the whole value: no sign, stroke or doubt of the old text carries over.
    marks = cell.marks._replace(struck=(), cues=(), has_two_figures=False, edited_from=first)
    origin = cell.origin and cell.origin._replace(confidence=None)
    return grid.replacing([cell], [cell._replace(text=edit.text, marks=marks, origin=origin)])


def _joined(grid: Grid, row: int) -> Grid:
    for below in [cell for cell in grid.cells_in(row) if cell.row == row]:
        above = grid.cell(row - 1, below.column)
        if (above.column, above.columns) == (below.column, below.columns):
            upper, lower = above, below
        elif below.text:
            # Figures under a label that runs across them keep their own columns.
            grid = grid.replacing([above], [above._replace(columns=1)])
            above = upper = grid.cell(row - 1, below.column)
            lower = below._replace(columns=1)
        else:
            continue
        grid = grid.replacing([above, below], [upper.merged(lower, joined(upper.text, lower.text))])
    return grid.keep_rows([at for at in range(grid.height) if at != row])


def _parted(grid: Grid, row: int, parting: RowParting) -> Grid:
    """A cell that is merged with other rows covers both."""
    cells = [cell for cell in grid.cells_in(row) if cell.rows == 1]
    halves = [half for cell in cells for half in _halves(cell, parting)]
    return grid.with_row_under(row).replacing(cells, halves)


def _halves(cell: Cell, parting: RowParting) -> tuple[Cell, Cell]:
    length = parting.lengths[cell.column]
    upper, lower = cell.text[:length].rstrip(), cell.text[length:].lstrip()
    above, below = _origins(cell.origin, parting.share)
    start, struck = len(cell.text) - len(lower), cell.marks.struck
    # Note marks follow the text's end.
    notes = ((), cell.marks.notes) if lower else (cell.marks.notes, ())

    def half(text: str, offset: int, own_notes: tuple[str, ...], origin: Origin | None) -> Cell:
        slices = ((max(a - offset, 0), min(b - offset, len(text))) for a, b in struck)
        marks = cell.marks._replace(
            notes=own_notes,
            links=cell.marks.links if text else (),
            struck=tuple((a, b) for a, b in slices if a < b),
        )
        return cell._replace(text=text, marks=marks, origin=origin)

    return (
        half(upper, 0, notes[0], above),
        half(lower, start, notes[1], below)._replace(row=cell.row + 1),
    )


def _origins(origin: Origin | None, share: float | None) -> tuple[Origin | None, Origin | None]:
    if origin is None or share is None:
        return origin, origin
    box = origin.box
    y = box.top + share * (box.bottom - box.top)
    return origin._replace(box=box._replace(bottom=y)), origin._replace(box=box._replace(top=y))
