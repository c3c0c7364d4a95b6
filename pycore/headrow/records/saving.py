"""Writes the schema that a table, as the user has corrected it, already follows."""

import json
import re
from collections import Counter

from ..model import Column, ColumnId, ColumnOverrides, HeadrowError, Message, Table
from ..understand import understand
from .matching import UNKNOWN_TABLE
from .names import match_key
from .parts import StackedTable
from .schema import VERSION
from .turning import oriented

_NO_HEADER = Message(
    "schemaNoHeader", "A schema knows a table by its header, and this one has none. Choose one."
)

# Enough of a title to tell types apart, and short enough for a sheet's name.
_TYPE_NAME_CHARACTERS = 31


def schema_for(table: Table) -> str:
    """As TOML."""
    # The columns of a table that runs down are its objects, which the next one will not share.
    has_header = any(column.path for column in table.columns)
    if table.key_value or not has_header or not table.overrides.columns:
        table = oriented(table)
    keys = Counter(match_key(column.name) for column in table.columns)
    aliases = _aliases(table)
    taken = set(keys)
    lines = []
    for column in table.columns:
        # Two names that a schema cannot tell apart, such as "A B" and "AB", stay unmapped.
        key = match_key(column.name)
        if column.path and key and keys[key] == 1 and not column.added:
            own = {match_key(alias): alias for alias in aliases.get(column.id, ())}
            free = [alias for known, alias in own.items() if known and known not in taken]
            taken.update(own)
            settings = _settings(table, column, free)
            lines.append(f"{_key(column.name)} = {{{settings}}}")
    if not lines:
        raise HeadrowError(_NO_HEADER)
    heading = f"[types.{_key(_type_name(table))}.columns]"
    return "\n".join((f"version = {VERSION}", "", heading, *lines, ""))


def _type_name(table: Table) -> str:
    words = re.findall(r"[^\W_]+", table.title or "".join(table.context.headings[-1:]))
    name = "_".join(words).lower()[:_TYPE_NAME_CHARACTERS].rstrip("_")
    return name if name not in ("", UNKNOWN_TABLE) else "table"


def _aliases(table: Table) -> dict[ColumnId, list[str]]:
    if not isinstance(table, StackedTable):
        return {id: [name] for id, name in _own_names(table).items()}
    aliases: dict[ColumnId, list[str]] = {}
    for part, _, sources in table.members:
        on_page = _own_names(part.table)
        for column in part.table.columns:
            names = aliases.setdefault(sources[column.name], [])
            names += [column.name, on_page.get(column.id, "")]
    return aliases


def _own_names(table: Table) -> dict[ColumnId, str]:
    """What the page calls each column that the user has renamed."""
    renamed = {id for id, chosen in table.overrides.columns.items() if chosen.name}
    if not renamed:
        return {}
    unnamed = {id: chosen._replace(name=None) for id, chosen in table.overrides.columns.items()}
    columns = understand(table.source_grid, table.overrides._replace(columns=unnamed)).columns
    by_key = {match_key(c.name): c for c in reversed(columns) if c.id in renamed and c.path}
    return {column.id: column.name for column in by_key.values()}


def _settings(table: Table, column: Column, aliases: list[str]) -> str:
    corrections = table.overrides.columns.get(column.id, ColumnOverrides())
    # An empty or doubtful column says nothing about what other tables will hold there.
    is_known = corrections.type or (any(column.texts) and not column.doubt)
    settings = {
        "aliases": aliases,
        "type": is_known and not table.overrides.as_displayed and column.type,
        "decimal_mark": corrections.decimal_mark,
        "date_order": corrections.date_order,
        "fill_down": corrections.fill_down,
    }
    written = ", ".join(f"{key} = {_value(value)}" for key, value in settings.items() if value)
    return f" {written} " if written else ""


def _key(name: str) -> str:
    return name if re.fullmatch(r"[\w-]+", name, re.ASCII) else _value(name)


def _value(value: object) -> str:
    """JSON's strings, lists and booleans are TOML's too, but for one control character."""
    spelt = json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    return spelt.encode(errors="replace").decode()
