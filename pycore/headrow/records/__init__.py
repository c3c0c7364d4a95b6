"""Tables as objects, and the schemas that bring many tables to one shape."""

from .checks import Problem
from .columns import NO_SOURCE
from .data_sets import apply_schema
from .matching import UNKNOWN_TABLE
from .objects import Record, records_of
from .parts import check, part_of, table_type
from .saving import schema_for
from .schema import Schema
from .schema_file import load_schema

__all__ = [
    "NO_SOURCE",
    "UNKNOWN_TABLE",
    "Problem",
    "Record",
    "Schema",
    "apply_schema",
    "check",
    "load_schema",
    "part_of",
    "records_of",
    "schema_for",
    "table_type",
]
