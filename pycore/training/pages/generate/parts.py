"""The parts of a made-up table."""

from typing import Literal, NamedTuple

from ...generate.text import Maker
from .canvas import Align

Kind = Literal["data", "section", "total"]


class Column(NamedTuple):
    make: Maker
    align: Align
    wraps: bool = False
    is_figures: bool = False
    blanks: float = 0.0  # the share of its cells that are empty


class Name(NamedTuple):
    text: str
    first: int
    last: int
    level: int  # 0 for a column's own name, more for groups above, -1 for a unit below


class Row(NamedTuple):
    texts: list[str]
    kind: Kind = "data"
    indent: int = 0
    is_close: bool = False  # no rule and no padding parts it from the row above


class Content(NamedTuple):
    columns: list[Column]
    names: list[Name]
    rows: list[Row]
    gutter: float | None = None  # in em, if it is narrower than its look would have it
