"""A sheet as a pandas DataFrame."""

from datetime import date, datetime, timedelta
from typing import Any

from ..export.flat import Sheet, SheetColumn, header_levels
from ..model import Month, Timed, Value

try:
    import pandas as pd
except ImportError as error:
    raise ImportError("to_pandas() needs pandas: pip install pandas") from error

_INT64 = range(-(2**63), 2**63)


def frame_of(sheet: Sheet, *, flat: bool, index: bool) -> pd.DataFrame:
    naming = ("source", "section", "label") if index else ()
    keys = [column for column in sheet.columns if column.purpose in naming]
    key_names = {column.name for column in keys}
    columns = [column for column in sheet.columns if column.name not in key_names]
    frame = pd.DataFrame(dict(enumerate(map(_series, columns))), index=range(len(sheet.rows)))
    paths = header_levels(columns)
    depth = max(map(len, paths), default=1)
    if flat or depth == 1:
        frame.columns = pd.Index([column.name for column in columns])
    else:
        # Padded with empty names, `frame["Player"]` still gives the column itself.
        frame.columns = pd.MultiIndex.from_tuples(
            [(*path, *[""] * (depth - len(path))) for path in paths]
        )
    if keys:
        levels = pd.MultiIndex.from_arrays(
            list(map(_series, keys)), names=[key.name for key in keys]
        )
        frame.index = levels if len(keys) > 1 else levels.get_level_values(0)
    (table,) = sheet.tables
    frame.attrs = {"title": table.title, "unit": table.unit, "source": table.context.source}
    return frame


def _series(column: SheetColumn) -> "pd.Series[Any]":
    values = list(map(_native, column.values))
    series: pd.Series[Any] = pd.Series(values, dtype=_dtype(column, values))
    return series


def _native(value: Value) -> object:
    if isinstance(value, Timed):
        return timedelta(seconds=value.seconds) if value.is_duration else value.time_of_day()
    return pd.Period(value.isoformat(), "M") if isinstance(value, Month) else value


def _dtype(column: SheetColumn, values: list[object]) -> str:
    """The narrowest that changes no value. A stray word among numbers makes it `object`."""
    present = [value for value in values if value is not None]
    kinds = set(map(type, present)) or {{"number": float, "date": date}.get(column.type, str)}
    if any(isinstance(value, int) and value not in _INT64 for value in present):
        return "object"
    if kinds == {int}:
        return "int64" if len(present) == len(column.values) else "Int64"
    if kinds <= {int, float}:
        return "float64"
    if kinds == {timedelta}:
        return "timedelta64[ms]"
    if kinds == {pd.Period}:
        return "period[M]"
    if kinds <= {date, datetime}:
        return "datetime64[s]"  # nanoseconds would reach back only to 1677
    return "string" if kinds == {str} else "object"
