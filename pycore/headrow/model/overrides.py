"""The user's corrections. Rows and columns count from 0 in `Table.grid`."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from .roles import Role

ColumnType = Literal["text", "number", "date"]
DecimalMark = Literal[".", ","]
DateOrder = Literal["dmy", "mdy", "ymd"]


class ColumnOverrides(NamedTuple):
    name: str | None = None
    type: ColumnType | None = None
    decimal_mark: DecimalMark | None = None
    date_order: DateOrder | None = None
    omit: bool = False
    fill_down: bool = False


class Overrides(NamedTuple):
    header_rows: tuple[int, ...] | None = None  # None: find them; empty: there is no header
    roles: Mapping[int, Role] = {}
    row_header_columns: int | None = None
    transpose: bool = False
    columns: Mapping[int, ColumnOverrides] = {}  # by `Column.source`
    totals: bool = True
    merged_header: bool = False  # xlsx keeps the header's levels as merged cells
    repeat_merged: bool = True  # a merged body cell fills each of its slots
    as_displayed: bool = False
