"""The user's corrections. Rows and columns count from 0 in `Table.grid`.

A new field needs no other code to reach the extension and to be saved in a recipe, if it is made of
named tuples, tuples, mappings and plain values, and types each row as `RowIndex` and each column as
`ColumnId`. Those two are what a recipe finds again in other data. A field that holds texts of the
page must be left out of what is remembered unasked, as `mends` is.
"""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

from .mends import Mend
from .roles import Role

RowIndex = Annotated[int, "row"]
# A column of the grid by its place, or a part that was split from one, as in "2.low".
ColumnId = Annotated[int | str, "column"]
ColumnType = Literal["text", "number", "date", "time", "duration"]
DecimalMark = Literal[".", ","]
DateOrder = Literal["dmy", "mdy", "ymd"]
DurationFields = Literal["h:mm", "m:ss"]


class ColumnOverrides(NamedTuple):
    name: str | None = None
    type: ColumnType | None = None
    decimal_mark: DecimalMark | None = None
    date_order: DateOrder | None = None
    omit: bool = False
    fill_down: bool = False
    duration_fields: DurationFields | None = None  # what a duration such as 2:35 counts
    split: bool = False  # into a column for each figure, as of `182 (70)` or `5–10`


class Overrides(NamedTuple):
    header_rows: tuple[RowIndex, ...] | None = None  # None: find them; empty: there is no header
    roles: Mapping[RowIndex, Role] = {}
    row_header_columns: int | None = None
    transpose: bool = False
    columns: Mapping[ColumnId, ColumnOverrides] = {}
    column_order: tuple[ColumnId, ...] = ()  # these come first, and the others as displayed
    totals: bool = True
    merged_header: bool = False  # xlsx keeps the header's levels as merged cells
    repeat_merged: bool = True  # a merged body cell fills each of its slots
    as_displayed: bool = False
    apply_scale: bool = False  # figures are multiplied as the table's "in millions" says
    stack_halves: bool = False  # of a list printed side by side; rows and columns count after it
    mends: tuple[Mend, ...] = ()  # made first: like `transpose`, they decide what rows there are


def column_id(source: int, part: str = "") -> ColumnId:
    return f"{source}.{part}" if part else source


def source_and_part(column: ColumnId) -> tuple[int, str]:
    source, _, part = str(column).partition(".")
    return int(source), part
