"""Small tables whose roles and orientation are given rather than found."""

from dataclasses import replace

from headrow.model import Cell, Context, Grid, Orientation, Overrides, Style
from headrow.records import load_schema, records_of
from headrow.understand import understand


def table(*lines, roles={}, spans={}, header=(0,), columns={}, overrides={}, **context):  # noqa: B006
    """Cells are parted by `|`, and `>` indents one. `spans` maps a slot to (rows, columns)."""
    covered = {
        (row + down, column + across)
        for (row, column), (rows, width) in spans.items()
        for down in range(rows)
        for across in range(width)
    } - set(spans)
    cells = [
        Cell(
            row,
            column,
            text.strip().lstrip(">"),
            *spans.get((row, column), (1, 1)),
            Style(indent=text.strip().startswith(">") * 1.0),
        )
        for row, line in enumerate(lines)
        for column, text in enumerate(line.split("|"))
        if (row, column) not in covered
    ]
    given = {row: "data" for row in range(len(lines)) if row not in header} | roles
    grid = Grid.from_cells(cells, Context(**{"source": "a.html", "language": "en", **context}))
    understood = understand(grid, Overrides(header, given, columns=columns, **overrides))
    return replace(understood, orientation=Orientation("horizontal"))


def schema(text):
    return load_schema(f"version = 1\n{text}")


def rows(tables, with_schema=None):
    return [list(record["values"].values()) for record in records_of(tables, with_schema)]
