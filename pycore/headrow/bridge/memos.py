"""Fingerprints of a table, and the part of a correction that may be applied to other data."""

from collections.abc import Iterable, Mapping
from hashlib import blake2b

from ..model import Grid, Overrides, Role, Row, Table
from . import shapes
from .tables import UNCORRECTED, OpenTable
from .wire import overrides_from, overrides_json


def digest_of(grid: Grid) -> str:
    return _hash("\x1e".join(map("\x1f".join, grid.column_texts)))


def shape_of(table: Table) -> str:
    """The same for a table with this structure and other data."""
    header = _cells_in(table.grid, _header_rows(table))
    # Width alone would make every table without a header look like its neighbours.
    types = [] if header else [column.type for column in table.columns]
    return _hash(repr((table.grid.width, header, types)))


def memo_of(opened: OpenTable, table: Table) -> shapes.Memo | None:
    overrides = _portable(table)
    if overrides == UNCORRECTED:
        return None
    return {
        "shape": shape_of(opened.outline),
        "header": _head_of(table, overrides),
        "overrides": overrides_json(overrides),
    }


def fits(memo: shapes.Memo, opened: OpenTable) -> bool:
    if memo["shape"] != shape_of(opened.outline):
        return False
    overrides = overrides_from(memo["overrides"])
    height = opened.grid.width if overrides.transpose else opened.grid.height
    if any(row >= height for row in [*(overrides.header_rows or ()), *overrides.roles]):
        return False
    table = opened.draft(overrides) or opened.whole(overrides)
    return memo["header"] == _head_of(table, overrides)


def body_roles(table: Table) -> dict[str, Role]:
    """The roles that a memo leaves out, by a name that their rows keep through a join or split."""
    if table.overrides.transpose:
        return {}
    chosen, portable = table.overrides.roles, _portable(table).roles
    return {_name_of(table.grid.rows[row]): chosen[row] for row in chosen if row not in portable}


def with_body_roles(table: Table, roles: Mapping[str, Role]) -> Overrides:
    """The table's corrections, with these roles for its body in place of any others."""
    if table.overrides.transpose:
        return table.overrides
    names = enumerate(map(_name_of, table.grid.rows))
    placed = {row: roles[name] for row, name in names if name in roles}
    return table.overrides._replace(roles={**_portable(table).roles, **placed})


def _name_of(row: Row) -> str:
    """With its text, since drawing a table on a page gives the ids there to other rows."""
    return f"{row.id} {_hash(repr([text for text in row.texts if text]))}"


def _portable(table: Table) -> Overrides:
    """Without the roles of rows in the body, whose places other data gives to other rows."""
    body = table.rows[0].source if table.rows else table.grid.height
    roles = {row: role for row, role in table.overrides.roles.items() if row < body}
    return table.overrides._replace(roles=roles)


def _head_of(table: Table, overrides: Overrides) -> str:
    """The header, and the corrected rows under it. A title above it is free to change."""
    header = _header_rows(table)
    rows = {*header, *(row for row in overrides.roles if not header or row > header[0])}
    return _hash(repr(_cells_in(table.grid, sorted(rows))))


def _header_rows(table: Table) -> list[int]:
    return [row for row, verdict in enumerate(table.verdicts) if verdict.role == "header"]


def _cells_in(grid: Grid, rows: Iterable[int]) -> list[tuple[int, str, int, int]]:
    return [
        (cell.row, cell.text, cell.rows, cell.columns)
        for row in rows
        for cell in grid.cells_in(row)
    ]


def _hash(text: str) -> str:
    return blake2b(text.encode(errors="surrogatepass"), digest_size=12).hexdigest()
