"""A row with one short text looks like a section or a note, unless the schema knows better."""

from ..model import Role, Table
from ..understand import understand
from .matching import Match


def with_sparse_rows_as_data(table: Table, match: Match) -> Table:
    """Parent rows and continuing rows. A role that the user gave stays."""
    sources = {table.columns[at].source: rule for at, rule in match.rules.items()}
    filled = {source for source, rule in sources.items() if rule.fill_down}
    # Sections and notes are written in the first column, so a lone text there stays what it is.
    joined = {source for source, rule in sources.items() if rule.join} - {table.columns[0].source}
    roles = [verdict.role for verdict in table.verdicts]
    found: dict[int, Role] = {}
    for row, role in enumerate(roles):
        if role not in ("section", "note") or row in table.overrides.roles:
            continue
        cells = [cell for cell in table.grid.cells_in(row) if cell.text and cell.row == row]
        if any(cell.columns > 1 for cell in cells):
            continue
        own = {cell.column for cell in cells}
        has_child = roles[row + 1 : row + 2] == ["data"] and not any(
            table.grid.rows[row + 1].texts[column] for column in own
        )
        continues = (roles[row - 1] == "data" or row - 1 in found) and not any(
            cell.style.bold or cell.style.header for cell in cells
        )
        if (has_child and own <= filled) or (continues and own <= joined):
            found[row] = "data"
    if not found:
        return table
    overrides = table.overrides._replace(roles={**table.overrides.roles, **found})
    return understand(table.source_grid, overrides)
