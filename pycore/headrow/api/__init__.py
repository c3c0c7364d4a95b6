"""What `import headrow` offers. docs/python.md is its manual."""

from ..model import HeadrowError, LimitError, Overrides
from .options import load_recipe, load_schema
from .reading import read
from .table import Table, Tables

__all__ = [
    "HeadrowError",
    "LimitError",
    "Overrides",
    "Table",
    "Tables",
    "load_recipe",
    "load_schema",
    "read",
]
