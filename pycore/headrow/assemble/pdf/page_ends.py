"""Rows that belong to a page break and not to the table: "continued", a sum carried, a footer."""

import re

from ...model import Fragment, Grid, Row
from ...text.captions import CARRIED, CONTINUED, PAGE_LABEL
from ...text.kinds import is_figure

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

    A sum counts as carried when it stands on both sides. Alone it may be a balance of the year.
    """
    last = ending.rows[: -_MOST_ROWS - 1 : -1][: ending.height - 1]
    first = starting.rows[start : min(start + _MOST_ROWS, starting.height - 1)]
    before, after = ({_figures(row) for row in rows if _is_carried(row)} for rows in (last, first))
    sums = before & after - {()}

    def count(rows: list[Row]) -> int:
        kept = (
            at
            for at, row in enumerate(rows)
            if not (says_continued(row) or (_is_carried(row) and _figures(row) in sums))
        )
        return next(kept, len(rows))

    return count([*last]), count([*first])


def says_continued(row: Row) -> bool:
    return bool(CONTINUED.fullmatch("".join(row.texts).strip("* ")))


def _is_carried(row: Row) -> bool:
    return any(map(CARRIED.search, row.texts))


def _figures(row: Row) -> tuple[str, ...]:
    """After its label, since a date before it may differ."""
    label = max((at for at, text in enumerate(row.texts) if CARRIED.search(text)), default=0)
    return tuple(text for text in row.texts[label + 1 :] if is_figure(text))
