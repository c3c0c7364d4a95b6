"""Totals that their parts do not add up to."""

from collections.abc import Iterator

from ...model import Look, Message, Table
from ...understand.totals.misses import wrong_sums
from .problem import Finding

_WRONG_TOTAL = Message("checkTotal", "the total in “{0}” is {1}, but its parts make {2}.")


def wrong_totals(table: Table) -> Iterator[Finding]:
    for at, column, _, made, _ in wrong_sums(table):
        is_percent = (column.looks[at] or Look()).percent
        shown = f"{made * 100:.12g}%" if is_percent else f"{made:.15g}"
        yield Finding("total", at, column, _WRONG_TOTAL, (column.texts[at], shown))
