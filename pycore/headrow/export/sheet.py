"""Lays a Table out as a Sheet, with the columns that sections, options and its unit add."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from ..model import BodyRow, Column, Table, Value
from ..naming import Names
from ..text.units import with_unit
from .flat import Sheet, SheetColumn
from .names import table_name
from .options import ExportOptions

__all__ = ["Sheet", "sheet_of", "sheets_of"]


def sheet_of(table: Table, options: ExportOptions | None = None) -> Sheet:
    """A plain sheet shares the table's own columns, so it costs little at any size."""
    return sheets_of([table], options or ExportOptions())[0]


def sheets_of(
    tables: Sequence[Table], options: ExportOptions, *, comments: bool = False
) -> list[Sheet]:
    """A sheet for each table, except that those of one type in the schema combine."""
    if options.schema or options.provenance or comments:
        from ..records import apply_schema

        tables = apply_schema(
            tables, options.schema, provenance=options.provenance, comments=comments
        )
    sheets = list(map(_laid_out, tables))
    if options.long:
        from .long import lengthened

        sheets = list(map(lengthened, sheets))
    if options.links:
        sheets = list(map(_with_links, sheets))
    return list(map(_with_unit, sheets))


def _laid_out(table: Table) -> Sheet:
    sections = _section_columns(table.rows, Names(column.name for column in table.columns))
    labels = table.row_header_columns
    own = [_own_column(column, is_label=at < labels) for at, column in enumerate(table.columns)]
    # A stack says first which table a row is from.
    sources = [
        column._replace(purpose="source")
        for column in takewhile(lambda column: column.purpose == "provenance", own[:labels])
    ]
    return Sheet(
        table_name(table),
        [*sources, *sections, *own[len(sources) :]],
        table.rows,
        (table,),
        indented=len(sources) + len(sections),
        merged_header=table.overrides.merged_header,
    )


def _own_column(column: Column, *, is_label: bool) -> SheetColumn:
    path = column.path
    if path and column.name != " ".join(path):
        path = (*path[:-1], with_unit(path[-1], column.unit))
    return SheetColumn(
        column.name,
        "provenance" if column.added else "label" if is_label else "value",
        column.type,
        column.values,
        path,
        column.looks,
        column.marks,
        column.source if column.source >= 0 else None,  # a schema adds some with no source
        bool(column.sums),
        column.id if column.source >= 0 else None,
        column.doubt.message if column.doubt else None,
        half=column.half,
    )


def _section_columns(rows: Sequence[BodyRow], names: Names) -> list[SheetColumn]:
    sections = [row.section for row in rows]
    if not any(sections):
        return []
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
        if any(marks.links for marks in column.marks.values()):
            addresses: list[Value] = [None] * len(sheet.rows)
            for row, marks in column.marks.items():
                addresses[row] = "\n".join(dict.fromkeys(link.url for link in marks.links)) or None
            path = (*column.path[:-1], f"{column.path[-1]} link") if column.path else ()
            name = names.claim(f"{column.name} link")
            columns.append(SheetColumn(name, "link", "text", addresses, path))
    return replace(sheet, columns=columns)


def _with_unit(sheet: Sheet) -> Sheet:
    """In a column, so that it stays with each row and the other columns keep their names."""
    (table,) = sheet.tables
    if not table.unit or not sheet.columns:
        return sheet
    figures = [
        column.looks for column in sheet.columns if column.looks and column.purpose == "value"
    ]
    units: list[Value] = [table.unit] * len(sheet.rows)
    # A margin under the amounts is not in millions, unless the table holds nothing else.
    kinds = [{look.percent for look in looks if look} for looks in zip(*figures, strict=True)]
    if any(False in kind for kind in kinds):
        units = [None if kind == {True} else table.unit for kind in kinds]
    name = Names(column.name for column in sheet.columns).claim("Unit")
    return replace(sheet, columns=[*sheet.columns, SheetColumn(name, "unit", "text", units)])
