"""The chosen tables of all the files as one, and what standard error says of the matching."""

from ..api import Tables
from ..api.table import Stacked
from ..export import FORMATS
from .console import Console
from .request import Request

# Enough to find the odd file out, on one line.
_MOST_SOURCES_NAMED = 3


def stacked(tables: Tables, request: Request, console: Console) -> Stacked:
    stack = tables.stack(same=request.same_columns, schema=request.options.get("schema"))
    for name, own_names in stack.matching.items():
        lacking = [table.source for table, own in zip(tables, own_names, strict=True) if not own]
        if lacking:
            sources = list(dict.fromkeys(lacking))
            named = ", ".join(sources[:_MOST_SOURCES_NAMED])
            more = ", …" * (len(sources) > _MOST_SOURCES_NAMED)
            console.note(
                f"Column “{name}” is missing from {len(lacking)} of {len(tables)} tables"
                f" ({named}{more}). --same-column matches it with another."
            )
    if request.format and FORMATS[request.format].sheets:  # the others carry their warnings
        for warning in stack.warnings:
            console.note(warning)
    return stack
