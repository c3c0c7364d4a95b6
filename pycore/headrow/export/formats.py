"""The formats that can be written."""

from collections.abc import Mapping
from typing import NamedTuple


class Format(NamedTuple):
    module: str
    extension: str
    media_type: str
    sheets: bool = False  # it writes flat rows and columns, which ExportOptions can reshape
    binary: bool = False
    one_table: bool = False  # it has no way to name several: they follow one another


_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

FORMATS: Mapping[str, Format] = {
    "xlsx": Format("xlsx", ".xlsx", _WORKBOOK, sheets=True, binary=True),
    "csv": Format("delimited", ".csv", "text/csv", sheets=True, one_table=True),
    "tsv": Format("delimited", ".tsv", "text/tab-separated-values", sheets=True, one_table=True),
    "markdown": Format("markdown", ".md", "text/markdown", sheets=True),
    "sqlite": Format("sqlite", ".sqlite", "application/vnd.sqlite3", sheets=True, binary=True),
    "json": Format("json", ".json", "application/json"),
    "records": Format("records", ".jsonl", "application/x-ndjson"),
    "watson": Format("watson", ".watson.json", "application/json"),
    "cells": Format("cells", ".cells.json", "application/json"),
}

# These describe the cells of a page, so a stack of tables cannot be written in them.
AS_DISPLAYED = ("watson", "cells")

_BY_EXTENSION = {format.extension: name for name, format in FORMATS.items()} | {
    ".db": "sqlite",
    ".sqlite3": "sqlite",
    ".markdown": "markdown",
    ".ndjson": "records",
}


def format_for(file_name: str) -> str | None:
    """The format that a file's name asks for, if any."""
    endings = [ending for ending in _BY_EXTENSION if file_name.lower().endswith(ending)]
    return _BY_EXTENSION[max(endings, key=len)] if endings else None
