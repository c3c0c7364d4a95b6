"""The command from start to exit status."""

import gc
import io
import sys
from collections.abc import Sequence
from itertools import chain
from typing import Any, cast

import click

from ..api import Tables, load_recipe, load_schema
from ..api.options import Options, inapplicable
from ..export import FORMATS
from ..model import HeadrowError
from .console import Console, cause_of, write_out
from .inputs import found_in_files
from .options import GROUPS
from .outputs import check_destination, save_recipe, save_schema, write_drawings, write_tables
from .remarks import report
from .request import Request, request_of
from .workers import collect_garbage_seldom

_HELP = """Get the tables of saved web pages, PDFs, pictures and MediaWiki files (.wiki).

With no format, lists the tables found. FILE may be - for standard input.
Tables, rows, columns and pages count from 1, and take lists like 1,3-5.
A column may also be given by its name.

\b
  headrow page.html                      list the tables
  headrow page.html -o tables.xlsx       all of them, a sheet each
  headrow page.html -t 2 -f csv          the second, as CSV
  headrow page.html -t 2 --explain       its rows' numbers and roles
  headrow page.html -t 2 --header 2-3 -o fixed.xlsx
  headrow *.pdf -f csv -o tables/        a file for each table
  headrow *.pdf --stack -o year.xlsx     one table of them all
"""

_FAILED, _MISUSED, _INTERRUPTED, _PIPE_CLOSED = 1, 2, 130, 141


class _Command(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        grouped = set(chain(*GROUPS.values()))
        others = [
            each
            for each in self.get_params(ctx)
            if isinstance(each, click.Option) and each not in grouped
        ]
        for title, options in {**GROUPS, "About": others}.items():
            with formatter.section(title):
                formatter.write_dl(list(filter(None, (o.get_help_record(ctx) for o in options))))


@click.command(
    "headrow",
    cls=_Command,
    help=_HELP,
    params=[click.Argument(["files"], nargs=-1, metavar="FILE..."), *chain(*GROUPS.values())],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="headrow", message="%(prog)s %(version)s")
def _command(**given: Any) -> int:
    if not given["files"] and sys.stdin.isatty():
        click.echo(click.get_current_context().get_help())
        return _MISUSED
    console = Console(given["quiet"])
    try:
        request = request_of(given)
        check_destination(request)
        _run(request, console)
    except click.UsageError:
        raise
    except BrokenPipeError:
        return _PIPE_CLOSED  # the reader has what it wanted
    except Exception as error:
        console.fail(cause_of(error))
    return _FAILED if console.failed else 0


def run(arguments: Sequence[str] | None = None) -> int:
    """Runs the command and gives its exit status."""
    try:
        status: int = _command.main(arguments, "headrow", standalone_mode=False)
    except click.ClickException as error:
        Console().fail(f"{error.format_message().rstrip('.')} (see headrow --help)")
        return _MISUSED
    except click.Abort:
        return _INTERRUPTED
    return status


def main() -> None:
    collect_garbage_seldom()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    status = run()
    gc.freeze()  # or the interpreter looks through every table once more on its way out
    sys.exit(status)


def _run(request: Request, console: Console) -> None:
    if request.schema is not None:
        try:
            request.options["schema"] = load_schema(request.schema)
        except (HeadrowError, OSError) as error:
            console.fail(request.schema, cause_of(error))
            return
    if request.recipe_file is not None:
        try:
            request = _with_recipe(request, request.recipe_file)
        except (HeadrowError, OSError) as error:
            console.fail(request.recipe_file, cause_of(error))
            return
    files = found_in_files(request, console)
    if not files:
        return
    tables = Tables(table for found in files for table in found.tables.values())
    for found in files:
        report(found, request, console)
    if request.draw:
        write_drawings(files, request.draw, request, console)
    if request.stack and tables:
        from .stacking import stacked

        tables = Tables([stacked(tables, request, console)])
        files = [files[0]._replace(file="Stacked", tables={1: tables[0]}, layout_left_out=0)]
        request.options.pop("schema", None)  # it has been applied
    if request.save_schema:
        save_schema(tables, request.save_schema, console)
    if request.save_recipe:
        save_recipe(tables, request.save_recipe, request.options, console)
    if request.format:
        # An empty sheet is of no use, but a program that reads JSON still wants its document.
        if tables or not FORMATS[request.format].sheets:
            write_tables(tables, request.format, request, console)
    elif not (request.save_schema or request.save_recipe):
        from .listing import listing

        text = "".join(listing(found, explain=request.explain) for found in files)
        write_out(text.removesuffix("\n").encode(errors="replace"))


def _with_recipe(request: Request, file: str) -> Request:
    """Its options for sheets hold in the formats that have them."""
    recipe, options = load_recipe(file), request.options.copy()
    for name, is_on in recipe.sheet._asdict().items():
        option = cast(Options, {name: True})
        if is_on and not (request.format and inapplicable(option, request.format)):
            options |= option
    return request._replace(recipe=recipe, options=options)
