"""Rows that belong to a page break and not to the table: "continued", a sum carried, a footer."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...model import Fragment, Grid, Row
from ...text.captions import CARRIED, CONTINUED, PAGE_LABEL
from ...text.kinds import is_figure
from ...text.totals import label_of

# No page ends or starts with more rows of this kind.
_MOST_ROWS = 3
# Of a record's running number.
_MOST_DIGITS = 6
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


def counts_on(ending: Grid, starting: Grid, start: int) -> bool:
    """Whether the first column numbers the records, and does so over the break."""
    last, first = (
        [int(text) for text in texts if text.isdecimal() and len(text) <= _MOST_DIGITS]
        for texts in (ending.column_texts[0], starting.column_texts[0][start:])
    )
    numbers = [*last[-2:], *first[:2]]
    is_in_order = all(b == a + 1 for a, b in pairwise(numbers))
    return bool(last and first) and len(numbers) > 2 and is_in_order
