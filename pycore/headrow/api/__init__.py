"""What `import headrow` offers. docs/python.md is its manual."""

from ..model import HeadrowError, LimitError, Overrides
from .reading import load_schema, read
from .table import Table, Tables

__all__ = ["HeadrowError", "LimitError", "Overrides", "Table", "Tables", "load_schema", "read"]
