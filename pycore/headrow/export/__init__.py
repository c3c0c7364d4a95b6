"""Tables as files. Each format has a module, loaded when first used, with a `write` function."""

from collections.abc import Sequence
from importlib import import_module

from ..model import Table
from .formats import FORMATS, Format, format_for
from .names import file_name
from .options import ExportOptions

__all__ = ["FORMATS", "ExportOptions", "Format", "export", "file_name", "format_for"]


def export(tables: Sequence[Table], format: str, options: ExportOptions | None = None) -> bytes:
    """One file that holds every table, in one of `FORMATS`."""
    options = options or ExportOptions()
    if format == "tsv":
        options = options._replace(delimiter="\t")
    writer = import_module(f".{FORMATS[format].module}", __name__)
    data: bytes = writer.write(tables, options)
    return data
