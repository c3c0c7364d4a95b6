"""Small grids for tests, written as lines of cells between bars.

A line may start with its role and a colon, which pins the role so that a test does not depend on
the model. In a cell, `<` continues the cell to its left and `^` the one above; a leading `#`
makes a header cell, `!` a bold one, and each `>` indents it.
"""

from typing import get_args

from headrow.model import Cell, Context, Grid, Overrides, Role, Style
from headrow.understand import understand


def sketch(text, **context):
    """The grid, and the role of each of its rows."""
    cells, roles = {}, {}
    for row, line in enumerate(text.strip().splitlines()):
        role, _, rest = line.strip().partition(":")
        roles[row], line = (role, rest) if role in get_args(Role) else ("data", line)
        for column, written in enumerate(part.strip() for part in line.split("|")):
            if written in ("<", "^"):
                first = cells[(row, column - 1) if written == "<" else (row - 1, column)]
                first["rows"] = max(first["rows"], row - first["row"] + 1)
                first["columns"] = max(first["columns"], column - first["column"] + 1)
                cells[row, column] = first
            else:
                cells[row, column] = _cell(row, column, written)
    distinct = {id(cell): Cell(**cell) for cell in cells.values()}
    return Grid.from_cells(distinct.values(), Context(**{"language": "en"} | context)), roles


def _cell(row, column, written):
    text = written.lstrip("#!>")
    signs = written[: len(written) - len(text)]
    style = Style(header="#" in signs, bold="!" in signs, indent=float(signs.count(">")))
    return {"row": row, "column": column, "text": text, "rows": 1, "columns": 1, "style": style}


def table_of(text, overrides=None, **context):
    grid, roles = sketch(text, **context)
    return understand(grid, (overrides or Overrides())._replace(roles=roles))


def values_of(table):
    return [list(row) for row in zip(*(column.values for column in table.columns), strict=True)]


def paths_of(table):
    return [column.path for column in table.columns]
