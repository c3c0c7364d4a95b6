"""Copies of the published tables as they would look on other pages."""

import re
from collections.abc import Sequence
from random import Random

from headrow.model import Cell, Role

from .example import Example, example_of
from .generate.text import Writer

_NUMBER = re.compile(r"-?[\d,]*\.?\d+%?")
_SPELLINGS = [str.maketrans(",.", marks) for marks in (".,", " ,", "'.")]

Roles = Sequence[Role | None]


def augmented(example: Example, random: Random) -> Example:
    """With some of: no header, a title, other spellings of numbers, and markup."""
    cells, roles = list(example.grid.cells()), example.roles
    direction = example.direction
    if random.random() < 0.25:
        cells, roles, direction = *_without(cells, roles, ("header", "title")), None
    elif random.random() < 0.3:
        cells, roles = _without(cells, roles, ("title", "note"))
    if random.random() < 0.25 and "title" not in roles:
        title = Cell(0, 0, Writer(random).title(), columns=example.grid.width)
        cells, roles = [title, *(c._replace(row=c.row + 1) for c in cells)], ["title", *roles]
    if random.random() < 0.3:
        spelling = random.choice(_SPELLINGS)
        cells = [
            cell._replace(text=cell.text.translate(spelling))
            if _NUMBER.fullmatch(cell.text)
            else cell
            for cell in cells
        ]
    markup = random.choice(["none", "bold", "th", "thead"])
    if markup != "none" and roles[0] is not None:
        th, labels = markup != "bold", random.random() < 0.3
        cells = [
            cell._replace(style=cell.style._replace(header=th, bold=True))
            if roles[cell.row] in ("header", "title", "total") or (labels and not cell.column)
            else cell
            for cell in cells
        ]
    return example_of(cells, roles, direction, thead=markup == "thead")


def _without(cells: list[Cell], roles: Roles, dropped: Sequence[Role]) -> tuple[list[Cell], Roles]:
    kept = [at for at, role in enumerate(roles) if role not in dropped]
    places = {at: place for place, at in enumerate(kept)}
    moved = [
        cell._replace(
            row=places[cell.row], rows=sum(at in places for at in range(cell.row, cell.row_end + 1))
        )
        for cell in cells
        if cell.row in places
    ]
    return moved, [roles[at] for at in kept]
