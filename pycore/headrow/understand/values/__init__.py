"""Typed values: numbers and dates, read column by column. When unsure, the text is kept."""

from .cldr import is_place
from .column import ColumnText, TypedColumn
from .decide import type_columns
from .kinds import Kind, kind_of, rough_number
from .mentions import Mention, mentions

__all__ = [
    "ColumnText",
    "Kind",
    "Mention",
    "TypedColumn",
    "is_place",
    "kind_of",
    "mentions",
    "rough_number",
    "type_columns",
]
