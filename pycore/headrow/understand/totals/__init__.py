"""Rows and columns that aggregate others, found by their words and by arithmetic."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import accumulate

from ...model import Grid, Message, Verdict
from .averages import averaging_rows
from .bills import CHARGE, bill_foot
from .body import Body, Clue, Total, body_of
from .columns import summed_columns
from .groups import group_totals
from .namesakes import by_namesakes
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
        rest = body.without(apart)
        totals = _without_chance(rest, _totals(rest, candidates, given))
        if body.is_printed:
            totals = {at: _as_printed(total) for at, total in totals.items()}
            totals = by_namesakes(rest, totals)
            totals |= dict.fromkeys(bill_foot(body, apart | totals), Total(CHARGE, ()))
        yield from ((at, total.verdict) for at, total in (apart | totals).items())


def _as_printed(total: Total) -> Total:
    return total._replace(verdict=_ENTRY) if total.verdict is PARENT else total


def _without_chance(body: Body, totals: dict[int, Total]) -> dict[int, Total]:
    """Where most rows without a name are no sums, the name above them is only left out."""
    unnamed = {at for at, clue in body.clues.items() if clue == Clue(unnamed=True)}
    unexplained = unnamed.difference(totals)
    if len(unexplained) <= max(len(unnamed) / 2, 2):
        return totals
    return {at: one for at, one in totals.items() if at not in unnamed or at == body.rows[-1]}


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
    """A later total counts a bill's charges, but no entry of an outline beside its parts."""
    return {
        at
        for at, one in enumerate(verdicts)
        if (one.role == "total" and one is not CHARGE) or one is _ENTRY
    }


def _totals(body: Body, candidates: Collection[int], given: Collection[int]) -> dict[int, Total]:
    # A long table's one row labelled "Total" is a total of all the rest, whatever they add up to.
    is_evident = not body.is_short and [clue.label for clue in body.clues.values()] == ["bare"]
    sums = {} if is_evident else summing_rows(body, candidates)
    among = total_among_parts(body, sums)
    sums |= {at: total for at, total in among.items() if at in candidates}
    return sums | stated_totals(body, sums, given)
