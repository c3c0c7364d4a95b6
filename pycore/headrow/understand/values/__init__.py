"""Typed values: numbers and dates, read column by column. When unsure, the text is kept."""

from .column import ColumnText, TypedColumn
from .decide import type_columns
from .splitting import split

__all__ = ["ColumnText", "TypedColumn", "split", "type_columns"]
