"""Rows and columns that aggregate others, found by their words and by arithmetic."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import accumulate

from ...model import Grid, Message, Verdict
from .averages import averaging_rows
from .body import Body, Total, body_of
from .columns import summed_columns
from .groups import group_totals
from .ranked import total_among_parts
from .stated import stated_totals
from .sums import PARENT, summing_rows

__all__ = ["covered_rows", "summed_columns", "total_verdicts"]

# In a printed outline only the type shows the levels, and its entries read as one list.
_ENTRY = Verdict("data", Message("totalEntry", "It is an entry of an outline, above its parts."))


def total_verdicts(grid: Grid, verdicts: Sequence[Verdict]) -> Iterator[tuple[int, Verdict]]:
    """New verdicts for the data rows that are totals."""
    roles = [verdict.role for verdict in verdicts]
    if body := body_of(grid, roles):
        given = _total_rows(verdicts)
        ends = [block[end] for block in body.blocks for end in (0, -1)]
        # In a long table a total shows itself, or stands at one end of its section.
        candidates = set(body.rows) if body.is_short else {*body.clues, *ends, *given}
        apart = group_totals(body, roles) | dict(averaging_rows(body))
        is_printed = grid.context.markup.kind == "pdf"
        for at, total in (apart | _totals(body.without(apart), candidates, given)).items():
            yield at, _ENTRY if is_printed and total.verdict is PARENT else total.verdict


def covered_rows(grid: Grid, verdicts: Sequence[Verdict]) -> Mapping[int, Sequence[int]]:
    """The data rows that each total row stands for, whether or not they add up to it."""
    given, roles = _total_rows(verdicts), [verdict.role for verdict in verdicts]
    body = body_of(grid, roles) if given else None
    if body is None:
        return dict.fromkeys(given, ())
    body = body._replace(clues={at: clue for at, clue in body.clues.items() if at in given})
    found = group_totals(body, roles) | dict(averaging_rows(body))
    apart = {at: total for at, total in found.items() if at in given}
    rest = given - apart.keys()
    totals = _totals(body.without(apart), rest, rest)
    for at, total in apart.items():
        covers = [totals[part].covers if part in totals else [part] for part in total.covers]
        totals[at] = total._replace(covers=[row for rows in covers for row in rows])
    listings = accumulate(len(total.covers) for total in totals.values())
    return {
        at: sorted(set(total.covers) - given) if listed <= body.most_listings else []
        for (at, total), listed in zip(totals.items(), listings, strict=True)
    }


def _total_rows(verdicts: Sequence[Verdict]) -> set[int]:
    """With the entries of an outline, which a later total must not count beside their parts."""
    return {at for at, one in enumerate(verdicts) if one.role == "total" or one is _ENTRY}


def _totals(body: Body, candidates: Collection[int], given: Collection[int]) -> dict[int, Total]:
    # A long table's one row labelled "Total" is a total of all the rest, whatever they add up to.
    is_evident = not body.is_short and [clue.label for clue in body.clues.values()] == ["bare"]
    sums = {} if is_evident else summing_rows(body, candidates)
    among = total_among_parts(body, sums)
    sums |= {at: total for at, total in among.items() if at in candidates}
    return sums | stated_totals(body, sums, given)
