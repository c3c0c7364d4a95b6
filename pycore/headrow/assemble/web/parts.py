"""What the parts of a table in pieces are called, and what the whole takes from them."""

import re

from ...model import Context, Grid

_WORDS = re.compile(r"[A-Z]?[a-z]+")


def names_of(grid: Grid) -> str:
    """The words of the classes on and around a table, each between spaces."""
    markup = grid.context.markup
    words = _WORDS.findall(" ".join(markup.classes + markup.wrapper_classes))
    return f" {' '.join(words).lower()} "


def whole_context(first: Grid, last: Grid, main: Grid) -> Context:
    """`main` is whichever of the two holds most of the data."""
    one, other = first.context, last.context
    markup = main.context.markup._replace(
        on_screen=min(1.0, one.markup.on_screen + other.markup.on_screen)
    )
    return one._replace(
        caption=one.caption or other.caption,
        after=other.after,
        footnotes=one.footnotes + other.footnotes,
        markup=markup,
        partial=main.context.partial,
        total_rows=main.context.total_rows,
    )
