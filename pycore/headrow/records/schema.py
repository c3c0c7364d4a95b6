"""What a schema says. docs/schemas.md describes the file."""

from typing import Literal, NamedTuple

from ..model import ColumnType, DateOrder, DecimalMark

VERSION = 1

Join = Literal["auto", "space", "direct", "line"]
Place = Literal["title", "headings", "document", "file"]
Placeholder = Literal["year", "number", "word", "text"]


class ColumnRule(NamedTuple):
    name: str
    aliases: tuple[str, ...] = ()
    type: ColumnType | None = None
    decimal_mark: DecimalMark | None = None
    date_order: DateOrder | None = None
    required: bool = False  # the header must have it
    nullable: bool = True  # a record may leave it empty
    fill_down: bool = False
    join: Join | None = None


class TableType(NamedTuple):
    name: str
    columns: tuple[ColumnRule, ...]  # in the order of the output
    identifier: tuple[str, ...] = ()  # a row with none of these may continue the row above
    parent_key: tuple[str, ...] = ()  # outermost first
    sections: tuple[str, ...] = ()  # headings that settle a tie between types


class Pattern(NamedTuple):
    """One placeholder and the words around it, as in `FY {year}`."""

    before: str
    placeholder: Placeholder
    after: str
    places: tuple[Place, ...]


class Field(NamedTuple):
    """A value that holds for a whole document."""

    name: str
    value: str | int | float | Pattern


class Schema(NamedTuple):
    types: tuple[TableType, ...] = ()
    fields: tuple[Field, ...] = ()
