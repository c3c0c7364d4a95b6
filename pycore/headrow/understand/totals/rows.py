"""Total rows: one sweep down for totals below their parts, one up for those above, then labels."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...model import Grid, Message, Verdict
from ..learned.sampling import spread
from .arithmetic import SIGNED_REACH, Fit, best_fit, sums_to
from .clues import NO_CLUE, Clue, clues_of, name_of
from .figures import Figures, figure_columns
from .stated import stated_totals
from .words import is_detail, is_remainder, is_result

_SUM_ABOVE = Message("totalOfAbove", "Its figures are the sum of the rows above it.")
_SUM_BELOW = Message("totalOfBelow", "Its figures are the sum of the rows below it.")

# In a longer table, only rows with a clue and the first and last of each section are tried,
# and on fewer columns.
SHORT_TABLE_ROWS = 300
COLUMNS_TRIED = 10
COLUMNS_TRIED_IF_LONG = 2
# A row with no clue is given up unless it adds up in one of this many columns.
COLUMNS_PROBED = 3

# The evidence that a sum needs, in bits: the less else a row shows, the more.
LABELLED_BITS = 1.0
MARKED_BITS = 3.0
AT_EDGE_BITS = 8.0
UNMARKED_BITS = 14.0
# With this much more than it needs, a sum is beyond doubt.
SURE_MARGIN_BITS = 3.0
# Smaller differences of indent, in em, are padding.
INDENT_STEP = 0.3


class Total(NamedTuple):
    verdict: Verdict
    covers: Sequence[int]


class Body(NamedTuple):
    grid: Grid
    blocks: Sequence[Sequence[int]]  # the rows between one section row and the next
    columns: Sequence[Figures]
    clues: Mapping[int, Clue]
    candidates: Collection[int]


def find_totals(grid: Grid, verdicts: Sequence[Verdict], *, settled: bool) -> dict[int, Total]:
    """Rows whose role is already `total` are totals. If that is `settled`, no others are."""
    roles = [verdict.role for verdict in verdicts]
    given = {at for at, role in enumerate(roles) if role == "total"} if "total" in roles else set()
    rows = [at for at, role in enumerate(roles) if role == "data" or role == "total"]
    if len(rows) < 2 or (settled and not given):
        return {}
    blocks = _blocks(rows, roles)
    is_short = len(rows) <= SHORT_TABLE_ROWS
    figures = figure_columns(grid, rows)
    clues = clues_of(grid, rows, figures)
    ends = (block[end] for block in blocks for end in (0, -1))
    candidates = given if settled else set(rows) if is_short else {*clues, *ends, *given}
    tried = spread([*figures.values()][::-1], COLUMNS_TRIED if is_short else COLUMNS_TRIED_IF_LONG)
    body = Body(grid, blocks, tried, clues, candidates)

    totals: dict[int, Total] = {}
    if figures:
        totals.update(_sweep(body, blocks, _SUM_ABOVE))
        upwards = [[at for at in block[::-1] if at not in totals] for block in blocks[::-1]]
        totals.update(_sweep(body, upwards, _SUM_BELOW))
    stated = {at: clues.get(at, NO_CLUE) for at in (given if settled else {*clues, *given})}
    headed = "header" in roles
    for at, verdict, covers in stated_totals(grid, blocks, tried, stated, totals, given, headed):
        totals[at] = Total(verdict, covers)
    return {
        at: total._replace(covers=[row for row in sorted(total.covers) if row not in totals])
        for at, total in totals.items()
    }


def _blocks(rows: list[int], roles: Sequence[str]) -> list[list[int]]:
    if "section" not in roles:
        return [rows]
    breaks = [
        place
        for place, (above, at) in enumerate(pairwise(rows), 1)
        if at > above + 1 and "section" in roles[above:at]
    ]
    return [rows[start:end] for start, end in pairwise([0, *breaks, len(rows)])]


def _sweep(
    body: Body, blocks: Sequence[Sequence[int]], reason: Message
) -> Iterator[tuple[int, Total]]:
    """A total takes the place of its parts among the open rows, so grand totals are sums too."""
    opened: list[int] = []
    covers: dict[int, list[int]] = {}
    boundaries = [0]  # lengths of `opened` at which a block began or a total ended
    leading = reason is _SUM_BELOW
    for block in blocks:
        boundaries.append(len(opened))
        for at in block:
            if at in body.candidates and opened:
                is_end = at == block[-1]
                wholes = {len(opened) - start for start in (0, *boundaries[-SIGNED_REACH:])}
                reach = (
                    len(opened)
                    if is_end and block is blocks[-1]
                    else len(opened) - boundaries[-1] + SIGNED_REACH
                )
                if found := _sum_at(body, at, opened, wholes, reach, is_end, leading):
                    count, confidence = found
                    parts = opened[-count:]
                    covers[at] = [row for part in parts for row in covers.get(part, (part,))]
                    yield at, Total(Verdict("total", reason, confidence), covers[at])
                    del opened[-count:]
                elif leading:
                    _drop_details(body.grid, at, opened)
                while boundaries[-1] > len(opened):
                    boundaries.pop()
                if found or body.clues.get(at, NO_CLUE).label:
                    boundaries.append(len(opened) + 1)
                if not found and is_detail(body.grid.rows[at].texts[0]):
                    continue
            opened.append(at)


def _sum_at(
    body: Body,
    at: int,
    opened: Sequence[int],
    wholes: Collection[int],
    reach: int,
    is_end: bool,
    leading: bool,
) -> tuple[int, float] | None:
    """How many of the open rows a row is the sum of, and the confidence."""
    clue = body.clues.get(at, NO_CLUE)
    is_parent = leading and _is_under(body.grid, opened[-1], at)
    if clue == NO_CLUE and not is_end and not _adds_up_anywhere(body, at, opened):
        return None
    fit = best_fit(body.columns, at, opened, wholes, reach)
    if fit is None or clue.label == "average":
        return None
    needed = _bits_needed(fit, clue, is_parent, is_end)
    if needed is None or fit.bits < needed:
        return None
    if not clue.label and is_result(name_of(body.grid, at)):
        return None
    if leading and not is_parent and _leaves_remainder(body, opened[-fit.parts :]):
        return None
    if clue == NO_CLUE and not is_parent and not name_of(body.grid, at):
        # Rows named by a figure often grow in step: the price of three is that of one and two.
        return None
    return fit.parts, 0.95 if clue.label or fit.bits >= needed + SURE_MARGIN_BITS else 0.7


def _adds_up_anywhere(body: Body, at: int, opened: Sequence[int]) -> bool:
    for numbers in spread(body.columns, COLUMNS_PROBED):
        total = numbers[at]
        if total and any(bits for _, bits in sums_to(numbers, total, opened, SHORT_TABLE_ROWS)):
            return True
    return False


def _bits_needed(fit: Fit, clue: Clue, is_parent: bool, is_end: bool) -> float | None:
    if clue.label:
        if fit.parts == 1:
            return 0.0 if fit.agreeing == 1 and fit.is_whole else None
        return (
            0.0
            if fit.is_whole and fit.agreeing >= 0.5
            else LABELLED_BITS
            if fit.is_broad
            else AT_EDGE_BITS
        )
    if fit.parts == 1 or not fit.is_broad:
        return None
    at_edge = fit.is_whole and is_end
    if clue.in_foot or (clue.unnamed and at_edge):
        return 0.0 if fit.agreeing >= 0.5 else MARKED_BITS
    if clue != NO_CLUE or is_parent:
        return MARKED_BITS if fit.is_whole or fit.agreeing == 1 else AT_EDGE_BITS
    return AT_EDGE_BITS if at_edge else UNMARKED_BITS


def _leaves_remainder(body: Body, parts: Sequence[int]) -> bool:
    """Whether the last of the parts, as displayed, is what the others leave of the first row."""
    return is_remainder(name_of(body.grid, parts[0]))


def _is_under(grid: Grid, child: int, parent: int) -> bool:
    return grid.rows[child].styles[0].indent > grid.rows[parent].styles[0].indent + INDENT_STEP


def _drop_details(grid: Grid, at: int, opened: list[int]) -> None:
    """Rows indented under one that they do not add up to are some of it, and counted in it."""
    while opened and _is_under(grid, opened[-1], at):
        opened.pop()
