"""The command's options, in the groups that --help shows."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, get_args

import click

from ..export import FORMATS
from ..model import ColumnType, DateOrder, DecimalMark, DurationFields, Role
from .parameters import Setting, columns, header_rows, numbers

DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t"}


def _value(names: str, metavar: str, type: Any, help: str, **more: Any) -> click.Option:
    return click.Option(names.split(), metavar=metavar, type=type, help=help, **more)


def _repeated(names: str, metavar: str, type: Any, help: str) -> click.Option:
    return _value(names, metavar, type, help, multiple=True)


def _flag(names: str, help: str) -> click.Option:
    return click.Option(names.split(), is_flag=True, help=help)


OUTPUT = [
    _value(
        "-f --format",
        "FORMAT",
        click.Choice(list(FORMATS), case_sensitive=False),
        f"{', '.join(FORMATS)}. By default the extension of --output decides.",
    ),
    _value(
        "-o --output",
        "PATH",
        str,
        "The file to write, or a folder (ending in /) to get a file for each table."
        " By default, standard output.",
    ),
    _value(
        "--delimiter",
        "NAME",
        click.Choice([*DELIMITERS, *DELIMITERS.values()]),
        "For CSV: comma, semicolon (with decimal commas) or tab.",
    ),
    click.Option(
        ["--decimal-comma/--decimal-point"],
        default=None,
        help="For CSV and TSV: how to write numbers, whatever the delimiter.",
    ),
    _flag("--long", "One row for each value, with its row and column headers."),
    _flag("--links", "Add a column of addresses after each column that has links."),
    _flag("--provenance", "Add columns that say where each row came from."),
    _flag("--formulas", "In xlsx, write each total that adds up exactly as a SUM formula."),
    _flag(
        "--explain",
        "Say why each row has its role, each column its type, and a PDF's table its bounds.",
    ),
]

CHOICE = [
    _repeated("-t --table", "NUMBERS", numbers, "Only these tables of each file, as listed."),
    _value("--match", "TEXT", str, "Only tables with this text in their title or a cell."),
    _flag("--likeliest", "Only the table of each file that the extension would open on."),
    _flag("--all", "Include tables that only lay out the page."),
]

CORRECTIONS = [
    _value("--header-rows --header", "ROWS", header_rows, "The header's rows, or none."),
    _repeated(
        "--role roles",
        "ROWS=ROLE",
        Setting(of_rows=True, choices=get_args(Role)),
        f"{', '.join(get_args(Role))}.",
    ),
    _value(
        "--row-headers row_header_columns",
        "N",
        click.IntRange(min=0),
        "How many leading columns name the rows.",
    ),
    _flag("--transpose", "Swap rows and columns, before any other correction."),
    _flag("--stack-halves", "Put the halves of a list printed side by side under one another."),
    _repeated("--name names", "COLUMN=NAME", Setting(), "Rename a column."),
    _repeated(
        "--type types",
        "[COLUMNS=]TYPE",
        Setting(choices=get_args(ColumnType), for_all=True),
        "text, number, date, time or duration.",
    ),
    _repeated(
        "--decimal-mark",
        "[COLUMNS=]MARK",
        Setting(choices=get_args(DecimalMark), for_all=True),
        "How the source writes numbers: . or ,",
    ),
    _repeated(
        "--date-order",
        "[COLUMNS=]ORDER",
        Setting(choices=get_args(DateOrder), for_all=True),
        "How the source writes dates: dmy, mdy or ymd.",
    ),
    _repeated(
        "--duration-fields",
        "[COLUMNS=]FIELDS",
        Setting(choices=get_args(DurationFields), for_all=True),
        "What a duration such as 2:35 counts: h:mm or m:ss.",
    ),
    _repeated("--omit", "COLUMNS", columns, "Leave columns out."),
    _repeated("--fill-down", "COLUMNS", columns, "Fill blanks from the row above."),
    _repeated(
        "--split-columns", "COLUMNS", columns, "Give each figure of 182 (70) or 5–10 a column."
    ),
    _flag("--apply-scale", 'Multiply the figures as the table\'s "in millions" says.'),
    _flag("--no-totals", "Leave total rows out."),
    _flag("--merged-header", "In xlsx, keep the header's levels as merged cells."),
    _flag("--no-repeat-merged", "Write a merged cell once, not in each slot."),
    _flag("--as-displayed", "Keep every value as the text that was shown."),
]

PDF = [
    _value("--pages", "NUMBERS", numbers, "Only these pages."),
    _value(
        "--password",
        "TEXT",
        str,
        "Of a protected PDF. HEADROW_PASSWORD keeps it out of the shell's history.",
        envvar="HEADROW_PASSWORD",
    ),
    _flag("--ocr", "Read the pages from their pixels, even where they have text."),
    _repeated(
        "--area",
        "T,L,B,R",
        str,
        "Read only this of each page: top, left, bottom, right, in points from the top left"
        " corner, as in Tabula. With % first, in percent.",
    ),
    _repeated(
        "--table-area",
        "X1,Y1,X2,Y2",
        str,
        "The same, from the bottom left corner, as in Camelot.",
    ),
    _repeated(
        "--columns",
        "X,X,...",
        str,
        "Where columns part, in points from the left. Once, or once for each area.",
    ),
    _value(
        "--draw",
        "FOLDER",
        click.Path(file_okay=False, path_type=Path),
        "Write each page as a PNG, with its cells and the reasons for them drawn on it.",
    ),
    _repeated("--join", "PAGES", numbers, "The page's first table continues the one before."),
    _repeated("--split", "PAGES", numbers, "The page's first table is a new one."),
]

STACKING = [
    _flag("--stack", "Make one table of all those chosen, matching columns by name."),
    _repeated(
        "--same-column", "COLUMN=NAME", str, "Stack this column, where a table has it, under NAME."
    ),
]

SCHEMAS = [
    _value("--schema", "FILE", str, "Combine and check the tables as this TOML file says."),
    _flag("--check", "Report wrong types, shifted rows and totals that do not add up."),
    _value("--save-schema", "FILE", str, "Write the table's or stack's shape as a schema."),
]

RECIPES = [
    _value(
        "--recipe", "FILE", str, "Get this recipe's table from each file, with its corrections."
    ),
    _value("--save-recipe", "FILE", str, "Write how the chosen table was got, as a recipe."),
]

RUNNING = [
    _value(
        "--stdin-name",
        "NAME",
        str,
        "What to call standard input. A name ending in .wiki is read as MediaWiki markup.",
        default="stdin",
    ),
    _value("-j --jobs", "N", click.IntRange(min=1), "How many files to read at once."),
    _flag("-q --quiet", "Report only errors, and show no progress."),
]

GROUPS: Mapping[str, list[click.Option]] = {
    "Output": OUTPUT,
    "Choosing tables": CHOICE,
    "Corrections": CORRECTIONS,
    "PDF": PDF,
    "Stacking": STACKING,
    "Schemas": SCHEMAS,
    "Recipes": RECIPES,
    "Running": RUNNING,
}
