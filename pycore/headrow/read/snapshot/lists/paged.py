"""The pages of one list. Read alone, each would have the columns that its items happen to have."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from ..format import SnapshotTable
from .children import Children
from .items import Entry, may_be_header, span_of_items
from .repeated import rows_of_items


def read_together(pages: Sequence[SnapshotTable]) -> Sequence[SnapshotTable]:
    """Other tables than lists of items are returned as they are."""
    if len(pages) < 2 or any(page["kind"] != "repeated" or "past_limit" in page for page in pages):
        return pages
    first, *later = map(Children.of, pages)
    opening = first.entries()
    if first.as_cells() or not (span := span_of_items(opening)):
        return pages
    opening = opening[: span.stop]
    rests = [_without_header(children.entries(), opening[span.start]) for children in later]
    found = rows_of_items([*opening, *(entry for rest in rests for entry in rest)], first.lead)
    heights = list(map(len, rests))
    if not found or sum(heights) >= len(found.body):
        return pages
    edges = accumulate([0, len(found.body) - sum(heights), *heights])
    return [
        found._replace(
            body=found.body[start:stop],
            doubtful=[row - start for row in found.doubtful if start <= row < stop],
        ).written_into(page)
        for page, (start, stop) in zip(pages, pairwise(edges), strict=True)
    ]


def _without_header(entries: Sequence[Entry], top: Entry) -> Sequence[Entry]:
    """`top` is the first page's first row."""
    own = [entries[at] for at in span_of_items(entries)]
    is_repeated = bool(own) and own[0].part.text == top.part.text and may_be_header(top.part)
    return own[is_repeated:]
