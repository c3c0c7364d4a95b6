"""Header rows that come again further down."""

from collections.abc import Iterator, Sequence
from itertools import compress, count

from ...model import Grid, Row, Verdict
from ...text.kinds import kind_of
from ..sampling import share, spread
from . import reasons
from .lines import SAMPLE_ROWS

_REPEAT = Verdict("repeat", reasons.REPEAT)
_RENAMED = Verdict("section", reasons.RENAMED_HEADER, 0.9)
_SECOND_HEADER = Verdict("section", reasons.SECOND_HEADER, 0.7)
_LIKE_HEADER = Verdict("data", reasons.LIKE_HEADER, 0.5)

# Fewer cells than this may equal the header's by chance.
TELLING_CELLS = 2


def repeated_headers(grid: Grid, verdicts: Sequence[Verdict]) -> Iterator[tuple[int, Verdict]]:
    """New verdicts for the rows that copy the header, wholly or nearly."""
    head = [at for at, verdict in enumerate(verdicts) if verdict.role in ("header", "unit")]
    if not head:
        return
    rows = grid.rows
    originals = [_plain(rows[at].texts) for at in head]
    marked = _marked_rows(grid, head[-1] + 1)
    suspects = _sharing_rows(grid, head) | marked
    copies = {at for at in suspects if _is_copy(rows[at], originals)}
    telling = {at for at in copies if _words(rows[at].texts) >= TELLING_CELLS or grid.width == 1}
    for at in suspects:
        # Alone, a copy of one cell, such as a unit, names the rows below it instead.
        if at in copies and not telling.isdisjoint(range(at - len(head) + 1, at + len(head))):
            yield at, _REPEAT
        elif verdicts[at].role == "data" and _words(rows[at].texts[1:]) >= TELLING_CELLS:
            names = _plain(rows[at].texts)[1:]
            if any(names == original[1:] for original in originals):
                is_styled = rows[at].styles[-1].header or rows[at].styles[-1].bold
                yield at, _RENAMED if is_styled else _LIKE_HEADER
            elif at in marked and _heads_rows(grid, at):
                yield at, _SECOND_HEADER


def _sharing_rows(grid: Grid, head: Sequence[int]) -> set[int]:
    """The rows below the header that begin or end with the same two cells as one of its rows."""
    start = head[-1] + 1
    found: set[int] = set()
    for original in (grid.rows[at].texts for at in head):
        named = [column for column, text in enumerate(original) if text]
        for columns in {tuple(named[:2]), tuple(named[-2:])} - {()}:
            first, last = columns[0], columns[-1]
            below = grid.column_texts[first][start:]
            if original[first] in below:
                same = compress(count(start), map(original[first].__eq__, below))
                found.update(at for at in same if grid.rows[at].texts[last] == original[last])
    return found


def _marked_rows(grid: Grid, start: int) -> set[int]:
    """The rows that have `th` beside their first cell, in a body that mostly has not."""
    column = min(grid.width - 1, 1)
    below = grid.rows[start:]
    th = {key for key, look in grid.looks.items() if any(style.header for style in look[column:])}
    if not th or share([id(row.styles) in th for row in spread(below, SAMPLE_ROWS)]) > 0.5:
        return set()
    return {at for at, row in enumerate(below, start) if id(row.styles) in th}


def _heads_rows(grid: Grid, at: int) -> bool:
    """Whether a row is all words in `th`, above a row with numbers."""
    cells = [cell for cell in grid.cells_in(at) if cell.text]
    if at + 1 == grid.height or not all(cell.style.header for cell in cells):
        return False
    below = map(kind_of, grid.rows[at + 1].texts)
    return all(kind_of(cell.text) in ("text", "year") for cell in cells) and "number" in below


def _is_copy(row: Row, originals: Sequence[Sequence[str]]) -> bool:
    """Every cell is the header's own. A copy may leave cells out, or gather several levels."""
    texts = _plain(row.texts)
    if texts in originals:
        return any(texts)
    same = [any(text == o[column] for o in originals) for column, text in enumerate(texts) if text]
    return all(same) and 2 * len(same) > len(texts)


def _words(texts: Sequence[str]) -> int:
    return sum(kind_of(text) not in ("empty", "placeholder") for text in texts)


def _plain(texts: Sequence[str]) -> list[str]:
    """Without spacing, case and the arrows that mark a sorted column."""
    return ["".join(text.casefold().split()).strip("▲▼△▽↑↓⇅") for text in texts]
