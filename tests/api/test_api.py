import io
import json
import pickle
import re
import subprocess
import sys
from datetime import date
from pathlib import Path

import pandas as pd
import pytest

import headrow
from headrow import limits
from headrow.export import FORMATS

PAGE = """<meta charset="utf-8"><table><caption>Stock &lt;b&gt;</caption>
<thead><tr><th rowspan=2>Item<th colspan=2>Count<th rowspan=2>Share<th rowspan=2>Since
<tr><th>Shop<th>Depot</thead>
<tr><th colspan=5>Fruit
<tr><th>Äpfel<td>1,200<td>30<td>12.5%<td>1650-01-31
<tr><th>Pears<td>15<td><td>50%<td>2024-02-29
<tr><th colspan=5>Nuts
<tr><th>&lt;i&gt;Pecans<td>7<td>2<td>25%<td>
</table>"""
ROWS = [
    ("Äpfel", 1200, 30, 0.125, date(1650, 1, 31)),
    ("Pears", 15, None, 0.5, date(2024, 2, 29)),
    ("<i>Pecans", 7, 2, 0.25, None),
]


@pytest.fixture
def table():
    return headrow.read(PAGE)[0]


def test_it_reads_paths_bytes_files_and_markup(tmp_path):
    path = tmp_path / "page.html"
    path.write_text(PAGE, "utf-8")
    with path.open("rb") as file:
        named = [headrow.read(source)[0] for source in (path, str(path), file)]
    unnamed = [headrow.read(source)[0] for source in (PAGE, PAGE.encode(), io.StringIO(PAGE))]
    assert [table.rows for table in named + unnamed] == [ROWS] * 6
    assert {table.source for table in named} == {"page.html"}


def test_it_reads_wiki_markup_by_its_name():
    (table,) = headrow.read("{|\n! A !! B\n|-\n| [[x]] || 1\n|-\n| y || 2\n|}", name="page.wiki")
    assert (table.names, table.rows) == (["A", "B"], [("x", 1), ("y", 2)])


def test_a_mistyped_path_is_not_taken_for_a_page():
    with pytest.raises(FileNotFoundError):
        headrow.read("pgae.html")


def test_an_oversized_table_is_a_warning():
    huge = (
        "<table>" + "<td>x" * 1000 + "<tr><td colspan=1000>x" * (limits.CELLS // 1000) + "</table>"
    )
    with pytest.warns(UserWarning, match="limit"):
        assert len(headrow.read(huge + PAGE)) == 1


def test_tables_and_errors_survive_pickling(table):
    tables = pickle.loads(pickle.dumps(headrow.Tables([table.correct(omit="Since")])))
    assert tables[0].correct(omit=0).rows == [row[1:4] for row in ROWS]
    assert tables.export("xlsx") == table.correct(omit="Since").export("xlsx")
    with pytest.raises(headrow.HeadrowError) as raised:
        table.correct(omit="Nothing")
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_a_correction_adds_to_earlier_ones_and_leaves_the_table_alone(table):
    renamed = table.correct(names={"count shop": "Here"}).correct(
        types={"Here": "text"}, omit=[3, 4]
    )
    assert (renamed.names, renamed.rows[0]) == (
        ["Item", "Here", "Count Depot"],
        ("Äpfel", "1,200", 30),
    )
    assert table.rows == renamed.with_overrides(headrow.Overrides()).rows == ROWS
    assert table.with_overrides(renamed.overrides).names == renamed.names


@pytest.mark.parametrize(
    ("corrections", "error"),
    [
        ({"header": 1}, TypeError),
        ({"types": {0: "money"}}, ValueError),
        ({"roles": {0: "boss"}}, ValueError),
        ({"header_rows": [-1]}, headrow.HeadrowError),
        ({"roles": {7: "data"}}, headrow.HeadrowError),
        ({"row_header_columns": 6}, headrow.HeadrowError),
    ],
)
def test_a_mistaken_correction_is_not_ignored(table, corrections, error):
    with pytest.raises(error):
        table.correct(**corrections)


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_can_be_saved(table, tmp_path, format):
    path = tmp_path / f"out{FORMATS[format].extension}"
    table.save(path)
    assert path.read_bytes() == table.export(format) != b""


def test_slices_and_sums_can_be_exported():
    tables = headrow.read(PAGE) + headrow.read(PAGE + "<p>Again</p>" + PAGE)
    assert len(json.loads(tables[1:].export("json"))["tables"]) == 2


def test_records(table):
    assert table.records()[1]["values"]["Count Shop"] == 15


def test_a_frame_has_the_headers_levels_and_the_right_dtypes(table):
    frame = table.to_pandas()
    assert {path: str(dtype) for path, dtype in frame.dtypes.items()} == {
        ("Section", ""): "string",
        ("Item", ""): "string",
        ("Count", "Shop"): "int64",
        ("Count", "Depot"): "Int64",
        ("Share", ""): "float64",
        ("Since", ""): "datetime64[s]",
    }
    assert frame["Since"].dt.year.tolist()[:2] == [1650, 2024]
    assert frame["Count"].sum().to_dict() == {"Shop": 1222, "Depot": 32}


def test_a_frame_can_be_flat_and_indexed_by_its_row_headers(table):
    frame = table.to_pandas(flat=True, index=True)
    assert frame.index.names == ["Section", "Item"]
    assert frame.loc[("Fruit", "Pears"), "Count Shop"] == 15


def test_a_stray_word_is_kept_among_numbers():
    rows = "".join(f"<tr><td>r{n}<td>{n}" for n in (1, 2, 3, 4, "closed"))
    frame = headrow.read(f"<table><tr><th>Day<th>Sold{rows}</table>")[0].to_pandas()
    pd.testing.assert_series_equal(frame["Sold"], pd.Series([1, 2, 3, 4, "closed"], name="Sold"))


def test_the_notebook_view_is_short_and_shows_markup_as_text(table):
    view = headrow.Tables([table])._repr_html_()
    assert "Stock &lt;b&gt;" in view
    assert "&lt;i&gt;Pecans" in view
    rows = "".join(f"<tr><td>r{n}<td>{n}" for n in range(500))
    view = headrow.read(f"<table><tr><th>A<th>B{rows}</table>")[0]._repr_html_()
    assert ("r0" in view, "r250" in view, "r499" in view) == (True, False, True)


def fresh_process(script, stdin=b""):
    folder = Path(headrow.__file__).parents[1]
    return subprocess.check_output([sys.executable, "-c", script], cwd=folder, input=stdin).split()


def test_importing_loads_no_library():
    script = """
import sys, headrow, headrow.export.sheet
print(sorted({"click", "html5lib", "openpyxl", "sqlite3", "headrow.api"} & set(sys.modules)))
"""
    assert fresh_process(script) == [b"[]"]


@pytest.mark.parametrize(
    "start",
    [
        "import headrow.read.html",
        "import headrow; headrow.read; from headrow.read import nesting",
        "import importlib, headrow; importlib.reload(headrow)",
        "import pickle, sys; pickle.load(sys.stdin.buffer).correct(transpose=True).records()",
    ],
)
def test_read_is_the_function_whatever_was_imported_first(table, start):
    script = f"{start}; from headrow import read; print(len(read({PAGE!a})[0]))"
    assert fresh_process(script, pickle.dumps(table)) == [b"3"]


def test_a_table_is_matched_by_text_or_by_a_pattern():
    wanted = ("pEARS", "Pears 15", re.compile(r"^P\w+s$"), re.compile("^pears"))
    assert [len(headrow.read(PAGE, match=match)) for match in wanted] == [1, 0, 1, 0]


def test_a_schema_may_be_given_by_its_path(table, tmp_path):
    path = tmp_path / "stock.toml"
    path.write_text("version = 1\n[types.stock.columns]\nshare = {}\nitem = {}")
    assert table.records(str(path))[0]["table_type"] == "stock"
    assert list(table.to_pandas(schema=path))[:3] == ["Section", "share", "item"]


@pytest.mark.parametrize(
    ("format", "options", "error"),
    [
        ("excel", {}, ValueError),
        ("csv", {"delimiter": "tab"}, ValueError),
        ("csv", {"sep": ";"}, TypeError),
        ("json", {"long": True}, ValueError),
        ("watson", {"provenance": True}, ValueError),
    ],
)
def test_a_mistaken_option_is_not_ignored(table, format, options, error):
    with pytest.raises(error):
        table.export(format, **options)


def test_a_list_of_paths_is_refused_by_name():
    with pytest.raises(TypeError, match="not list"):
        headrow.read(["a.html"])


def test_pages_are_one_number_or_several_and_never_a_text():
    report = Path(__file__).parents[2] / "docs" / "samples" / "report.pdf"
    parted = headrow.read(report, split=2)
    assert len(parted) == len(headrow.read(report)) + 1
    assert len(headrow.read(report, pages=range(1, 3), join=2)) == len(parted) - 1
    with pytest.raises(TypeError, match="as numbers"):
        headrow.read(report, pages="1-2")
