"""A SQLite database: a table with typed columns for each sheet, and one about them all."""

import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from datetime import date

from ..model import HeadrowError, Message, Table, Timed, Value
from ..naming import Names
from .about import facts_about
from .flat import Sheet, SheetColumn, text_sheet
from .names import one_line
from .options import ExportOptions
from .sheet import sheets_of

_MOST_COLUMNS = 2_000  # in SQLite as it is usually built
_INTEGERS = range(-(2**63), 2**63)
_ABOUT = "about"

# SQLite turns such text into a number in any column of a numeric type, and DATE is one.
_READ_AS_NUMBER = re.compile(r"\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*(\0|$)", re.I)

_TOO_WIDE = Message(
    "sqliteTooWide",
    "SQLite holds at most {0} columns, and a table has {1}. Export it in long form.",
)

Stored = int | float | str | None


def write(tables: Sequence[Table], options: ExportOptions) -> bytes:
    names = Names([_ABOUT], numbering="_{}")
    facts: list[Sequence[Value]] = []
    with closing(sqlite3.connect(":memory:")) as database:
        for number, sheet in enumerate(sheets_of(tables, options), 1):
            name = names.claim(_table_name(sheet, number))
            if sheet.columns:
                _create(database, name, [*sheet.columns, *_role_column(sheet)])
            facts += [(name, *fact) for fact in facts_about(sheet)]
        _create(
            database, _ABOUT, text_sheet(_ABOUT, ("table_name", "item", "detail"), facts).columns
        )
        database.commit()
        return database.serialize()


def _table_name(sheet: Sheet, number: int) -> str:
    """Words joined by underscores, which seldom need quotes in a query."""
    name = "_".join(re.findall(r"[^\s!-/:-@\[-`{-~]+", sheet.name.lower())) or str(number)
    return f"table_{name}" if name[0].isdigit() or name.startswith("sqlite_") else name


def _role_column(sheet: Sheet) -> list[SheetColumn]:
    """Rows have no bold here, and a query must be able to leave the totals out."""
    roles = [row.role for row in sheet.rows]
    return [SheetColumn("row_role", "label", "text", roles)] if "total" in roles else []


def _create(database: sqlite3.Connection, name: str, columns: Sequence[SheetColumn]) -> None:
    if len(columns) > _MOST_COLUMNS:
        raise HeadrowError(_TOO_WIDE.about(f"{_MOST_COLUMNS:,}", f"{len(columns):,}"))
    names = Names()
    stored = [list(map(_stored, column.values)) for column in columns]
    quoted = [_quoted(names.claim(one_line(column.name) or "Column")) for column in columns]
    definitions = ", ".join(map(" ".join, zip(quoted, map(_type_of, columns, stored), strict=True)))
    database.execute(f"CREATE TABLE {_quoted(name)} ({definitions})")
    slots = ", ".join("?" * len(columns))
    database.executemany(f"INSERT INTO {_quoted(name)} VALUES ({slots})", zip(*stored, strict=True))


def _type_of(column: SheetColumn, values: Sequence[Stored]) -> str:
    """No type at all, where any would make SQLite convert one of the values."""
    kinds = set(map(type, values))
    if column.type == "text":
        return "" if kinds & {int, float} else "TEXT"
    if any(isinstance(value, str) and _READ_AS_NUMBER.match(value) for value in values):
        return ""
    if column.type != "number":
        return {"date": "DATE", "time": "TIME", "duration": "SECONDS"}[column.type]
    return "REAL" if float in kinds else "INTEGER"


def _stored(value: Value) -> Stored:
    if isinstance(value, Timed):
        return value.seconds if value.is_duration else value.time_of_day().isoformat()
    if isinstance(value, str):
        return value if value.isascii() else value.encode(errors="replace").decode()
    if isinstance(value, date):
        return value.isoformat()
    return str(value) if isinstance(value, int) and value not in _INTEGERS else value


def _quoted(identifier: str) -> str:
    return '"' + identifier.replace('"', '""') + '"'
