"""How tables are written. What a table means is corrected through `Overrides` instead."""

from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from ..records import Schema

Delimiter = Literal[",", ";", "\t"]


class ExportOptions(NamedTuple):
    delimiter: Delimiter = ","
    decimal_comma: bool | None = None  # None: only with semicolons, as spreadsheets expect
    links: bool = False  # a column of addresses follows each column that has links
    provenance: bool = False  # columns that say where each row came from
    long: bool = False  # one row for each value
    formulas: bool = False  # in xlsx, a total that adds up exactly is a formula
    schema: "Schema | None" = None  # tables of one type combine into one data set

    @property
    def decimal_mark(self) -> str:
        comma = self.delimiter == ";" if self.decimal_comma is None else self.decimal_comma
        return "," if comma else "."
