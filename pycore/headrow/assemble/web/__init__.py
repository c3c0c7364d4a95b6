"""Joins the tables that a page draws as one: a header, a body, a footer and frozen columns."""

from collections.abc import Callable, Iterable, Sequence

from ...model import Assembled, Fragment, Grid
from .footnotes import with_footnotes
from .frozen import joined_across
from .stacking import joined_down, without_copied_headers, without_doubled_ends

_MOST_PARTS = 9  # a header, a body and a footer, each with frozen columns on both sides


def assemble_web(fragments: Sequence[Fragment]) -> list[Assembled]:
    tables = [Assembled(without_doubled_ends(each.grid), (each,)) for each in fragments]
    # A grid in four parts is written either row by row or column by column.
    for join in (joined_across, joined_down, joined_across):
        tables = _joined(tables, join)
    return with_footnotes(without_copied_headers(tables))


def _joined(
    tables: Iterable[Assembled], join: Callable[[Grid, Grid], Grid | None]
) -> list[Assembled]:
    joined: list[Assembled] = []
    for table in tables:
        whole = join(joined[-1].grid, table.grid) if joined and _adjoin(joined[-1], table) else None
        if whole:
            joined[-1] = Assembled(whole, joined[-1].fragments + table.fragments)
        else:
            joined.append(table)
    return joined


def _adjoin(first: Assembled, second: Assembled) -> bool:
    one, other = first.grid.context, second.grid.context
    return (
        second.fragments[0].follows_directly
        and len(first.fragments) < _MOST_PARTS
        and first.grid.width * second.grid.width > 0
        and one.markup.hidden == other.markup.hidden
        and not (one.markup.holds_tables or other.markup.holds_tables)
        and not (one.caption and other.caption and one.caption != other.caption)
    )
