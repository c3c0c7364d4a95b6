"""Tables from web pages and PDFs, as data that needs no cleaning.

for table in headrow.read("page.html"):
    print(table.title, table.rows)
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api import (
        HeadrowError,
        LimitError,
        Overrides,
        Table,
        Tables,
        load_recipe,
        load_schema,
        read,
    )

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

# Python binds a subpackage to its name here when it is first loaded. Loading the readers' empty
# package now, and unbinding it, keeps `headrow.read` the function for good.
import_module(".read", __name__)
globals().pop("read", None)  # after a reload, it is not bound

if not TYPE_CHECKING:

    def __getattr__(name):
        """Loads the API on first use: the extension passes through here and needs none of it."""
        if name in __all__:
            return getattr(import_module(".api", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
