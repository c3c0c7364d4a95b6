"""Whole groups of totals: the rows beside one "Total" in an outer column, or under a section."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, takewhile

from ...model import Message, Role, Verdict
from ...text.totals import label_of
from .body import LABEL_COLUMNS, Body, Total, bare_labels

_IN_GROUP = Verdict("total", Message("totalInGroup", "Its group is labelled as the total."), 0.9)

# A row of such a group stands for the rows of its name in at least this many others.
OTHER_GROUPS = 2

Names = Mapping[int, tuple[str, ...]]


def group_totals(body: Body, roles: Sequence[Role]) -> dict[int, Total]:
    """Each covers the rows that have its name in the other groups."""
    totals: dict[int, Total] = {}
    for column, labelled in enumerate(bare_labels(body.grid)[: body.first_figures - 1]):
        members = sorted({at for start in labelled for at in _beside(body, column, start)})
        members = [at for at in members if roles[at] in ("data", "total")]
        if len(members) > 1:
            is_at_end = not {body.rows[0], body.rows[-1]}.isdisjoint(members)
            totals |= _merged_at_foot(body, column)
            totals |= _totals(body, members, _names(body, column + 1), must_add_up=not is_at_end)
    if members := [*_under_total(body, roles)]:
        is_at_end = body.is_printed and members == body.blocks[-1]
        totals |= _totals(body, members, _names(body, 0), must_add_up=not is_at_end)
    return totals


def _names(body: Body, start: int) -> Names:
    """The texts from one column up to the figures."""
    end = min(body.first_figures, LABEL_COLUMNS)
    return {at: body.grid.rows[at].texts[start:end] for at in body.rows}


def _beside(body: Body, column: int, start: int) -> Iterator[int]:
    """A word may be merged over its rows, or given only in the first."""
    rows = body.grid.rows
    yield start
    yield from takewhile(
        lambda at: not any(rows[at].texts[: column + 1]), range(start + 1, len(rows))
    )


def _merged_at_foot(body: Body, column: int) -> dict[int, Total]:
    """One word beside the last rows says enough, even if they break the total down anew."""
    cell = body.grid.cell(body.rows[-1], column)
    rows = [at for at in body.rows[-cell.rows :] if at >= cell.row]
    is_group = 1 < len(rows) < len(body.rows) and label_of(cell.text) == "bare"
    return dict.fromkeys(rows, Total(_IN_GROUP, ())) if is_group else {}


def _under_total(body: Body, roles: Sequence[Role]) -> Iterator[int]:
    for block in body.blocks:
        above = block[0] - 1
        is_section = above >= 0 and roles[above] == "section"
        if is_section and label_of(" ".join(body.grid.rows[above].texts)) == "bare":
            yield from block


def _totals(
    body: Body, members: Sequence[int], names: Names, *, must_add_up: bool
) -> dict[int, Total]:
    others = sorted(set(body.rows).difference(members), key=lambda at: (names[at], at))
    namesakes = {name: [*rows] for name, rows in groupby(others, names.__getitem__) if any(name)}
    totals = {
        at: Total(_IN_GROUP, parts)
        for at in members
        if len(parts := namesakes.pop(names.get(at, ()), ())) >= OTHER_GROUPS
    }
    if 2 * len(totals) <= len(members):
        return {}
    adding = sum(body.is_nearly_sum(at, total.covers) for at, total in totals.items())
    return {} if must_add_up and 2 * adding < len(totals) else totals
