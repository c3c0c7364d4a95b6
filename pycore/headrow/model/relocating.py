"""Gives corrections other rows and columns, in whichever fields of `Overrides` name them."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, get_args

from .overrides import ColumnId, Overrides, RowIndex
from .typed_json import field_types, has_fixed_length, is_union

_Moves = Mapping[Any, Callable[[Any], object]]


class _GoneError(Exception):
    """A row or column has no new place."""


def relocated(
    overrides: Overrides,
    row: Callable[[int], int | None],
    column: Callable[[ColumnId], ColumnId | None],
) -> Overrides:
    """A correction whose row or column is given None is dropped."""
    fields = {}
    for name, hint in field_types(Overrides).items():
        with suppress(_GoneError):
            fields[name] = _moved(hint, getattr(overrides, name), {RowIndex: row, ColumnId: column})
    return Overrides(**fields)


def rows_named(overrides: Overrides) -> list[int]:
    rows: set[int] = set()

    def noted(row: int) -> int:
        rows.add(row)
        return row

    relocated(overrides, noted, lambda column: column)
    return sorted(rows)


def _moved(hint: Any, value: Any, moves: _Moves) -> Any:
    if value is None:
        return None
    if hint in moves:
        if (place := moves[hint](value)) is None:
            raise _GoneError
        return place
    if is_union(hint):
        return _moved(get_args(hint)[0], value, moves)
    if hasattr(value, "_fields"):
        kind: type = type(value)  # which one of a union it is
        hints = field_types(kind).values()
        return value._make(_moved(*pair, moves) for pair in zip(hints, value, strict=True))
    if isinstance(value, Mapping):
        return dict(_kept(get_args(hint), list(value.items()), moves))
    if isinstance(value, tuple | list):
        if has_fixed_length(hint):  # a pair, say, is whole or gone
            return tuple(_moved(*pair, moves) for pair in zip(get_args(hint), value, strict=True))
        return tuple(item for [item] in _kept(get_args(hint)[:1], [[one] for one in value], moves))
    return value


def _kept(hints: tuple[Any, ...], entries: list[Any], moves: _Moves) -> list[Any]:
    kept = []
    for entry in entries:
        with suppress(_GoneError):
            kept.append([_moved(*pair, moves) for pair in zip(hints, entry, strict=True)])
    return kept
