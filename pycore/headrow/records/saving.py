"""Writes the schema that a table, as the user has corrected it, already follows."""

import json
import re

from ..model import Column, ColumnOverrides, HeadrowError, Message, Table
from .matching import UNKNOWN_TABLE
from .names import match_key
from .schema import VERSION
from .turning import oriented

_NO_HEADER = Message(
    "schemaNoHeader", "A schema knows a table by its header, and this one has none. Choose one."
)

# Enough of a title to tell types apart, and short enough for a sheet's name.
_TYPE_NAME_CHARACTERS = 31


def schema_for(table: Table) -> str:
    """As TOML."""
    if table.key_value or not any(column.path for column in table.columns):
        table = oriented(table)
    lines = []
    taken: set[str] = set()
    for column in table.columns:
        key = match_key(column.name)
        if column.path and key and key not in taken:
            taken.add(key)
            lines.append(f"{_key(column.name)} = {{ {_settings(table, column, taken)} }}")
    if not lines:
        raise HeadrowError(_NO_HEADER)
    heading = f"[types.{_key(_type_name(table))}.columns]"
    return "\n".join((f"version = {VERSION}", "", heading, *lines, ""))


def _type_name(table: Table) -> str:
    words = re.findall(r"[^\W_]+", table.title or "".join(table.context.headings[-1:]))
    name = "_".join(words).lower()[:_TYPE_NAME_CHARACTERS].rstrip("_")
    return name if name not in ("", UNKNOWN_TABLE) else "table"


def _settings(table: Table, column: Column, taken: set[str]) -> str:
    corrections = table.overrides.columns.get(column.source, ColumnOverrides())
    header = " ".join(column.path)
    others = (c for c in table.columns if c is not column) if corrections.name else ()
    is_alias = corrections.name and match_key(header) not in {
        "",
        *taken,
        *(match_key(text) for other in others for text in (other.name, " ".join(other.path))),
    }
    # An empty or doubtful column says nothing about what other tables will hold there.
    is_known = corrections.type or (any(column.texts) and not column.doubt)
    settings = {
        "aliases": is_alias and [header],
        "type": is_known and not table.overrides.as_displayed and column.type,
        "decimal_mark": corrections.decimal_mark,
        "date_order": corrections.date_order,
        "fill_down": corrections.fill_down,
    }
    return ", ".join(f"{key} = {_value(value)}" for key, value in settings.items() if value)


def _key(name: str) -> str:
    return name if re.fullmatch(r"[\w-]+", name, re.ASCII) else _value(name)


def _value(value: object) -> str:
    """JSON's strings, lists and booleans are TOML's too, but for one control character."""
    spelt = json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    return spelt.encode(errors="replace").decode()
