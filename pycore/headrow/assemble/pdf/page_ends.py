"""Rows that belong to a page break and not to the table: "continued", a sum carried, a footer."""

import re
from collections.abc import Sequence
from itertools import islice

from ...model import Fragment, Grid, Row
from ...text.captions import CARRIED, CONTINUED, PAGE_LABEL
from ...text.kinds import is_figure
from ...text.totals import label_of

# No page ends or starts with more rows of this kind.
_MOST_ROWS = 3
_TWO_NUMBERS = re.compile(r"\d\D+\d")


def without_footer(fragment: Fragment) -> Fragment:
    """A page's footer may stand near enough to a table to be read as its last row."""
    grid = fragment.grid
    if grid.height <= _MOST_ROWS or not _is_footer(grid.rows[-1], grid.rows[-2]):
        return fragment
    after = (" ".join(filter(None, grid.rows[-1].texts)), *grid.context.after)
    return fragment._replace(grid=grid.cut(0, -1).with_context(grid.context._replace(after=after)))


def _is_footer(row: Row, above: Row) -> bool:
    pairs = zip(row.texts, above.texts, strict=True)
    return any(_numbers_a_page(text) and not _numbers_a_page(other) for text, other in pairs)


def _numbers_a_page(text: str) -> bool:
    """As "Page 2 of 7" does. "Page 2" alone may be a value."""
    return bool(PAGE_LABEL.fullmatch(text) and _TWO_NUMBERS.search(text))


def rows_at_break(ending: Grid, starting: Grid, start: int) -> tuple[int, int]:
    """How many rows at the end of one page, and from `start` on the next, only speak of the break.

    A sum counts as carried when it stands on both sides, or says so and repeats the last balance.
    Otherwise it may be a balance of the year.
    """
    last = ending.rows[: -_MOST_ROWS - 1 : -1][: ending.height - 1]
    first = starting.rows[start : min(start + _MOST_ROWS, starting.height - 1)]
    before, after = ({_figures(row) for row in rows if _is_sum(row)} for rows in (last, first))
    said = {_figures(row) for row in (*last, *first) if _is_carried(row)}
    sums = (before & after) | (said & _balance(last))
    sums.discard(())

    def count(rows: list[Row]) -> int:
        kept = (
            at
            for at, row in enumerate(rows)
            if not (says_continued(row) or (_is_sum(row) and _figures(row) in sums))
        )
        return next(kept, len(rows))

    return count([*last]), count([*first])


def without_continued(ending: Grid) -> Grid:
    """The word may stand so near a page's last record that it was read as the end of a cell."""
    cells = [cell for cell in ending.cells_in(ending.height - 1) if cell.text]
    found = [
        cell._replace(text=cell.text[: word.start()].rstrip())
        for cell in cells[1:]
        if (word := CONTINUED.search(cell.text)) and word.end() == len(cell.text)
        if word[0].endswith((")", "）")) or is_figure(cell.text[: word.start()])
    ]
    return ending.replacing(found, found) if found else ending


def without_resumed(starting: Grid, start: int, ending: Grid) -> Grid:
    """A group's label is printed again beside its next record, as "North (continued)"."""
    rows = [row for row in range(start, starting.height) if any(starting.rows[row].texts[1:])]
    cells = (starting.cell(row, 0) for row in rows)
    labels = (
        cell._replace(text=cell.text[: word.start()].rstrip())
        for cell in cells
        if (word := CONTINUED.search(cell.text)) and word.start() and word.end() == len(cell.text)
    )
    found = list(islice((cell for cell in labels if cell.text in ending.column_texts[0]), 1))
    return starting.replacing(found, found) if found else starting


def says_continued(row: Row) -> bool:
    return bool(CONTINUED.fullmatch("".join(row.texts).strip("* ")))


def _is_carried(row: Row) -> bool:
    return any(map(CARRIED.search, row.texts))


def _is_sum(row: Row) -> bool:
    return any(map(_names_a_sum, row.texts))


def _names_a_sum(text: str) -> bool:
    return bool(CARRIED.search(text)) or label_of(text) == "bare"


def _balance(last: Sequence[Row]) -> set[tuple[str, ...]]:
    """The figure that ends a page's last record."""
    records = [row for row in last if not _is_sum(row)]
    return {_figures(row)[-1:] for row in records[:1]}


def _figures(row: Row) -> tuple[str, ...]:
    """After its label, since a date before it may differ."""
    label = max((at for at, text in enumerate(row.texts) if _names_a_sum(text)), default=0)
    return tuple(text for text in row.texts[label + 1 :] if is_figure(text))
