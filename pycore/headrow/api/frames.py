"""A sheet as a pandas DataFrame."""

from datetime import date
from typing import Any

from ..export.flat import Sheet, SheetColumn, header_levels

try:
    import pandas as pd
except ImportError as error:
    raise ImportError(
        "to_pandas() needs pandas: install Headrow with its [pandas] extra"
    ) from error

_INT64 = range(-(2**63), 2**63)


def frame_of(sheet: Sheet, *, flat: bool, index: bool) -> pd.DataFrame:
    keys = [column for column in sheet.columns if index and column.purpose in ("section", "label")]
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
    series: pd.Series[Any] = pd.Series(list(column.values), dtype=_dtype(column))
    return series


def _dtype(column: SheetColumn) -> str:
    """The narrowest that changes no value. A stray word among numbers makes it `object`."""
    present = [value for value in column.values if value is not None]
    kinds = set(map(type, present)) or {{"text": str, "number": float, "date": date}[column.type]}
    if any(isinstance(value, int) and value not in _INT64 for value in present):
        return "object"
    if kinds == {int}:
        return "int64" if len(present) == len(column.values) else "Int64"
    if kinds <= {int, float}:
        return "float64"
    if kinds == {date}:
        return "datetime64[s]"  # nanoseconds would reach back only to 1677
    return "string" if kinds == {str} else "object"
