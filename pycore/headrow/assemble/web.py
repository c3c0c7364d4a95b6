"""Joins the tables that a page draws as one: a header, a body and a footer kept apart."""

from collections.abc import Sequence

from ..model import Assembled, Fragment, Grid, Span


def assemble_web(fragments: Sequence[Fragment]) -> list[Assembled]:
    tables: list[Assembled] = []
    for fragment in fragments:
        above = tables[-1] if tables else None
        if above and fragment.follows_directly and _is_header_of(above.grid, fragment.grid):
            tables[-1] = Assembled(
                _stacked(above.grid, fragment.grid), (*above.fragments, fragment)
            )
        else:
            tables.append(Assembled(fragment.grid, (fragment,)))
    return tables


def _is_header_of(head: Grid, body: Grid) -> bool:
    is_header = all(row.group == "head" for row in head.rows)
    return is_header and head.width == body.width > 1 and body.rows[0].group != "head"


def _stacked(top: Grid, bottom: Grid) -> Grid:
    moved = [Span(span.row + top.height, *span[1:]) for span in bottom.spans]
    return Grid([*top.rows, *bottom.rows], [*top.spans, *moved], top.context)
