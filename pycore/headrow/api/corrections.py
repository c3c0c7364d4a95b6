"""Corrections as people give them, with columns by name or place, turned into Overrides."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, TypedDict, get_args

from ..model import (
    Column,
    ColumnId,
    ColumnOverrides,
    ColumnType,
    DateOrder,
    DecimalMark,
    DurationFields,
    HeadrowError,
    Message,
    Overrides,
    Role,
    Table,
)
from ..understand import understand

ColumnKey = int | str
Remake = Callable[[Overrides], Table]


class Corrections(TypedDict, total=False):
    """Rows count the source's rows from 0. A column is given by its name, or its place from 0."""

    transpose: bool
    stack_halves: bool
    header_rows: Iterable[int] | int | None
    roles: Mapping[int, Role]
    row_header_columns: int | None
    totals: bool
    merged_header: bool
    repeat_merged: bool
    as_displayed: bool
    apply_scale: bool
    split_columns: Iterable[ColumnKey] | ColumnKey
    names: Mapping[ColumnKey, str]
    types: Mapping[ColumnKey, ColumnType] | ColumnType
    decimal_mark: Mapping[ColumnKey, DecimalMark] | DecimalMark
    date_order: Mapping[ColumnKey, DateOrder] | DateOrder
    duration_fields: Mapping[ColumnKey, DurationFields] | DurationFields
    omit: Iterable[ColumnKey] | ColumnKey
    fill_down: Iterable[ColumnKey] | ColumnKey


# For each correction that gives columns a value: its field of ColumnOverrides, and what it takes.
_SETTINGS = {
    "names": ("name", None),
    "types": ("type", get_args(ColumnType)),
    "decimal_mark": ("decimal_mark", get_args(DecimalMark)),
    "date_order": ("date_order", get_args(DateOrder)),
    "duration_fields": ("duration_fields", get_args(DurationFields)),
}
_SWITCHES = {"omit": "omit", "fill_down": "fill_down", "split_columns": "split"}

_NO_SUCH_ROW = Message("apiNoSuchRow", "A corrected row is not among the table's {0} rows.")
_NO_SUCH_COLUMN = Message("apiNoSuchColumn", "A corrected column is not among the table's {0}.")
_NO_SUCH_NAME = Message("apiNoSuchName", "No column is named “{0}”. The columns are: {1}.")


def corrected(table: Table, corrections: Corrections, remake: Remake | None = None) -> Table:
    """Rows are corrected and columns split first, since that decides what columns are called."""
    if unknown := corrections.keys() - Corrections.__annotations__.keys():
        raise TypeError(f"no correction is called {min(unknown)!r}")
    remake = remake or partial(understand, table.source_grid)
    table = _under(table, _whole_table(table.overrides, corrections), remake)
    _check_bounds(table)
    others = dict(corrections)
    table = _with_columns(table, {"split_columns": others.pop("split_columns", ())}, remake)
    return _with_columns(table, others, remake)


def _with_columns(table: Table, corrections: Mapping[str, Any], remake: Remake) -> Table:
    columns = dict(table.overrides.columns)
    for id, field, value in _column_changes(table, corrections):
        columns[id] = columns.get(id, ColumnOverrides())._replace(**{field: value})
    return _under(table, table.overrides._replace(columns=columns), remake)


def _under(table: Table, overrides: Overrides, remake: Remake) -> Table:
    return table if overrides == table.overrides else remake(overrides)


def _whole_table(overrides: Overrides, corrections: Corrections) -> Overrides:
    shape = (overrides.transpose, overrides.stack_halves)
    if (corrections.get("transpose", shape[0]), corrections.get("stack_halves", shape[1])) != shape:
        # Earlier corrections count rows and columns that no longer exist.
        overrides = overrides._replace(
            header_rows=None, roles={}, row_header_columns=None, columns={}
        )
    changes: dict[str, Any] = {
        name: value for name, value in corrections.items() if name in Overrides._fields
    }
    if (rows := corrections.get("header_rows")) is not None:
        changes["header_rows"] = tuple(sorted(set(rows))) if isinstance(rows, Iterable) else (rows,)
    roles = corrections.get("roles", {})
    for role in roles.values():
        check_choice(role, get_args(Role))
    changes["roles"] = {**overrides.roles, **roles}
    return overrides._replace(**changes)


def _check_bounds(table: Table) -> None:
    overrides, grid = table.overrides, table.grid
    if not all(
        0 <= row < grid.height for row in (*(overrides.header_rows or ()), *overrides.roles)
    ):
        raise HeadrowError(_NO_SUCH_ROW.about(grid.height))
    if not 0 <= (overrides.row_header_columns or 0) <= grid.width:
        raise HeadrowError(_NO_SUCH_COLUMN.about(grid.width))


def _column_changes(
    table: Table, corrections: Mapping[str, Any]
) -> Iterator[tuple[ColumnId, str, Any]]:
    for name, (field, choices) in _SETTINGS.items():
        given = corrections.get(name, {})
        if not isinstance(given, Mapping):
            given = dict.fromkeys(range(len(table.columns)), given)
        for key, value in given.items():
            if choices:
                check_choice(value, choices)
            yield _id_of(table, key), field, value
    for name, field in _SWITCHES.items():
        keys = corrections.get(name, ())
        for key in (keys,) if isinstance(keys, str | int) else keys:
            yield _id_of(table, key), field, True


def _id_of(table: Table, key: ColumnKey) -> ColumnId:
    if not isinstance(key, str):
        if not 0 <= key < len(table.columns):
            raise HeadrowError(_NO_SUCH_COLUMN.about(len(table.columns)))
        return table.columns[key].id
    for name, column in spellings(table):
        if name.casefold().split() == key.casefold().split():
            return column.id
    raise HeadrowError(_NO_SUCH_NAME.about(key, ", ".join(column.name for column in table.columns)))


def spellings(table: Table) -> list[tuple[str, Column]]:
    """The unit that a name takes from the cells may be left out."""
    names = [(column.name, column) for column in table.columns]
    return names + [(" ".join(column.path), column) for column in table.columns if column.unit]


def check_choice(value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise ValueError(f"{value!r} is not one of {', '.join(map(repr, choices))}")
