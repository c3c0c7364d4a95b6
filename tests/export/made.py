"""Tables made to order, so that an exporter's tests do not depend on how pages are understood."""

import io
from dataclasses import replace
from datetime import date

import openpyxl
from hypothesis import strategies as st

import headrow
from headrow.export import ExportOptions, export
from headrow.model import PLAIN, BodyRow, Cell, Column, Context, Grid, Look, Message, Overrides
from headrow.understand import understand

_ANY_TABLE = understand(Grid.from_cells([Cell(0, 0, "name"), Cell(1, 0, "value")]))


def column(name, values, *, path=None, look=None, marks=None, sums=()):
    kinds = set(map(type, values))
    kind = "number" if kinds & {int, float} else "date" if date in kinds else "text"
    looks = [look if isinstance(value, int | float) else None for value in values]
    path = (name,) if path is None else path
    texts = ["" if value is None else str(value) for value in values]
    return Column(
        0, path, name, kind, Message("made", ""), texts, values, looks, marks or {}, sums=sums
    )


def table(*columns, rows=None, context=None, merged_header=False, **fields):
    """`rows` gives the fields of those body rows that are not plain data, by their place."""
    height = len(columns[0].values) if columns else 0
    defaults = {"title": "", "row_header_columns": 0, "notes": [], "warnings": []}
    grid = Grid(
        [
            _ANY_TABLE.grid.rows[0]._replace(
                texts=("x",) * len(columns), styles=(PLAIN,) * len(columns)
            )
        ]
        * (height + 1)
    )
    return replace(
        _ANY_TABLE,
        grid=grid,
        verdicts=[_ANY_TABLE.verdicts[-1]] * (height + 1),
        source_grid=replace(_ANY_TABLE.grid, context=context or Context()),
        overrides=Overrides(merged_header=merged_header),
        columns=[each._replace(source=at) for at, each in enumerate(columns)],
        rows=[BodyRow(at + 1, **(rows or {}).get(at, {})) for at in range(height)],
        **defaults | fields,
    )


def written(format, *tables, **options):
    return export(tables, format, ExportOptions(**options))


def workbook(*tables, **options):
    return openpyxl.load_workbook(io.BytesIO(written("xlsx", *tables, **options)), rich_text=True)


def values_of(worksheet):
    return [list(row) for row in worksheet.iter_rows(values_only=True)]


HOSTILE = [
    *("=1+1", "=cmd|' /C calc'!A0", "+A1", "-2+3", "@SUM(A1)", "＝1", "\t=1", " =1", "#REF!"),
    *(
        "<b>",
        "</t></si>",
        "<script>alert(1)</script>",
        "&amp;",
        "]]>",
        "<!--",
        "_x0041_",
        "_x000D_",
    ),
    *('"', "'", ",", ";", "|", "\\", "\\|", "`a`", "*a*", "~~a~~", "[a](b)", "![a](b)", "$a$"),
    *(
        "\n",
        "\r\n",
        "\r",
        "\0",
        "\x07",
        "\ufffe",
        "\u202e",
        "😀",
        "東京",
        "007",
        "1e5",
        "1-2",
        "TRUE",
    ),
    '"); DROP TABLE about; --',
]
texts = st.lists(st.sampled_from(HOSTILE) | st.text(min_size=1), min_size=1, max_size=3).map(
    "".join
)
# As pages write them: at most 15 digits, with the point anywhere.
numbers = st.integers(1 - 10**15, 10**15 - 1) | st.builds(
    lambda digits, power: float(f"{digits}e{power}"),
    st.integers(1 - 10**15, 10**15 - 1),
    st.integers(-25, 5),
)
looks = st.builds(
    Look,
    decimals=st.integers(0, 4),
    power=st.sampled_from([0, 3, 4, 6, 8]),
    pattern=st.just(""),
)


@st.composite
def tables(draw):
    height = draw(st.integers(0, 4))
    names = draw(st.lists(texts, min_size=1, max_size=4, unique_by=str.casefold))
    columns = []
    for name in names:
        values = draw(st.sampled_from([texts, numbers, st.dates()])) | st.none() | texts
        cells = draw(st.lists(values, min_size=height, max_size=height))
        columns.append(column(name, cells, look=draw(looks)))
    return table(*columns, title=draw(texts), context=Context(source=draw(texts)))


def grid_of(made):
    """The header, then the rows."""
    body = zip(*(each.values for each in made.columns), strict=True)
    return [[each.name for each in made.columns], *map(list, body)]


def read_table(header, *lines):
    """Understood from a page, for what does depend on that. Cells are parted by `|`."""
    rows = "".join(f"<tr><td>{line.replace('|', '<td>')}" for line in lines)
    page = f"<html lang=en><table><tr><th>{header.replace('|', '<th>')}{rows}</table>"
    return headrow.read(io.BytesIO(page.encode()))[0]
