"""The role of every row."""

from headrow.model import Grid, Message, Overrides, Role, Verdict

from ..totals import is_labelled_total

_REASON = Message("roleByShape", "Its place and its cells say so.")
_CHOSEN = Message("roleChosen", "You chose this.")


def decide_roles(grid: Grid, overrides: Overrides) -> list[Verdict]:
    filled = [sum(map(bool, row.texts)) for row in grid.rows]
    lone = [count == 1 and grid.width > 2 for count in filled]
    header = overrides.header_rows
    if header is None:
        first = next((at for at, count in enumerate(filled) if count and not lone[at]), 0)
        depth = max((span.rows for span in grid.spans if span.row == first), default=1)
        header = tuple(range(first, min(first + depth, grid.height)))
    copies = {grid.rows[at].texts for at in header}

    def role(at: int) -> Role:
        if at in header:
            return "header"
        if not filled[at]:
            return "blank"
        if at < min(header, default=0):
            return "title"
        if grid.rows[at].texts in copies:
            return "repeat"
        if lone[at] and grid.cell(at, 0).columns == grid.width:
            return "note" if at == grid.height - 1 else "section"
        return "total" if is_labelled_total(grid.rows[at]) else "data"

    return [
        Verdict(overrides.roles[at], _CHOSEN)
        if at in overrides.roles
        else Verdict(role(at), _REASON)
        for at in range(grid.height)
    ]
