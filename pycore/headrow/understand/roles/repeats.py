"""Header rows that come again further down."""

from collections.abc import Iterator, Sequence

from ...model import SURE, Grid, Row, Verdict
from . import reasons

_REPEAT = Verdict("repeat", reasons.REPEAT)
_RENAMED = Verdict("section", reasons.RENAMED_HEADER, SURE)
_SECOND_HEADER = Verdict("data", reasons.SECOND_HEADER, 0.5)

# Fewer cells than this may equal the header's by chance.
TELLING_CELLS = 2


def repeated_headers(grid: Grid, verdicts: Sequence[Verdict]) -> Iterator[tuple[int, Verdict]]:
    """New verdicts for the rows that copy the header, wholly or nearly."""
    head = [at for at, verdict in enumerate(verdicts) if verdict.role in ("header", "unit")]
    if not head:
        return
    originals = [_plain(grid.rows[at].texts) for at in head]
    copies = {at for at in _suspects(grid, head) if _is_copy(grid.rows[at], originals)}
    telling = {at for at in copies if sum(map(bool, grid.rows[at].texts)) >= TELLING_CELLS}
    # A copy of one cell alone, such as a unit, names the rows below it instead.
    for at in copies:
        if not telling.isdisjoint(range(at - len(head) + 1, at + len(head))):
            yield at, _REPEAT
    for at in _suspects(grid, head):
        row = grid.rows[at]
        if at in copies or verdicts[at].role != "data":
            continue
        texts = _plain(row.texts)
        names = texts[1:]
        if sum(map(bool, names)) >= TELLING_CELLS and any(names == o[1:] for o in originals):
            yield at, _RENAMED if row.styles == grid.rows[head[-1]].styles else _SECOND_HEADER


def _suspects(grid: Grid, head: Sequence[int]) -> list[int]:
    """The rows below the header that share a cell with it, or its look if the body has another."""
    rows, start = grid.rows, head[-1] + 1
    found: set[int] = set()
    for original in (rows[at] for at in head):
        named = [(column, text) for column, text in enumerate(original.texts) if text]
        for column, text in named[:1] + named[-1:]:
            found.update([at for at, row in enumerate(rows) if row.texts[column] == text])
    return sorted(at for at in found if at >= start)


def _is_copy(row: Row, originals: Sequence[Sequence[str]]) -> bool:
    """Every cell is the header's own. A copy may leave cells out, or gather several levels."""
    texts = _plain(row.texts)
    if texts in originals:
        return True
    same = [any(text == o[column] for o in originals) for column, text in enumerate(texts) if text]
    return all(same) and 2 * len(same) > len(texts)


def _plain(texts: Sequence[str]) -> list[str]:
    """Without spacing, case and the arrows that mark a sorted column."""
    return ["".join(text.casefold().split()).strip("▲▼△▽↑↓⇅") for text in texts]
