"""Joins the fragments of a PDF's tables across pages.

`widening` sets the pages of a wide sheet side by side, `chains` decides which fragments are one
table, `stacking` puts their rows under one another, `seams` finds the records and merged cells that
a break cut in two, and `mending` closes them.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import reduce
from itertools import pairwise

from ...model import Assembled, Fragment, LimitError, Message
from .chains import chains_of
from .doubts import with_doubts
from .mending import mended
from .mirroring import in_reading_order
from .seams import seams_of
from .splitting import with_merged_texts
from .stacking import stacked
from .widening import side_by_side, widened

_ENDS = Message("splitAfter", "The next table, on page {0}, does not go on from this one. {1}")


def assemble_pdf(fragments: Sequence[Fragment], joins: Mapping[str, bool] = {}) -> list[Assembled]:
    """`joins` is the user's word, by `Fragment.key`, on whether it continues the one before."""
    tables = _assembled(fragments, joins)
    if not all(joins.values()):
        # A table may have been split because it is past the limit.
        with suppress(LimitError):
            unsplit = _assembled(fragments, {key: True for key in joins if joins[key]})
            tables = with_merged_texts(tables, unsplit)
    return list(with_doubts(tables, joins))


def _assembled(fragments: Sequence[Fragment], joins: Mapping[str, bool]) -> list[Assembled]:
    abreast = {pieces[0].key: pieces for pieces in side_by_side(fragments, joins)}
    chains, reasons = chains_of([reduce(widened, pieces) for pieces in abreast.values()], joins)
    for key, reason in reasons.items():
        first = abreast[key][0]
        abreast[key][0] = first._replace(reasons=(reason, *first.reasons))
    for chain, following in pairwise(chains):
        if why := reasons.get(following.parts[0].fragment.key):
            last = abreast[chain.parts[-1].fragment.key]
            last[-1] = _with_ending(last[-1], why)
    tables = []
    for chain in chains:
        grid, body, breaks = stacked(chain)
        whole = mended(grid, seams_of(grid, body, breaks))
        pieces = (piece for part in chain.parts for piece in abreast[part.fragment.key])
        tables.append(
            Assembled(
                in_reading_order(whole), tuple(sorted(pieces, key=lambda piece: piece.page or 0))
            )
        )
    return tables


def _with_ending(fragment: Fragment, why: Message) -> Fragment:
    if not (fragment.page and fragment.box and why.place):
        return fragment
    foot = fragment.box._replace(top=fragment.box.bottom)
    reason = _ENDS.about(why.place.page, why).at(fragment.page, foot)
    return fragment._replace(reasons=(*fragment.reasons, reason))
