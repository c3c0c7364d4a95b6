"""What the user asked for, checked before any file is read."""

import os
from collections.abc import Mapping, Sequence
from itertools import chain, combinations
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, cast

import click

from ..api.areas import Area, areas_of
from ..api.corrections import Corrections
from ..api.options import Options, inapplicable
from ..export import format_for
from ..export.formats import AS_DISPLAYED
from .options import DELIMITERS

if TYPE_CHECKING:
    from ..recipes import Recipe

STANDARD_STREAM = "-"


class Request(NamedTuple):
    files: Sequence[str]
    stdin_name: str
    password: str | None
    pages: Sequence[int] | None
    ocr: bool
    areas: Sequence[Area]
    join: Sequence[int]
    split: Sequence[int]
    all: bool
    numbers: Sequence[int]
    match: str | None
    likeliest: bool
    corrections: Corrections
    format: str | None  # None: list the tables
    output: Path | None
    to_folder: bool
    options: Options
    stack: bool
    same_columns: Mapping[str, str]
    schema: str | None
    check: bool
    save_schema: Path | None
    recipe_file: str | None
    save_recipe: Path | None
    explain: bool
    draw: Path | None
    jobs: int | None
    recipe: "Recipe | None" = None  # once it has been loaded


def request_of(given: Mapping[str, Any]) -> Request:
    output = None if given["output"] == STANDARD_STREAM else given["output"]
    to_folder = output is not None and (output.endswith(("/", os.sep)) or Path(output).is_dir())
    try:
        areas = areas_of(given["area"], given["table_area"], given["columns"])
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    request = Request(
        files=given["files"] or [STANDARD_STREAM],
        stdin_name=given["stdin_name"],
        password=given["password"],
        pages=given["pages"],
        ocr=given["ocr"],
        areas=areas,
        join=list(chain(*given["join"])),
        split=list(chain(*given["split"])),
        all=given["all"],
        numbers=list(dict.fromkeys(chain(*given["table"]))),
        match=given["match"],
        likeliest=given["likeliest"],
        corrections=_corrections(given),
        format=given["format"] or (format_for(output) if output and not to_folder else None),
        output=None if output is None else Path(output),
        to_folder=to_folder,
        options=_options(given),
        stack=given["stack"],
        same_columns=dict(map(_same_column, given["same_column"])),
        schema=given["schema"],
        check=given["check"] or given["schema"] is not None,
        save_schema=None if given["save_schema"] is None else Path(given["save_schema"]),
        recipe_file=given["recipe"],
        save_recipe=None if given["save_recipe"] is None else Path(given["save_recipe"]),
        explain=given["explain"],
        draw=given["draw"],
        jobs=given["jobs"],
    )
    if mistake := _mistake(request):
        raise click.UsageError(mistake)
    return request


def _mistake(request: Request) -> str | None:
    if request.output and not request.format:
        return f"cannot tell the format from '{request.output}': add --format"
    if request.explain and request.format:
        return "--explain lists the rows instead of exporting them: leave out --format and --output"
    if request.format and (name := inapplicable(request.options, request.format)):
        return f"--{name} does not apply to {request.format}"
    if request.same_columns and not request.stack:
        return "--same-column needs --stack"
    if request.stack and request.format in AS_DISPLAYED:
        return f"--stack does not apply to {request.format}"
    if request.stack and (request.save_recipe or request.explain):
        return "--save-recipe and --explain are about one table as displayed: leave out --stack"
    written = {
        "--output": request.output,
        "--save-schema": request.save_schema,
        "--save-recipe": request.save_recipe,
    }
    for (one, path), (other, other_path) in combinations(written.items(), 2):
        if path and path == other_path:
            return f"{one} and {other} name the same file"
    choices = (request.numbers, request.match, request.likeliest, request.pages, request.areas)
    if request.recipe_file is not None and any((*choices, request.join, request.split)):
        return "--recipe chooses the table: leave out the options that choose tables or pages"
    if both := set(request.join) & set(request.split):
        return f"page {min(both)} is given to both --join and --split"
    if request.files.count(STANDARD_STREAM) > 1:
        return "standard input can be read only once"
    return None


def _same_column(given: str) -> tuple[str, str]:
    own, _, name = (text.strip() for text in given.partition("="))
    if not (own and name):
        raise click.UsageError(f"--same-column takes COLUMN=NAME, not '{given}'")
    return own, name


def _options(given: Mapping[str, Any]) -> Options:
    names = ("decimal_comma", "links", "provenance", "long", "formulas")
    options = {name: given[name] for name in names}
    if delimiter := given["delimiter"]:
        options["delimiter"] = DELIMITERS.get(delimiter, delimiter)
    return cast(Options, options)


def _corrections(given: Mapping[str, Any]) -> Corrections:
    found: dict[str, Any] = {}
    for name in ("header_rows", "row_header_columns"):
        if given[name] is not None:
            found[name] = given[name]
    for name in ("transpose", "stack_halves", "merged_header", "as_displayed", "apply_scale"):
        if given[name]:
            found[name] = True
    for name in ("totals", "repeat_merged"):
        if given[f"no_{name}"]:
            found[name] = False
    for name in ("omit", "fill_down", "split_columns"):
        if given[name]:
            found[name] = list(chain(*given[name]))
    for name in ("roles", "names", "types", "decimal_mark", "date_order", "duration_fields"):
        if given[name]:
            found[name] = _settings(given[name])
    return cast(Corrections, found)


def _settings(settings: Sequence[tuple[Sequence[Any] | None, str]]) -> Mapping[Any, str] | str:
    for_all = [value for targets, value in settings if targets is None]
    if for_all and len(settings) > 1:
        raise click.UsageError(
            f"give '{for_all[0]}' for all columns, or name the columns: not both"
        )
    by_target = {target: value for targets, value in settings for target in targets or ()}
    return for_all[0] if for_all else by_target
