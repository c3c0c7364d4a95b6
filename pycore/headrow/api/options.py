"""Export options as people give them, turned into ExportOptions."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict, get_args

from ..export import FORMATS, ExportOptions
from ..export.options import Delimiter
from .corrections import check_choice

if TYPE_CHECKING:
    from ..recipes import Recipe
    from ..records import Schema


class Options(TypedDict, total=False):
    """The fields of ExportOptions, as keywords."""

    delimiter: Delimiter
    decimal_comma: bool | None
    links: bool
    provenance: bool
    long: bool
    formulas: bool
    schema: "Schema | str | os.PathLike[str] | None"


def export_options(options: Options) -> ExportOptions:
    if unknown := options.keys() - ExportOptions._fields:
        raise TypeError(f"no option is called {min(unknown)!r}")
    check_choice(options.get("delimiter", ","), get_args(Delimiter))
    schema = options.get("schema")
    if isinstance(schema, str | os.PathLike):
        schema = load_schema(schema)
    return ExportOptions(**options)._replace(schema=schema)  # type: ignore[arg-type]


def inapplicable(options: Options, format: str) -> str | None:
    """An option that would add to a sheet, and that this format would pass over in silence."""
    if options.get("formulas") and format != "xlsx":
        return "formulas"
    if FORMATS[format].sheets:
        return None
    names = ("long", "links") if format == "records" else ("long", "links", "provenance")
    return next((name for name in names if options.get(name)), None)


def load_schema(path: str | os.PathLike[str]) -> "Schema":
    """Reads a schema file, for the `schema` option of the exporters."""
    from .. import records

    return records.load_schema(Path(path).expanduser().read_bytes())


def load_recipe(path: str | os.PathLike[str]) -> "Recipe":
    """Reads a recipe's file once, for `read` to run on many sources."""
    from ..recipes import parse_recipe

    return parse_recipe(Path(path).expanduser().read_bytes())
