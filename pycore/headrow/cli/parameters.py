"""What users type for rows, columns and pages. They count from 1."""

import re
from collections.abc import Sequence
from typing import Any

import click

from .. import limits
from ..api.corrections import ColumnKey

_RANGE = re.compile(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?")


def numbers(text: str) -> list[int]:
    """ "1,3-5" is 1, 3, 4, 5."""
    found: dict[int, None] = {}
    for part in text.split(","):
        match = _RANGE.fullmatch(part)
        first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if not 1 <= first <= last <= limits.CELLS:
            raise ValueError(f"write numbers from 1, like 2 or 1,3-5, not {text!r}")
        found.update(dict.fromkeys(range(first, last + 1)))
    return list(found)


def rows(text: str) -> list[int]:
    return [number - 1 for number in numbers(text)]


def header_rows(text: str) -> list[int]:
    return [] if text.lower() == "none" else rows(text)


def columns(text: str) -> Sequence[ColumnKey]:
    """Numbers give columns by place, and anything else is a name."""
    return rows(text) if all(map(_RANGE.fullmatch, text.split(","))) else [text]


class Setting(click.ParamType[tuple[Sequence[Any] | None, str]]):
    """TARGETS=VALUE. Where `for_all` allows it, a value alone has the targets None."""

    name = "setting"

    def __init__(self, of_rows: bool = False, choices: Sequence[str] = (), for_all: bool = False):
        self.targets = rows if of_rows else columns
        self.choices = choices
        self.for_all = for_all

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[Sequence[Any] | None, str]:
        # A column's name may hold "=", and so may a new name; a choice does not.
        targets, equals, setting = value.rpartition("=") if self.choices else value.partition("=")
        if not equals and not self.for_all:
            self.fail(f"write it as {param and param.metavar}, not {value!r}", param, ctx)
        if self.choices and setting not in self.choices:
            self.fail(f"{setting!r} is not one of {', '.join(map(repr, self.choices))}", param, ctx)
        try:
            return self.targets(targets) if equals else None, setting
        except ValueError as error:
            self.fail(str(error), param, ctx)
