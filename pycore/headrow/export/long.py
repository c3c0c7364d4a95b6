"""Long form: one row for each value, with the levels of its row and column headers."""

from collections.abc import Sequence

from ..model import Value
from ..naming import Names
from .flat import Sheet, SheetColumn, header_levels
from .halves import with_one_record_a_row

Place = tuple[int, int]  # of a value: its row, and its place among the value columns


def lengthened(sheet: Sheet) -> Sheet:
    if any(column.half for column in sheet.columns):
        sheet = with_one_record_a_row(sheet)
    measures = [column for column in sheet.columns if column.purpose == "value"]
    if not measures:
        return sheet
    places = [
        (row, at)
        for row, values in enumerate(zip(*(column.values for column in measures), strict=True))
        for at, value in enumerate(values)
        if value is not None
    ]
    rows = [row for row, _ in places]
    names = Names(column.name for column in sheet.columns if _keeps_name(column))
    columns = [
        *(_repeated(column, rows) for column in _row_keys(sheet, names)),
        *_header_columns(measures, places, names),
        _value_column(measures, places, names),
        *_aggregate_column(sheet, measures, places, names),
        *(_repeated(column, rows) for column in sheet.columns if column.purpose == "provenance"),
    ]
    return Sheet(sheet.name, columns, [sheet.rows[row] for row in rows], sheet.tables)


def _keeps_name(column: SheetColumn) -> bool:
    """A label column with no header is "Column 1", which would pass for a level of headers."""
    return bool(column.path) if column.purpose == "label" else column.purpose != "value"


def _row_keys(sheet: Sheet, names: Names) -> list[SheetColumn]:
    """The columns that tell the rows apart, with a row number where the headers do not."""
    sections = [column for column in sheet.columns if column.purpose in ("source", "section")]
    labels = [
        column if _keeps_name(column) else column._replace(name=names.claim("Label"))
        for column in sheet.columns
        if column.purpose == "label"
    ]
    keys = [*sections, *(_parent_columns(sheet, labels[0], names) if labels else ()), *labels]
    if len(set(zip(*(key.values for key in keys), strict=True))) < len(sheet.rows):
        numbers = range(1, len(sheet.rows) + 1)
        keys.insert(0, SheetColumn(names.claim("Row"), "label", "number", numbers))
    return keys


def _parent_columns(sheet: Sheet, labels: SheetColumn, names: Names) -> list[SheetColumn]:
    """What the rows' indents said."""
    label_at = {row.source: label for row, label in zip(sheet.rows, labels.values, strict=True)}
    parents = [[label_at.get(parent) for parent in row.parents] for row in sheet.rows]
    return _level_columns("Parent", parents, names)


def _header_columns(
    measures: Sequence[SheetColumn], places: Sequence[Place], names: Names
) -> list[SheetColumn]:
    columns = [at for _, at in places]
    levels = _level_columns("Column", header_levels(measures), names)
    return [_repeated(level, columns) for level in levels]


def _level_columns(name: str, paths: Sequence[Sequence[Value]], names: Names) -> list[SheetColumn]:
    return [
        SheetColumn(
            names.claim(f"{name} {level + 1}" if level else name),
            "label",
            "text",
            [path[level] if level < len(path) else None for path in paths],
        )
        for level in range(max(map(len, paths), default=0))
    ]


def _value_column(
    measures: Sequence[SheetColumn], places: Sequence[Place], names: Names
) -> SheetColumn:
    types = {column.type for column in measures}
    return SheetColumn(
        names.claim("Value"),
        "value",
        types.pop() if len(types) == 1 else "text",
        [measures[at].values[row] for row, at in places],
        looks=[measures[at].looks[row] if measures[at].looks else None for row, at in places],
        marks={
            place: measures[at].marks[row]
            for place, (row, at) in enumerate(places)
            if row in measures[at].marks
        },
        sources=[measures[at].source_in(row) for row, at in places],
    )


def _aggregate_column(
    sheet: Sheet, measures: Sequence[SheetColumn], places: Sequence[Place], names: Names
) -> list[SheetColumn]:
    """Totals lose their telling place in long form, and a sum over it would count them twice."""
    flags = [
        "total" if sheet.rows[row].role == "total" or measures[at].is_total else None
        for row, at in places
    ]
    return [SheetColumn(names.claim("Aggregate"), "label", "text", flags)] if any(flags) else []


def _repeated(column: SheetColumn, rows: Sequence[int]) -> SheetColumn:
    return column._replace(
        values=[column.values[row] for row in rows],
        path=(),
        sources=[column.sources[row] for row in rows] if column.sources else (),
        looks=[column.looks[row] for row in rows] if column.looks else (),
        marks={at: column.marks[row] for at, row in enumerate(rows) if row in column.marks},
    )
