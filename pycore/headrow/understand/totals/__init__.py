"""Rows and columns that aggregate others, found by their words and by arithmetic."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import accumulate

from ...model import Grid, Verdict
from .body import Body, Total, body_of
from .columns import summed_columns
from .stated import stated_totals
from .sums import summing_rows

__all__ = ["covered_rows", "summed_columns", "total_verdicts"]


def total_verdicts(grid: Grid, verdicts: Sequence[Verdict]) -> Iterator[tuple[int, Verdict]]:
    """New verdicts for the data rows that are totals."""
    if body := body_of(grid, [verdict.role for verdict in verdicts]):
        given = _total_rows(verdicts)
        ends = [block[end] for block in body.blocks for end in (0, -1)]
        # In a long table a total shows itself, or stands at one end of its section.
        candidates = set(body.rows) if body.is_short else {*body.clues, *ends, *given}
        for at, total in _totals(body, candidates, given).items():
            yield at, total.verdict


def covered_rows(grid: Grid, verdicts: Sequence[Verdict]) -> Mapping[int, Sequence[int]]:
    """The data rows that each total row stands for, whether or not they add up to it."""
    given = _total_rows(verdicts)
    body = body_of(grid, [verdict.role for verdict in verdicts]) if given else None
    if body is None:
        return dict.fromkeys(given, ())
    settled = body._replace(clues={at: clue for at, clue in body.clues.items() if at in given})
    totals = _totals(settled, given, given)
    listings = accumulate(len(total.covers) for total in totals.values())
    return {
        at: sorted(set(total.covers) - given) if listed <= body.most_listings else []
        for (at, total), listed in zip(totals.items(), listings, strict=True)
    }


def _total_rows(verdicts: Sequence[Verdict]) -> set[int]:
    return {at for at, verdict in enumerate(verdicts) if verdict.role == "total"}


def _totals(body: Body, candidates: Collection[int], given: Collection[int]) -> dict[int, Total]:
    # A long table's one row labelled "Total" is a total of all the rest, whatever they add up to.
    is_evident = not body.is_short and [clue.label for clue in body.clues.values()] == ["bare"]
    sums = {} if is_evident else summing_rows(body, candidates)
    return sums | stated_totals(body, sums, given)
