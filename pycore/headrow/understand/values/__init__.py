"""Typed values: numbers and dates, read column by column. When unsure, the text is kept."""

from .column import ColumnText, TypedColumn
from .decide import type_columns

__all__ = ["ColumnText", "TypedColumn", "type_columns"]
