"""Other real tables made from one: a few of its columns, or one of its rows as keys and values."""

from collections.abc import Callable, Sequence
from random import Random

from headrow.model import PLAIN, Cell, Role, Style
from headrow.text.kinds import kind_of

from .example import Example, example_of

_MARKED = [PLAIN, PLAIN, PLAIN, Style(bold=True), Style(header=True, bold=True)]


def reshaped(example: Example, random: Random) -> Example | None:
    """Made-up words cannot teach what a plain header looks like among real ones.

    None for a table without a header and a few rows.
    """
    grid = example.grid
    header = [at for at, role in enumerate(example.roles) if role == "header"]
    data = [at for at, role in enumerate(example.roles) if role == "data" and grid.filled[at] > 1]
    if not header or len(data) < 3:
        return None
    columns = [
        [grid.cell(at, column) for at in (header[-1], *data)] for column in range(grid.width)
    ]
    named = {cells[0].text: cells for cells in columns if cells[0].text and cells[1].text}
    if len(named) < 2:
        return None
    # A row of a cross table, turned, would begin with what is rightly a header.
    kinds = [kind_of(cells[1].text) for cells in named.values()]
    is_record = len(header) == 1 and len(kinds) > 3 and kinds[1:].count("text") > 1
    if is_record and random.random() < 0.3:
        return _as_properties([*named.values()], random)
    narrowed = _narrowed([*named.values()], random)
    # Without these, nearly every narrow table with values of several forms would be vertical.
    is_list = example.direction == "horizontal" and "header" in narrowed.roles
    return narrowed._replace(direction="horizontal") if is_list else narrowed


def _narrowed(columns: Sequence[Sequence[Cell]], random: Random) -> Example:
    """Columns of text are favoured: over figures a header is easy."""
    odds = [4 if kind_of(cells[1].text) == "text" else 1 for cells in columns]
    ranked = sorted(range(len(columns)), key=lambda at: random.random() / odds[at])
    kept = [columns[at] for at in sorted(ranked[: random.choice([2, 2, 3, 3, 4, 6])])]
    rows = [*zip(*kept, strict=True)][: random.choice([4, 6, 12, 30])]
    roles: list[Role] = ["data" if at else "header" for at in range(len(rows))]
    if random.random() < 0.15:
        rows, roles = rows[1:], roles[1:]
    style, case = random.choice(_MARKED), _case(columns, random)
    nameless = random.randrange(2, 5 * len(rows)) if len(kept) > 2 else None
    cells = [
        Cell(at, column, case(cell.text), marks=cell.marks)._replace(
            style=style if roles[at] == "header" else PLAIN
        )
        for at, row in enumerate(rows)
        for column, cell in enumerate(row)
        if not (column and at == nameless)
    ]
    return example_of(cells, roles)


def _as_properties(columns: Sequence[Sequence[Cell]], random: Random) -> Example:
    record = random.randrange(1, len(columns[0]))
    style, case = random.choice(_MARKED), _case(columns, random)
    colon = random.choice(["", "", ":"])
    pairs = [(own[0].text, own[record].text) for own in columns if kind_of(own[0].text) == "text"]
    pairs = pairs if len(pairs) > 2 else [(own[0].text, own[record].text) for own in columns]
    cells = [
        cell
        for at, (key, value) in enumerate(pairs)
        for cell in (Cell(at, 0, case(key) + colon, style=style), Cell(at, 1, case(value)))
    ]
    return example_of(cells, ["data"] * len(pairs))


def _case(columns: Sequence[Sequence[Cell]], random: Random) -> Callable[[str], str]:
    """Some sets are published in lower case, as hardly any page is."""
    is_lower = all(cells[0].text == cells[0].text.lower() for cells in columns)
    return random.choice([str.title, str.capitalize]) if is_lower else str
