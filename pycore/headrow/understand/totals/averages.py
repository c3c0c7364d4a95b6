"""Rows whose figures are the mean of the rows above, whatever else their label says."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import fsum

from ...model import Message, Verdict
from ...text.totals import is_derived, mentions_average, names_country
from ..sampling import share
from .arithmetic import step_of
from .body import NO_CLUE, Body, Clue, Total

AVERAGE = Verdict("total", Message("totalAverage", "It is an average of the other rows."), 0.9)
_LIKE_AVERAGE = AVERAGE._replace(confidence=0.7)

# An average closes its block, perhaps before a total and another figure.
CLOSING_ROWS = 3
# A row that is only set apart must match the mean of this many, to a part in this many.
UNNAMED_PARTS = 3
UNNAMED_PRECISION = 50
# Beside fewer rows, "National" is one kind among others.
REGIONS = 4


def averaging_rows(body: Body) -> Iterator[tuple[int, Total]]:
    yield from _country(body)
    for block in body.blocks:
        of_runs = dict(_averages_of_runs(body, block))
        yield from of_runs.items()
        for at in (at for at in block[-CLOSING_ROWS:] if at not in of_runs):
            is_named, clue = mentions_average(body.name(at)), body.clues.get(at, NO_CLUE)
            if not is_named and (clue == NO_CLUE or clue.label):
                continue
            for rows in (block, body.rows) if block is body.blocks[-1] else (block,):
                parts = [r for r in rows if r < at and not body.clues.get(r, NO_CLUE).label]
                if _is_average(body, at, parts, is_named):
                    yield at, Total(AVERAGE, parts)
                    break


def _country(body: Body) -> Iterator[tuple[int, Total]]:
    """Above or below its regions, with rates that lie among theirs."""
    if not body.is_printed or len(body.rows) <= REGIONS:
        return
    heading = " ".join(text for row in body.grid.rows[: body.rows[0]] for text in row.texts[:2])
    for at in (body.rows[0], body.rows[-1]):
        # Beside a total, "National" is the opposite of "International".
        has_total = any(clue.label for row, clue in body.clues.items() if row != at)
        is_named = names_country(body.name(at), heading) and not has_total
        if is_named or _stands_alone(body, at):
            parts = [row for row in body.rows if row != at]
            if body.is_typical(at, parts) and not is_derived(body.name(at)):
                yield at, Total(AVERAGE if is_named else _LIKE_AVERAGE, parts)


def _stands_alone(body: Body, at: int) -> bool:
    """The one bold row of a plain list, and in no column its best or its worst."""
    if body.clues != {at: Clue(emphasised=True)} or len(body.blocks) > 1 or not body.is_short:
        return False
    if any(is_derived(body.name(row)) for row in body.rows) or not body.name(at):
        return False
    return len(body.columns) > 1 and all(
        min(figures := [numbers[row] or 0 for row in body.rows]) < (numbers[at] or 0) < max(figures)
        for numbers in body.columns
    )


def _averages_of_runs(body: Body, block: Sequence[int]) -> Iterator[tuple[int, Total]]:
    """Where a block has several, each stands for the rows since the last."""
    labelled = [at for at in block if at in body.clues and body.clues[at].label]
    if sum(body.clues[at].label == "average" for at in labelled) < 2:
        return
    places = [bisect_left(block, at) for at in labelled]
    for before, place in pairwise([-1, *places]):
        at, parts = block[place], block[before + 1 : place]
        if body.clues[at].label == "average" and _is_average(body, at, parts, is_named=True):
            yield at, Total(AVERAGE, parts)


def _is_average(body: Body, at: int, parts: Sequence[int], is_named: bool) -> bool:
    exact, between = [], []
    for numbers in body.columns:
        figures = [figure for part in parts if (figure := numbers[part]) is not None]
        if (own := numbers[at]) and len(set(figures)) >= (2 if is_named else UNNAMED_PARTS):
            step = min(step_of(number) for number in (own, *figures[:CLOSING_ROWS]) if number)
            is_telling = is_named or max(figures) - min(figures) >= UNNAMED_PRECISION * step
            exact.append(is_telling and abs(fsum(figures) / len(figures) - own) <= step * 0.51)
            between.append(min(figures) < own < max(figures))
    # A weighted average is no plain mean, so it must show itself in other ways.
    is_weighted = is_named and at in body.clues and len(parts) >= UNNAMED_PARTS
    return share(exact) > 0.5 or (is_weighted and share(between) == 1)
