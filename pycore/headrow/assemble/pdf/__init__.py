"""Joins the fragments of a PDF's tables across pages.

`chains` decides which fragments are one table, `stacking` puts their rows under one another, and
`seams` mends the records and merged cells that a break cut in two.
"""

from collections.abc import Mapping, Sequence

from ...model import Assembled, Fragment
from .chains import chains_of
from .mending import mended
from .seams import seams_of
from .stacking import stacked


def assemble_pdf(fragments: Sequence[Fragment], joins: Mapping[str, bool] = {}) -> list[Assembled]:
    """`joins` is the user's word, by `Fragment.key`, on whether it continues the one before."""
    tables = []
    for chain in chains_of(fragments, joins):
        grid, breaks = stacked(chain)
        whole = mended(grid, seams_of(grid, chain.head.rows, breaks))
        tables.append(Assembled(whole, tuple(part.fragment for part in chain.parts)))
    return tables
