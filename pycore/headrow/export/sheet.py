"""A table as flat rows and columns: what the sheet formats write and the popup previews."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import repeat
from typing import Literal, NamedTuple

from ..model import BodyRow, Column, ColumnType, Look, Marks, Table, Value
from .names import Names, table_name
from .options import ExportOptions
from .spelling import shown

Purpose = Literal["section", "label", "value", "link", "provenance"]


class SheetColumn(NamedTuple):
    """`values`, `looks` and the keys of `marks` follow `Sheet.rows`."""

    name: str
    purpose: Purpose
    type: ColumnType
    values: Sequence[Value]
    path: tuple[str, ...] = ()
    looks: Sequence[Look | None] = ()  # may be empty
    marks: Mapping[int, Marks] = {}
    source: int | None = None  # `Column.source`, if it is one of the table's own columns

    def shown(self, start: int = 0, stop: int | None = None) -> list[str]:
        looks = self.looks[start:stop] or repeat(None)
        return list(map(shown, self.values[start:stop], looks))


@dataclass(frozen=True, eq=False)
class Sheet:
    name: str  # may be empty
    tables: Sequence[Table]  # where its rows come from: several under a schema
    columns: Sequence[SheetColumn]  # their names are unique, ignoring case
    rows: Sequence[BodyRow]
    indented: int | None = None  # the column that is indented by the number of a row's parents
    merged_header: bool = False

    def shown(self, start: int = 0, stop: int | None = None) -> list[tuple[str, ...]]:
        """Some rows, as a spreadsheet displays them."""
        return list(zip(*(column.shown(start, stop) for column in self.columns), strict=True))


def sheet_of(table: Table, options: ExportOptions | None = None) -> Sheet:
    """Shares the table's own columns, so its cost hardly depends on the table's size."""
    options = options or ExportOptions()
    names = Names(column.name for column in table.columns)
    sections = _section_columns(table.rows, names)
    own = [
        _own_column(column, "label" if at < table.row_header_columns else "value")
        for at, column in enumerate(table.columns)
    ]
    sheet = Sheet(
        table_name(table),
        (table,),
        [*sections, *own],
        table.rows,
        indented=len(sections),
        merged_header=table.overrides.merged_header,
    )
    return _with_links(sheet) if options.links else sheet


def sheets_of(tables: Sequence[Table], options: ExportOptions) -> list[Sheet]:
    return [sheet_of(table, options) for table in tables]


def _own_column(column: Column, purpose: Purpose) -> SheetColumn:
    return SheetColumn(
        column.name,
        purpose,
        column.type,
        column.values,
        column.path,
        column.looks,
        column.marks,
        column.source,
    )


def _section_columns(rows: Sequence[BodyRow], names: Names) -> list[SheetColumn]:
    sections = [row.section for row in rows]
    return [
        SheetColumn(
            names.claim(f"Section {level + 1}" if level else "Section"),
            "section",
            "text",
            [section[level] if level < len(section) else None for section in sections],
        )
        for level in range(max(map(len, sections), default=0))
    ]


def _with_links(sheet: Sheet) -> Sheet:
    names = Names(column.name for column in sheet.columns)
    columns = []
    for column in sheet.columns:
        columns.append(column)
        linked = {
            row: Marks(links=marks.links) for row, marks in column.marks.items() if marks.links
        }
        if linked:
            addresses: list[Value] = [None] * len(sheet.rows)
            for row, marks in linked.items():
                addresses[row] = "\n".join(dict.fromkeys(link.url for link in marks.links))
            name = names.claim(f"{column.name} link")
            columns.append(SheetColumn(name, "link", "text", addresses, marks=linked))
    return replace(sheet, columns=columns)
