"""What standard error says about the tables that were found."""

from collections.abc import Iterator

from ..api.options import export_options
from ..export import FORMATS
from ..model import Message, Table
from .console import Console
from .inputs import Found
from .request import Request


def report(found: Found, request: Request, console: Console) -> None:
    if request.format and not found.tables:
        cause = f"No table holds “{request.match}”." if request.match else "No tables found."
        hint = " Try --all for those that only lay out the page."
        console.note(found.file, cause + hint * bool(found.layout_left_out))
    for number, table in found.tables.items():
        for remark in _remarks(table.model, request):
            console.note(found.file, f"table {number}", remark)


def _remarks(table: Table, request: Request) -> Iterator[Message | str]:
    if request.check:
        from ..records import part_of

        schema = export_options(request.options).schema
        part = part_of(table, schema, turn=False)
        if schema and schema.types and not part.match:
            yield "Its header fits no single type of the schema."
        yield from (problem.message for problem in part.problems)
        table = part.table  # the schema settles some doubts, and may add warnings
    # The listing and the other formats carry their warnings.
    if request.format and FORMATS[request.format].sheets and not request.stack:
        yield from table.warnings
