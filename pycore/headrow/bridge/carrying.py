"""Takes what the user did to rows of a PDF into the tables that another reading of it gives."""

from collections.abc import Mapping

from ..model import Overrides, Role, Row, Table
from ..model.typed_json import to_json
from ..naming import digest
from ..understand import understand
from ..understand.remending import with_mends
from . import shapes
from .wire import overrides_from


def carried(table: Table) -> shapes.Carried:
    return {"roles": _body_roles(table), "mends": to_json(table.overrides.mends)}


def with_carried(table: Table, carried: shapes.Carried) -> Overrides:
    mends = overrides_from({"mends": carried["mends"]}).mends
    mended = understand(table.source_grid, with_mends(table, mends))
    return _with_body_roles(mended, carried["roles"])


def _body_roles(table: Table) -> dict[str, Role]:
    """By a name that their rows keep through a join or split."""
    if table.overrides.transpose:
        return {}
    chosen, above = table.overrides.roles, _roles_above_body(table)
    return {_name_of(table.grid.rows[row]): chosen[row] for row in chosen if row not in above}


def _with_body_roles(table: Table, roles: Mapping[str, Role]) -> Overrides:
    """The table's corrections, with these roles for its body in place of any others."""
    if table.overrides.transpose:
        return table.overrides
    names = enumerate(map(_name_of, table.grid.rows))
    placed = {row: roles[name] for row, name in names if name in roles}
    return table.overrides._replace(roles={**_roles_above_body(table), **placed})


def _name_of(row: Row) -> str:
    """With its text, since drawing a table on a page gives the ids there to other rows."""
    return f"{row.id} {digest(repr([text for text in row.texts if text]))}"


def _roles_above_body(table: Table) -> dict[int, Role]:
    body = table.rows[0].source if table.rows else table.grid.height
    return {row: role for row, role in table.overrides.roles.items() if row < body}
